package dev.nonet.print.page;

import dev.nonet.model.Checkpoint;
import dev.nonet.print.canvas.Anchor;
import dev.nonet.print.canvas.Canvas;
import dev.nonet.print.canvas.Colour;
import dev.nonet.print.canvas.Pdf;
import dev.nonet.print.canvas.Point;
import dev.nonet.print.canvas.TextStyle;
import dev.nonet.print.draw.Note;
import dev.nonet.print.draw.Scene;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.Shape;
import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;

/** Lays out the pages of a book, one at a time, and numbers them. Lengths are in points. */
public final class Pages {
  private static final double MARGIN = 48;
  private static final double GUTTER = 22;
  private static final double FOOT = 22;
  private static final double TITLE_ROOM = 40;

  /** A 4x4 that filled a page would look like a mistake. */
  private static final double WIDEST_CELL = 64;

  /** Notes that would need smaller type run on to pages of their own. */
  private static final double SMALLEST_CAPTION = 6;

  private static final double RUN_ON_SIZE = 8;
  private static final String RUN_ON_HEADING = "More rules";
  private static final Note RUNS_ON = new Note("More rules follow after this page.", null, true);

  private final Pdf pdf;
  private final double width;
  private final double height;
  private final Paragraph title;
  private int number;

  public Pages(Pdf pdf, double width, double height, String title) {
    this.pdf = pdf;
    this.width = width;
    this.height = height;
    this.title =
        Paragraph.fitting(title, TextStyle.bold(17, Colour.TEXT), width - 2 * MARGIN, TITLE_ROOM);
  }

  /** The places for figures on a page, and the size of their headings. */
  private record Plan(int columns, int rows, double size) {
    static Plan of(int perPage) {
      return switch (perPage) {
        case 1 -> new Plan(1, 1, 14);
        case 2 -> new Plan(1, 2, 12);
        case 4 -> new Plan(2, 2, 11);
        case 6 -> new Plan(2, 3, 10);
        default -> new Plan(3, 4, 9);
      };
    }
  }

  public void addPuzzles(List<TitledDrawing> puzzles, int perPage) throws IOException {
    for (int first = 0; first < puzzles.size(); first += perPage) {
      addPage(puzzles.subList(first, Math.min(puzzles.size(), first + perPage)), perPage, false);
    }
  }

  /** Adds answers, as many to a page as the most demanding of them allows. */
  public void addAnswers(List<TitledDrawing> answers) throws IOException {
    int first = 0;
    while (first < answers.size()) {
      int end = first + 1;
      int perPage = answersPerPage(answers.get(first));
      while (end < answers.size()
          && end - first < Math.min(perPage, answersPerPage(answers.get(end)))) {
        perPage = Math.min(perPage, answersPerPage(answers.get(end++)));
      }
      addPage(answers.subList(first, end), perPage, true);
      first = end;
    }
  }

  private static int answersPerPage(TitledDrawing answer) {
    Puzzle puzzle = answer.drawing().position().puzzle();
    Shape shape = puzzle.layout().shape();
    double size =
        Math.max(Math.sqrt(shape.cellCount()), Math.max(shape.rowCount(), shape.columnCount()));
    if (size <= 9 && puzzle.rules().isEmpty()) {
      return 12;
    }
    if (size <= 16) {
      return 6;
    }
    return size <= 25 ? 2 : 1;
  }

  private void addPage(List<TitledDrawing> drawings, int perPage, boolean areAnswers)
      throws IOException {
    Plan plan = Plan.of(perPage);
    String section = areAnswers ? "Answers" : "";
    Rectangle2D body = body(section);
    double across = (body.getWidth() + GUTTER) / plan.columns();
    double down = (body.getHeight() + GUTTER / 2) / plan.rows();
    double room = down - GUTTER / 2;
    List<Placed> placed =
        drawings.stream().map(it -> Placed.of(it, across - GUTTER, room, !areAnswers)).toList();
    List<Figure> figures = figures(placed, plan.size(), across - GUTTER, room);
    double spare = room - figures.stream().mapToDouble(Figure::height).max().orElseThrow();
    addPage(
        section,
        canvas -> {
          for (int i = 0; i < figures.size(); i++) {
            Figure figure = figures.get(i);
            int row = i / plan.columns();
            double x = (i % plan.columns()) * across + (across - GUTTER - figure.width()) / 2;
            figure.paint(canvas, new Point(body.getX() + x, body.getY() + row * down + spare / 3));
          }
        });
    addRunOn(placed);
  }

