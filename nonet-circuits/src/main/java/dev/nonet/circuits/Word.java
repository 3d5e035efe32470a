package dev.nonet.circuits;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One bit for each lane, that is, one fact about each of many puzzles. A word is a recipe rather
 * than a value: it records the gate that will compute it. Words are equal only to themselves.
 */
final class Word {
  /** False in every lane. */
  static final Word NONE = new Word(Gate.CONSTANT, 0);

  /** True in every lane. */
  static final Word ALL = new Word(Gate.CONSTANT, -1);

  enum Gate {
    CONSTANT,
    READ,
    AND,
    OR,
    XOR,
    SHIFT_LEFT,
    SHIFT_RIGHT
  }

  final Gate gate;

  /** The plane, distance or constant that the gate needs, if any. */
  final long operand;

  final List<Word> inputs;

  /** Kept so that a word is negated once, however often that is asked for. */
  private @Nullable Word negation;

  Word(Gate gate, long operand, Word... inputs) {
    this.gate = gate;
    this.operand = operand;
    this.inputs = List.of(inputs);
  }

  Word and(Word other) {
    if (this == NONE || other == ALL) {
      return this;
    }
    return this == ALL || other == NONE ? other : new Word(Gate.AND, 0, this, other);
  }

  Word andNot(Word other) {
    return and(other.not());
  }

  Word or(Word other) {
    if (this == ALL || other == NONE) {
      return this;
    }
    return this == NONE || other == ALL ? other : new Word(Gate.OR, 0, this, other);
  }

  Word xor(Word other) {
    if (other == NONE) {
      return this;
    }
    return this == NONE ? other : new Word(Gate.XOR, 0, this, other);
  }

  /** This costs a gate, even within {@link #andNot}. */
  Word not() {
    if (this == NONE || this == ALL) {
      return this == NONE ? ALL : NONE;
    }
    if (negation == null) {
      negation = xor(ALL);
    }
    return negation;
  }

  /** Returns {@code then} in the lanes where this holds, and {@code otherwise} in the others. */
  Word select(Word then, Word otherwise) {
    return then == NONE ? otherwise.andNot(this) : otherwise.xor(and(then.xor(otherwise)));
  }

  /** Keeps the same bits of each long. */
  Word mask(long bits) {
    return and(new Word(Gate.CONSTANT, bits));
  }

  /** Moves bits to higher lanes within each long. */
  Word shiftLeft(int distance) {
    return new Word(Gate.SHIFT_LEFT, distance, this);
  }

  /** Moves bits to lower lanes within each long. */
  Word shiftRight(int distance) {
    return new Word(Gate.SHIFT_RIGHT, distance, this);
  }

  static Word any(Word... words) {
    Word any = NONE;
    for (Word word : words) {
      any = any.or(word);
    }
    return any;
  }
}
