package dev.nonet.logic.evidence;

import dev.nonet.engine.IntList;
import dev.nonet.logic.board.Board;
import dev.nonet.logic.board.Literal;
import dev.nonet.model.Bits;
import dev.nonet.model.CellSet;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** What a deduction shows: one placement, or some eliminations, as {@link Literal}s. Immutable. */
public final class Conclusion {
  /** Shows nothing. */
  public static final Conclusion NONE = new Conclusion(new int[0]);

  private final int[] literals;

  private Conclusion(int[] literals) {
    this.literals = literals;
  }

  /** Returns the conclusion that a literal is true. */
  public static Conclusion of(int literal) {
    return new Conclusion(new int[] {literal});
  }

  /** Returns the conclusion that all of these literals are true. They may repeat. */
  public static Conclusion of(IntList literals) {
    IntList distinct = new IntList();
    for (int i = 0; i < literals.size(); i++) {
      if (!distinct.contains(literals.get(i))) {
        distinct.add(literals.get(i));
      }
    }
    return new Conclusion(distinct.toArray());
  }

  /** Returns a placement. */
  public static Conclusion placing(int cell, int digit) {
    return of(Literal.on(cell, digit));
  }

  /** Returns the elimination of these digits from those of the cells that still have them. */
  public static Conclusion removing(Board board, CellSet cells, long digits) {
    int[] each = cells.each();
    int count = 0;
    for (int cell : each) {
      count += Bits.count(board.candidates(cell) & digits);
    }
    if (count == 0) {
      return NONE;
    }
    int[] literals = new int[count];
    int next = 0;
    for (int cell : each) {
      for (long rest = board.candidates(cell) & digits; rest != 0; rest &= rest - 1) {
        literals[next++] = Literal.off(cell, Bits.first(rest));
      }
    }
    return new Conclusion(literals);
  }

  /** Likewise from one cell. */
  public static Conclusion removing(Board board, int cell, long digits) {
    return removing(board, CellSet.of(cell), digits);
  }

  /** Returns the elimination of all other digits from the cells of each set. */
  public static Conclusion keeping(Board board, List<CandidateSet> kept) {
    Conclusion conclusion = NONE;
    for (CandidateSet set : kept) {
      conclusion = conclusion.and(removing(board, set.cells(), ~set.digits()));
    }
    return conclusion;
  }

  /**
   * Returns the elimination of a digit, known to be in one of the holders, from all that see them.
   */
  public static Conclusion removingAround(Board board, CellSet holders, int digit) {
    return removing(board, board.peers().seeingAll(holders), Bits.of(digit));
  }

  /** Returns what this and the other show together. */
  public Conclusion and(Conclusion other) {
    if (isEmpty() || other.isEmpty()) {
      return isEmpty() ? other : this;
    }
    IntList both = new IntList();
    for (int literal : literals) {
      both.add(literal);
    }
    for (int literal : other.literals) {
      both.add(literal);
    }
    return of(both);
  }

  /** Returns whether it shows nothing. */
  public boolean isEmpty() {
    return literals.length == 0;
  }

  /** Returns whether a literal is one of its own. */
  public boolean shows(int literal) {
    for (int shown : literals) {
      if (shown == literal) {
        return true;
      }
    }
    return false;
  }

  /** Returns whether it places a digit. It must not be empty. */
  public boolean isPlacement() {
    return Literal.isOn(literals[0]);
  }

  /** Returns whether it only eliminates, or fills this cell. */
  public boolean fillsNoCellBut(int cell) {
    return isEmpty() || !isPlacement() || Literal.cell(literals[0]) == cell;
  }

  /** Returns the digits that it places or eliminates. */
  public long digits() {
    long digits = 0;
    for (int literal : literals) {
      digits |= Bits.of(Literal.digit(literal));
    }
    return digits;
  }

  /** Returns the digits that it places in one cell or eliminates from it. */
  public long digitsIn(int cell) {
    long digits = 0;
    for (int literal : literals) {
      digits |= Literal.cell(literal) == cell ? Bits.of(Literal.digit(literal)) : 0;
    }
    return digits;
  }

  /** Returns the candidates that it is about, with cells that have the same digits together. */
  public List<CandidateSet> candidates() {
    return CandidateSet.byDigits(
        IntStream.of(cells().each())
            .mapToObj(cell -> CandidateSet.of(cell, digitsIn(cell)))
            .toList());
  }

  /** Returns the cells that it changes. */
  public CellSet cells() {
    return CellSet.of(Arrays.stream(literals).map(Literal::cell).toArray());
  }

  /** Returns its literals, each once, in the order found. The caller must not change the array. */
  public int[] literals() {
    return literals;
  }

  /** Makes its placement or eliminations. */
  public void applyTo(Board board) {
    for (int literal : literals) {
      board.apply(literal);
    }
  }
}
