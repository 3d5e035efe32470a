package dev.nonet.generate;

import dev.nonet.logic.Technique;
import dev.nonet.puzzle.Alphabet;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.House;
import dev.nonet.puzzle.Layout;
import dev.nonet.puzzle.Limits;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.rules.type.RuleShape;
import dev.nonet.puzzle.rules.type.RuleType;
import dev.nonet.puzzle.rules.type.Signature;
import dev.nonet.rate.Level;
import dev.nonet.rate.Rater;
import dev.nonet.rate.Rating;
import dev.nonet.solve.Solver;
import dev.nonet.solve.Verdict;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/** Refuses settings that no puzzle is known to meet, with an IllegalArgumentException. */
final class Feasibility {
  /** Every unique 4x4 falls to hidden singles in boxes, as a test of all of them shows. */
  private static final int HARDEST_4X4 = 12;

  private static final int HARDEST_SINGLE = 23;

  /** No puzzle is known to be rated higher. */
  private static final int HARDEST_KNOWN = 119;

  private static final int EASIEST_STEP = 10;
  private static final int HARDEST_HIDDEN_SINGLE = 15;

  private final GeneratorSettings settings;
  private final Layout layout;

  private Feasibility(GeneratorSettings settings) {
    this.settings = settings;
    this.layout = settings.layout;
  }

  static void require(GeneratorSettings settings) {
    Feasibility feasibility = new Feasibility(settings);
    feasibility.checkVariants();
    feasibility.checkSymbols();
    feasibility.checkClues();
    feasibility.checkDifficulty();
    if (settings.pattern != null) {
      feasibility.checkPattern(PatternSearch.parse(settings.pattern, settings.layout.shape()));
    }
    if (settings.draft != null) {
      feasibility.checkDraft(settings.draft);
    }
    feasibility.checkFillable();
  }

  private static void refuseIf(boolean isImpossible, String cause) {
    if (isImpossible) {
      throw new IllegalArgumentException(cause);
    }
  }

  private void checkVariants() {
    refuseIf(
        settings.draft != null && !settings.variants.isEmpty(),
        "a draft brings its own rules, and takes no variant");
    refuseIf(
        settings.has(Variant.JIGSAW) && !layout.isRegular(),
        "jigsaw regions are made only for a single square grid");
    refuseIf(
        settings.inventsRules() && layout.shape().lowestValue() != 1,
        "rules are made only for values from 1");
    for (Variant variant : settings.variants) {
      for (RuleType type : variant.types()) {
        Signature signature = type.signature(layout.shape());
        refuseIf(signature.unmetNeed() != null, variant + " needs " + signature.unmetNeed());
        refuseIf(
            !signature.suits(layout) && !settings.has(Variant.JIGSAW),
            variant + " needs a grid with boxes or regions");
        refuseIf(
            settings.has(Variant.KILLER) && variant != Variant.KILLER && isArea(type.shape()),
            "a killer's cages leave no room for those of " + variant);
      }
    }
  }

  private static boolean isArea(RuleShape shape) {
    return shape == RuleShape.CAGE || shape == RuleShape.GROUPS;
  }

  private void checkSymbols() {
    Alphabet symbols = settings.symbols;
    if (symbols != null) {
      refuseIf(
          symbols.size() != layout.size(),
          "the grid takes " + layout.size() + " symbols, not " + symbols.size());
    }
    if (settings.word != GeneratorSettings.WordPlace.NOWHERE) {
      refuseIf(!layout.isRegular(), "a word is hidden only in a single square grid");
      refuseIf(settings.draft != null, "a word cannot be hidden in a draft");
    }
  }

  private void checkClues() {
    String grid = "a " + layout.shape();
    refuseIf(
        settings.mostClues < cluesNeeded(),
        grid + " needs at least " + cluesNeeded() + " clues to have one solution");
    refuseIf(
        settings.fewestClues >= layout.cellCount(),
        grid + " has only " + layout.cellCount() + " cells, and a puzzle needs a blank");
    int reachable = clueCounts().nextSetBit(Math.max(settings.fewestClues, cluesNeeded()));
    refuseIf(
        reachable < 0 || reachable > settings.mostClues || reachable == layout.cellCount(),
        grid + " with the symmetry " + settings.symmetry + " cannot have such a number of clues");
  }

