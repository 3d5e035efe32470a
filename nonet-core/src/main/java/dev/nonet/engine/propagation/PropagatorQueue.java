package dev.nonet.engine.propagation;

import dev.nonet.model.Checkpoint;
import java.util.Arrays;

/**
 * The propagators that are due, because one of their cells has changed. They run round-robin, and
 * the costly ones wait until no cheap one is due.
 */
public final class PropagatorQueue {
  /** What {@link #next} returns when none is due. */
  public static final int NONE = -1;

  // What a run of a propagator counts for at the checkpoint.
  private static final int CHEAP_STEPS = 32;
  private static final int COSTLY_STEPS = 1024;

  private final Checkpoint checkpoint;

  /** A bit for each propagator. */
  private final long[] due;

  private final long[] cheap;
  private final long[] costly;
  private final long[] idempotent;

  // The propagators that read a cell, as a sparse row of the bits above: the cell's entries start
  // at firstEntry[cell], and each has the index of a word and the bits to set in it.
  private final int[] firstEntry;
  private final int[] words;
  private final long[] readers;

  private final int count;
  private int last;

  /** Starts with all of these propagators due. */
  public PropagatorQueue(Propagator[] propagators, int cellCount, Checkpoint checkpoint) {
    this.checkpoint = checkpoint;
    count = propagators.length;
    due = new long[count / Long.SIZE + 1];
    cheap = new long[due.length];
    costly = new long[due.length];
    idempotent = new long[due.length];
    firstEntry = new int[cellCount + 1];
    int[] lastWord = new int[cellCount];
    Arrays.fill(lastWord, NONE);
    for (int index = 0; index < count; index++) {
      due[index >> 6] |= 1L << index;
      (propagators[index].cost == Propagator.Cost.COSTLY ? costly : cheap)[index >> 6] |=
          1L << index;
      idempotent[index >> 6] |= propagators[index].isIdempotent() ? 1L << index : 0;
      for (int cell : propagators[index].cells()) {
        firstEntry[cell + 1] += lastWord[cell] == index >> 6 ? 0 : 1;
        lastWord[cell] = index >> 6;
      }
    }
    for (int cell = 0; cell < cellCount; cell++) {
      firstEntry[cell + 1] += firstEntry[cell];
    }
    words = new int[firstEntry[cellCount]];
    readers = new long[words.length];
    int[] entry = firstEntry.clone();
    for (int index = 0; index < count; index++) {
      for (int cell : propagators[index].cells()) {
        entry[cell] += readers[entry[cell]] != 0 && words[entry[cell]] != index >> 6 ? 1 : 0;
        words[entry[cell]] = index >> 6;
        readers[entry[cell]] |= 1L << index;
      }
    }
  }

  /** Makes the propagators that read a cell due. */
  public void wake(int cell) {
    for (int entry = firstEntry[cell]; entry < firstEntry[cell + 1]; entry++) {
      due[words[entry]] |= readers[entry];
    }
  }

  /** Takes the index of the next propagator that is due, or returns {@link #NONE}. */
  public int next() {
    int next = nextOf(cheap);
    checkpoint.pass(next == NONE ? COSTLY_STEPS : CHEAP_STEPS);
    return next == NONE ? nextOf(costly) : next;
  }

  private int nextOf(long[] tier) {
    int word = last >> 6;
    long bits = due[word] & tier[word] & (-2L << last);
    for (int i = 0; bits == 0; i++) {
      if (i == due.length) {
        return NONE;
      }
      word = word + 1 == due.length ? 0 : word + 1;
      bits = due[word] & tier[word];
    }
    last = word * Long.SIZE + Long.numberOfTrailingZeros(bits);
    due[word] &= ~(1L << last);
    return last;
  }

  /** An idempotent propagator need not run again because of the changes that it has just made. */
  void skipLastIfIdempotent() {
    due[last >> 6] &= ~(idempotent[last >> 6] & (1L << last));
  }

  /** Empties the queue. */
  public void clear() {
    Arrays.fill(due, 0);
    last = count;
  }
}
