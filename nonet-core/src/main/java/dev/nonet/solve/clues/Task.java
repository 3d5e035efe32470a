package dev.nonet.solve.clues;

/** A search that goes on in short steps, so that several can share one limit fairly. */
public interface Task {
  /** Returns whether it has reached its full result. */
  boolean isFinished();

  /** Does a little of what is left, which is about one probe. Only for an unfinished task. */
  void step();
}
