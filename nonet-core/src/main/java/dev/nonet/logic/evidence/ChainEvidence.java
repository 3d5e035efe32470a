package dev.nonet.logic.evidence;

import dev.nonet.logic.evidence.SingleDigitEvidence.Fish;
import dev.nonet.model.CellSet;
import java.util.List;

/** Evidence that consists of chains: one without branches, or one for each of some cases. */
public sealed interface ChainEvidence extends Evidence {
  /** Returns its chains, in the order of the argument. */
  List<Chain> chains();

  @Override
  default void draw(Diagram diagram) {
    diagram.chains(chains());
  }

  /** Evidence that is a single chain. */
  sealed interface OneChain extends ChainEvidence {
    /** Returns that chain. */
    Chain chain();

    @Override
    default List<Chain> chains() {
      return List.of(chain());
    }
  }

  /** If the first node is false then the last is true, so one of the two is true. */
  record AlternatingChain(Chain chain) implements OneChain {}

  /** The cells of the chain, in this order, all have only the same pair, and each sees the next. */
  record RemotePair(Chain chain, List<Integer> cells, long pair) implements OneChain {}

  /** The chain ends in its own premise: all its "on" nodes are true, or all its "off" nodes. */
  record ContinuousLoop(Chain chain) implements OneChain {}

  /** The chain ends in the opposite of its premise. */
  record DiscontinuousLoop(Chain chain) implements OneChain {}

  /** A chain leads from each of the cell's digits to the conclusion. */
  record CellCases(int cell, long digits, List<Chain> chains) implements ChainEvidence {}

  /** A chain leads from each of the digit's places in the house to the conclusion. */
  record HouseCases(int house, int digit, CellSet places, List<Chain> chains)
      implements ChainEvidence {}

  /**
   * A chain leads to the conclusion from each fin. Without a true fin, one cover has the digit in
   * the fish's body, and the conclusion follows from there too.
   *
   * @param starts the body's places in that cover, each with a chain of its own; none if the
   *     eliminated candidate lies in the cover itself
   */
  record KrakenFish(Fish fish, int cover, CellSet starts, List<Chain> chains)
      implements ChainEvidence {
    @Override
    public void draw(Diagram diagram) {
      fish.draw(diagram);
      diagram.chains(chains);
    }
  }

  /** The conclusion follows whether a candidate is true or false. */
  record CandidateCases(Chain ifTrue, Chain ifFalse) implements ChainEvidence {
    @Override
    public List<Chain> chains() {
      return List.of(ifTrue, ifFalse);
    }
  }

  /** One premise makes the same candidate both true and false. */
  record ContradictingChains(Chain toTrue, Chain toFalse) implements ChainEvidence {
    @Override
    public List<Chain> chains() {
      return List.of(toTrue, toFalse);
    }
  }
}
