package dev.nonet.print;

import dev.nonet.engine.SearchBudget;
import dev.nonet.logic.Step;
import dev.nonet.model.Checkpoint;
import dev.nonet.print.canvas.Canvas;
import dev.nonet.print.canvas.Colour;
import dev.nonet.print.canvas.Png;
import dev.nonet.print.canvas.Point;
import dev.nonet.print.canvas.Svg;
import dev.nonet.print.canvas.Typeface;
import dev.nonet.print.draw.DrawingContent;
import dev.nonet.print.draw.Scene;
import dev.nonet.print.page.Figure;
import dev.nonet.print.page.TitledDrawing;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Limits;
import dev.nonet.puzzle.Position;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.Shape;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A position as setters draw it, with a caption that explains its rules. Immutable and thread-safe.
 *
 * <pre>{@code
 * String svg = Picture.of(Position.of(puzzle)).withTitle("Sunday").svg();
 * Hint hint = Explainer.create().hint(position);
 * byte[] png = Picture.of(hint.start()).withStep(hint.steps().get(0)).png();
 * }</pre>
 */
public final class Picture {
  private static final double SVG_CELL = 60;
  private static final double SVG_NARROWEST = 360;
  private static final double PIXELS_FOR_A_UNIT = 2;
  private static final double MOST_PIXELS = 4096;
  private static final double FEWEST_PIXELS_OF_TYPE = 8;

  private final DrawingContent drawing;
  private final String title;
  private final String level;
  private final @Nullable Position answer;

  private Picture(DrawingContent drawing, String title, String level, @Nullable Position answer) {
    this.drawing = drawing;
    this.title = title;
    this.level = level;
    this.answer = answer;
  }

  /** Returns the picture of a puzzle with the player's entries and marks. */
  public static Picture of(Position position) {
    return new Picture(
        new DrawingContent(Objects.requireNonNull(position), Colour.ENTRY, false, null),
        "",
        "",
        null);
  }

  /** Returns this picture with the values that its houses allow in each cell without marks. */
  public Picture withCandidates() {
    return new Picture(
        new DrawingContent(drawing.position(), Colour.ENTRY, true, drawing.step()),
        title,
        level,
        answer);
  }

  /** Returns this picture with a step marked and explained. It must be a step from its position. */
  public Picture withStep(Step step) {
    DrawingContent marked =
        new DrawingContent(drawing.position(), Colour.ENTRY, true, Objects.requireNonNull(step));
    return new Picture(marked, title, level, answer);
  }

  /**
   * Returns this picture with a title above it.
   *
   * @throws IllegalArgumentException if it has over 300 characters, or one that is not text
   */
  public Picture withTitle(String title) {
    return new Picture(drawing, HeadingText.tidy(title), level, answer);
  }

  /**
   * Returns this picture with a word for its difficulty above it.
   *
   * @throws IllegalArgumentException as for a title
   */
  public Picture withLevel(String level) {
    return new Picture(drawing, title, HeadingText.tidy(level), answer);
  }

  /**
   * Returns this picture with an answer, which a {@link Book} prints at the back.
   *
   * @throws IllegalArgumentException unless the grid is full and keeps the givens
   */
  public Picture withAnswer(Grid solution) {
    Puzzle puzzle = drawing.position().puzzle();
    int[] givens = puzzle.givens().values();
    int[] entries = solution.values();
    if (!solution.isFull() || !solution.shape().equals(puzzle.layout().shape())) {
      throw new IllegalArgumentException("an answer is a full grid of the puzzle's size");
    }
    for (int cell = 0; cell < givens.length; cell++) {
      if (givens[cell] != 0 && givens[cell] != entries[cell]) {
        throw new IllegalArgumentException(
            "the answer differs from the given at " + puzzle.layout().cellName(cell));
      }
      entries[cell] -= givens[cell];
    }
    return new Picture(
        drawing, title, level, Position.of(puzzle).withEntries(Grid.of(solution.shape(), entries)));
  }

