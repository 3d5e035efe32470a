package dev.nonet.generate;

import dev.nonet.logic.Technique;
import dev.nonet.model.GridSymmetry;
import dev.nonet.puzzle.Alphabet;
import dev.nonet.puzzle.Layout;
import dev.nonet.puzzle.Limits;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.rules.type.RuleType;
import dev.nonet.rate.Level;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The settings of a generator. Changed only while a new generator is being made from a copy. */
final class GeneratorSettings implements Cloneable {
  static final int NO_BOUND = Integer.MAX_VALUE;

  /** Where a solution spells its symbols in order. */
  enum WordPlace {
    NOWHERE,
    ROW,
    DIAGONAL
  }

  long seed;

  /** The layout that was asked for, before any variant changes it. */
  Layout plainLayout = Layout.CLASSIC;

  List<Variant> variants = List.of();
  GridSymmetry symmetry = GridSymmetry.NONE;
  RatingBand ratings = RatingBand.ANY;

  /** The levels that take turns. If there are any, they decide the ratings. */
  List<Level> levels = List.of();

  long skipped;
  boolean ratesAll;
  double fewestMinutes;
  double mostMinutes = Double.POSITIVE_INFINITY;
  List<Technique> techniques = List.of();
  int fewestClues;
  int mostClues = NO_BOUND;
  boolean minimal;
  @Nullable String pattern;
  @Nullable Puzzle draft;
  @Nullable Alphabet symbols;
  WordPlace word = WordPlace.NOWHERE;
  Limits limits = Limits.NONE;
  int threads = 1;

  // The rest follows from the above, and is known only in the settings that byLevel returns.

  /** That of the puzzles, apart from invented regions. */
  Layout layout = Layout.CLASSIC;

  boolean isClassic;
  @Nullable Level level;

  /** A shallow copy will do, since the value of each field is immutable. */
  GeneratorSettings copy() {
    try {
      return (GeneratorSettings) clone();
    } catch (CloneNotSupportedException impossible) {
      throw new AssertionError(impossible);
    }
  }

  /** Returns the complete settings for each level that takes its turn, or else just one. */
  List<GeneratorSettings> byLevel() {
    return levels.isEmpty()
        ? List.of(completed(null))
        : levels.stream().map(this::completed).toList();
  }

  private GeneratorSettings completed(@Nullable Level ownLevel) {
    GeneratorSettings copy = copy();
    copy.layout = draft != null ? draft.layout() : Variant.applyAll(variants, plainLayout);
    copy.isClassic =
        draft != null
            ? draft.isClassic()
            : variants.isEmpty() && plainLayout.equals(Layout.CLASSIC);
    copy.level = ownLevel;
    copy.ratings =
        ownLevel == null ? ratings : new RatingBand(ownLevel.lowest(), ownLevel.highest());
    return copy;
  }

  /** Keeps one seed from giving the same solutions at every level, as in the chapters of a book. */
  long ownSeed() {
    List<Object> settings =
        new ArrayList<>(
            List.of(
                ratings.lowest(),
                ratings.highest(),
                fewestClues,
                mostClues,
                minimal,
                symmetry.toString(),
                techniques.stream().map(Technique::id).sorted().distinct().toList()));
    variants.forEach(variant -> settings.add(variant.id()));
    if (boundsMinutes()) {
      settings.add(List.of(fewestMinutes, mostMinutes));
    }
    if (symbols != null) {
      settings.add(symbols.symbols());
    }
    return seed ^ ((long) settings.hashCode() << Integer.SIZE);
  }

  boolean has(Variant variant) {
    return variants.contains(variant);
  }

  List<RuleType> ruleTypes() {
    return variants.stream().flatMap(variant -> variant.types().stream()).distinct().toList();
  }

  boolean inventsRules() {
    return variants.stream().anyMatch(Variant::hasRules);
  }

  /** Returns whether there are rules other than a killer's cages. */
  boolean drawsRules() {
    return variants.stream().anyMatch(it -> it.hasRules() && it != Variant.KILLER);
  }

  boolean hasRules() {
    return inventsRules() || (draft != null && !draft.rules().isEmpty());
  }

  /** Returns whether any classic grid will do as a solution. */
  boolean takesAnyClassicGrid() {
    return isClassic && draft == null && word == WordPlace.NOWHERE;
  }

  boolean boundsRating() {
    return !ratings.equals(RatingBand.ANY);
  }

  boolean boundsMinutes() {
    return fewestMinutes > 0 || mostMinutes != Double.POSITIVE_INFINITY;
  }

  boolean boundsClues() {
    return fewestClues > 0 || mostClues != NO_BOUND;
  }

  /** Returns whether a puzzle can be too hard for no other reason than its rating. */
  boolean isOnlyRatingBounded() {
    return techniques.isEmpty() && !minimal && !boundsMinutes() && !boundsClues();
  }

  /** Returns whether the givens are to be as many and as even as in a newspaper's easy puzzle. */
  boolean wantsManyGivens() {
    boolean isToldOtherwise = boundsClues() || minimal || boundsMinutes() || draft != null;
    // So many givens would hardly ever leave work for each of three variants.
    boolean needsFewer = has(Variant.KILLER) || variants.size() > 2;
    return level == Level.EASY && !isToldOtherwise && !needsFewer;
  }
}
