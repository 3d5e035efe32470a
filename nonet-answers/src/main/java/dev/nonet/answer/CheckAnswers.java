package dev.nonet.answer;

import dev.nonet.format.Entry;
import dev.nonet.puzzle.Checker;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.Violation;
import dev.nonet.solve.Result;
import dev.nonet.solve.Solver;
import dev.nonet.solve.Verdict;
import java.util.List;
import java.util.Optional;

/** The answers of {@code check}. */
public record CheckAnswers(Solver solver) {
  public static final List<String> KEYS =
      List.of("status", "reason", "error", "stated", "right_cells", "move_grades");
  public static final String ONE_SOLUTION = "exactly one solution";

  /** Words the result of a search for two solutions. */
  public Answer answer(InputRecord item, Result result) {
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
      return new Answer(status, "invalid", "invalid: " + cause).error(cause).ignoringPlay(item);
    } else {
      status = ExitStatus.ANSWERED;
    }
    return new Answer(status, word, word + ": " + reason).key("reason", reason).ignoringPlay(item);
  }

  private String reason(InputRecord item, Result result) {
    return switch (result.verdict()) {
      case UNIQUE -> ONE_SOLUTION;
      case SEVERAL -> VerdictWording.whySeveral(item.puzzle(), result);
      case NONE ->
          VerdictWording.whyNone(item, result, solver)
              .orElse("no givens clash, but every way to go on breaks a rule");
      case SOLVABLE -> "it has a solution, but time ran out in the search for a second";
      case UNKNOWN -> "time ran out before a solution was found";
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
