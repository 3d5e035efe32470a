package dev.nonet.print.page;

import dev.nonet.print.canvas.Canvas;
import dev.nonet.print.canvas.Pdf;
import java.io.IOException;
import java.util.List;
import java.util.function.Consumer;

/** The pages of a book in the making. They are numbered from 1, blank ones included. */
public record Pages(Pdf pdf, PageStyle style) {
  /** Returns the number that the next page will have. */
  public int next() {
    return pdf.pageCount() + 1;
  }

  /**
   * Adds a page that stays blank unless it is {@linkplain #fill filled}, and returns its number.
   */
  public int addBlank() {
    return pdf.addPage(style.width(), style.height());
  }

  /** Makes the next page a right-hand one, if pages face each other. */
  public void turnToRightHand() {
    if (style.faces() && next() % 2 == 0) {
      addBlank();
    }
  }

  /** Adds a page with a head and a number. The origin of the body is its top left corner. */
  public void add(String section, Consumer<Canvas> body) throws IOException {
    fill(addBlank(), section, body);
  }

  public void fill(int number, String section, Consumer<Canvas> body) throws IOException {
    pdf.draw(number, canvas -> style.paint(canvas, number, section, body));
  }

  public void addAll(String section, List<Consumer<Canvas>> bodies) throws IOException {
    for (Consumer<Canvas> body : bodies) {
      add(section, body);
    }
  }

  /** Adds pages without a head or a number. Their origin is the corner of the margins. */
  public void addBare(List<Consumer<Canvas>> bodies) throws IOException {
    for (Consumer<Canvas> body : bodies) {
      int number = addBlank();
      pdf.draw(number, canvas -> body.accept(style.withinMargins(canvas, number)));
    }
  }
}
