package dev.nonet.solve;

import dev.nonet.puzzle.Candidates;
import dev.nonet.puzzle.Stop;

/**
 * For each cell, the values that it has in some solution. They show a setter where a puzzle is
 * loose. Immutable.
 */
public final class TrueCandidates {
  private final Result result;
  private final Stop stop;
  private final Candidates confirmed;
  private final Candidates possible;

  TrueCandidates(Result result, Stop stop, Candidates confirmed, Candidates possible) {
    this.result = result;
    this.stop = stop;
    this.confirmed = confirmed;
    this.possible = possible;
  }

  /** Returns the result of the search for two solutions, which comes first. */
  public Result result() {
    return result;
  }

  /** Returns why work ended: {@link Stop#FINISHED} if every value is confirmed or ruled out. */
  public Stop stop() {
    return stop;
  }

  /** Returns the values that stand in a solution that was found. */
  public Candidates confirmed() {
    return confirmed;
  }

  /** Returns the values not ruled out. If the work is finished, they are the confirmed ones. */
  public Candidates possible() {
    return possible;
  }

  @Override
  public String toString() {
    return confirmed + " (" + stop + ")";
  }
}
