package dev.nonet.generate;

import dev.nonet.logic.Technique;
import dev.nonet.puzzle.Alphabet;
import dev.nonet.puzzle.Layout;
import dev.nonet.puzzle.Limits;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.Stop;
import dev.nonet.rate.Level;
import dev.nonet.rate.Rating;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;

/**
 * Makes puzzles that are proved to have one solution. Immutable and thread-safe.
 *
 * <pre>{@code
 * Generator.create(42)
 *     .withLevel(Level.HARD)
 *     .withSymmetry(Symmetry.ROTATE_180)
 *     .generate(10, made -> System.out.println(made.puzzle().givens()));
 * }</pre>
 *
 * <p>Within a release, the seed and the settings decide the puzzles and their order, on any JVM.
 * The count, the threads and the limits decide only how many of them come.
 */
public final class Generator {
  private final GeneratorSettings settings;

  private Generator(GeneratorSettings settings) {
    this.settings = settings;
  }

  /** Returns a generator of classic 9x9 puzzles of any difficulty, with no clue to spare. */
  public static Generator create(long seed) {
    return new Generator(new GeneratorSettings()).with(it -> it.seed = seed);
  }

  private Generator with(Consumer<GeneratorSettings> change) {
    GeneratorSettings changed = settings.copy();
    change.accept(changed);
    return new Generator(changed);
  }

  /** Returns this generator for another size, other boxes, or diagonals. */
  public Generator withLayout(Layout layout) {
    return with(it -> it.plainLayout = Objects.requireNonNull(layout));
  }

  /**
   * Returns this generator adding all of these to each puzzle. Without any one of them, the puzzle
   * would not be unique.
   */
  public Generator withVariants(Collection<Variant> variants) {
    List<Variant> inOrder =
        variants.stream().distinct().sorted(Comparator.comparing(Variant::id)).toList();
    return with(it -> it.variants = inOrder);
  }

  /** Returns this generator keeping the givens, and what it draws on the grid, symmetric. */
  public Generator withSymmetry(Symmetry symmetry) {
    return with(it -> it.symmetry = symmetry.mapping);
  }

  /**
   * Returns this generator keeping to a level, in place of any ratings. It spreads medium and hard
   * puzzles over their ratings. An easy one has 34 of each 81 cells given, or more, and no empty
   * house, unless it is a killer, mixes three variants, or another setting decides the givens.
   */
  public Generator withLevel(Level level) {
    return withLevels(List.of(level));
  }

  /**
   * Returns this generator keeping ER within bounds, in tenths, in place of any level.
   *
   * @throws IllegalArgumentException if the range is empty or negative
   */
  public Generator withRatings(int lowest, int highest) {
    requireRange(lowest, highest);
    return with(it -> it.ratings = new RatingBand(lowest, highest))
        .with(it -> it.levels = List.of());
  }

  /**
   * Returns this generator making a puzzle of each of these levels in turn, in place of any level
   * or ratings. Each gives the puzzles that it would alone.
   *
   * @throws IllegalArgumentException if there are none, or one is listed twice
   */
  public Generator withLevels(List<Level> levels) {
    if (levels.isEmpty() || levels.stream().distinct().count() < levels.size()) {
      throw new IllegalArgumentException("list at least one level, and each once: " + levels);
    }
    return with(it -> it.levels = List.copyOf(levels));
  }

  /**
   * Returns this generator leaving out so many puzzles at the start. That costs nothing unless
   * puzzles can repeat, as up to 8x8 and from a draft.
   *
   * @throws IllegalArgumentException if the number is negative, or 2<sup>62</sup> or more
   */
  public Generator withSkipped(long puzzles) {
    if (puzzles < 0 || puzzles > Long.MAX_VALUE / 2) {
      throw new IllegalArgumentException("cannot skip " + puzzles + " puzzles");
    }
    return with(it -> it.skipped = puzzles);
  }

  /** Returns this generator working out every puzzle's {@link Generated#rating}, or not. */
  public Generator withAllRated(boolean ratesAll) {
    return with(it -> it.ratesAll = ratesAll);
  }

