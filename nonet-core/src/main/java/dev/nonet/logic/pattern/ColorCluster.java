package dev.nonet.logic.pattern;

import dev.nonet.logic.board.Bits;
import dev.nonet.logic.board.Board;
import dev.nonet.logic.board.CellSet;
import dev.nonet.logic.evidence.Deduction;
import dev.nonet.logic.evidence.Part.Role;
import java.util.ArrayList;
import java.util.List;

/** Places of a digit joined by conjugate pairs. All of one color are true, and the others false. */
record ColorCluster(int digit, CellSet color, CellSet opposite) {
  /** Returns the clusters of a digit, each with its colors both ways round. */
  static List<ColorCluster> of(Board board, int digit) {
    List<ConjugatePair> pairs = ConjugatePair.of(board, digit);
    List<ColorCluster> clusters = new ArrayList<>();
    CellSet colored = CellSet.EMPTY;
    for (ConjugatePair seed : pairs) {
      if (!colored.contains(seed.near())) {
        ColorCluster cluster =
            new ColorCluster(digit, CellSet.of(seed.near()), CellSet.EMPTY).spread(pairs);
        clusters.add(cluster);
        clusters.add(cluster.swapped());
        colored = colored.or(cluster.cells());
      }
    }
    return clusters;
  }

  private ColorCluster spread(List<ConjugatePair> pairs) {
    CellSet same = color;
    CellSet other = opposite;
    for (ConjugatePair pair : pairs) {
      other = same.contains(pair.near()) ? other.or(CellSet.of(pair.far())) : other;
      same = other.contains(pair.near()) ? same.or(CellSet.of(pair.far())) : same;
    }
    ColorCluster wider = new ColorCluster(digit, same, other);
    return wider.equals(this) ? this : wider.spread(pairs);
  }

  private ColorCluster swapped() {
    return new ColorCluster(digit, opposite, color);
  }

  CellSet cells() {
    return color.or(opposite);
  }

  /** Adds both colors to a deduction's evidence. */
  Deduction paint(Deduction deduction) {
    return deduction
        .with(Role.COLOR, color, Bits.of(digit))
        .with(Role.OPPOSITE_COLOR, opposite, Bits.of(digit));
  }
}
