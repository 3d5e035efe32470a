package dev.nonet.cli.pipeline;

import dev.nonet.cli.io.InputSource;
import java.util.List;
import java.util.Locale;
import java.util.LongSummaryStatistics;

/** The line that says how far a long run has come. */
public final class ProgressLine {
  /** The lines of the whole input, or -1 while that is unknown. */
  private volatile long totalLines;

  public ProgressLine(long totalLines) {
    this.totalLines = totalLines;
  }

  /** Returns a progress that knows the time left once it has counted the lines, if it can. */
  static ProgressLine measuring(List<InputSource> sources) {
    ProgressLine progress = new ProgressLine(-1);
    Thread counter = new Thread(() -> progress.countLines(sources), "nonet-line-counter");
    counter.setDaemon(true);
    counter.start();
    return progress;
  }

  private void countLines(List<InputSource> sources) {
    LongSummaryStatistics lines =
        sources.stream().mapToLong(InputSource::countLines).summaryStatistics();
    totalLines = lines.getMin() < 0 ? -1 : lines.getSum();
  }

  public String describe(long records, long lines, double seconds) {
    double share = (double) lines / totalLines;
    double rate = records / seconds;
    String line =
        String.format(
            Locale.ROOT,
            rate < 10 ? "%,d done in %s, %.2f a second" : "%,d done in %s, %,.0f a second",
            records,
            clock(seconds),
            rate);
    if (share <= 0 || share >= 1) {
      return line;
    }
    return line + ", " + (int) (100 * share) + "%, " + clock(seconds / share - seconds) + " left";
  }

  private static String clock(double time) {
    long seconds = Math.round(time);
    return seconds < 3600
        ? String.format(Locale.ROOT, "%d:%02d", seconds / 60, seconds % 60)
        : String.format(
            Locale.ROOT, "%d:%02d:%02d", seconds / 3600, seconds / 60 % 60, seconds % 60);
  }
}
