package dev.nonet.cli.io;

import java.io.PrintStream;
import java.util.Locale;

/** Standard error: errors and warnings, no more than a screenful, above a line of progress. */
public final class Messages {
  /** For errors, and again for warnings, so that many warnings cannot hide an error. */
  public static final int MOST_SHOWN = 10;

  private static final String ERASE_LINE = "\r\u001b[K";

  /** What decides whether a message is shown. */
  public enum Kind {
    ERROR,
    WARNING,
    UNCAPPED_WARNING,
    NOTE
  }

  private final PrintStream err;
  private final boolean quiet;
  private long errors;
  private long warnings;
  private boolean showsProgress;
  private boolean closed;

  public Messages(PrintStream err, boolean quiet) {
    this.err = err;
    this.quiet = quiet;
  }

  public boolean isQuiet() {
    return quiet;
  }

  /** Says something that is always worth saying. */
  public synchronized void say(String message) {
    hideProgress();
    if (!closed) {
      err.println("nonet: " + printable(message));
    }
  }

  /** Says something unless the user wants quiet, or has seen enough of its kind. */
  public synchronized void add(Kind kind, String message) {
    boolean isShown =
        switch (kind) {
          case ERROR -> errors++ < MOST_SHOWN;
          case WARNING -> !quiet && warnings++ < MOST_SHOWN;
          case UNCAPPED_WARNING -> !quiet;
          case NOTE -> true;
        };
    if (isShown) {
      say(message);
    }
  }

  /** Counts errors and warnings that came too late to be shown, and so were never worded. */
  public synchronized void countUnworded(long moreErrors, long moreWarnings) {
    errors += moreErrors;
    warnings += quiet ? 0 : moreWarnings;
  }

  /** Replaces the line of progress. Only for a terminal. */
  public synchronized void progress(String line) {
    if (!quiet && !closed) {
      err.print(ERASE_LINE + line);
      err.flush();
      showsProgress = true;
    }
  }

  public synchronized void hideProgress() {
    if (showsProgress) {
      err.print(ERASE_LINE);
      err.flush();
      showsProgress = false;
    }
  }

  /** Says how many messages were left out. */
  public synchronized void summarise() {
    hideProgress();
    sayLeftOut(errors - MOST_SHOWN, "error");
    sayLeftOut(warnings - MOST_SHOWN, "warning");
  }

  private void sayLeftOut(long count, String kind) {
    if (count > 0) {
      say(String.format(Locale.ROOT, "and %,d more %s%s", count, kind, count == 1 ? "" : "s"));
    }
  }

  /** Leaves the terminal clean, and says nothing more. */
  public synchronized void close() {
    hideProgress();
    closed = true;
  }

  /** A message may quote the input, whose control characters must not steer the terminal. */
  private static String printable(String message) {
    StringBuilder text = new StringBuilder(message);
    for (int i = 0; i < text.length(); i++) {
      if (Character.isISOControl(text.charAt(i))) {
        text.setCharAt(i, '?');
      }
    }
    return text.toString();
  }
}
