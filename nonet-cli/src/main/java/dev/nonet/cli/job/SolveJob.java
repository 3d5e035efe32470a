package dev.nonet.cli.job;

import dev.nonet.answer.operation.SolveOperation;
import dev.nonet.cli.pipeline.OutputPage;
import dev.nonet.engine.sliced.BatchFindings;
import dev.nonet.solve.ResultBatch;
import dev.nonet.solve.Verdict;

/** The work of {@code solve}, with a fast path for the plain lines that have a solution. */
public final class SolveJob extends SearchJob {
  private static final int CELLS = 81;

  private final boolean keepsLines;
  private final Verdict usualVerdict;

  public SolveJob(SolveOperation solve) {
    super(solve);
    keepsLines = solve.form().keepsLines();
    usualVerdict = solve.usualVerdict();
  }

  /** A count of one is a proof of uniqueness, or else all that {@code --first} asks for. */
  @Override
  int writeQuickly(ResultBatch results, int firstSlot, int most, OutputPage page) {
    BatchFindings findings = BatchFindings.of(results);
    int solved = keepsLines ? findings.countOnes(firstSlot, most) : 0;
    if (solved == 0) {
      return writeQuickly(results, firstSlot, page) ? 1 : 0;
    }
    int start = page.extend(solved * (CELLS + 1));
    findings.spellLines(firstSlot, solved, page.bytes(), start);
    return solved;
  }

  @Override
  boolean writeQuickly(ResultBatch results, int slot, OutputPage page) {
    Verdict verdict = results.verdict(slot);
    boolean isOrdinary =
        keepsLines
            && (verdict == usualVerdict || (verdict == Verdict.SEVERAL && page.skipsWarning()));
    if (isOrdinary) {
      int start = page.extend(CELLS + 1);
      results.copySolutionLine(slot, page.bytes(), start);
      page.bytes()[start + CELLS] = '\n';
    }
    return isOrdinary;
  }
}