  /**
   * Returns why PNG and PDF cannot show its title, level or symbols, if they cannot. SVG can, as a
   * viewer takes what the font lacks from another.
   */
  public Optional<String> fontProblem() {
    return Stream.concat(
            Stream.of(title, level), drawing.position().puzzle().alphabet().symbols().stream())
        .flatMap(text -> Typeface.problemWith(text).stream())
        .findFirst();
  }

  /** Returns an SVG document, which can also stand within HTML. */
  public String svg() {
    return svg(Checkpoint.unlimited());
  }

  /** Returns the {@link #svg()}, or nothing if time runs out or the work is cancelled. */
  public Optional<String> svg(Limits limits) {
    return within(limits, this::svg);
  }

  private String svg(Checkpoint checkpoint) {
    FigureWithMargin padded = withMargin(checkpoint);
    Shape shape = drawing.position().puzzle().layout().shape();
    String name =
        title.isEmpty() ? shape.rowCount() + "x" + shape.columnCount() + " Sudoku" : title;
    return Svg.of(padded.width(), padded.height(), name, padded::paint);
  }

  /**
   * Returns a PNG file: about 120 pixels to a cell, and at most 4096 to a side.
   *
   * @throws IllegalArgumentException if there is a {@link #fontProblem}, or the caption is too long
   *     to be read at that size
   */
  public byte[] png() {
    return png(Checkpoint.unlimited());
  }

  /** Returns the {@link #png()}, or nothing if time runs out or the work is cancelled. */
  public Optional<byte[]> png(Limits limits) {
    return within(limits, this::png);
  }

  private byte[] png(Checkpoint checkpoint) {
    HeadingText.requireNo(fontProblem());
    FigureWithMargin padded = withMargin(checkpoint);
    double scale =
        Math.min(PIXELS_FOR_A_UNIT, MOST_PIXELS / Math.max(padded.width(), padded.height()));
    if (padded.figure().captionSize() * scale < FEWEST_PIXELS_OF_TYPE) {
      throw new IllegalArgumentException(
          "the rules are too long to be read in a PNG; an SVG or a PDF holds them all");
    }
    return Png.of(
        (int) Math.round(padded.width() * scale),
        (int) Math.round(padded.height() * scale),
        canvas -> padded.paint(canvas.zoom(new Point(0, 0), scale)),
        checkpoint);
  }

  private static <T> Optional<T> within(Limits limits, Function<Checkpoint, T> drawing) {
    try {
      return Optional.of(drawing.apply(new Checkpoint(new SearchBudget(limits)::poll)));
    } catch (Checkpoint.LimitReached reached) {
      return Optional.empty();
    }
  }

  private FigureWithMargin withMargin(Checkpoint checkpoint) {
    Scene scene = drawing.scene(checkpoint);
    double width = Math.max(SVG_NARROWEST, scene.bounds().getWidth() * SVG_CELL);
    double size = Math.max(18, width / 30);
    Figure figure =
        new Figure(
            new TitledDrawing(drawing, title, level, checkpoint),
            scene,
            scene.notes(),
            width,
            size,
            width,
            Double.POSITIVE_INFINITY);
    return new FigureWithMargin(figure, width + 2 * size, size);
  }

  /** A figure with a margin all round. */
  private record FigureWithMargin(Figure figure, double width, double margin) {
    double height() {
      return figure.height() + 2 * margin;
    }

    void paint(Canvas canvas) {
      figure.paint(canvas, new Point(margin, margin));
    }
  }

  TitledDrawing asPuzzle(int number, Checkpoint checkpoint) {
    return new TitledDrawing(
        drawing, number + (title.isEmpty() ? "" : " · " + title), level, checkpoint);
  }

  Optional<TitledDrawing> asAnswer(int number, Checkpoint checkpoint) {
    return Optional.ofNullable(answer)
        .map(
            full ->
                new TitledDrawing(
                    new DrawingContent(full, Colour.ANSWER, false, null),
                    Integer.toString(number),
                    "",
                    checkpoint));
  }
}
