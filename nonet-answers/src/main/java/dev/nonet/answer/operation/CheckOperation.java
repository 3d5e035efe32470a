package dev.nonet.answer.operation;

import dev.nonet.answer.Answer;
import dev.nonet.answer.AnswerFormat;
import dev.nonet.answer.ExitStatus;
import dev.nonet.answer.InputRecord;
import dev.nonet.answer.VerdictWording;
import dev.nonet.format.Entry;
import dev.nonet.puzzle.Checker;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Limits;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.PuzzleBatch;
import dev.nonet.puzzle.Violation;
import dev.nonet.solve.BatchSolver;
import dev.nonet.solve.Result;
import dev.nonet.solve.ResultBatch;
import dev.nonet.solve.Verdict;
import java.util.List;
import java.util.Optional;

/** {@code check}: whether a puzzle has exactly one solution, and whether a stated one is right. */
public final class CheckOperation extends SearchOperation {
  public static final String ONE_SOLUTION = "exactly one solution";
  private static final int RARELY = 100;

  /**
   * Only the answer "several" needs the solutions themselves. While it is rare, it is quicker only
   * to count, and to solve those few puzzles again.
   */
  private volatile boolean needsSolutions;

  public CheckOperation(AnswerFormat form, Limits limits) {
    super(form, limits);
  }

  @Override
  public List<String> keys() {
    return List.of("status", "reason", "error", "stated", "right_cells", "move_grades");
  }

  @Override
  Result search(Puzzle puzzle) {
    return solver.solve(puzzle);
  }

  @Override
  public void search(BatchSolver batchSolver, PuzzleBatch puzzles, ResultBatch results) {
    if (needsSolutions) {
      batchSolver.solve(puzzles, results);
    } else {
      batchSolver.count(puzzles, 2, results);
    }
    int several = 0;
    for (int slot = 0; slot < results.size(); slot++) {
      several += results.count(slot) > 1 ? 1 : 0;
    }
    needsSolutions = several > results.size() / RARELY;
  }

  @Override
  public Answer toAnswer(InputRecord item, Result result) {
    boolean lacksSolutions = result.verdict() == Verdict.SEVERAL && result.solution().isEmpty();
    Result whole = lacksSolutions ? search(item.puzzle()) : result;
    Answer answer = verdict(item, whole).ignoringPlay(item);
    Entry entry = item.entry();
    return entry == null ? answer : new Grading(limits).addTo(answer, item, entry, whole);
  }

  private Answer verdict(InputRecord item, Result result) {
    String word = VerdictWording.word(result);
    String reason = reason(item, result);
    ExitStatus status = result.stop().isCutShort() ? ExitStatus.OUT_OF_TIME : ExitStatus.UNSOLVED;
    Entry entry = item.entry();
    Optional<String> fault = entry == null ? Optional.empty() : statedFault(entry, item.puzzle());
    if (entry != null && entry.statedSolutionProblem().isPresent()) {
      status = ExitStatus.ERROR;
    }
    if (result.verdict() != Verdict.UNIQUE) {
      reason += fault.map(text -> "; " + text).orElse("");
    } else if (fault.isPresent()) {
      String cause = fault.get() + "; the puzzle itself is unique";
      return new Answer(status, "invalid", "invalid: " + cause).error(cause);
    } else {
      status = ExitStatus.ANSWERED;
    }
    return new Answer(status, word, word + ": " + reason).key("reason", reason);
  }

  private String reason(InputRecord item, Result result) {
    return switch (result.verdict()) {
      case UNIQUE -> ONE_SOLUTION;
      case SEVERAL -> VerdictWording.whySeveral(item.puzzle(), result);
      case NONE ->
          VerdictWording.whyNone(item, result, solver)
              .orElse("no givens clash, but every way to go on breaks a rule");
      case SOLVABLE, UNKNOWN -> VerdictWording.whyUndecided(result.verdict());
    };
  }

  private Optional<String> statedFault(Entry entry, Puzzle puzzle) {
    if (entry.statedSolutionProblem().isPresent()) {
      return entry.statedSolutionProblem();
    }
    return entry
        .statedSolution()
        .flatMap(stated -> fault(puzzle, stated))
        .map(cause -> "the stated solution is wrong: " + cause);
  }

  /** A solution that leaves out extra cells is right if they can be filled in. */
  private Optional<String> fault(Puzzle puzzle, Grid stated) {
    if (stated.isFull()) {
      return Checker.checkSolution(puzzle, stated).map(Violation::message);
    }
    int[] values = stated.values();
    for (int cell = 0; cell < values.length; cell++) {
      int given = puzzle.givens().value(cell);
      if (given != 0 && values[cell] != 0 && values[cell] != given) {
        return Optional.of(puzzle.layout().cellName(cell) + " does not hold its given");
      }
      values[cell] = Math.max(given, values[cell]);
    }
    Result result = solver.solveFirst(puzzle.withGivens(Grid.of(stated.shape(), values)));
    return result.verdict() != Verdict.NONE
        ? Optional.empty()
        : Optional.of(
            result.clash().map(Violation::message).orElse("no values of the extra cells suit it"));
  }
}
