package dev.nonet.engine.learning;

import dev.nonet.engine.IntList;
import java.util.Arrays;

/**
 * The learned clauses. They lie end to end in one array, and a clause's address is its index there:
 *
 * <pre>
 * | length | glue | watched literal | watched literal | other literals ...
 * </pre>
 *
 * <p>A clause can force a literal only after one of its two watched literals has become false, so
 * it is looked at only then. Its glue (LBD) is the number of levels that it spanned when it was
 * learned; the fewer, the more useful it tends to be.
 */
final class LearnedClauses {
  /** The glue of a clause that is given rather than learned, and so is never forgotten. */
  static final int FOR_GOOD = -1;

  private static final int GLUE = 1;
  private static final int HEADER = 2;

  private final Assignment assignment;
  private IntList store = new IntList();
  private int count;
  private int givenCount;
  private int givenVolume;

  /** For each literal, pairs of a clause that watches it and a literal that may satisfy that. */
  private final int[][] watchers;

  private final int[] watcherEnds;

  LearnedClauses(Assignment assignment, int variables) {
    this.assignment = assignment;
    watchers = new int[2 * variables][];
    Arrays.fill(watchers, new int[0]);
    watcherEnds = new int[2 * variables];
  }

  int count() {
    return count - givenCount;
  }

  /** Returns the number of ints that the learned clauses take up. */
  int volume() {
    return store.size - givenVolume;
  }

  /** Adds a clause of two or more literals, watches the first two, and returns its address. */
  int add(IntList literals, int glue) {
    int clause = store.size;
    store.add(literals.size);
    store.add(glue);
    for (int i = 0; i < literals.size; i++) {
      store.add(literals.items[i]);
    }
    watch(literals.items[0], clause, literals.items[1]);
    watch(literals.items[1], clause, literals.items[0]);
    count++;
    if (glue == FOR_GOOD) {
      givenCount = count;
      givenVolume = store.size;
    }
    return clause;
  }

  /** Appends the literals of a clause to a list. */
  void copy(int clause, IntList target) {
    for (int i = 0; i < store.items[clause]; i++) {
      target.add(store.items[clause + HEADER + i]);
    }
  }

  private void watch(int literal, int clause, int other) {
    int end = watcherEnds[literal];
    if (end == watchers[literal].length) {
      watchers[literal] = Arrays.copyOf(watchers[literal], 2 * end + 4);
    }
    watchers[literal][end] = clause;
    watchers[literal][end + 1] = other;
    watcherEnds[literal] = end + 2;
  }

  /** Follows up a literal that has become false, and returns the reason of a conflict, if any. */
  int propagate(int falsified) {
    int end = watcherEnds[falsified];
    if (end == 0) {
      return Antecedents.NONE;
    }
    int[] list = watchers[falsified];
    int[] words = store.items;
    int conflict = Antecedents.NONE;
    int kept = 0;
    for (int i = 0; i < end; i += 2) {
      int clause = list[i];
      int other = list[i + 1];
      if (!assignment.isTrue(other) && conflict == Antecedents.NONE) {
        other = words[clause + HEADER] ^ words[clause + HEADER + 1] ^ falsified;
        if (!assignment.isTrue(other)) {
          if (moveWatch(clause, falsified, other)) {
            continue;
          }
          if (assignment.isFalse(other)) {
            conflict = Antecedents.of(Antecedents.CLAUSE, clause);
          } else {
            assignment.imply(other, Antecedents.of(Antecedents.CLAUSE, clause));
          }
        }
      }
      list[kept++] = clause;
      list[kept++] = other;
    }
    watcherEnds[falsified] = kept;
    return conflict;
  }

  /** Returns false if all literals that are not watched are false. */
  private boolean moveWatch(int clause, int falsified, int other) {
    int[] words = store.items;
    int first = clause + HEADER;
    int end = first + words[clause];
    for (int i = first + 2; i < end; i++) {
      int literal = words[i];
      if (!assignment.isFalse(literal)) {
        words[first] = other;
        words[first + 1] = literal;
        words[i] = falsified;
        watch(literal, clause, other);
        return true;
      }
    }
    return false;
  }

  /**
   * Keeps the half with the least glue. No guess may be in force, and nothing left to follow up.
   */
  void forgetHalf() {
    int[] words = store.items;
    long[] ranking = new long[count];
    for (int i = 0, clause = 0; i < count; i++, clause += HEADER + words[clause]) {
      ranking[i] = (long) words[clause + GLUE] << Integer.SIZE | (Integer.MAX_VALUE - clause);
    }
    Arrays.sort(ranking);
    int volumeToKeep = 1 + volume() / 2;
    store = new IntList();
    count = 0;
    givenCount = 0;
    givenVolume = 0;
    Arrays.fill(watchers, new int[0]);
    Arrays.fill(watcherEnds, 0);
    IntList open = new IntList();
    for (int i = 0; i < ranking.length && volume() < volumeToKeep; i++) {
      int clause = Integer.MAX_VALUE - (int) ranking[i];
      if (collectOpenLiterals(words, clause, open)) {
        add(open, words[clause + GLUE]);
      }
    }
  }

  /** Returns false if the clause is satisfied for good. */
  private boolean collectOpenLiterals(int[] words, int clause, IntList open) {
    open.size = 0;
    for (int i = 0; i < words[clause]; i++) {
      int literal = words[clause + HEADER + i];
      if (assignment.isTrue(literal)) {
        return false;
      }
      if (assignment.isOpen(literal)) {
        open.add(literal);
      }
    }
    return true;
  }
}
