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

/** Notes set in lines. Those that do not stand alone run together. */
record Caption(List<Line> lines, TextStyle style) {
  /** The width of a sample and of one of its cells, in sizes of the type. */
  private static final double SAMPLE_WIDTH = 4.1;

  private static final double SAMPLE_CELL = 1.3;

  /** A line, whose indent leaves room for the sample of its paragraph. */
  record Line(String text, TextStyle style, double indent, @Nullable Consumer<Canvas> sample) {}

  static Caption of(List<Note> notes, double size, double width, Checkpoint checkpoint) {
    TextStyle style = TextStyle.regular(size, Colour.TEXT);
    List<Line> lines = new ArrayList<>();
    StringJoiner paragraph = new StringJoiner(" ");
    for (int i = 0; i < notes.size(); i++) {
      checkpoint.poll();
      Note note = notes.get(i);
      paragraph.add(note.text());
      if (note.standsAlone() || i + 1 == notes.size() || notes.get(i + 1).standsAlone()) {
        Consumer<Canvas> sample = note.sample();
        double indent = sample == null ? 0 : SAMPLE_WIDTH * size;
        TextStyle own = note.isBold() ? TextStyle.bold(size, Colour.TEXT) : style;
        for (String text : Paragraph.of(paragraph.toString(), own, width - indent).lines()) {
          lines.add(new Line(text, own, indent, sample));
          sample = null;
        }
        paragraph = new StringJoiner(" ");
      }
    }
    return new Caption(lines, style);
  }

  /** Sets notes at the given size, or as much smaller as it takes and may be to fit a box. */
  static Caption fitting(
      List<Note> notes,
      double size,
      double least,
      double width,
      double height,
      Checkpoint checkpoint) {
    Caption caption = of(notes, Math.max(least, size), width, checkpoint);
    while (caption.height() > height && caption.style.size() * 0.95 >= least) {
      caption = of(notes, caption.style.size() * 0.95, width, checkpoint);
    }
    return caption;
  }

  /** Returns how many of some notes fit a box, from the first on. */
  static int countFitting(
      List<Note> notes, double size, double width, double height, Checkpoint checkpoint) {
    int count = 0;
    while (count < notes.size()
        && of(notes.subList(0, count + 1), size, width, checkpoint).height() <= height) {
      count++;
    }
    return count;
  }

  /** Returns it in parts of at most this height. */
  List<Caption> split(double height) {
    int most = Math.max(1, (int) ((height - gap()) / leading()));
    List<Caption> parts = new ArrayList<>();
    for (int first = 0; first < lines.size(); first += most) {
      parts.add(new Caption(lines.subList(first, Math.min(lines.size(), first + most)), style));
    }
    return parts;
  }

  /** Returns its height with the gap above it, or 0 if there are no notes. */
  double height() {
    return lines.isEmpty() ? 0 : gap() + lines.size() * leading();
  }

  double width() {
    return lines.stream().mapToDouble(it -> it.indent + it.style.width(it.text)).max().orElse(0);
  }

  private double leading() {
    return Paragraph.LEADING * style.size();
  }

  private double gap() {
    return 0.7 * style.size();
  }

  void paint(Canvas canvas, Point topLeft) {
    double size = style.size();
    Point at = topLeft.plus(0, gap());
    for (Line line : lines) {
      Consumer<Canvas> sample = line.sample();
      if (sample != null) {
        sample.accept(canvas.zoom(at.plus(1.85 * size, 0.66 * size), SAMPLE_CELL * size));
      }
      canvas.text(line.text, at.plus(line.indent, size), Anchor.START, line.style);
      at = at.plus(0, leading());
    }
  }
}
