package dev.nonet.format;

import dev.nonet.format.cells.EntryBuilder;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Position;
import java.util.List;
import java.util.Optional;

/** One record of an input: either a position or a problem, and what came with it. Immutable. */
public final class Entry {
  private final EntryBuilder reading;

  private final List<Field> fields;

  Entry(EntryBuilder reading) {
    this(reading, reading.fields());
  }

  private Entry(EntryBuilder reading, List<Field> fields) {
    this.reading = reading;
    this.fields = fields;
  }

  /** Returns the number of the record's first line, counted from 1. */
  public long line() {
    return reading.line();
  }

  /** Returns the puzzle with the player's entries and marks, unless there is a problem. */
  public Optional<Position> position() {
    return Optional.ofNullable(reading.position());
  }

  /** Returns why the record cannot be read, with the cell, row or line at fault. */
  public Optional<String> problem() {
    return Optional.ofNullable(reading.problem());
  }

  /** Returns what had to be guessed, such as a symbol that no given shows. */
  public List<String> warnings() {
    return List.copyOf(reading.warnings());
  }

  /** Returns the format that the record was found to have. */
  public Format format() {
    return reading.format();
  }

  /**
   * Returns the full grid that the input calls the solution. It may be wrong, and its extra cells
   * may be blank.
   */
  public Optional<Grid> statedSolution() {
    return Optional.ofNullable(reading.solution());
  }

  /** Returns the grid that the input calls the solution, even if some of its cells are blank. */
  public Optional<Grid> statedGrid() {
    return Optional.ofNullable(reading.statedGrid());
  }

  /**
   * Returns why a stated solution is incomplete or cannot be read. That does not spoil the puzzle.
   */
  public Optional<String> statedSolutionProblem() {
    return Optional.ofNullable(reading.solutionProblem());
  }

  /**
   * Returns the stated solution as text, even if it or the puzzle is damaged. It is the empty
   * string if the record has a place for one and leaves it empty.
   */
  public Optional<String> statedSolutionText() {
    return Optional.ofNullable(reading.solutionText());
  }

  /** Returns whether the boxes are wide only because nothing says that they are tall. */
  public boolean boxesAssumed() {
    return reading.boxesAssumed();
  }

  /** Returns the other columns, keys or metadata, in the order of the input. */
  public List<Field> fields() {
    return List.copyOf(fields);
  }

  /** Returns this record with other fields, to be written with a column more or less. */
  public Entry withFields(List<Field> fields) {
    return new Entry(reading, List.copyOf(fields));
  }

  @Override
  public String toString() {
    Object outcome = position().isPresent() ? reading.position() : reading.problem();
    return "line " + line() + ": " + outcome;
  }
}
