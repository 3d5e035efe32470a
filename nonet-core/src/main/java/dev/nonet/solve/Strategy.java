package dev.nonet.solve;

import dev.nonet.engine.Engine;
import dev.nonet.engine.hybrid.HybridEngine;
import dev.nonet.engine.hybrid.VariantEngine;
import dev.nonet.engine.reference.BruteForce;
import dev.nonet.engine.reference.BruteForceRange;
import dev.nonet.engine.reference.Elimination;
import dev.nonet.engine.reference.FewestCandidates;
import dev.nonet.engine.reference.Singles;
import dev.nonet.puzzle.House;
import dev.nonet.puzzle.Layout;
import dev.nonet.puzzle.Puzzle;
import java.util.List;
import java.util.Optional;

/** A method of solving. All but {@link #AUTO} are textbook methods, there to be compared. */
public final class Strategy {
  /** The fastest engine for the puzzle at hand. */
  public static final Strategy AUTO = new Strategy("auto", new HybridEngine());

  /** Tries values in ascending order in the first empty cell, and scans its houses for a clash. */
  public static final Strategy BRUTE_FORCE = new Strategy("brute-force", new BruteForce());

  /** Like {@link #BRUTE_FORCE}, but scans the ranges before and after the cell. */
  public static final Strategy BRUTE_FORCE_RANGE =
      new Strategy("brute-force-range", new BruteForceRange());

  /** Removes each solved cell's value from its peers. Never guesses, so it may get stuck. */
  public static final Strategy ELIMINATION = new Strategy("elimination", new Elimination());

  /** Elimination, and a value with one place left in a house goes there. May get stuck too. */
  public static final Strategy SINGLES = new Strategy("singles", new Singles());

  /** Cascades naked singles, then tries each value of a cell with the fewest. */
  public static final Strategy FEWEST_CANDIDATES =
      new Strategy("fewest-candidates", new FewestCandidates());

  // With fewer blanks, a jigsaw is solved before its leftovers could be worked out. Larger ones
  // need belief propagation, which the engine for rules lacks.
  private static final int MIN_JIGSAW_BLANKS = 64;
  private static final int MAX_JIGSAW_SIZE = 16;

  private final String id;
  private final Engine engine;

  private Strategy(String id, Engine engine) {
    this.id = id;
    this.engine = engine;
  }

  /** Returns all strategies. Later releases may add more. */
  public static List<Strategy> all() {
    return List.of(AUTO, BRUTE_FORCE, BRUTE_FORCE_RANGE, ELIMINATION, SINGLES, FEWEST_CANDIDATES);
  }

  /** Returns the strategy with this id, if there is one. */
  public static Optional<Strategy> byId(String id) {
    return all().stream().filter(strategy -> strategy.id.equals(id)).findFirst();
  }

  /** Returns its name on the command line, which never changes. */
  public String id() {
    return id;
  }

  /**
   * Returns whether it can take on a puzzle. The textbook strategies know only houses, and a {@link
   * Solver} with one of them throws an {@link IllegalArgumentException} at a puzzle with rules, or
   * with a layout that is not {@linkplain Layout#isRegular regular}.
   */
  public boolean honours(Puzzle puzzle) {
    return (puzzle.rules().isEmpty() && puzzle.layout().isRegular()) || this == AUTO;
  }

  Engine engine(Puzzle puzzle) {
    boolean isVariant =
        !puzzle.rules().isEmpty() || !puzzle.layout().isRegular() || isOpenJigsaw(puzzle);
    return this == AUTO && isVariant ? new VariantEngine() : engine;
  }

  private static boolean isOpenJigsaw(Puzzle puzzle) {
    Layout layout = puzzle.layout();
    return !layout.hasBoxes()
        && layout.size() <= MAX_JIGSAW_SIZE
        && layout.cellCount() - puzzle.givens().filledCount() >= MIN_JIGSAW_BLANKS
        && !layout.houses(House.Kind.REGION).isEmpty();
  }

  @Override
  public String toString() {
    return id;
  }
}
