package dev.nonet.print.page;

import dev.nonet.print.canvas.Anchor;
import dev.nonet.print.canvas.Canvas;
import dev.nonet.print.canvas.Point;
import dev.nonet.print.canvas.TextStyle;
import java.util.function.Consumer;

/**
 * What all pages of a book share: their size, their head and their number. Lengths are in points. A
 * <em>section</em> is the name of the part to which a page belongs, and may be empty.
 *
 * @param margins those of a right-hand page, with any gutter
 * @param faces whether left-hand pages mirror right-hand ones
 * @param hasRunningHead whether the title is small, as it has a page of its own
 */
public record PageStyle(
    double width,
    double height,
    Margins margins,
    boolean faces,
    Typography type,
    String title,
    boolean hasRunningHead) {
  private static final double TITLE_ROOM = 40;
  private static final double SPACE_BELOW_HEAD = 10;
  private static final double SMALL_TYPE = 9;

  /** Returns the width between the margins. */
  public double bodyWidth() {
    return width - margins.left() - margins.right();
  }

  /** Returns the height between the margins. */
  public double fullHeight() {
    return height - margins.top() - margins.bottom();
  }

  /** Returns the height between the head of a page and its number. */
  public double bodyHeight(String section) {
    return fullHeight() - headHeight(section) - type.text(SMALL_TYPE).size() - 8;
  }

  private Paragraph titleInHead() {
    if (hasRunningHead) {
      // Beside a section in large print, too little of a title would be left.
      return Paragraph.oneLine(
          type.isLarge() ? "" : title, type.subtitle(SMALL_TYPE), 0.6 * bodyWidth());
    }
    return type.fitting(title, type.title(17), bodyWidth(), TITLE_ROOM);
  }

  private Paragraph sectionInHead(String section) {
    return hasRunningHead
        ? Paragraph.oneLine(
            section, type.subtitle(SMALL_TYPE), 0.95 * bodyWidth() - titleInHead().width())
        : Paragraph.oneLine(section, type.subtitle(13), bodyWidth());
  }

  private double headHeight(String section) {
    double head =
        hasRunningHead
            ? type.text(SMALL_TYPE).size() * Paragraph.LEADING
            : titleInHead().height() + sectionInHead(section).height();
    return head == 0 ? 0 : head + SPACE_BELOW_HEAD;
  }

  private boolean isLeftHand(int number) {
    return faces && number % 2 == 0;
  }

  /** Returns the part of a page that lies between its margins. */
  Canvas withinMargins(Canvas page, int number) {
    return page.zoom(
        new Point(isLeftHand(number) ? margins.right() : margins.left(), margins.top()), 1);
  }

  /** Paints the head, the body and the number. The section and the number go to the outer edge. */
  void paint(Canvas page, int number, String section, Consumer<Canvas> body) {
    Canvas canvas = withinMargins(page, number);
    Anchor outer = isLeftHand(number) ? Anchor.START : Anchor.END;
    if (hasRunningHead) {
      Anchor inner = isLeftHand(number) ? Anchor.END : Anchor.START;
      titleInHead().paint(canvas, at(inner, 0), inner);
      sectionInHead(section).paint(canvas, at(outer, 0), outer);
    } else {
      Paragraph head = titleInHead();
      head.paint(canvas, at(Anchor.MIDDLE, 0), Anchor.MIDDLE);
      sectionInHead(section).paint(canvas, at(Anchor.MIDDLE, head.height()), Anchor.MIDDLE);
    }
    body.accept(canvas.zoom(new Point(0, headHeight(section)), 1));
    Anchor side = faces ? outer : Anchor.MIDDLE;
    TextStyle folio = type.text(SMALL_TYPE);
    canvas.text(
        Integer.toString(number), at(side, fullHeight() - 0.25 * folio.size()), side, folio);
  }

  private Point at(Anchor side, double y) {
    return new Point(side.along(bodyWidth()), y);
  }
}
