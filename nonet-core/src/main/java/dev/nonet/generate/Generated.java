package dev.nonet.generate;

import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Position;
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
  private final @Nullable Position drill;

  Generated(Puzzle puzzle, Grid solution, @Nullable Rating rating, @Nullable Position drill) {
    this.puzzle = puzzle;
    this.solution = solution;
    this.rating = rating;
    this.drill = drill;
  }

  Generated withRating(Rating known) {
    return new Generated(puzzle, solution, known, drill);
  }

  Generated withDrill(@Nullable Position start) {
    return new Generated(puzzle, solution, rating, start);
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

  /** Returns its level, if the generator had to work that out. */
  public Optional<Level> level() {
    return Optional.ofNullable(rating).map(known -> Level.of(known.erAtLeast()));
  }

  /**
   * Returns the position at which a technique is needed, if techniques were asked for. It has the
   * entries and the candidates that all simpler steps leave.
   */
  public Optional<Position> drill() {
    return Optional.ofNullable(drill);
  }

  @Override
  public String toString() {
    return puzzle.toString();
  }
}
