package dev.nonet.logic.evidence;

import dev.nonet.logic.board.Board;
import dev.nonet.logic.evidence.Diagram.Role;
import dev.nonet.model.CellSet;
import java.util.ArrayList;
import java.util.List;

/** Places of a digit joined by conjugate pairs. All of one color are true, and the others false. */
public record ColorCluster(int digit, CellSet color, CellSet opposite) {
  /** Returns the clusters of a digit, each with its colors both ways round. */
  public static List<ColorCluster> of(Board board, int digit) {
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
    boolean isComplete = same.equals(color) && other.equals(opposite);
    return isComplete ? this : new ColorCluster(digit, same, other).spread(pairs);
  }

  private ColorCluster swapped() {
    return new ColorCluster(digit, opposite, color);
  }

  /** Returns the cells of both colors. */
  public CellSet cells() {
    return color.or(opposite);
  }

  void draw(Diagram diagram) {
    diagram.highlight(Role.COLOR, color, digit).highlight(Role.OPPOSITE_COLOR, opposite, digit);
  }
}
