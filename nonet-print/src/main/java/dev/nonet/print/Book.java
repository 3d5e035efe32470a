package dev.nonet.print;

import dev.nonet.engine.SearchBudget;
import dev.nonet.model.Checkpoint;
import dev.nonet.print.book.BookPuzzle;
import dev.nonet.print.book.BookSettings;
import dev.nonet.print.book.BookWriter;
import dev.nonet.print.canvas.Typeface;
import dev.nonet.print.page.Margins;
import dev.nonet.print.page.PageStyle;
import dev.nonet.puzzle.Limits;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.stream.Stream;

/**
 * Sets pictures as a vector PDF with embedded fonts, numbered puzzles, numbered pages and
 * bookmarks. The same pictures give the same bytes. Immutable and thread-safe.
 *
 * <pre>{@code
 * Picture first = Picture.of(Position.of(puzzle)).withLevel("Hard").withAnswer(solution);
 * Book.create().withTitle("Sunday").withPerPage(4).write(List.of(first), out);
 * }</pre>
 */
public final class Book {
  /** The least room between the margins, in points. */
  private static final double SMALLEST_BODY = 144;

  private static final int MOST_LINES_OF_IMPRINT = 100;

  private final BookSettings settings;

  private Book(BookSettings settings) {
    this.settings = settings;
  }

  private Book with(Consumer<BookSettings> change) {
    BookSettings changed = settings.copy();
    change.accept(changed);
    PageStyle style = changed.pageStyle();
    if (Math.min(style.bodyWidth(), style.fullHeight()) < SMALLEST_BODY) {
      throw new IllegalArgumentException("the margins leave less than 2 inches of the page");
    }
    return new Book(changed);
  }

  /** Returns a book on A4 with one puzzle to a page and no title. */
  public static Book create() {
    return new Book(new BookSettings()).withPaper(Paper.A4);
  }

  /**
   * Returns this book on other paper.
   *
   * @throws IllegalArgumentException if the margins leave less than 2 inches of it either way
   */
  public Book withPaper(Paper paper) {
    return with(
        it -> {
          it.width = paper.width;
          it.height = paper.height;
        });
  }

  /**
   * Returns this book with margins, in points, in which nothing is printed.
   *
   * @throws IllegalArgumentException if one is negative, or they leave under 2 inches of the paper
   */
  public Book withMargins(double top, double right, double bottom, double left) {
    return with(
        it -> it.margins = new Margins(length(top), length(right), length(bottom), length(left)));
  }

  /**
   * Returns this book with facing pages, and so many points more margin at the spine. Left-hand
   * pages mirror the margins, parts start on the right, and the number of pages is even.
   *
   * @throws IllegalArgumentException as for margins
   */
  public Book withGutter(double points) {
    return with(it -> it.gutter = length(points));
  }

  private static double length(double points) {
    if (points < 0 || Double.isNaN(points)) {
      throw new IllegalArgumentException("a margin is 0 or more, not " + points);
    }
    return points;
  }

  /**
   * Returns this book with so many puzzles to a page, or fewer where large print needs the room.
   *
   * @throws IllegalArgumentException unless that is 1, 2, 4 or 6
   */
  public Book withPerPage(int puzzles) {
    if (!List.of(1, 2, 4, 6).contains(puzzles)) {
      throw new IllegalArgumentException("a page holds 1, 2, 4 or 6 puzzles, not " + puzzles);
    }
    return with(it -> it.perPage = puzzles);
  }

  /**
   * Returns this book with another number for its first puzzle.
   *
   * @throws IllegalArgumentException if it is negative
   */
  public Book withFirstNumber(int number) {
    if (number < 0) {
      throw new IllegalArgumentException("a puzzle's number is 0 or more, not " + number);
    }
    return with(it -> it.firstNumber = number);
  }

  /**
   * Returns this book with a font for its titles and all headings. Set it before a title that needs
   * it.
   *
   * @throws IllegalArgumentException if the book has a title that can then no longer be set
   */
  public Book withFont(TitleFont font) {
    Book book = with(it -> it.font = font.face);
    Stream.concat(
            Stream.of(settings.title, settings.subtitle, settings.author),
            settings.imprint.stream())
        .forEach(text -> HeadingText.requireNo(Typeface.problemWith(text, font.face)));
    return book;
  }

  /**
   * Returns this book with a title at the head of every page.
   *
   * @throws IllegalArgumentException if it has over 300 characters, or one that the font lacks
   */
  public Book withTitle(String title) {
    return with(it -> it.title = printable(title));
  }

  private String printable(String text) {
    String line = HeadingText.tidy(text);
    HeadingText.requireNo(Typeface.problemWith(line, settings.font));
    return line;
  }

  /** Returns this book with a title page. The title at the head of other pages is then small. */
  public Book withTitlePage() {
    return with(it -> it.hasTitlePage = true);
  }

  /**
   * Returns this book with a title page that has a subtitle.
   *
   * @throws IllegalArgumentException as for a title
   */
  public Book withSubtitle(String subtitle) {
    return withTitlePage().with(it -> it.subtitle = printable(subtitle));
  }

  /**
   * Returns this book with a title page that names an author.
   *
   * @throws IllegalArgumentException as for a title
   */
  public Book withAuthor(String author) {
    return withTitlePage().with(it -> it.author = printable(author));
  }

