package dev.nonet.print.book;

import dev.nonet.generate.Generated;
import dev.nonet.model.Checkpoint;
import dev.nonet.print.canvas.Anchor;
import dev.nonet.print.canvas.Canvas;
import dev.nonet.print.canvas.Colour;
import dev.nonet.print.canvas.Pen;
import dev.nonet.print.canvas.Point;
import dev.nonet.print.canvas.TextStyle;
import dev.nonet.print.draw.DrawingContent;
import dev.nonet.print.draw.Note;
import dev.nonet.print.page.Figure;
import dev.nonet.print.page.Flow;
import dev.nonet.print.page.PageStyle;
import dev.nonet.print.page.Paragraph;
import dev.nonet.print.page.TitledScene;
import dev.nonet.print.page.Typography;
import dev.nonet.puzzle.Position;
import java.awt.Shape;
import java.awt.geom.Line2D;
import java.util.List;
import java.util.SortedMap;
import java.util.function.Consumer;
import java.util.function.IntUnaryOperator;

/** Sets the pages that are mostly words: titles, contents, rules and hints. */
record TextPages(PageStyle style) {
  static final String HINTS = "Hints";
  static final String RULES = "Rules";

  private static final double TEXT = 11;
  private static final double GAP = 22;

  /** The side of a cell in an example, in points, where there is room. */
  private static final double EXAMPLE_CELL = 40;

  private Typography type() {
    return style.type();
  }

  private Flow flowUnder(String heading, String section) {
    Flow flow = new Flow(style.bodyWidth(), style.bodyHeight(section));
    flow.skip(TEXT);
    flow.add(heading, type().title(22));
    flow.skip(TEXT / 2);
    return flow;
  }

  /** Sets a title page, or the first page of a chapter. All but the title may be empty. */
  List<Consumer<Canvas>> opening(String title, String subtitle, String author) {
    double width = style.bodyWidth();
    double height = style.fullHeight();
    double size = Math.max(20, width / 11);
    TextStyle bold = type().title(size);
    // A word is rather set smaller than parted. Scripts without spaces may be parted anywhere.
    for (String word : title.split("[ \\p{IsHan}\\p{IsHiragana}\\p{IsKatakana}]+", -1)) {
      bold = type().title(Math.max(size / 2, bold.fitting(word, width - 1).size()));
    }
    Flow flow = new Flow(width, height);
    flow.skip(0.22 * height);
    flow.add(type().fitting(title, bold, width, 0.3 * height), width / 2, Anchor.MIDDLE);
    Shape rule = new Line2D.Double(0.35 * width, 0.6 * size, 0.65 * width, 0.6 * size);
    flow.add(1.2 * size, canvas -> canvas.stroke(rule, Pen.sharp(Colour.BORDER, 1.5)));
    flow.add(
        type().fitting(subtitle, type().subtitle(0.5 * size), width, 0.15 * height),
        width / 2,
        Anchor.MIDDLE);
    Paragraph name = type().fitting(author, type().subtitle(0.5 * size), width, 0.12 * height);
    flow.skip(Math.max(TEXT, flow.roomLeft() - name.height() - 0.12 * height));
    flow.add(name, width / 2, Anchor.MIDDLE);
    return flow.pages();
  }

  /** Sets paragraphs at the foot of a page. */
  List<Consumer<Canvas>> imprint(List<String> lines) {
    TextStyle small = type().subtitle(9);
    List<Paragraph> paragraphs =
        lines.stream()
            .map(it -> Paragraph.of(it.isEmpty() ? " " : it, small, style.bodyWidth()))
            .toList();
    Flow flow = new Flow(style.bodyWidth(), style.fullHeight());
    flow.skip(
        Math.max(
            0, flow.roomLeft() - 1 - paragraphs.stream().mapToDouble(Paragraph::height).sum()));
    paragraphs.forEach(it -> flow.add(it, 0, Anchor.START));
    return flow.pages();
  }

