package dev.nonet.print;

import dev.nonet.engine.SearchBudget;
import dev.nonet.logic.Step;
import dev.nonet.model.Checkpoint;
import dev.nonet.print.book.BookPuzzle;
import dev.nonet.print.book.Variants;
import dev.nonet.print.canvas.Typeface;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Limits;
import dev.nonet.puzzle.Position;
import dev.nonet.puzzle.Puzzle;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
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
  private static final int MOST_CHARACTERS_OF_A_HINT = 5000;

  private final PictureSettings settings;

  private Picture(PictureSettings settings) {
    this.settings = settings;
  }

  private Picture with(Consumer<PictureSettings> change) {
    PictureSettings changed = settings.copy();
    change.accept(changed);
    return new Picture(changed);
  }

  /** Returns the picture of a puzzle with the player's entries and marks. */
  public static Picture of(Position position) {
    return new Picture(new PictureSettings(Objects.requireNonNull(position)));
  }

  /** Returns this picture with the values that its houses allow in each cell without marks. */
  public Picture withCandidates() {
    return with(it -> it.withCandidates = true);
  }

  /** Returns this picture with a step marked and explained. It must be a step from its position. */
  public Picture withStep(Step step) {
    return with(it -> it.step = Objects.requireNonNull(step));
  }

  /** Returns this picture with its cages in pale colours, in which neighbours differ. */
  public Picture withTintedCages() {
    return with(it -> it.tintsCages = true);
  }

  /**
   * Returns this picture with a title above it.
   *
   * @throws IllegalArgumentException if it has over 300 characters, or one that is not text
   */
  public Picture withTitle(String title) {
    return with(it -> it.title = HeadingText.tidy(title));
  }

  /**
   * Returns this picture with a word for its difficulty above it.
   *
   * @throws IllegalArgumentException as for a title
   */
  public Picture withLevel(String level) {
    return with(it -> it.level = HeadingText.tidy(level));
  }

  /**
   * Returns this picture with a font for its title and level. In a {@link Book}, the book's counts.
   */
  public Picture withFont(TitleFont font) {
    return with(it -> it.font = font.face);
  }

  /**
   * Returns this picture with a hint, which a {@link Book} prints before the answers.
   *
   * @throws IllegalArgumentException if it has over 5,000 characters, or one that the built-in font
   *     lacks
   */
  public Picture withHint(String hint) {
    String line = HeadingText.tidy(hint, MOST_CHARACTERS_OF_A_HINT);
    HeadingText.requireNo(Typeface.problemWith(line, null));
    return with(it -> it.hint = line);
  }

  /**
   * Returns this picture with an answer, which a {@link Book} prints at the back.
   *
   * @throws IllegalArgumentException unless the grid is full and keeps the givens
   */
  public Picture withAnswer(Grid solution) {
    Puzzle puzzle = settings.position.puzzle();
    int[] givens = puzzle.givens().values();
    if (!solution.isFull() || !solution.shape().equals(puzzle.layout().shape())) {
      throw new IllegalArgumentException("an answer is a full grid of the puzzle's size");
    }
    for (int cell = 0; cell < givens.length; cell++) {
      if (givens[cell] != 0 && givens[cell] != solution.value(cell)) {
        throw new IllegalArgumentException(
            "the answer differs from the given at " + puzzle.layout().cellName(cell));
      }
    }
    return with(it -> it.solution = solution);
  }

  /**
   * Returns the picture of its answer, if it has one: alike, but filled in and without a caption.
   */
  public Optional<Picture> answer() {
    return Optional.ofNullable(settings.solution).map(full -> with(it -> it.showsSolution = true));
  }

  /**
   * Returns this picture at a width in points, of which an inch has 72. A {@link Book} ignores it.
   *
   * @throws IllegalArgumentException unless that is from 1 to 200 inches
   */
  public Picture withWidth(double points) {
    if (!(points >= 72 && points <= 14_400)) {
      throw new IllegalArgumentException("a picture is from 1 to 200 inches wide");
    }
    return withWidth(points, false);
  }

  private Picture withWidth(double width, boolean isInPixels) {
    return with(
        it -> {
          it.width = width;
          it.isInPixels = isInPixels;
        });
  }

  /**
   * Returns this picture at a width in pixels. A {@link Book} ignores it.
   *
   * @throws IllegalArgumentException unless that is from 64 to 8192
   */
  public Picture withWidthInPixels(int pixels) {
    if (pixels < 64 || pixels > 8192) {
      throw new IllegalArgumentException("a picture is from 64 to 8192 pixels wide");
    }
    return withWidth(pixels, true);
  }

  /**
   * Returns this picture with so many pixels to an inch, which a PNG stores. Otherwise a width in
   * points gets 300.
   *
   * @throws IllegalArgumentException unless that is from 36 to 4800
   */
  public Picture withResolution(int dpi) {
    if (dpi < 36 || dpi > 4800) {
      throw new IllegalArgumentException("a resolution is from 36 to 4800, not " + dpi);
    }
    return with(it -> it.dpi = dpi);
  }

  /** Returns its title, which may be empty. */
  public String title() {
    return settings.title;
  }

  /** Returns the word for its difficulty, which may be empty. */
  public String level() {
    return settings.level;
  }

  /**
   * Returns what a reader calls such a puzzle: "Classic", "6x6 Killer", "Thermo + Arrow". Later
   * releases may word it otherwise.
   */
  public String variantName() {
    return Variants.nameOf(settings.position.puzzle());
  }

  /**
   * Returns why PNG and PDF cannot show its title, level or symbols, if they cannot. SVG can, as a
   * viewer takes what the font lacks from another.
   */
  public Optional<String> fontProblem() {
    return fontProblem(settings.font);
  }

  Optional<String> fontProblem(@Nullable Typeface font) {
    return Stream.concat(
            Stream.of(settings.title, settings.level).map(text -> Typeface.problemWith(text, font)),
            settings.position.puzzle().alphabet().symbols().stream()
                .map(text -> Typeface.problemWith(text, null)))
        .flatMap(Optional::stream)
        .findFirst();
  }

  /** Returns an SVG document, which can also stand within HTML. */
  public String svg() {
    return new PictureFile(settings, Checkpoint.unlimited()).svg();
  }

  /** Returns the {@link #svg()}, or nothing if time runs out or the work is cancelled. */
  public Optional<String> svg(Limits limits) {
    return within(limits, PictureFile::svg);
  }

  /**
   * Returns a PNG file. Unless a width is set, it has about 120 pixels to a cell, and at most 4096
   * to a side.
   *
   * @throws IllegalArgumentException if there is a {@link #fontProblem}, if the caption is too long
   *     to be read at that size, or if a width makes a side longer than 8192 pixels
   */
  public byte[] png() {
    HeadingText.requireNo(fontProblem());
    return new PictureFile(settings, Checkpoint.unlimited()).png();
  }

  /** Returns the {@link #png()}, or nothing if time runs out or the work is cancelled. */
  public Optional<byte[]> png(Limits limits) {
    HeadingText.requireNo(fontProblem());
    return within(limits, PictureFile::png);
  }

  /**
   * Returns a PDF of one page that is just as large as the picture, or nothing if time runs out or
   * the work is cancelled.
   *
   * @throws IllegalArgumentException if there is a {@link #fontProblem}
   */
  public Optional<byte[]> pdf(Limits limits) {
    HeadingText.requireNo(fontProblem());
    return within(limits, PictureFile::pdf);
  }

  private <T> Optional<T> within(Limits limits, Function<PictureFile, T> format) {
    try {
      Checkpoint checkpoint = new Checkpoint(new SearchBudget(limits)::poll);
      return Optional.of(format.apply(new PictureFile(settings, checkpoint)));
    } catch (Checkpoint.LimitReached reached) {
      return Optional.empty();
    }
  }

  BookPuzzle inBook(Checkpoint checkpoint) {
    return new BookPuzzle(
        settings.drawing(),
        settings.title,
        settings.level,
        variantName(),
        settings.hint,
        settings.solution,
        checkpoint);
  }
}
