package dev.nonet.cli.pipeline;

/** What a command does with records. */
public interface Job {
  /** Returns a worker for one thread. */
  Worker newWorker();

  /** Returns whether its workers want classic puzzles gathered in {@link Chunk#batch()}. */
  default boolean takesBatches() {
    return false;
  }

  /** Returns whether one classic puzzle can take it long, so that the first batch must be small. */
  default boolean mayDwellOnAPuzzle() {
    return false;
  }

  /** Writes whatever follows the last answer. */
  default void finish(OutputPage page) {}

  /** Answers chunks, one after another. */
  interface Worker {
    /** Writes an answer for each record of the chunk, in order. */
    void answer(Chunk chunk, OutputPage page);
  }
}
