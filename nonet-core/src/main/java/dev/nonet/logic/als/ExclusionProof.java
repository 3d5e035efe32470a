package dev.nonet.logic.als;

import dev.nonet.logic.board.Board;
import dev.nonet.logic.board.Literal;
import dev.nonet.logic.evidence.AlsEvidence.AlignedExclusion;
import dev.nonet.logic.evidence.AlsEvidence.Excluded;
import dev.nonet.logic.evidence.CandidateSet;
import dev.nonet.logic.evidence.Conclusion;
import dev.nonet.model.Bits;
import dev.nonet.model.CellSet;
import java.util.ArrayList;
import java.util.List;

/** Lists the combinations that an aligned exclusion rules out, and why each fails. */
final class ExclusionProof {
  private final Board board;
  private final int[] base;
  private final List<CandidateSet> excluders = new ArrayList<>();
  private final List<Excluded> excluded = new ArrayList<>();

  /** The combination in hand: a digit for each base cell. */
  private final int[] digits;

  private ExclusionProof(Board board, int[] base, CellSet seeingBase) {
    this.board = board;
    this.base = base;
    digits = new int[base.length];
    long inBase = board.candidates(CellSet.of(base));
    for (int cell : seeingBase.each()) {
      if ((board.candidates(cell) & ~inBase) == 0) {
        excluders.add(CandidateSet.of(board, cell));
      }
    }
  }

  /** Returns the evidence for eliminations that no allowed combination of the base cells has. */
  static AlignedExclusion of(Board board, int[] base, CellSet excluders, Conclusion cleared) {
    ExclusionProof proof = new ExclusionProof(board, base, excluders);
    for (int elimination : cleared.literals()) {
      proof.combine(0, elimination);
    }
    List<CandidateSet> cells = new ArrayList<>();
    for (int cell : base) {
      cells.add(CandidateSet.of(board, cell));
    }
    return new AlignedExclusion(
        List.copyOf(cells), List.copyOf(proof.excluders), List.copyOf(proof.excluded));
  }

  private void combine(int index, int elimination) {
    if (index == base.length) {
      excluded.add(failure());
      return;
    }
    boolean isFixed = base[index] == Literal.cell(elimination);
    long options = isFixed ? Bits.of(Literal.digit(elimination)) : board.candidates(base[index]);
    for (int digit : Bits.each(options)) {
      digits[index] = digit;
      combine(index + 1, elimination);
    }
  }

  private Excluded failure() {
    List<Integer> choices = new ArrayList<>();
    long taken = 0;
    for (int i = 0; i < base.length; i++) {
      choices.add(Literal.on(base[i], digits[i]));
      taken |= Bits.of(digits[i]);
      for (int j = 0; j < i; j++) {
        if (digits[i] == digits[j] && board.peers().sees(base[i], base[j])) {
          return new Excluded(List.of(choices.get(j), choices.get(i)), null);
        }
      }
    }
    int emptied = 0;
    while ((excluders.get(emptied).digits() & ~taken) != 0) {
      emptied++;
    }
    return new Excluded(List.copyOf(choices), excluders.get(emptied));
  }
}
