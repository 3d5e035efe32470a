package dev.nonet.answer;

/** How a run ended, from best to worst. The worst that befell any record is the exit status. */
public enum ExitStatus {
  /** Every puzzle got its answer. */
  ANSWERED(0),
  /** A puzzle has no solution, is not unique where that is needed, or left a strategy stuck. */
  UNSOLVED(1),
  /** A limit ended the work on a puzzle before its answer. */
  OUT_OF_TIME(3),
  /** Wrong usage, unreadable input, or output that could not be written. */
  ERROR(2),
  /** The reader of the output has left. Shells report this number for a program ended so. */
  PIPE_CLOSED(141);

  private final int code;

  ExitStatus(int code) {
    this.code = code;
  }

  public int code() {
    return code;
  }

  public ExitStatus worseOf(ExitStatus other) {
    return compareTo(other) >= 0 ? this : other;
  }
}
