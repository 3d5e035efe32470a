package dev.nonet.generate;

import dev.nonet.engine.SeededRandom;
import dev.nonet.engine.bands.BandSearch;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Layout;
import dev.nonet.puzzle.Limits;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.rules.type.RuleShape;
import dev.nonet.solve.clues.AdditionSearch;
import dev.nonet.solve.clues.Prober;
import dev.nonet.transform.Transformation;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Invents full grids, with regions and rules if those are wanted. Not thread-safe. */
final class SolutionFactory {
  /** The uniqueness checks of classic puzzles on its thread use it too. */
  final BandSearch bands = BandSearch.withFewerDeductions();

  private final GeneratorSettings settings;
  private final Puzzle blank;
  private final byte[] start = new byte[81];

  SolutionFactory(GeneratorSettings settings) {
    this.settings = settings;
    Puzzle empty = Puzzle.of(settings.layout, Grid.empty(settings.layout.shape()));
    this.blank = inSymbols(settings, settings.draft != null ? settings.draft : empty);
  }

  private static Puzzle inSymbols(GeneratorSettings settings, Puzzle puzzle) {
    return settings.symbols == null ? puzzle : puzzle.withAlphabet(settings.symbols);
  }

  /**
   * Returns what a solution must keep from the start: the houses, the rules of the whole grid, and
   * as givens any word.
   */
  static Puzzle start(GeneratorSettings settings, Layout layout, int wordRow) {
    List<Rule> global =
        settings.ruleTypes().stream()
            .filter(
                type -> type.shape() == RuleShape.GLOBAL && RuleInventor.marksOf(type).isEmpty())
            .map(type -> Rule.of(layout.shape(), type.id(), new int[0]))
            .toList();
    int[] values = new int[layout.cellCount()];
    int[] word = wordCells(settings, wordRow);
    for (int i = 0; i < word.length; i++) {
      values[word[i]] = i + 1;
    }
    return inSymbols(
        settings, Puzzle.of(layout, Grid.of(layout.shape(), values)).withRules(global));
  }

  private static int[] wordCells(GeneratorSettings settings, int row) {
    int size = settings.layout.size();
    return switch (settings.word) {
      case NOWHERE -> new int[0];
      case ROW -> IntStream.range(0, size).map(column -> row * size + column).toArray();
      case DIAGONAL -> IntStream.range(0, size).map(i -> i * size + i).toArray();
    };
  }

  /** Returns the cells in which a solution has the word. Its row is the one that starts with it. */
  static int[] wordCells(GeneratorSettings settings, Grid solution) {
    int size = solution.size();
    return wordCells(
        settings,
        IntStream.range(0, size)
            .filter(row -> solution.value(row * size) == 1)
            .findFirst()
            .orElse(0));
  }

  /**
   * The boxes on a diagonal do not see each other, so any digits there can be completed. A random
   * symmetry then removes the solver's bias towards low digits.
   */
  SolvedLayout classic(SeededRandom random) {
    do {
      for (int box = 0; box < 3; box++) {
        int[] digits = random.permutation(9);
        for (int place = 0; place < 9; place++) {
          start[30 * box + place / 3 * 9 + place % 3] = (byte) (digits[place] + 1);
        }
      }
    } while (!bands.search(start, 1, null) || bands.count() == 0);
    int[] values = new int[start.length];
    Arrays.setAll(values, cell -> bands.solution(0)[cell]);
    Transformation shuffle =
        Transformation.random(
            blank, random.below(Integer.MAX_VALUE), random.below(Integer.MAX_VALUE));
    return new SolvedLayout(blank, shuffle.apply(Grid.of(values)), new BitSet(0));
  }

  /** Returns null if this attempt came to nothing, as it may for regions that cannot be filled. */
  @Nullable SolvedLayout next(SeededRandom random, Limits limits) {
    if (settings.takesAnyClassicGrid()) {
      return classic(random);
    }
    GridFiller filler = new GridFiller(random, limits);
    if (settings.draft != null) {
      Grid solution = filler.fill(blank);
      return solution == null ? null : new SolvedLayout(blank, solution, new BitSet());
    }
    Puzzle regular = start(settings, settings.layout, random.below(settings.layout.size()));
    Layout layout =
        settings.has(Variant.JIGSAW) ? regions(regular, filler, random) : settings.layout;
    Puzzle begun = regular.withLayout(layout);
    Grid filled = filler.fill(begun);
    if (filled == null) {
      return null;
    }
    SolvedLayout solved =
        settings.inventsRules()
            ? new RuleInventor(settings, begun, filled, filler, random).invent()
            : new SolvedLayout(begun, filled, new BitSet());
    IntStream.range(0, layout.cellCount())
        .filter(cell -> begun.givens().value(cell) != 0)
        .forEach(solved.blankFirst()::set);
    return new SolvedLayout(
        solved.blank().withGivens(Grid.empty(layout.shape())),
        solved.solution(),
        solved.blankFirst());
  }

  private Layout regions(Puzzle regular, GridFiller filler, SeededRandom random) {
    if (regular.rules().isEmpty() || !settings.layout.hasBoxes()) {
      return RegionPartition.invent(settings.layout, settings.symmetry, random);
    }
    // Where the rules allow a first row in order, it spares the solver every renaming of a failure.
    int[] firstRow = new int[settings.layout.cellCount()];
    Arrays.setAll(firstRow, cell -> cell < settings.layout.size() ? cell + 1 : 0);
    Puzzle ordered = regular.withGivens(Grid.of(firstRow));
    Puzzle probe = filler.canFill(ordered) ? ordered : regular;
    return RegionPartition.inventFillable(
        settings.layout, settings.symmetry, random, it -> filler.canFill(probe.withLayout(it)));
  }

  /**
   * Returns a solution of the draft that few givens single out, with those to be dug last.
   *
   * @param varies whether to start from a random given, since the search alone tends to one result
   */
  @Nullable SolvedLayout withFewAdditions(boolean varies, SeededRandom random, Limits limits) {
    Grid any = new GridFiller(random, limits).fill(blank);
    if (any == null) {
      return null;
    }
    int cell = random.below(settings.layout.cellCount());
    Puzzle begun = varies ? blank.withGivens(blank.givens().with(cell, any.value(cell))) : blank;
    Prober prober = new Prober(limits);
    AdditionSearch search =
        new AdditionSearch(begun, any, prober, new Random(random.below(Integer.MAX_VALUE)));
    prober.run(List.of(search));
    Puzzle unique = search.puzzle().orElse(null);
    if (unique == null) {
      return null;
    }
    BitSet others = new BitSet();
    IntStream.range(0, settings.layout.cellCount())
        .filter(it -> unique.givens().value(it) == 0)
        .forEach(others::set);
    return new SolvedLayout(blank, search.solution(), others);
  }
}