  /**
   * Returns this book with a title page, and lines such as its copyright and ISBN on the back of
   * that.
   *
   * @throws IllegalArgumentException if there are over 100 lines, and for each as for a title
   */
  public Book withImprint(String lines) {
    if (lines.lines().count() > MOST_LINES_OF_IMPRINT) {
      throw new IllegalArgumentException("it has more than " + MOST_LINES_OF_IMPRINT + " lines");
    }
    return withTitlePage()
        .with(it -> it.imprint = lines.strip().lines().map(this::printable).toList());
  }

  /** Returns this book with a table of contents. */
  public Book withContents() {
    return with(it -> it.hasContents = true);
  }

  /** Returns this book with a chapter for each level, from easy to extreme, and no others. */
  public Book withChaptersByLevel() {
    return with(it -> it.chapters = BookSettings.Chapters.BY_LEVEL);
  }

  /**
   * Returns this book with a chapter for each {@linkplain Picture#variantName variant}, and no
   * others. They come as their first puzzles do, and each runs from easy to extreme.
   */
  public Book withChaptersByVariant() {
    return with(it -> it.chapters = BookSettings.Chapters.BY_VARIANT);
  }

  /** Returns this book without the pages that only announce a chapter or the answers. */
  public Book withoutDividers() {
    return with(it -> it.hasDividers = false);
  }

  /**
   * Returns this book with a page of rules and a solved example for Sudoku, and for each variant.
   */
  public Book withRulesPages() {
    return with(it -> it.hasRulesPages = true);
  }

  /** Returns this book with no type under 16 points. */
  public Book withLargePrint() {
    return with(it -> it.isLargePrint = true);
  }

  /** Returns this book in black ink alone, with greys for colours. */
  public Book withGreyscale() {
    return with(it -> it.isGreyscale = true);
  }

  /**
   * Returns why this book cannot hold a picture, if it cannot: the font lacks a character, or the
   * paper is too small for its large print. If a limit is reached, no reason is given.
   */
  public Optional<String> problemWith(Picture picture, Limits limits) {
    try {
      return problemWith(picture, new Checkpoint(new SearchBudget(limits)::poll));
    } catch (Checkpoint.LimitReached reached) {
      return Optional.empty();
    }
  }

  private Optional<String> problemWith(Picture picture, Checkpoint checkpoint) {
    Optional<String> problem = picture.fontProblem(settings.font);
    return problem.isEmpty()
            && settings.isLargePrint
            && !BookWriter.fitsLargePrint(settings, picture.inBook(checkpoint))
        ? Optional.of("large print needs a larger page for this puzzle, or smaller margins")
        : problem;
  }

  /**
   * Writes the pictures, and after them the hints and the answers of those that have any. The
   * stream stays open.
   *
   * @throws IllegalArgumentException before anything is written, if there is no picture or one has
   *     a {@linkplain #problemWith(Picture, Limits) problem}
   */
  public void write(List<Picture> pictures, OutputStream out) throws IOException {
    write(pictures, out, index -> Checkpoint.unlimited());
  }

  /**
   * Does {@link #write(List, OutputStream)} within limits, which count afresh for each picture. One
   * that outlasts them is left out, and a cancellation leaves out all. If none is left, nothing is
   * written.
   *
   * @return the pictures that were left out
   */
  public List<Picture> write(List<Picture> pictures, OutputStream out, Limits limits)
      throws IOException {
    List<Picture> kept = new ArrayList<>(pictures);
    List<Picture> leftOut = new ArrayList<>();
    do {
      PictureClock clock = new PictureClock(limits);
      try {
        write(kept, out, index -> new Checkpoint(() -> clock.poll(index)));
        return List.copyOf(leftOut);
      } catch (Checkpoint.LimitReached reached) {
        // All that follows moves up and gets another number, so the book is set anew.
        leftOut.add(kept.remove(clock.index));
      }
    } while (!kept.isEmpty() && !limits.isCancelled());
    return List.copyOf(pictures);
  }

  /** Starts anew whenever the work turns to another picture. */
  private static final class PictureClock {
    private final Limits limits;
    private SearchBudget budget;
    private int index;

    PictureClock(Limits limits) {
      this.limits = limits;
      budget = new SearchBudget(limits);
    }

    boolean poll(int atWork) {
      if (atWork != index) {
        index = atWork;
        budget = new SearchBudget(limits);
      }
      return budget.poll();
    }
  }

  private void write(List<Picture> pictures, OutputStream out, IntFunction<Checkpoint> checkpoints)
      throws IOException {
    Objects.requireNonNull(out);
    if (pictures.isEmpty()) {
      throw new IllegalArgumentException("a book needs at least one puzzle");
    }
    List<BookPuzzle> puzzles = new ArrayList<>();
    for (Picture picture : pictures) {
      int number = puzzles.size() + 1;
      Checkpoint checkpoint = checkpoints.apply(number - 1);
      HeadingText.requireNo(
          problemWith(picture, checkpoint).map(it -> "puzzle " + number + ": " + it));
      puzzles.add(picture.inBook(checkpoint));
    }
    BookWriter.write(settings, puzzles, out);
  }
}
