package dev.nonet.print.page;

import dev.nonet.model.Checkpoint;
import dev.nonet.print.canvas.Anchor;
import dev.nonet.print.canvas.Canvas;
import dev.nonet.print.canvas.Colour;
import dev.nonet.print.canvas.Point;
import dev.nonet.print.canvas.TextStyle;
import dev.nonet.print.draw.Note;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The notes under a drawing: first those that stand alone, then the rest run together. */
final class Caption {
  /** The width of a sample and of one of its cells, in sizes of the type. */
  private static final double SAMPLE_WIDTH = 4.1;

  private static final double SAMPLE_CELL = 1.3;

  private final List<NoteParagraph> paragraphs = new ArrayList<>();
  private final double size;

  /** A paragraph, indented if it has a sample. */
  private record NoteParagraph(Paragraph text, @Nullable Consumer<Canvas> sample) {}

  private Caption(List<Note> notes, double size, double width) {
    this.size = size;
    TextStyle style = TextStyle.regular(size, Colour.TEXT);
    StringJoiner rest = new StringJoiner(" ");
    for (Note note : notes) {
      if (note.standsAlone()) {
        double room = width - indent(note.sample());
        paragraphs.add(new NoteParagraph(Paragraph.of(note.text(), style, room), note.sample()));
      } else {
        rest.add(note.text());
      }
    }

    paragraphs.add(new NoteParagraph(Paragraph.of(rest.toString(), style, width), null));
  }

  /** Sets notes at the given size, or as much smaller as it takes to fit a box. */
  static Caption fitting(
      List<Note> notes, double size, double width, double height, Checkpoint checkpoint) {
    Caption caption = new Caption(notes, size, width);
    while (caption.height() > height) {
      checkpoint.poll();
      caption = new Caption(notes, caption.size * 0.95, width);
    }
    return caption;
  }

  /** Returns its height with the gap above it, or 0 if there are no notes. */
  double height() {
    double text = paragraphs.stream().mapToDouble(paragraph -> paragraph.text().height()).sum();
    return text == 0 ? 0 : text + gap();
  }

  double width() {
    return paragraphs.stream()
        .mapToDouble(paragraph -> indent(paragraph.sample()) + paragraph.text().width())
        .max()
        .orElse(0);
  }

  private double indent(@Nullable Consumer<Canvas> sample) {
    return sample == null ? 0 : SAMPLE_WIDTH * size;
  }

  private double gap() {
    return 0.7 * size;
  }

  void paint(Canvas canvas, Point topLeft) {
    Point at = topLeft.plus(0, gap());
    for (NoteParagraph paragraph : paragraphs) {
      Consumer<Canvas> sample = paragraph.sample();
      if (sample != null) {
        sample.accept(canvas.zoom(at.plus(1.85 * size, 0.66 * size), SAMPLE_CELL * size));
      }
      paragraph.text().paint(canvas, at.plus(indent(sample), 0), Anchor.START);
      at = at.plus(0, paragraph.text().height());
    }
  }
}
