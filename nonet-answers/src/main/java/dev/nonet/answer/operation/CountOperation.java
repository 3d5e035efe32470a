package dev.nonet.answer.operation;

import dev.nonet.answer.Answer;
import dev.nonet.answer.AnswerFormat;
import dev.nonet.answer.ExitStatus;
import dev.nonet.answer.InputRecord;
import dev.nonet.answer.VerdictWording;
import dev.nonet.answer.option.Option;
import dev.nonet.answer.option.OptionValues;
import dev.nonet.puzzle.Limits;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.PuzzleBatch;
import dev.nonet.puzzle.Stop;
import dev.nonet.solve.BatchSolver;
import dev.nonet.solve.Result;
import dev.nonet.solve.ResultBatch;
import java.util.List;

/** {@code count}: the number of solutions, up to a limit. */
public final class CountOperation extends SearchOperation {
  public static final Option LIMIT =
      Option.value("limit", "N", "Stop at N, and print N+. 1000000 by default.");

  private final long limit;

  public CountOperation(OptionValues given, AnswerFormat form, Limits limits) {
    super(form, limits);
    limit = limit(given);
  }

  public static long limit(OptionValues given) {
    return given.whole(LIMIT, 1, Long.MAX_VALUE, 1_000_000);
  }

  @Override
  public List<String> keys() {
    return List.of("count", "exact", "status", "error");
  }

  @Override
  Result search(Puzzle puzzle) {
    return solver.count(puzzle, limit);
  }

  @Override
  public void search(BatchSolver batchSolver, PuzzleBatch puzzles, ResultBatch results) {
    batchSolver.count(puzzles, limit, results);
  }

  @Override
  public Answer toAnswer(InputRecord item, Result result) {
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
