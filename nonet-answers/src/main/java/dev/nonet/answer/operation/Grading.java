package dev.nonet.answer.operation;

import dev.nonet.answer.Answer;
import dev.nonet.answer.InputRecord;
import dev.nonet.answer.JsonObject;
import dev.nonet.format.Entry;
import dev.nonet.format.Field;
import dev.nonet.logic.Explainer;
import dev.nonet.logic.Move;
import dev.nonet.logic.MoveGrade;
import dev.nonet.puzzle.Checker;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Limits;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.solve.Result;
import dev.nonet.solve.Solver;
import dev.nonet.solve.Verdict;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.concurrent.atomic.AtomicInteger;

/** What {@code check} says of the solution and the moves that a record states. */
record Grading(Limits limits) {
  /** A wrong answer is compared with the nearest of so many solutions. */
  private static final int MOST_SOLUTIONS = 10_000;

  private static final String STATED = "stated";
  private static final String RIGHT_CELLS = "right_cells";

  /** Returns the answer with the grades, given the result of a search for two solutions. */
  Answer addTo(Answer answer, InputRecord item, Entry entry, Result result) {
    if (entry.statedGrid().isPresent()) {
      gradeGrid(answer, item.puzzle(), entry.statedGrid().get(), result);
    } else if (entry.statedSolutionText().isPresent()) {
      boolean isMissing = entry.statedSolutionText().get().isBlank();
      answer.key(STATED, isMissing ? "missing" : "unreadable").key(RIGHT_CELLS, 0);
    }
    for (Field field : entry.fields()) {
      String name = field.name();
      if (name.equalsIgnoreCase("answer") || name.equalsIgnoreCase("answers")) {
        answer.warning(
            "'" + name + "' is not graded, as another column states a solution; drop that one");
      }
    }
    String moves = item.field(MoveText.KEY);
    return moves.isEmpty() ? answer : gradeMoves(answer, item.puzzle(), moves);
  }

  private void gradeGrid(Answer answer, Puzzle puzzle, Grid stated, Result result) {
    int[] values = stated.values();
    boolean hasBlanks = false;
    boolean keepsGivens = true;
    for (int cell = 0; cell < values.length; cell++) {
      int given = puzzle.givens().value(cell);
      hasBlanks |= values[cell] == 0 && cell < stated.shape().gridCellCount();
      keepsGivens &= given == 0 || values[cell] == 0 || values[cell] == given;
      values[cell] = given == 0 ? values[cell] : given;
    }
    Verdict verdict =
        keepsGivens ? completion(puzzle, Grid.of(stated.shape(), values)) : Verdict.NONE;
    if (verdict == Verdict.NONE) {
      answer.key(STATED, "wrong");
      countAgainstNearest(answer, puzzle, stated, result);
    } else if (verdict == Verdict.UNKNOWN) {
      answer.warning("time ran out before the stated solution was graded");
    } else {
      answer.key(STATED, hasBlanks ? "incomplete" : "right");
      answer.key(RIGHT_CELLS, agreement(puzzle, stated, stated));
    }
  }

  private Verdict completion(Puzzle puzzle, Grid filled) {
    if (filled.isFull()) {
      return Checker.isSolution(puzzle, filled) ? Verdict.SOLVABLE : Verdict.NONE;
    }
    return Solver.create().withLimits(limits).solveFirst(puzzle.withGivens(filled)).verdict();
  }

  private void countAgainstNearest(Answer answer, Puzzle puzzle, Grid stated, Result result) {
    AtomicInteger most = new AtomicInteger();
    Result search = result;
    if (result.verdict() == Verdict.UNIQUE && result.solution().isPresent()) {
      most.set(agreement(puzzle, stated, result.solution().get()));
    } else if (result.verdict() != Verdict.NONE && !result.stop().isCutShort()) {
      search =
          Solver.create()
              .withLimits(limits)
              .forEachSolution(
                  puzzle,
                  MOST_SOLUTIONS,
                  solution ->
                      most.accumulateAndGet(agreement(puzzle, stated, solution), Math::max));
    }
    if (search.stop().isCutShort()) {
      answer.warning("time ran out before the right cells were counted");
    } else {
      answer.key(RIGHT_CELLS, most.get());
    }
  }

  /** Counts the open cells of the grid itself that are filled as in a solution. */
  private static int agreement(Puzzle puzzle, Grid stated, Grid solution) {
    int count = 0;
    for (int cell = 0; cell < stated.shape().gridCellCount(); cell++) {
      int value = stated.value(cell);
      count +=
          puzzle.givens().value(cell) == 0 && value != 0 && value == solution.value(cell) ? 1 : 0;
    }
    return count;
  }

  private Answer gradeMoves(Answer answer, Puzzle puzzle, String text) {
    List<MoveText.Word> words = MoveText.read(text, puzzle);
    List<Move> moves = words.stream().map(MoveText.Word::move).filter(Objects::nonNull).toList();
    Iterator<MoveGrade> grades =
        Explainer.create().withLimits(limits).grade(puzzle, moves).iterator();
    List<JsonObject> records = new ArrayList<>();
    Map<String, Integer> counts = new LinkedHashMap<>();
    for (MoveText.Word word : words) {
      MoveGrade grade = word.move() == null ? null : grades.next();
      String id = grade == null ? "unreadable" : grade.id();
      JsonObject keys = JsonObject.of("move", word.text()).with("grade", id);
      if (grade != null && grade.technique().isPresent()) {
        keys.put("technique", grade.technique().get().id());
        keys.put("rating", StepRecords.rating(grade.rating()));
      }
      records.add(keys);
      counts.merge(id, 1, Integer::sum);
    }
    if (counts.containsKey("timeout")) {
      answer.warning("time ran out before all moves were graded");
    }
    StringJoiner summary = new StringJoiner(", ", "; moves: ", "").setEmptyValue("");
    counts.forEach((id, count) -> summary.add(count + " " + id));
    return answer.key("move_grades", records).endingWith(summary.toString());
  }
}
