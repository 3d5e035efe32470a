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
  private final @Nullable Rating rating;

  Generated(Puzzle puzzle, Grid solution, @Nullable Rating rating) {
    this.puzzle = puzzle;
    this.solution = solution;
    this.rating = rating;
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
    return Optional.ofNullable(rating).filter(Rating::isRated);
  }

  /** Returns its level, if a level or ratings were asked for. */
  public Optional<Level> level() {
    return Optional.ofNullable(rating).map(known -> Level.of(known.erAtLeast()));
  }

  @Override
  public String toString() {
    return puzzle.toString();
  }
}
