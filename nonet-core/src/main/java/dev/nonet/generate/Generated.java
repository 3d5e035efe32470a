package dev.nonet.generate;

import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.rate.Level;
import dev.nonet.rate.Rating;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A new puzzle, with its one solution. Immutable. */
public final class Generated {
  private final Puzzle puzzle;
  private final Grid solution;
  private final @Nullable Difficulty difficulty;

  Generated(Puzzle puzzle, Grid solution, @Nullable Difficulty difficulty) {
    this.puzzle = puzzle;
    this.solution = solution;
    this.difficulty = difficulty;
  }

  /** Returns the puzzle. */
  public Puzzle puzzle() {
    return puzzle;
  }

  /** Returns its solution. */
  public Grid solution() {
    return solution;
  }

  /** Returns its rating, if the generator had to work that out exactly. */
  public Optional<Rating> rating() {
    return Optional.ofNullable(difficulty).map(Difficulty::rating);
  }

  /**
   * Returns its level, if a level or ratings were asked for. A killer has that of the hardest step
   * in its explanation.
   */
  public Optional<Level> level() {
    return Optional.ofNullable(difficulty).map(Difficulty::level);
  }

  @Override
  public String toString() {
    return puzzle.toString();
  }
}
