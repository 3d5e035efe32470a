package dev.nonet.cli.job;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.nonet.answer.operation.CheckOperation;
import dev.nonet.cli.pipeline.OutputPage;
import dev.nonet.solve.ResultBatch;
import dev.nonet.solve.Verdict;

/** The work of {@code check}, with a fast path for the plain lines that are unique. */
public final class CheckJob extends SearchJob {
  private static final byte[] UNIQUE =
      ("unique: " + CheckOperation.ONE_SOLUTION + "\n").getBytes(US_ASCII);

  public CheckJob(CheckOperation check) {
    super(check);
  }

  @Override
  boolean writeQuickly(ResultBatch results, int slot, OutputPage page) {
    boolean isUnique = results.verdict(slot) == Verdict.UNIQUE;
    if (isUnique) {
      page.write(UNIQUE);
    }
    return isUnique;
  }
}
