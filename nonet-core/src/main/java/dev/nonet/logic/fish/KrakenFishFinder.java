package dev.nonet.logic.fish;

import dev.nonet.logic.board.Board;
import dev.nonet.logic.board.Literal;
import dev.nonet.logic.evidence.Chain;
import dev.nonet.logic.evidence.ChainEvidence.KrakenFish;
import dev.nonet.logic.evidence.Conclusion;
import dev.nonet.logic.evidence.DeductionCollector;
import dev.nonet.logic.evidence.Finder;
import dev.nonet.logic.evidence.Rank;
import dev.nonet.logic.evidence.SingleDigitEvidence.Fish;
import dev.nonet.logic.evidence.TechniqueId;
import dev.nonet.model.Bits;
import dev.nonet.model.CellSet;
import java.util.ArrayList;
import java.util.List;

/**
 * A finned fish whose fins reach a target by chains. In type 1 the target lies in a cover. In type
 * 2 it is any other candidate, and chains reach it from the fish's places in one cover as well.
 */
public record KrakenFishFinder(TechniqueId technique) implements Finder {
  private static final int MOST_BASES = 4;

  @Override
  public void find(Board board, DeductionCollector collector) {
    List<DigitPlaces> byDigit = DigitPlaces.ofEachDigit(board);
    for (int target = 0; target < board.graph().candidateCount(); target++) {
      if (collector.mayContinue()) {
        new Attempt(technique, board, target, collector).run(byDigit);
      }
    }
  }

  /** The search for the fish with the shortest chains that eliminate one candidate. */
  private static final class Attempt {
    private final TechniqueId technique;
    private final Board board;
    private final DeductionCollector collector;
    private final int elimination;
    private final KrakenChains exclusions;
    private boolean isFound;

    Attempt(TechniqueId technique, Board board, int target, DeductionCollector collector) {
      this.technique = technique;
      this.board = board;
      this.collector = collector;
      elimination = board.graph().elimination(target);
      exclusions = new KrakenChains(board.graph(), target, board.digitCount());
    }

    void run(List<DigitPlaces> byDigit) {
      long digits = isTypeOne() ? Bits.of(Literal.digit(elimination)) : -1L;
      // What the target sees for itself needs no chain.
      long changed = exclusions.lengthen();
      while (changed != 0 && !isFound && collector.mayContinue()) {
        changed = exclusions.lengthen();
        for (int digit : Bits.each(changed & digits)) {
          search(byDigit.get(digit));
        }
      }
    }

    private boolean isTypeOne() {
      return technique == TechniqueId.KRAKEN_FISH_1;
    }

    private void search(DigitPlaces places) {
      CellSet struck = exclusions.of(places.digit());
      if (places.templateIn(places.all().minus(struck), collector.budget()) != null) {
        return;
      }
      for (int size = 2; size <= MOST_BASES && !isFound; size++) {
        for (FishShape shape : FishShape.FRANKEN) {
          new FishSearch(
                  places,
                  struck.or(target(places)),
                  shape,
                  collector.budget(),
                  (bases, covers) -> complete(places, shape, bases, covers))
              .run(size);
        }
      }
    }

    /** Returns the target's cell if the target is one of these places. */
    private CellSet target(DigitPlaces places) {
      return places.digit() == Literal.digit(elimination)
          ? CellSet.of(Literal.cell(elimination))
          : CellSet.EMPTY;
    }

    /** Tries as the last cover each house in which the bases have only excluded places. */
    private void complete(
        DigitPlaces places, FishShape shape, List<Integer> bases, List<Integer> covers) {
      CellSet inBases = places.in(bases);
      CellSet uncovered = inBases.minus(places.in(covers));
      for (int last = 0; last < board.geometry().houseCount(); last++) {
        CellSet inLast = places.in(last);
        if (inLast.intersects(uncovered)
            && inLast.intersects(target(places)) == isTypeOne()
            && !bases.contains(last)
            && exclusions.of(places.digit()).containsAll(inLast.and(inBases))) {
          Fish fish = places.fish(bases, covers, last);
          CellSet starts = inLast.and(fish.body());
          if (shape.fits(fish, board.geometry()) && !fish.fins().isEmpty() && !starts.isEmpty()) {
            add(fish, last, isTypeOne() ? CellSet.EMPTY : starts);
          }
        }
      }
    }

    private void add(Fish fish, int cover, CellSet starts) {
      List<Chain> chains = new ArrayList<>();
      int links = 0;
      for (int cell : fish.fins().or(starts).each()) {
        Chain chain = exclusions.chainFrom(cell, fish.digit());
        chains.add(chain);
        links += chain.claims().size() - 1;
      }
      // With one link in each chain, it is an ordinary finned fish.
      if (links > chains.size()) {
        isFound = true;
        int complexity = links + chains.size() + fish.bases().size();
        collector.add(
            technique,
            Rank.ofChain(technique.rating(), complexity, 0),
            Conclusion.of(elimination),
            new KrakenFish(fish, cover, starts, List.copyOf(chains)));
      }
    }
  }
}