  /** Adds pages for the notes that found no room below the drawings of one page. */
  private void addRunOn(List<Placed> placed) throws IOException {
    Rectangle2D body = body(RUN_ON_HEADING);
    List<Note> notes = new ArrayList<>();
    for (Placed puzzle : placed) {
      if (!puzzle.after.isEmpty()) {
        notes.add(new Note("■ Puzzle " + puzzle.titled.title(), null, true));
        notes.addAll(puzzle.after);
      }
    }
    // The time goes on the account of the puzzle that takes most of it.
    Checkpoint checkpoint =
        Collections.max(placed, Comparator.comparingLong(Placed::lengthAfter)).titled.checkpoint();
    for (Caption part :
        Caption.of(notes, RUN_ON_SIZE, body.getWidth(), checkpoint).split(body.getHeight())) {
      checkpoint.poll();
      addPage(RUN_ON_HEADING, canvas -> part.paint(canvas, new Point(body.getX(), body.getY())));
    }
  }

  private Paragraph heading(String section) {
    return Paragraph.of(section, TextStyle.regular(13, Colour.TEXT), width);
  }

  /** Returns the room between the head of a page and its number. */
  private Rectangle2D body(String section) {
    double head = title.height() + heading(section).height();
    double top = MARGIN + (head == 0 ? 0 : head + 10);
    return new Rectangle2D.Double(
        MARGIN, top, width - 2 * MARGIN, height - MARGIN - FOOT / 2 - top);
  }

  private void addPage(String section, Consumer<Canvas> body) throws IOException {
    String folio = Integer.toString(++number);
    pdf.addPage(
        width,
        height,
        canvas -> {
          title.paint(canvas, new Point(width / 2, MARGIN), Anchor.MIDDLE);
          heading(section)
              .paint(canvas, new Point(width / 2, MARGIN + title.height()), Anchor.MIDDLE);
          body.accept(canvas);
          Point foot = new Point(width / 2, height - MARGIN + FOOT / 2);
          canvas.text(folio, foot, Anchor.MIDDLE, TextStyle.regular(9, Colour.TEXT));
        });
  }

  /** A drawing in its place on a page, with the notes below it and those after the page. */
  private record Placed(
      TitledDrawing titled, Scene scene, double captionRoom, List<Note> below, List<Note> after) {
    static Placed of(TitledDrawing titled, double width, double height, boolean hasCaption) {
      Scene scene = titled.drawing().scene(titled.checkpoint());
      List<Note> notes = hasCaption ? scene.notes() : List.of();
      // A wide drawing leaves more than the usual share to its caption.
      double drawing = width * scene.bounds().getHeight() / scene.bounds().getWidth();
      double room = Math.max(0.3 * height, 0.9 * height - drawing);
      int count =
          Caption.countFitting(
              notes, SMALLEST_CAPTION, Math.min(width, 0.75 * height), room, titled.checkpoint());
      List<Note> below = new ArrayList<>(notes.subList(0, count));
      if (count < notes.size()) {
        below.add(RUNS_ON);
      }
      return new Placed(titled, scene, room, below, notes.subList(count, notes.size()));
    }

    long lengthAfter() {
      return after.stream().mapToLong(note -> note.text().length()).sum();
    }

    /** A tall drawing is narrower than the others, or it would make them all small. */
    double shareOfWidth() {
      return Math.min(1, 1.25 * scene.bounds().getWidth() / scene.bounds().getHeight());
    }
  }

  /** The figures of a page have one width: the largest at which each fits its place. */
  private static List<Figure> figures(
      List<Placed> drawings, double size, double across, double room) {
    double widest =
        drawings.stream()
            .mapToDouble(it -> it.scene.bounds().getWidth() / it.shareOfWidth())
            .max()
            .orElseThrow();
    double width = Math.min(across, widest * WIDEST_CELL);
    List<Figure> figures = new ArrayList<>();
    while (figures.size() < drawings.size()) {
      Placed next = drawings.get(figures.size());
      // Once the drawings have lost some width, a caption may spread beyond its own.
      double captionWidth = width < 0.75 * room ? across : width;
      Figure figure =
          new Figure(
              next.titled,
              next.scene,
              next.below,
              width * next.shareOfWidth(),
              size,
              captionWidth,
              next.captionRoom);
      if (figure.height() <= room) {
        figures.add(figure);
      } else {
        width *= 0.99;
        figures.clear();
      }
    }
    return figures;
  }
}
