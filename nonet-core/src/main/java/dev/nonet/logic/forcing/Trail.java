package dev.nonet.logic.forcing;

import dev.nonet.logic.board.Bits;
import dev.nonet.logic.board.CellSet;
import dev.nonet.logic.board.Geometry;
import dev.nonet.logic.board.Literal;
import dev.nonet.logic.evidence.Chain;
import dev.nonet.logic.evidence.Deduction;
import dev.nonet.logic.evidence.Inference;
import dev.nonet.logic.evidence.Inference.InCell;
import dev.nonet.logic.evidence.Inference.InHouse;
import dev.nonet.logic.evidence.Inference.Nested;
import dev.nonet.logic.evidence.Inference.Reason;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * All that follows from one premise, in the order in which it was found. An entry is the index of a
 * {@link Literal} here; entry 0 is the premise. Each entry keeps its first derivation.
 */
final class Trail {
  /** The reason of an entry that follows within its cell. A house's number means that house. */
  static final int IN_CELL = -1;

  /** The reason of the premise. */
  static final int SUPPOSED = -2;

  /** The reason of an entry that comes from another deduction. */
  static final int NESTED = -3;

  // An entry takes four numbers in `rows`. Its causes follow those of the entry before it.
  private static final int LITERAL = 0;
  private static final int REASON = 1;
  private static final int DEPTH = 2;
  private static final int CAUSES_END = 3;
  private static final int ROW = 4;

  private int[] rows;
  private int[] causes;
  private int size;
  private int causeCount;
  private Map<Integer, Deduction> nested = Map.of();
  private int clashesWith = -1;

  Trail() {
    this(new int[64 * ROW], new int[64]);
  }

  private Trail(int[] rows, int[] causes) {
    this.rows = rows;
    this.causes = causes;
  }

  /** Returns what has been written, and starts afresh. */
  Trail take() {
    Trail copy = new Trail(Arrays.copyOf(rows, size * ROW), Arrays.copyOf(causes, causeCount));
    copy.size = size;
    copy.nested = nested;
    copy.clashesWith = clashesWith;
    size = 0;
    causeCount = 0;
    nested = Map.of();
    clashesWith = -1;
    return copy;
  }

  /** Notes a cause of the entry that will be added next. */
  void addCause(int entry) {
    if (causeCount == causes.length) {
      causes = Arrays.copyOf(causes, 2 * causeCount);
    }
    causes[causeCount++] = entry;
  }

  void add(int literal, int reason) {
    if (size * ROW == rows.length) {
      rows = Arrays.copyOf(rows, 2 * rows.length);
    }
    int deepest = 0;
    for (int i = causesStart(size); i < causeCount; i++) {
      deepest = Math.max(deepest, depth(causes[i]));
    }
    int row = size++ * ROW;
    rows[row + LITERAL] = literal;
    rows[row + REASON] = reason;
    rows[row + DEPTH] = deepest + 1;
    rows[row + CAUSES_END] = causeCount;
  }

  /** Notes the deduction that the last entry comes from. */
  void attach(Deduction deduction) {
    if (nested.isEmpty()) {
      nested = new HashMap<>();
    }
    nested.put(size - 1, deduction);
  }

  /** Notes that the last entry is the opposite of an earlier one. */
  void endInClashWith(int entry) {
    clashesWith = entry;
  }

  boolean isContradictory() {
    return clashesWith >= 0;
  }

  /** Returns the entry that the last one contradicts. */
  int clashesWith() {
    return clashesWith;
  }

  int size() {
    return size;
  }

  /** Returns the number of entries before any contradiction. */
  int consistentSize() {
    return isContradictory() ? size - 1 : size;
  }

  int literal(int entry) {
    return rows[entry * ROW + LITERAL];
  }

  /** Returns the length of the longest path to an entry, a cheap floor under its complexity. */
  int depth(int entry) {
    return rows[entry * ROW + DEPTH];
  }

  int entryOf(int literal) {
    int entry = 0;
    while (literal(entry) != literal) {
      entry++;
    }
    return entry;
  }

  private int causesStart(int entry) {
    return entry == 0 ? 0 : rows[(entry - 1) * ROW + CAUSES_END];
  }

  /** Returns an entry and all that it rests on. */
  BitSet ancestry(int end) {
    long[] needed = new long[end / Long.SIZE + 1];
    needed[end / Long.SIZE] = 1L << end;
    for (int word = needed.length - 1; word >= 0; word--) {
      long pending = needed[word];
      while (pending != 0) {
        int bit = Long.SIZE - 1 - Long.numberOfLeadingZeros(pending);
        int entry = word * Long.SIZE + bit;
        for (int i = causesStart(entry); i < causesStart(entry + 1); i++) {
          needed[causes[i] / Long.SIZE] |= 1L << causes[i];
        }
        pending = needed[word] & Bits.below(bit);
      }
    }
    return BitSet.valueOf(needed);
  }

  /** Returns the deductions that entries come from, by entry. */
  Map<Integer, Deduction> nested() {
    return nested;
  }

  /** Returns the proof of an entry, whose premise has the reason given. */
  Chain chainTo(int end, Reason ofPremise, Geometry geometry) {
    BitSet ancestry = ancestry(end);
    int[] indexOfEntry = new int[end + 1];
    List<Inference> claims = new ArrayList<>();
    for (int entry = 0; entry >= 0; entry = ancestry.nextSetBit(entry + 1)) {
      List<Integer> from = new ArrayList<>(causesStart(entry + 1) - causesStart(entry));
      for (int i = causesStart(entry); i < causesStart(entry + 1); i++) {
        from.add(indexOfEntry[causes[i]]);
      }
      indexOfEntry[entry] = claims.size();
      int literal = literal(entry);
      CellSet cell = geometry.only(Literal.cell(literal));
      Reason reason = entry == 0 ? ofPremise : reason(entry);
      claims.add(new Inference(cell, Literal.digit(literal), Literal.isOn(literal), reason, from));
    }
    return new Chain(claims);
  }

  private Reason reason(int entry) {
    int reason = rows[entry * ROW + REASON];
    return switch (reason) {
      case IN_CELL -> new InCell();
      case NESTED -> new Nested(Objects.requireNonNull(nested.get(entry)));
      default -> new InHouse(reason);
    };
  }
}
