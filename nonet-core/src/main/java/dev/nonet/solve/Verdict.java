package dev.nonet.solve;

import dev.nonet.puzzle.Stop;

/** What is known about the number of solutions. These five cover every case. */
public enum Verdict {
  /** There is no solution. */
  NONE,
  /** There is exactly one solution. */
  UNIQUE,
  /** There are two solutions or more. */
  SEVERAL,
  /** One solution was found, and the search ended before it could rule out a second. */
  SOLVABLE,
  /** The search ended before it found a solution or proved that there is none. */
  UNKNOWN;

  static Verdict of(long count, Stop stop) {
    if (count > 1) {
      return SEVERAL;
    }
    if (stop == Stop.FINISHED) {
      return count == 1 ? UNIQUE : NONE;
    }
    return count == 1 ? SOLVABLE : UNKNOWN;
  }
}
