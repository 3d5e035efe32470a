package dev.nonet.answer;

import dev.nonet.puzzle.Stop;
import dev.nonet.solve.Result;
import dev.nonet.solve.Solver;
import java.util.List;

/** The answers of {@code count}. */
public record CountAnswers(Solver solver) {
  public static final List<String> KEYS = List.of("count", "exact", "status", "error");

  /** Words the result of counting. */
  public Answer answer(InputRecord item, Result result) {
    boolean isExact = result.stop() == Stop.FINISHED;
    Answer answer =
        result.stop().isCutShort()
            ? new Answer(ExitStatus.OUT_OF_TIME, "timeout", "timeout")
                .error(VerdictWording.OUT_OF_TIME + " (" + result.count() + " counted so far)")
            : new Answer(
                ExitStatus.ANSWERED,
                VerdictWording.word(result),
                result.count() + (isExact ? "" : "+"));
    if (isExact && result.count() == 0) {
      VerdictWording.whyNone(item, result, solver).ifPresent(answer::warning);
    }
    return answer.key("count", result.count()).key("exact", isExact).ignoringPlay(item);
  }
}
