package dev.nonet.logic.als;

import dev.nonet.logic.board.Board;
import dev.nonet.logic.evidence.Conclusion;
import dev.nonet.logic.evidence.DeductionCollector;
import dev.nonet.logic.evidence.Evidence;
import dev.nonet.logic.evidence.Finder;
import dev.nonet.logic.evidence.TechniqueId;
import dev.nonet.model.Bits;
import dev.nonet.model.CellSet;

/**
 * Two or three base cells cannot take a combination of digits that clashes, or that leaves nothing
 * for an excluder: a cell that sees them all. A candidate that is in no other combination is false.
 */
public record AlignedExclusionFinder(TechniqueId technique, int baseCells) implements Finder {
  @Override
  public void find(Board board, DeductionCollector collector) {
    CellSet small = board.cellsWithCount(2, baseCells);
    int[] open = board.cellsWithCount(2, board.digitCount()).each();
    CellSet[] excluders = new CellSet[board.cellCount()];
    for (int cell : open) {
      excluders[cell] = small.and(board.peers().of(cell));
    }
    for (int j = 1; j < open.length && !collector.isSatisfied() && collector.mayContinue(); j++) {
      for (int i = 0; i < j; i++) {
        if (excluders[open[i]].countShared(excluders[open[j]]) >= 2) {
          findFrom(board, open[i], open[j], excluders, collector);
        }
      }
    }
  }

  private void findFrom(
      Board board, int first, int second, CellSet[] excluders, DeductionCollector collector) {
    CellSet shared = excluders[first].and(excluders[second]);
    if (baseCells == 2) {
      tryBase(board, new int[] {first, second}, shared, collector);
      return;
    }
    // Try only the third cells with which the base could empty some excluder. Most cannot.
    long digits = board.candidates(first) | board.candidates(second);
    CellSet thirds = CellSet.EMPTY;
    for (int excluder : shared.each()) {
      long missing = board.candidates(excluder) & ~digits;
      if (Bits.count(missing) <= 1) {
        CellSet near = excluders[excluder];
        thirds = thirds.or(missing == 0 ? near : board.cellsWith(near, Bits.first(missing)));
      }
    }
    for (int third : thirds.and(excluders[first].or(excluders[second])).each()) {
      if (third != first && third != second && shared.countShared(excluders[third]) >= 2) {
        tryBase(board, new int[] {first, second, third}, shared.and(excluders[third]), collector);
      }
    }
  }

  private void tryBase(Board board, int[] base, CellSet excluders, DeductionCollector collector) {
    SupportWalk walk = new SupportWalk(board, base, excluders.each());
    if (walk.choose(0, 0)) {
      return;
    }
    Conclusion cleared = Conclusion.NONE;
    for (int i = 0; i < base.length; i++) {
      cleared = cleared.and(Conclusion.removing(board, base[i], walk.unsupported[i]));
    }
    Evidence proof = ExclusionProof.of(board, base, excluders, cleared);
    collector.add(technique, cleared, proof);
  }

  /** Goes through the allowed combinations, to find the candidates that are in none of them. */
  private static final class SupportWalk {
    private final Board board;
    private final int[] base;
    private final int[] excluders;
    private final long[] chosen;
    private final long[] unsupported;

    SupportWalk(Board board, int[] base, int[] excluders) {
      this.board = board;
      this.base = base;
      this.excluders = excluders;
      chosen = new long[base.length];
      unsupported = new long[base.length];
      for (int i = 0; i < base.length; i++) {
        unsupported[i] = board.candidates(base[i]);
      }
    }

    /** Returns true as soon as every candidate has support. */
    boolean choose(int index, long taken) {
      long options = options(index, taken);
      if (index == base.length - 1) {
        chosen[index] = options;
        return options != 0 && support();
      }
      for (long rest = options; rest != 0; rest &= rest - 1) {
        chosen[index] = Long.lowestOneBit(rest);
        if (choose(index + 1, taken | chosen[index])) {
          return true;
        }
      }
      return false;
    }

    private long options(int index, long taken) {
      long options = board.candidates(base[index]);
      for (int earlier = 0; earlier < index; earlier++) {
        options &= board.peers().sees(base[earlier], base[index]) ? ~chosen[earlier] : -1L;
      }
      for (int excluder : excluders) {
        long left = board.candidates(excluder) & ~taken;
        options &= Bits.count(left) == 1 ? ~left : -1L;
      }
      return options;
    }

    private boolean support() {
      long lacking = 0;
      for (int i = 0; i < base.length; i++) {
        unsupported[i] &= ~chosen[i];
        lacking |= unsupported[i];
      }
      return lacking == 0;
    }
  }
}
