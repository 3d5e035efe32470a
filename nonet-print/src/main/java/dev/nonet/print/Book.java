package dev.nonet.print;

import dev.nonet.engine.SearchBudget;
import dev.nonet.model.Checkpoint;
import dev.nonet.print.canvas.Pdf;
import dev.nonet.print.canvas.Typeface;
import dev.nonet.print.page.Pages;
import dev.nonet.print.page.TitledDrawing;
import dev.nonet.puzzle.Limits;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.IntFunction;

/**
 * Sets pictures as a vector PDF with embedded fonts, numbered puzzles and numbered pages. The same
 * pictures give the same bytes. Immutable and thread-safe.
 *
 * <pre>{@code
 * Picture first = Picture.of(Position.of(puzzle)).withLevel("Hard").withAnswer(solution);
 * Book.create().withTitle("Sunday").withPerPage(4).write(List.of(first), out);
 * }</pre>
 */
public final class Book {
  private final Paper paper;
  private final int perPage;
  private final String title;

  private Book(Paper paper, int perPage, String title) {
    this.paper = Objects.requireNonNull(paper);
    this.perPage = perPage;
    this.title = title;
  }

  /** Returns a book on A4 with one puzzle to a page and no title. */
  public static Book create() {
    return new Book(Paper.A4, 1, "");
  }

  /** Returns this book on other paper. */
  public Book withPaper(Paper paper) {
    return new Book(paper, perPage, title);
  }

  /**
   * Returns this book with so many puzzles to a page.
   *
   * @throws IllegalArgumentException unless that is 1, 2, 4 or 6
   */
  public Book withPerPage(int puzzles) {
    if (!List.of(1, 2, 4, 6).contains(puzzles)) {
      throw new IllegalArgumentException("a page holds 1, 2, 4 or 6 puzzles, not " + puzzles);
    }
    return new Book(paper, puzzles, title);
  }

  /**
   * Returns this book with a title at the head of every page.
   *
   * @throws IllegalArgumentException if it has over 300 characters, or one that the font lacks
   */
  public Book withTitle(String title) {
    String line = HeadingText.tidy(title);
    HeadingText.requireNo(Typeface.problemWith(line));
    return new Book(paper, perPage, line);
  }

  /**
   * Writes the pictures, and after them the answers of those that have one. The stream stays open.
   *
   * @throws IllegalArgumentException before anything is written, if there is no picture or one has
   *     a {@linkplain Picture#fontProblem font problem}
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
    List<TitledDrawing> puzzles = new ArrayList<>();
    List<TitledDrawing> answers = new ArrayList<>();
    for (Picture picture : pictures) {
      int number = puzzles.size() + 1;
      HeadingText.requireNo(picture.fontProblem().map(it -> "puzzle " + number + ": " + it));
      Checkpoint checkpoint = checkpoints.apply(number - 1);
      puzzles.add(picture.asPuzzle(number, checkpoint));
      picture.asAnswer(number, checkpoint).ifPresent(answers::add);
    }
    try (Pdf pdf = new Pdf(title)) {
      Pages pages = new Pages(pdf, paper.width, paper.height, title);
      pages.addPuzzles(puzzles, perPage);
      pages.addAnswers(answers);
      pdf.save(out);
    }
  }
}
