package dev.nonet.logic.fish;

import dev.nonet.logic.board.Board;
import dev.nonet.logic.board.Literal;
import dev.nonet.logic.evidence.Conclusion;
import dev.nonet.logic.evidence.Deduction;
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
 * Fish on other houses than rows against columns. In a Franken fish boxes join the lines on either
 * side, and a mutant fish has any other mix.
 */
public record ComplexFishFinder(TechniqueId technique) implements Finder {
  private static final int LEVIATHAN = 7;
  private static final int JELLYFISH = 4;

  /** The search grows so fast that a grid with more cells gets no fish beyond a Jellyfish. */
  private static final int MOST_CELLS_FOR_LARGE_FISH = 81;

  /** What each base beyond the second adds to the rating, in tenths. */
  private static final int RATING_PER_BASE = 3;

  /** A candidate that a fish may eliminate. */
  private record Target(DigitPlaces places, int cell) {}

  @Override
  public void find(Board board, DeductionCollector collector) {
    List<Target> targets = targets(board, collector);
    int largest = board.cellCount() <= MOST_CELLS_FOR_LARGE_FISH ? LEVIATHAN : JELLYFISH;
    for (int size = 2; size <= largest; size++) {
      for (Target target : targets) {
        long rival = collector.rankToBeat(Literal.off(target.cell(), target.places().digit()));
        if (Rank.of(rating(size), 0, 0) < rival && collector.mayContinue()) {
          findEliminating(board, target, size, collector);
        }
      }
    }
  }

  private boolean isMutant() {
    return technique == TechniqueId.MUTANT_FISH || technique == TechniqueId.FINNED_MUTANT_FISH;
  }

  private boolean isFinned() {
    return technique == TechniqueId.FINNED_FRANKEN_FISH
        || technique == TechniqueId.FINNED_MUTANT_FISH;
  }

  private int rating(int size) {
    return technique.rating() + RATING_PER_BASE * (size - 2);
  }

  /** Returns the candidates that are in no template, which on most boards are none. */
  private static List<Target> targets(Board board, DeductionCollector collector) {
    List<Target> targets = new ArrayList<>();
    for (DigitPlaces places : DigitPlaces.ofEachDigit(board)) {
      CellSet safe = CellSet.EMPTY;
      for (int cell : places.all().each()) {
        if (!safe.contains(cell) && collector.mayContinue()) {
          CellSet template =
              places.templateIn(places.all().minus(board.peers().of(cell)), collector.budget());
          if (template == null) {
            targets.add(new Target(places, cell));
          } else {
            safe = safe.or(template);
          }
        }
      }
    }
    return targets;
  }

  /**
   * The last cover holds the target. In a finned fish, any other place that it sees may be a fin.
   */
  private void findEliminating(Board board, Target target, int size, DeductionCollector collector) {
    DigitPlaces places = target.places();
    int[] houses = board.geometry().housesOf(target.cell());
    if (isFinned()) {
      CellSet seen = board.peers().of(target.cell()).or(CellSet.of(target.cell()));
      search(board, places, seen, houses, size, collector);
    } else {
      for (int house : houses) {
        search(board, places, places.in(house), new int[] {house}, size, collector);
      }
    }
  }

  private void search(
      Board board,
      DigitPlaces places,
      CellSet struck,
      int[] lastCovers,
      int size,
      DeductionCollector collector) {
    for (FishShape shape : isMutant() ? FishShape.ANY : FishShape.FRANKEN) {
      new FishSearch(
              places,
              struck,
              shape,
              collector.budget(),
              (bases, covers) -> {
                for (int last : lastCovers) {
                  Fish fish = places.fish(bases, covers, last);
                  if (fish.body().intersects(places.in(last)) && isOfThisKind(fish, board)) {
                    collector.add(deduction(board, places, fish));
                  }
                }
              })
          .run(size);
    }
  }

  private boolean isOfThisKind(Fish fish, Board board) {
    boolean isBasic = FishShape.BASIC.stream().anyMatch(it -> it.fits(fish, board.geometry()));
    boolean isFranken = FishShape.FRANKEN.stream().anyMatch(it -> it.fits(fish, board.geometry()));
    return !isBasic && isFranken != isMutant() && fish.fins().isEmpty() != isFinned();
  }

  private Deduction deduction(Board board, DigitPlaces places, Fish fish) {
    CellSet cleared = places.in(fish.covers()).minus(places.in(fish.bases()));
    if (isFinned()) {
      cleared = cleared.and(board.peers().seeingAll(fish.fins()));
    }
    return new Deduction(
        technique,
        Rank.of(rating(fish.bases().size()), fish.fins().size(), 0),
        Conclusion.removing(board, cleared, Bits.of(fish.digit())),
        fish);
  }
}
