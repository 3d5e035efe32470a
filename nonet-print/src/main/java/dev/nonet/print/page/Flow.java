package dev.nonet.print.page;

import dev.nonet.model.Checkpoint;
import dev.nonet.print.canvas.Anchor;
import dev.nonet.print.canvas.Canvas;
import dev.nonet.print.canvas.Point;
import dev.nonet.print.canvas.TextStyle;
import dev.nonet.print.draw.Note;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Text and figures, set one below another on as many pages as they take. */
public final class Flow {
  private final double width;
  private final double height;
  private final List<List<Consumer<Canvas>>> pages = new ArrayList<>();
  private double used;

  public Flow(double width, double height) {
    this.width = width;
    this.height = height;
    pages.add(new ArrayList<>());
  }

  /** Leaves a space, unless the page ends there. */
  public void skip(double space) {
    used += space;
  }

  /** Starts a new page unless this one has so much room left, or no page has. */
  public void require(double room) {
    if (used + room > height && room <= height) {
      turn();
    }
  }

  private void turn() {
    if (!pages.get(pages.size() - 1).isEmpty()) {
      pages.add(new ArrayList<>());
    }
    used = 0;
  }

  /** Adds something that is not parted, and whose origin is its top left corner. */
  public void add(double tall, Consumer<Canvas> marks) {
    if (used + tall > height) {
      turn();
    }
    Point top = new Point(0, used);
    pages.get(pages.size() - 1).add(canvas -> marks.accept(canvas.zoom(top, 1)));
    used += tall;
  }

  /** Adds a paragraph, which is parted only if no page holds it. */
  public void add(Paragraph paragraph, double x, Anchor anchor) {
    require(paragraph.height());
    for (String text : paragraph.lines()) {
      Paragraph line = new Paragraph(List.of(text), paragraph.style());
      add(line.height(), canvas -> line.paint(canvas, new Point(x, 0), anchor));
    }
  }

  public void add(String text, TextStyle style) {
    add(Paragraph.of(text, style, width), 0, Anchor.START);
  }

  /** Adds a paragraph with its sample, as a caption has it. */
  public void add(Note note, double size) {
    for (Caption part :
        Caption.of(List.of(note), size, width, Checkpoint.unlimited()).split(height)) {
      add(part.height(), canvas -> part.paint(canvas, new Point(0, 0)));
    }
  }

  /** Returns the height that the last page has left. */
  public double roomLeft() {
    return height - used;
  }

  public List<Consumer<Canvas>> pages() {
    return pages.stream()
        .<Consumer<Canvas>>map(page -> canvas -> page.forEach(marks -> marks.accept(canvas)))
        .toList();
  }
}
