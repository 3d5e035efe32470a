package dev.nonet.cli.job;

import dev.nonet.answer.operation.CountOperation;
import dev.nonet.cli.pipeline.OutputPage;
import dev.nonet.puzzle.Stop;
import dev.nonet.solve.ResultBatch;

/** The work of {@code count}, with a fast path for the plain lines that have few solutions. */
public final class CountJob extends SearchJob {
  public CountJob(CountOperation count) {
    super(count);
  }

  @Override
  public boolean mayTakeLongOnOnePuzzle() {
    return true;
  }

  @Override
  boolean writeQuickly(ResultBatch results, int slot, OutputPage page) {
    long count = results.count(slot);
    boolean isOneDigit = count >= 1 && count <= 9 && results.stop(slot) == Stop.FINISHED;
    if (isOneDigit) {
      int start = page.extend(2);
      page.bytes()[start] = (byte) ('0' + count);
      page.bytes()[start + 1] = '\n';
    }
    return isOneDigit;
  }
}
