package dev.nonet.engine.learning;

/** The literals that are true so far, in order, each with its reason and its decision level. */
final class Assignment {
  private final byte[] truth;
  private final int[] levels;
  private final int[] reasons;
  private final int[] trail;
  private final int[] levelStarts;
  private int size;
  private int level;

  Assignment(int variables) {
    truth = new byte[2 * variables];
    levels = new int[variables];
    reasons = new int[variables];
    trail = new int[variables];
    levelStarts = new int[variables + 1];
  }

  boolean isTrue(int literal) {
    return truth[literal] > 0;
  }

  boolean isFalse(int literal) {
    return truth[literal] < 0;
  }

  boolean isOpen(int literal) {
    return truth[literal] == 0;
  }

  /** Makes an open literal true. */
  void imply(int literal, int reason) {
    truth[literal] = 1;
    truth[Literals.not(literal)] = -1;
    levels[Literals.variable(literal)] = level;
    reasons[Literals.variable(literal)] = reason;
    trail[size++] = literal;
  }

  /** Begins a level by making an open literal true. */
  void guess(int literal) {
    levelStarts[level++] = size;
    imply(literal, Antecedents.NONE);
  }

  /** Takes back the guesses above a lower level, and all that followed from them. */
  void backUpTo(int target) {
    for (int i = levelStarts[target]; i < size; i++) {
      truth[trail[i]] = 0;
      truth[Literals.not(trail[i])] = 0;
    }
    size = levelStarts[target];
    level = target;
  }

  /** Returns the number of guesses in force. */
  int level() {
    return level;
  }

  int levelOf(int variable) {
    return levels[variable];
  }

  int reasonOf(int variable) {
    return reasons[variable];
  }

  /** Returns the number of true literals. */
  int size() {
    return size;
  }

  /** Returns the number of literals that were true at the end of a lower level. */
  int sizeAt(int lowerLevel) {
    return levelStarts[lowerLevel];
  }

  int literalAt(int index) {
    return trail[index];
  }

  boolean isComplete() {
    return size == trail.length;
  }
}
