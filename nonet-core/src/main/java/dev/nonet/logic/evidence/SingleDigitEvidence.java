package dev.nonet.logic.evidence;

import dev.nonet.logic.evidence.Diagram.Role;
import dev.nonet.model.CellSet;
import dev.nonet.model.Peers;
import java.util.List;

/** Evidence from the places of one digit: fish, turbot fish, empty rectangles and coloring. */
public sealed interface SingleDigitEvidence extends Evidence {
  /**
   * The digit's places in the base houses lie in as many cover houses, but for the fins.
   *
   * @param body the places that are in just one base, and in a cover
   * @param fins the other places in the bases; none in a plain fish
   */
  record Fish(int digit, List<Integer> bases, List<Integer> covers, CellSet body, CellSet fins)
      implements SingleDigitEvidence {
    @Override
    public void draw(Diagram diagram) {
      diagram.bases(bases).covers(covers).highlight(Role.PATTERN, body, digit);
      if (!fins.isEmpty()) {
        diagram.highlight(Role.FIN, fins, digit);
      }
    }
  }

  /** The near ends of two conjugate pairs share a house, so one of the far ends is true. */
  record TurbotFish(int digit, ConjugatePair one, ConjugatePair other, int sharedHouse)
      implements SingleDigitEvidence {
    @Override
    public void draw(Diagram diagram) {
      one.draw(diagram, digit);
      other.draw(diagram, digit);
      diagram.covers(List.of(sharedHouse));
    }
  }

  /**
   * The far end of the pair is true, or else the near end is and leaves the box only its arm.
   *
   * @param seenByNearEnd the digit's places in the box that the near end rules out
   * @param arm its other places in the box
   */
  record EmptyRectangle(int digit, ConjugatePair pair, int box, CellSet seenByNearEnd, CellSet arm)
      implements SingleDigitEvidence {
    @Override
    public void draw(Diagram diagram) {
      pair.draw(diagram, digit);
      diagram
          .bases(List.of(box))
          .highlight(Role.PATTERN, seenByNearEnd, digit)
          .highlight(Role.PINCER, arm, digit);
    }
  }

  /** Two cells that see each other. */
  record Sighting(int from, int to) {
    /** Returns the first such cells of two sets. There must be some. */
    public static Sighting first(Peers peers, CellSet one, CellSet other) {
      int from = one.and(peers.seeingAny(other)).first();
      return new Sighting(from, other.and(peers.of(from)).first());
    }
  }

  /** Two cells of a cluster's color see each other, so that color is false. */
  record ColorWrap(ColorCluster cluster, Sighting withinColor) implements SingleDigitEvidence {
    @Override
    public void draw(Diagram diagram) {
      cluster.draw(diagram);
    }
  }

  /** One of a cluster's colors is true, so a candidate that sees both is false. */
  record ColorTrap(ColorCluster cluster) implements SingleDigitEvidence {
    @Override
    public void draw(Diagram diagram) {
      cluster.draw(diagram);
    }
  }

  /** The color of one cluster sees both colors of the other, and so is false. */
  record MultiColorWrap(ColorCluster one, ColorCluster other, Sighting ofColor, Sighting ofOpposite)
      implements SingleDigitEvidence {
    @Override
    public void draw(Diagram diagram) {
      one.draw(diagram);
      other.draw(diagram);
    }
  }

  /** The colors of two clusters see each other, so one of their opposites is true. */
  record MultiColorTrap(ColorCluster one, ColorCluster other, Sighting ofColor)
      implements SingleDigitEvidence {
    @Override
    public void draw(Diagram diagram) {
      one.draw(diagram);
      other.draw(diagram);
    }
  }
}
