package dev.nonet.answer;

import dev.nonet.puzzle.Limits;
import dev.nonet.solve.Result;
import dev.nonet.solve.Solver;

/** The answers that the commands share, when they fall short. */
public final class Unanswered {
  private Unanswered() {}

  public static Answer noSolution(Item item, Result result, Limits limits) {
    String cause =
        Reasons.whyNone(item, result, Solver.create().withLimits(limits))
            .map(why -> "the puzzle has no solution: " + why)
            .orElse("the puzzle has no solution");
    return new Answer(Status.UNSOLVED, "none", "none: " + cause).error(cause);
  }

  public static String several(Item item, Result result) {
    return "the puzzle has several solutions: " + Reasons.whySeveral(item.puzzle(), result);
  }

  /** Takes what was found before time ran out, as whole lines. */
  public static Answer outOfTime(String soFar) {
    return new Answer(Status.OUT_OF_TIME, "timeout", soFar + "timeout").error(Reasons.OUT_OF_TIME);
  }
}