  /**
   * Returns this generator keeping {@linkplain Rating#minutes a typical player's time} within
   * bounds. The upper one may be infinite.
   *
   * @throws IllegalArgumentException if the range is empty or negative
   */
  public Generator withMinutes(double fewest, double most) {
    if (!(fewest >= 0 && most >= fewest && Double.isFinite(fewest))) {
      throw new IllegalArgumentException("there is no range from " + fewest + " up to " + most);
    }
    return with(it -> it.fewestMinutes = fewest).with(it -> it.mostMinutes = most);
  }

  /**
   * Returns this generator keeping to puzzles that need one of these techniques: easier ones do not
   * finish the puzzle, even with the singles, intersections and subsets of other families. Unless a
   * level or ratings are set too, it needs none that is harder than all of them.
   */
  public Generator withTechniques(Collection<Technique> techniques) {
    return with(it -> it.techniques = List.copyOf(techniques));
  }

  /**
   * Returns this generator putting the givens exactly where a text has an {@code x}. It has a
   * {@code .} for each other cell, in reading order. Spaces, lines and borders do not count.
   */
  public Generator withPattern(String pattern) {
    return with(it -> it.pattern = Objects.requireNonNull(pattern));
  }

  /**
   * Returns this generator completing a setter's draft, in place of any layout. Each puzzle has the
   * draft's houses, rules and givens, and few givens more.
   */
  public Generator withDraft(Puzzle draft) {
    return with(it -> it.draft = Objects.requireNonNull(draft));
  }

  /** Returns this generator writing in these symbols. Without rules, the givens show them all. */
  public Generator withAlphabet(Alphabet alphabet) {
    return with(it -> it.symbols = Objects.requireNonNull(alphabet));
  }

  /** Returns this generator making some row of each solution spell the alphabet in its order. */
  public Generator withWordInRow() {
    return with(it -> it.word = GeneratorSettings.WordPlace.ROW);
  }

  /** Likewise for the diagonal that falls from the top left, in place of a row. */
  public Generator withWordInDiagonal() {
    return with(it -> it.word = GeneratorSettings.WordPlace.DIAGONAL);
  }

  /**
   * Returns this generator keeping the number of givens within bounds.
   *
   * @throws IllegalArgumentException if the range is empty or negative
   */
  public Generator withClues(int fewest, int most) {
    requireRange(fewest, most);
    return with(it -> it.fewestClues = fewest).with(it -> it.mostClues = most);
  }

  private static void requireRange(int low, int high) {
    if (low < 0 || high < low) {
      throw new IllegalArgumentException("there is no range from " + low + " up to " + high);
    }
  }

  /** Returns this generator proving, or not, that each single given is needed for uniqueness. */
  public Generator withMinimal(boolean minimal) {
    return with(it -> it.minimal = minimal);
  }

  /** Returns this generator with limits for each puzzle. A unit of work is one choice of givens. */
  public Generator withLimits(Limits limits) {
    return with(it -> it.limits = Objects.requireNonNull(limits));
  }

  /**
   * Returns this generator working on so many threads, which end with each call. By default it uses
   * the calling thread alone.
   *
   * @throws IllegalArgumentException if they are fewer than 1
   */
  public Generator withThreads(int threads) {
    if (threads < 1) {
      throw new IllegalArgumentException("at least one thread is needed, not " + threads);
    }
    return with(it -> it.threads = threads);
  }

  /**
   * Hands different puzzles to an action, in order and on the calling thread.
   *
   * @return {@link Stop#ENOUGH} if there were {@code count} of them, or else the limit that ended
   *     the search for the next
   * @throws IllegalArgumentException with the cause, if the count is negative or it is known that
   *     no puzzle can be made
   */
  public Stop generate(long count, Consumer<? super Generated> action) {
    Objects.requireNonNull(action);
    if (count < 0) {
      throw new IllegalArgumentException("a number of puzzles cannot be negative: " + count);
    }
    List<GeneratorSettings> byLevel = settings.byLevel();
    byLevel.forEach(Feasibility::require);
    return new BatchScheduler(byLevel, count, action).run();
  }
}
