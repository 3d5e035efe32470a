package dev.nonet.transform;

import dev.nonet.engine.SearchBudget;
import dev.nonet.puzzle.House;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.transform.SymmetryGroup.Renaming;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Finds the least image of a variant by trying all: first by givens, then by houses and rules. */
final class VariantMinlexSearch {
  private final Puzzle puzzle;
  private final SymmetryGroup symmetries;
  private final int size;
  private int[] leastGivens = {Integer.MAX_VALUE};
  private @Nullable Arrangement best;

  VariantMinlexSearch(Puzzle puzzle, SymmetryGroup symmetries) {
    this.puzzle = puzzle;
    this.symmetries = symmetries;
    size = puzzle.layout().size();
  }

  /** Returns the way to the least image, or null if the budget ran out. */
  @Nullable Arrangement find(SearchBudget budget) {
    boolean isCutShort =
        new VariantArrangements(puzzle.layout(), symmetries)
            .anyMatch(
                arrangement -> {
                  tryNames(arrangement);
                  return !budget.spend(1);
                });
    return isCutShort ? null : best;
  }

  private void tryNames(Arrangement arrangement) {
    int[] givens = arrangement.sources();
    Arrays.setAll(givens, cell -> puzzle.givens().value(givens[cell]));
    boolean isFree = symmetries.renaming() == Renaming.ANY;
    keepIfLess(isFree ? arrangement.withNames(byAppearance(givens)) : arrangement, givens);
    if (symmetries.renaming() == Renaming.REVERSAL) {
      keepIfLess(arrangement.withNames(fromTheTop(size)), givens);
    }
  }

  /** Returns the names that count the values the other way. */
  static int[] fromTheTop(int size) {
    int[] names = new int[size + 1];
    Arrays.setAll(names, value -> value == 0 ? 0 : size + 1 - value);
    return names;
  }

  private int[] byAppearance(int[] givens) {
    int[] names = new int[size + 1];
    int named = 0;
    for (int at = 0; at < givens.length + size; at++) {
      int value = at < givens.length ? givens[at] : at - givens.length + 1;
      if (value != 0 && names[value] == 0) {
        names[value] = ++named;
      }
    }
    return names;
  }

  private void keepIfLess(Arrangement arrangement, int[] givens) {
    int[] image = new int[givens.length];
    Arrays.setAll(image, cell -> arrangement.names()[givens[cell]]);
    int order = Arrays.compare(image, leastGivens);
    if (order == 0 && best != null && symmetries.isRigid()) {
      order = spelling(arrangement).compareTo(spelling(best));
    }
    if (order < 0) {
      leastGivens = image;
      best = arrangement;
    }
  }

  private String spelling(Arrangement arrangement) {
    Puzzle image = new RuleImages(arrangement.sources()).of(puzzle);
    StringBuilder text = new StringBuilder();
    for (House house : image.layout().houses()) {
      text.append(Arrays.toString(house.cells()));
    }
    return text.append(image.rules()).toString();
  }
}