  /** Sets the contents. The page of each line is asked for only when that is painted. */
  List<Consumer<Canvas>> contents(List<String> lines, IntUnaryOperator pageOfLine) {
    Flow flow = flowUnder("Contents", "");
    TextStyle text = type().text(TEXT + 1);
    double width = style.bodyWidth();
    double room = width - text.width(" . . 0000");
    for (int i = 0; i < lines.size(); i++) {
      int line = i;
      Paragraph title = Paragraph.of(lines.get(line), type().subtitle(text.size()), room);
      double end = title.style().width(title.lines().get(title.lines().size() - 1));
      flow.skip(0.4 * text.size());
      flow.add(title, 0, Anchor.START);
      flow.add(
          0,
          canvas -> {
            String page = Integer.toString(pageOfLine.applyAsInt(line));
            double baseline = -0.3 * text.size();
            Shape leader =
                new Line2D.Double(
                    width - text.width("0000"), baseline, end + text.size() / 2, baseline);
            canvas.stroke(
                leader, Pen.round(Colour.TEXT, text.size() / 12).dashed(0.01, text.size() / 2.5));
            canvas.text(page, new Point(width, baseline), Anchor.END, text);
          });
    }
    return flow.pages();
  }

  List<Consumer<Canvas>> hints(SortedMap<Long, BookPuzzle> byNumber) {
    Flow flow =
        style.hasRunningHead()
            ? flowUnder(HINTS, HINTS)
            : new Flow(style.bodyWidth(), style.bodyHeight(HINTS));
    TextStyle text = type().text(TEXT - 1);
    TextStyle bold = TextStyle.bold(text.size(), Colour.TEXT);
    flow.add(
        "r4c7 is the cell in row 4 and column 7. Rows count from the top, columns from the left,"
            + " and boxes or regions in reading order.",
        text);
    double column = bold.width(byNumber.lastKey().toString());
    double indent = column + 0.8 * text.size();
    byNumber.forEach(
        (number, puzzle) -> {
          Paragraph hint = Paragraph.of(puzzle.hint(), text, style.bodyWidth() - indent);
          flow.skip(0.6 * text.size());
          flow.require(Math.min(hint.height(), style.bodyHeight(HINTS)));
          flow.add(
              0,
              canvas ->
                  canvas.text(number.toString(), new Point(column, text.size()), Anchor.END, bold));
          flow.add(hint, indent, Anchor.START);
        });
    return flow.pages();
  }

  List<Consumer<Canvas>> rules(String heading, RulesPage page, boolean tintsCages) {
    Flow flow = flowUnder(heading, RULES);
    double size = type().text(TEXT).size();
    page.rules().forEach(note -> flow.add(note, size));
    Generated example = page.example();
    if (example == null) {
      return flow.pages();
    }
    DrawingContent puzzle =
        new DrawingContent(Position.of(example.puzzle()), Colour.ENTRY, false, null, tintsCages);
    List<Figure> figures = figures(puzzle, puzzle.solved(example.solution()));
    if (!figures.isEmpty()) {
      page.remarks().forEach(it -> flow.add(Note.paragraph(it), size));
      double step = figures.get(0).width() + GAP;
      double left = (style.bodyWidth() + GAP - figures.size() * step) / 2;
      flow.skip(TEXT);
      flow.add(
          figures.get(0).height(),
          canvas -> {
            for (int i = 0; i < figures.size(); i++) {
              figures.get(i).paint(canvas, new Point(left + i * step, 0));
            }
          });
    }
    return flow.pages();
  }

  /** Returns a puzzle beside its solution, or only that if large print leaves no room for both. */
  private List<Figure> figures(DrawingContent puzzle, DrawingContent solved) {
    double room = style.bodyHeight(RULES);
    double usual = EXAMPLE_CELL * puzzle.scene(Checkpoint.unlimited()).bounds().getWidth();
    // Half of a grid's outline lies outside its figure.
    double whole = style.bodyWidth() - 4;
    double half = (whole - GAP) / 2;
    for (double width = Math.min(usual, half); width <= whole; width *= 1.04) {
      List<Figure> figures =
          width <= half
              ? List.of(figure(puzzle, "Example", width), figure(solved, "Solution", width))
              : List.of(figure(solved, "Solved example", width));
      if (figures.stream().allMatch(it -> it.height() <= room && it.keepsTo(type()))) {
        return figures;
      }
    }
    return List.of();
  }

  private Figure figure(DrawingContent drawing, String heading, double width) {
    TitledScene titled = new TitledScene(drawing.scene(Checkpoint.unlimited()), heading, "");
    return new Figure(titled, width, TEXT, type(), Figure.Below.NOTHING);
  }
}
