package dev.nonet.answer;

import dev.nonet.puzzle.Limits;
import dev.nonet.solve.Result;
import dev.nonet.solve.Solver;
import dev.nonet.solve.Verdict;

/** The answers that the commands share, when they fall short. */
public final class FailureAnswers {
  private FailureAnswers() {}

  public static Answer noSolution(InputRecord item, Result result, Limits limits) {
    String cause =
        VerdictWording.whyNone(item, result, Solver.create().withLimits(limits))
            .map(why -> "the puzzle has no solution: " + why)
            .orElse("the puzzle has no solution");
    return new Answer(ExitStatus.UNSOLVED, "none", "none: " + cause).error(cause);
  }

  public static String several(InputRecord item, Result result) {
    return "the puzzle has several solutions: " + VerdictWording.whySeveral(item.puzzle(), result);
  }

  /**
   * Answers for a puzzle that techniques do not finish, for a cause unless it has several
   * solutions.
   */
  public static Answer stuck(InputRecord item, Result result, String start, String ifUnique) {
    boolean hasSeveral = result.verdict() == Verdict.SEVERAL;
    String cause = hasSeveral ? several(item, result) : ifUnique;
    return new Answer(ExitStatus.UNSOLVED, hasSeveral ? "several" : "stuck", start + ": " + cause)
        .error(cause);
  }

  /** Takes what was found before time ran out, as whole lines. */
  public static Answer outOfTime(String soFar) {
    return new Answer(ExitStatus.OUT_OF_TIME, "timeout", soFar + "timeout")
        .error(VerdictWording.OUT_OF_TIME);
  }
}
