package dev.nonet.generate;

import dev.nonet.logic.Technique;
import dev.nonet.puzzle.Layout;
import dev.nonet.puzzle.Limits;
import java.util.BitSet;
import java.util.List;

/** The settings of a generator. Changed only while a new generator is being made from a copy. */
final class GeneratorSettings {
  static final int NO_BOUND = Integer.MAX_VALUE;

  /** All unique 4x4 puzzles fall to singles, the hardest of which has this rating. */
  private static final int HARDEST_4X4 = 23;

  /** No puzzle is known to be rated higher. */
  private static final int HARDEST_KNOWN = 119;

  private static final int EASIEST_STEP = 10;
  private static final int HARDEST_HIDDEN_SINGLE = 15;

  long seed;
  Layout layout = Layout.CLASSIC;
  List<Variant> variants = List.of();
  Symmetry symmetry = Symmetry.NONE;
  int lowestRating;
  int highestRating = NO_BOUND;
  List<Technique> techniques = List.of();
  int fewestClues;
  int mostClues = NO_BOUND;
  boolean minimal;
  Limits limits = Limits.NONE;
  int threads = 1;

  GeneratorSettings copy() {
    GeneratorSettings copy = new GeneratorSettings();
    copy.seed = seed;
    copy.layout = layout;
    copy.variants = variants;
    copy.symmetry = symmetry;
    copy.lowestRating = lowestRating;
    copy.highestRating = highestRating;
    copy.techniques = techniques;
    copy.fewestClues = fewestClues;
    copy.mostClues = mostClues;
    copy.minimal = minimal;
    copy.limits = limits;
    copy.threads = threads;
    return copy;
  }

  /** Keeps one seed from giving the same solutions at every level, as in the chapters of a book. */
  long ownSeed() {
    List<Object> settings =
        List.of(
            lowestRating,
            highestRating,
            fewestClues,
            mostClues,
            minimal,
            symmetry.id(),
            techniques.stream().map(Technique::id).sorted().distinct().toList());
    return seed ^ ((long) settings.hashCode() << Integer.SIZE);
  }

  boolean has(Variant variant) {
    return variants.contains(variant);
  }

  boolean isClassic() {
    return variants.isEmpty() && layout.equals(Layout.CLASSIC);
  }

  boolean boundsRating() {
    return lowestRating > 0 || highestRating != NO_BOUND;
  }

  boolean boundsClues() {
    return fewestClues > 0 || mostClues != NO_BOUND;
  }

  /** Throws an IllegalArgumentException with the cause if no puzzle is known to be possible. */
  void requirePossible() {
    int size = layout.size();
    String grid = "a " + size + "x" + size;
    if (mostClues < cluesNeeded()) {
      refuse(grid + " needs at least " + cluesNeeded() + " clues to have one solution");
    }
    if (fewestClues >= layout.cellCount()) {
      refuse(grid + " has only " + layout.cellCount() + " cells, and a puzzle needs a blank");
    }
    int reachable = clueCounts().nextSetBit(Math.max(fewestClues, cluesNeeded()));
    if (reachable < 0 || reachable > mostClues || reachable == layout.cellCount()) {
      refuse(grid + " with the symmetry " + symmetry + " cannot have such a number of clues");
    }
    requirePossibleDifficulty();
  }

  private void requirePossibleDifficulty() {
    if (highestRating < EASIEST_STEP || lowestRating > HARDEST_KNOWN) {
      refuse("ratings run from 1.0 to 11.9");
    }
    int needed = techniques.stream().mapToInt(Technique::rating).min().orElse(0);
    if (highestRating <= HARDEST_HIDDEN_SINGLE && needed > highestRating) {
      refuse("a puzzle that easy needs no such technique");
    }
    if (layout.size() <= 4 && isPlain() && Math.max(lowestRating, needed) > HARDEST_4X4) {
      refuse("a grid this small never needs more than singles");
    }
  }

  private static void refuse(String cause) {
    throw new IllegalArgumentException(cause);
  }

  private boolean isPlain() {
    return variants.isEmpty() && layout.equals(Layout.of(layout.size()));
  }

  /** Two values without a clue could change places. For three sizes the true bound is proved. */
  private int cluesNeeded() {
    if (has(Variant.KILLER)) {
      return 0;
    }
    return switch (isPlain() ? layout.size() : 0) {
      case 4 -> 4;
      case 6 -> 8;
      case 9 -> 17;
      default -> layout.size() - 1;
    };
  }

  /** Returns the numbers of cells that some of the symmetry's orbits have together. */
  private BitSet clueCounts() {
    BitSet counts = new BitSet();
    counts.set(0);
    for (int[] orbit : symmetry.orbits(layout.size())) {
      for (int n = counts.length() - 1; n >= 0; n = counts.previousSetBit(n - 1)) {
        counts.set(n + orbit.length);
      }
    }
    return counts;
  }
}