  private void checkDifficulty() {
    int lowest = settings.ratings.lowest();
    int highest = settings.ratings.highest();
    refuseIf(highest < EASIEST_STEP || lowest > HARDEST_KNOWN, "ratings run from 1.0 to 11.9");
    int needed = settings.techniques.stream().mapToInt(Technique::rating).min().orElse(0);
    // The basic techniques do all that the steps of a medium puzzle do.
    boolean mustBeatBasics =
        !settings.hasRules() && settings.techniques.stream().noneMatch(TechniqueNeed::isBasic);
    int tooEasy = mustBeatBasics ? Level.MEDIUM.highest() : HARDEST_HIDDEN_SINGLE;
    refuseIf(highest <= tooEasy && needed > highest, "a puzzle that easy needs no such technique");
    if (layout.size() <= 4 && isPlain()) {
      refuseIf(
          Math.max(lowest, needed) > HARDEST_SINGLE,
          "a grid this small never needs more than singles");
      refuseIf(
          layout.hasBoxes() && Math.max(lowest, needed) > HARDEST_4X4,
          "every 4x4 is easy: it never needs more than hidden singles in boxes");
    }
  }

  private void checkPattern(Grid pattern) {
    int count = pattern.filledCount();
    String has = "the pattern has " + count + " givens, ";
    refuseIf(settings.draft != null, "a draft takes no pattern");
    refuseIf(count < cluesNeeded(), has + "but one solution takes at least " + cluesNeeded());
    refuseIf(pattern.isFull(), has + "and a puzzle needs a blank");
    refuseIf(
        count < settings.fewestClues || count > settings.mostClues,
        has + "which is not the number of clues that was asked for");
    refuseIf(
        !settings.symmetry.isKeptBy(pattern),
        "the pattern lacks the symmetry " + settings.symmetry);
    if (isPlain() && layout.hasBoxes()) {
      checkEmptyLines(pattern, House.Kind.ROW, layout.boxHeight());
      checkEmptyLines(pattern, House.Kind.COLUMN, layout.boxWidth());
    }
  }

  private void checkEmptyLines(Grid pattern, House.Kind kind, int linesInABox) {
    House[] emptyByBand = new House[layout.size()];
    for (House line : layout.houses(kind)) {
      if (IntStream.of(line.cells()).allMatch(cell -> pattern.value(cell) == 0)) {
        int band = (line.number() - 1) / linesInABox;
        if (emptyByBand[band] != null) {
          throw new IllegalArgumentException(
              "the pattern leaves %s and %s empty, and those could change places"
                  .formatted(emptyByBand[band].name(), line.name()));
        }
        emptyByBand[band] = line;
      }
    }
  }

  private void checkDraft(Puzzle draft) {
    int given = draft.givens().filledCount();
    refuseIf(draft.givens().isFull(), "the draft has no blank cell");
    refuseIf(given > settings.mostClues, "the draft has " + given + " givens already");
    int lowest = settings.ratings.lowest();
    Rating rating =
        Rater.create().withLimits(settings.limits).withCeiling(Math.max(0, lowest - 1)).rate(draft);
    refuseIf(rating.solverResult().verdict() == Verdict.NONE, "the draft has no solution");
    if (rating.isRated()) {
      throw new IllegalArgumentException(
          "the draft is unique and rated %s already, and more givens would not make it harder"
              .formatted(Rating.format(rating.er())));
    }
  }

  /** Refuses what is quickly seen to have no solution, such as a 3x3 with diagonals. */
  private void checkFillable() {
    if (settings.takesAnyClassicGrid() || settings.draft != null) {
      return;
    }
    // Other regions might do where boxes do not, but none do where the lines alone do not.
    Layout fixed = settings.has(Variant.JIGSAW) ? layout.withRegions(List.<int[]>of()) : layout;
    Puzzle start = SolutionFactory.start(settings, fixed, 0);
    Solver brief = Solver.create().withLimits(Limits.NONE.withWork(GridFiller.WORK_FOR_A_CELL));
    refuseIf(
        brief.count(start, 1).verdict() == Verdict.NONE,
        "no grid keeps all the houses "
            + (start.rules().isEmpty() ? "" : "and rules ")
            + "of this layout");
  }

  private boolean isPlain() {
    return settings.variants.isEmpty()
        && layout.equals(Layout.of(layout.size()))
        && (settings.draft == null || !hasOtherClues(settings.draft));
  }

  private static boolean hasOtherClues(Puzzle draft) {
    return !draft.rules().isEmpty() || draft.candidates().isPresent();
  }

  /** Two values without a clue could change places. For three sizes the true bound is proved. */
  private int cluesNeeded() {
    if (settings.inventsRules() || (settings.draft != null && hasOtherClues(settings.draft))) {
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
    for (int[] orbit : settings.symmetry.orbits(layout.shape())) {
      for (int n = counts.length() - 1; n >= 0; n = counts.previousSetBit(n - 1)) {
        counts.set(n + orbit.length);
      }
    }
    return counts;
  }
}
