package dev.nonet.puzzle;

import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A puzzle with a player's entries and pencil marks, right or wrong. */
public final class Position {
  private final Puzzle puzzle;
  private final Grid entries;
  private final @Nullable Candidates marks;

  private Position(Puzzle puzzle, Grid entries, @Nullable Candidates marks) {
    this.puzzle = puzzle;
    this.entries = entries;
    this.marks = marks;
  }

  /** Returns the position in which the player has written nothing. */
  public static Position of(Puzzle puzzle) {
    return new Position(puzzle, Grid.empty(puzzle.layout().shape()), null);
  }

  /**
   * Returns this position with other entries.
   *
   * @throws IllegalArgumentException if their size is wrong, or one stands on a given
   */
  public Position withEntries(Grid entries) {
    puzzle.requireShape("entries", entries.shape());
    for (int cell = 0; cell < puzzle.layout().cellCount(); cell++) {
      if (entries.value(cell) != 0 && puzzle.givens().value(cell) != 0) {
        throw new IllegalArgumentException(
            puzzle.layout().cellName(cell) + " holds both a given and an entry");
      }
    }
    return new Position(puzzle, entries, marks);
  }

  /**
   * Returns this position with other pencil marks. Marks in a filled cell mean nothing, and an open
   * cell without marks is one that the player has not marked yet.
   *
   * @throws IllegalArgumentException if their size is wrong
   */
  public Position withMarks(Candidates marks) {
    puzzle.requireShape("marks", marks.shape());
    return new Position(puzzle, entries, marks);
  }

  /** Returns what the setter gave. */
  public Puzzle puzzle() {
    return puzzle;
  }

  /** Returns the values that the player has entered, without the givens. */
  public Grid entries() {
    return entries;
  }

  /** Returns the player's pencil marks, if there are any. */
  public Optional<Candidates> marks() {
    return Optional.ofNullable(marks);
  }

  /** Returns the givens and the entries together. */
  public Grid filled() {
    int[] values = puzzle.givens().values();
    for (int cell = 0; cell < values.length; cell++) {
      values[cell] += entries.value(cell);
    }
    return Grid.of(entries.shape(), values);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Position that
        && puzzle.equals(that.puzzle)
        && entries.equals(that.entries)
        && Objects.equals(marks, that.marks);
  }

  @Override
  public int hashCode() {
    return Objects.hash(puzzle, entries, marks);
  }

  @Override
  public String toString() {
    return puzzle + ", entries " + entries + (marks == null ? "" : ", marks " + marks);
  }
}
