package dev.nonet.print.page;

import dev.nonet.print.canvas.Anchor;
import dev.nonet.print.canvas.Canvas;
import dev.nonet.print.canvas.Colour;
import dev.nonet.print.canvas.Pdf;
import dev.nonet.print.canvas.Point;
import dev.nonet.print.canvas.TextStyle;
import dev.nonet.print.draw.Scene;
import dev.nonet.puzzle.Puzzle;
import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Lays out the pages of a book, one at a time, and numbers them. Lengths are in points. */
public final class Pages {
  private static final double MARGIN = 48;
  private static final double GUTTER = 22;
  private static final double FOOT = 22;
  private static final double TITLE_ROOM = 40;

  /** A 4x4 that filled a page would look like a mistake. */
  private static final double WIDEST_CELL = 64;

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
    int size = puzzle.layout().size();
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
    String folio = Integer.toString(++number);
    Paragraph section =
        Paragraph.of(areAnswers ? "Answers" : "", TextStyle.regular(13, Colour.TEXT), width);
    double head = title.height() + section.height();
    double top = MARGIN + (head == 0 ? 0 : head + 10);
    Rectangle2D body =
        new Rectangle2D.Double(MARGIN, top, width - 2 * MARGIN, height - MARGIN - FOOT / 2 - top);
    pdf.addPage(
        width,
        height,
        canvas -> {
          title.paint(canvas, new Point(width / 2, MARGIN), Anchor.MIDDLE);
          section.paint(canvas, new Point(width / 2, MARGIN + title.height()), Anchor.MIDDLE);
          paintFigures(canvas, drawings, Plan.of(perPage), body, !areAnswers);
          Point foot = new Point(width / 2, height - MARGIN + FOOT / 2);
          canvas.text(folio, foot, Anchor.MIDDLE, TextStyle.regular(9, Colour.TEXT));
        });
  }

  /** The figures of a page have one width: the largest at which each fits its place. */
  private static void paintFigures(
      Canvas canvas,
      List<TitledDrawing> drawings,
      Plan plan,
      Rectangle2D body,
      boolean hasCaptions) {
    double across = (body.getWidth() + GUTTER) / plan.columns();
    double down = (body.getHeight() + GUTTER / 2) / plan.rows();
    double room = down - GUTTER / 2;
    List<Scene> scenes =
        drawings.stream().map(titled -> titled.drawing().scene(titled.checkpoint())).toList();
    double widest = scenes.stream().mapToDouble(it -> it.bounds().getWidth()).max().orElseThrow();
    double width = Math.min(across - GUTTER, widest * WIDEST_CELL);
    List<Figure> figures = new ArrayList<>();
    while (figures.size() < drawings.size()) {
      int i = figures.size();
      // Once the drawings have lost some width, a caption may spread beyond its own.
      double captionWidth = width < 0.75 * room ? across - GUTTER : width;
      double captionRoom = hasCaptions ? 0.3 * room : 0;
      Figure figure =
          new Figure(drawings.get(i), scenes.get(i), width, plan.size(), captionWidth, captionRoom);
      if (figure.height() <= room) {
        figures.add(figure);
      } else {
        width *= 0.99;
        figures.clear();
      }
    }
    double spare = room - figures.stream().mapToDouble(Figure::height).max().orElseThrow();
    for (int i = 0; i < figures.size(); i++) {
      int row = i / plan.columns();
      double x = body.getX() + (i % plan.columns()) * across + (across - GUTTER - width) / 2;
      figures.get(i).paint(canvas, new Point(x, body.getY() + row * down + spare / 3));
    }
  }
}
