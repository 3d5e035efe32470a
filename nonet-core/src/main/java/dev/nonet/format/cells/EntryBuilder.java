package dev.nonet.format.cells;

import dev.nonet.format.Field;
import dev.nonet.format.Format;
import dev.nonet.format.PuzzleFormatException;
import dev.nonet.format.ReadOptions;
import dev.nonet.format.text.Characters;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Position;
import dev.nonet.puzzle.Puzzle;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A record while it is being read, of which an {@code Entry} is the finished view. */
public final class EntryBuilder {
  /**
   * A piece of the input that is no part of the puzzle, unless it turns out to hide one or a rule.
   *
   * @param name its column or key, or the empty string if it stood on a line of text
   */
  public record Leftover(long line, String name, String text) {
    /** Returns what a message calls it. */
    public String place() {
      return name.isEmpty() ? "line " + line : "'" + Characters.excerpt(name) + "'";
    }
  }

  /**
   * The text of the givens, which is read again if a rule states another shape.
   *
   * @param tokens the cells of the square that it holds, or none
   */
  public record GivenText(List<String> lines, List<String> tokens, ReadOptions options) {}

  private final long line;
  private final List<String> warnings = new ArrayList<>();
  private final List<Field> fields = new ArrayList<>();
  private final List<Leftover> leftovers = new ArrayList<>();
  private Format format;
  private @Nullable Position position;
  private @Nullable String problem;
  private @Nullable String solutionText;
  private @Nullable Grid solution;
  private @Nullable String solutionProblem;
  private boolean boxesAssumed;
  private @Nullable GivenText givenText;

  public EntryBuilder(long line, Format format) {
    this.line = line;
    this.format = format;
  }

  public EntryBuilder succeed(Position position) {
    this.position = position;
    return this;
  }

  public EntryBuilder fail(String problem) {
    givenText = null;
    return failCells(problem);
  }

  /** Fails for a fault in the givens. Their text is kept, since a stated shape may yet mend it. */
  public EntryBuilder failCells(String problem) {
    startAgain();
    this.problem = problem;
    position = null;
    solution = null;
    return this;
  }

  /**
   * Runs a step of the reading, and if that refuses the input, fails with its cause after a place.
   */
  public EntryBuilder attempt(String place, Runnable step) {
    try {
      step.run();
      return this;
    } catch (IllegalArgumentException refusal) {
      return fail(place + refusal.getMessage());
    }
  }

  /** Runs the step that reads the givens, and if that refuses them, fails as {@link #failCells}. */
  public EntryBuilder attemptCells(Runnable step) {
    try {
      step.run();
      return this;
    } catch (IllegalArgumentException refusal) {
      return failCells(String.valueOf(refusal.getMessage()));
    }
  }

  public void keepLines(List<String> lines, ReadOptions options) {
    givenText = new GivenText(lines, List.of(), options);
  }

  void keepTokens(List<String> tokens, ReadOptions options) {
    givenText = givenText == null ? null : new GivenText(givenText.lines(), tokens, options);
  }

  public @Nullable GivenText givenText() {
    return givenText;
  }

  /** Forgets what the first reading of the givens has found. */
  public void startAgain() {
    problem = null;
    boxesAssumed = false;
    warnings.clear();
  }

  /** Adds a warning, in which each {@code %s} stands for an argument. */
  @SuppressWarnings("AnnotateFormatMethod") // The core has no library of annotations.
  public void warn(String pattern, Object... arguments) {
    warnings.add(pattern.formatted(arguments));
  }

  /** Takes over the outcome of reading a text that stood inside this record. */
  public void adopt(EntryBuilder inner) {
    position = inner.position;
    problem = inner.problem;
    givenText = inner.givenText;
    boxesAssumed = inner.boxesAssumed;
    warnings.addAll(inner.warnings);
    fields.addAll(inner.fields);
    leftovers.addAll(inner.leftovers);
    stateSolution(inner.solutionText, inner.solution, inner.solutionProblem);
  }

  /** Carries a field along whose meaning is unknown. */
  public void carry(Field field) {
    fields.add(field);
    leftovers.add(new Leftover(line, field.name(), field.value()));
  }

  /** Notes text that stood on a line near the puzzle. */
  public void noteProse(long number, String text) {
    if (!text.isBlank()) {
      leftovers.add(new Leftover(number, "", text));
    }
  }

  /** Notes named text that is not worth a field. */
  public void note(String name, String text) {
    leftovers.add(new Leftover(line, name, text));
  }

  public List<Leftover> leftovers() {
    return leftovers;
  }

  public void setFormat(Format format) {
    this.format = format;
  }

  void assumeBoxes() {
    boxesAssumed = true;
  }

  public void settleBoxes() {
    boxesAssumed = false;
  }

  void stateSolution(@Nullable String text, @Nullable Grid solution, @Nullable String problem) {
    this.solutionText = text;
    this.solution = solution;
    this.solutionProblem = problem;
  }

  /** Returns the position, or throws the problem. */
  public Position require() {
    if (position == null) {
      throw new PuzzleFormatException("line " + line + ": " + problem);
    }
    return position;
  }

  public long line() {
    return line;
  }

  public Format format() {
    return format;
  }

  public @Nullable Position position() {
    return position;
  }

  public @Nullable Puzzle puzzle() {
    return position == null ? null : position.puzzle();
  }

  /** Returns the number of values, or 0 if there is no puzzle. */
  public int size() {
    return position == null ? 0 : position.puzzle().layout().size();
  }

  public @Nullable String problem() {
    return problem;
  }

  public List<String> warnings() {
    return warnings;
  }

  public List<Field> fields() {
    return fields;
  }

  public @Nullable String solutionText() {
    return solutionText;
  }

  public @Nullable Grid solution() {
    return solutionProblem == null ? solution : null;
  }

  /** Returns the stated solution even if it has blanks, which is a problem. */
  public @Nullable Grid statedGrid() {
    return solution;
  }

  public @Nullable String solutionProblem() {
    return solutionProblem;
  }

  public boolean boxesAssumed() {
    return boxesAssumed;
  }
}
