package dev.nonet.print.page;

import dev.nonet.print.canvas.Canvas;
import dev.nonet.print.canvas.Point;
import dev.nonet.print.draw.Note;
import dev.nonet.print.draw.Scene;
import java.util.ArrayList;
import java.util.List;

/** The places for figures on a page, in rows and columns. Lengths are in points. */
final class FigurePlaces {
  private static final double GAP = 22;

  /** A 4x4 that filled a page would look like a mistake. */
  private static final double WIDEST_CELL = 64;

  /** The width of a grid's outline, in cells. Half of it lies outside the drawing on each side. */
  private static final double OUTLINE = 0.11;

  /** In less room, a heading and a caption would leave nothing for their drawing. */
  private static final double SMALLEST_PLACE = 64;

  private static final Note RUNS_ON = Note.paragraph("More rules follow after this page.");

  private final int count;
  private final int columns;
  private final double width;
  private final double height;
  private final double headingSize;
  private final Typography type;

  /** A drawing with the notes below it, and those that must follow after its page. */
  record Placed(TitledScene titled, double captionRoom, List<Note> below, List<Note> after) {
    double widthInCells() {
      return titled.scene().bounds().getWidth();
    }

    /** A tall drawing is narrower than the others, or it would make them all small. */
    double shareOfWidth() {
      return Math.min(1, 1.25 * widthInCells() / titled.scene().bounds().getHeight());
    }
  }

  /** Takes 1, 2, 4, 6 or 12 as the count. */
  FigurePlaces(int count, PageStyle style, String section) {
    this.count = count;
    type = style.type();
    columns = count <= 2 ? 1 : count <= 6 ? 2 : 3;
    width = (style.bodyWidth() + GAP) / columns - GAP;
    height = (style.bodyHeight(section) + GAP / 2) * columns / count - GAP / 2;
    headingSize =
        switch (count) {
          case 1 -> type.isLarge() ? 18 : 14;
          case 2 -> 12;
          case 4 -> 11;
          case 6 -> 10;
          default -> 9;
        };
  }

  int count() {
    return count;
  }

  boolean areTooSmall() {
    return Math.min(width, height) < SMALLEST_PLACE;
  }

  Placed place(TitledScene titled, List<Note> notes) {
    Placed placed = place(titled, notes, 0.3);
    // The caption yields to a drawing that needs the room for its large print.
    return type.isLarge() && count == 1 && !notes.isEmpty() && !alone(placed).keepsTo(type)
        ? place(titled, notes, 0.06)
        : placed;
  }

  private Placed place(TitledScene titled, List<Note> notes, double share) {
    Scene scene = titled.scene();
    // A wide drawing leaves more than its share to its caption.
    double drawing = width * scene.bounds().getHeight() / scene.bounds().getWidth();
    double room = Math.max(share * height, 0.9 * height - drawing);
    double size = type.text(Typography.SMALL).size();
    double across = Math.min(width, 0.75 * height);
    int fitting = Caption.countFitting(notes, size, across, room, scene.checkpoint());
    if (fitting == notes.size()) {
      return new Placed(titled, room, notes, List.of());
    }
    double rest = room - Paragraph.LEADING * size;
    fitting = Caption.countFitting(notes, size, across, rest, scene.checkpoint());
    List<Note> below = new ArrayList<>(notes.subList(0, fitting));
    below.add(RUNS_ON);
    return new Placed(titled, room, below, notes.subList(fitting, notes.size()));
  }

  /** Returns the figure of a drawing that need not be as wide as any other. */
  Figure alone(Placed drawing) {
    return alike(List.of(drawing)).get(0);
  }

  boolean holds(Figure figure) {
    return figure.height() <= height && figure.keepsTo(type);
  }

  /** Returns figures of one width: the largest at which each fits its place. */
  private List<Figure> alike(List<Placed> drawings) {
    double widest =
        drawings.stream()
            .mapToDouble(it -> it.widthInCells() / it.shareOfWidth())
            .max()
            .orElseThrow();
    double fewest = drawings.stream().mapToDouble(Placed::widthInCells).min().orElseThrow();
    double common = Math.min(width * fewest / (fewest + OUTLINE), widest * WIDEST_CELL);
    List<Figure> figures = new ArrayList<>();
    while (figures.size() < drawings.size()) {
      Placed next = drawings.get(figures.size());
      // Once the drawings have lost some width, a caption may spread beyond its own.
      double across = common < 0.75 * height ? width : common;
      Figure.Below below = new Figure.Below(next.below, across, next.captionRoom);
      Figure figure =
          new Figure(next.titled, common * next.shareOfWidth(), headingSize, type, below);
      if (figure.height() <= height || common < SMALLEST_PLACE / 4) {
        figures.add(figure);
      } else {
        common *= 0.99;
        figures.clear();
      }
    }
    return figures;
  }

  void paint(Canvas body, List<Placed> drawings) {
    // In large print, no figure may shrink for the sake of another.
    List<Figure> figures =
        type.isLarge() ? drawings.stream().map(this::alone).toList() : alike(drawings);
    double spare = height - figures.stream().mapToDouble(Figure::height).max().orElseThrow();
    for (int i = 0; i < figures.size(); i++) {
      int row = i / columns;
      double x = (i % columns) * (width + GAP) + (width - figures.get(i).width()) / 2;
      figures.get(i).paint(body, new Point(x, row * (height + GAP / 2) + spare / 3));
    }
  }
}
