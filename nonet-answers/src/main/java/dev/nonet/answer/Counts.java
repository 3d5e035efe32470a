package dev.nonet.answer;

import dev.nonet.puzzle.Stop;
import dev.nonet.solve.Result;
import dev.nonet.solve.Solver;
import java.util.List;

/** The answers of {@code count}. */
public record Counts(Solver solver) {
  public static final List<String> KEYS = List.of("count", "exact", "status", "error");

  /** Words the result of counting. */
  public Answer answer(Item item, Result result) {
    boolean isExact = result.stop() == Stop.FINISHED;
    Answer answer =
        result.stop().isCutShort()
            ? new Answer(Status.OUT_OF_TIME, "timeout", "timeout")
                .error(Reasons.OUT_OF_TIME + " (" + result.count() + " counted so far)")
            : new Answer(
                Status.ANSWERED, Reasons.word(result), result.count() + (isExact ? "" : "+"));
    if (isExact && result.count() == 0) {
      Reasons.whyNone(item, result, solver).ifPresent(answer::warning);
    }
    return answer.key("count", result.count()).key("exact", isExact);
  }
}
