package dev.nonet.cli.pipeline;

import dev.nonet.answer.InputRecord;

/** What a command does with records. */
public interface Job {
  /** Returns a worker for one thread. */
  Worker newWorker();

  /** Returns whether its workers want classic puzzles gathered in {@link Chunk#batch()}. */
  default boolean takesBatches() {
    return false;
  }

  /** Returns whether one classic puzzle can take it long, so that the first batch must be small. */
  default boolean mayTakeLongOnOnePuzzle() {
    return false;
  }

  /** Sees the first record of the run, before any is answered. */
  default void start(InputRecord first) {}

  /** Adds what is worth saying to a person with one puzzle, but not for each of a batch. */
  default void afterOnlyRecord(OutputPage page) {}

  /** Writes whatever follows the last answer. */
  default void finish(OutputPage page) {}

  /** Answers chunks, one after another. */
  interface Worker {
    /** Writes the answer to one record, readable or not. */
    void take(InputRecord item, OutputPage page);

    /** Writes an answer for each record of the chunk, in order. */
    default void answer(Chunk chunk, OutputPage page) {
      for (int index = 0; index < chunk.size(); index++) {
        chunk.answerOne(index, this, page);
      }
    }
  }
}
