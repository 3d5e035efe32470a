package dev.nonet.print.canvas;

import java.awt.Shape;
import java.awt.geom.PathIterator;
import java.awt.geom.Rectangle2D;
import java.math.BigDecimal;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/**
 * A canvas that writes SVG. Colours are attributes, which any style sheet overrides, and each
 * element has a class for its colour, such as {@code fill-given} or {@code stroke-border}.
 */
public final class Svg implements Canvas {
  private static final String FAMILY = "Nonet Sans";

  private static final String USERS_FAMILY = "Nonet Title";
  private static final String FONT_FACE =
      "@font-face{font-family:'%s';font-weight:%s;src:url(data:font/ttf;base64,%s)}\n";

  private final StringBuilder body = new StringBuilder();
  private final Map<Typeface, Set<Integer>> characters = new LinkedHashMap<>();

  private Svg() {}

  /**
   * Returns the document for a drawing, with a name for those who cannot see it.
   *
   * @param scale the length of the drawing's unit when it is shown
   * @param unit that of the scale, as CSS spells it, or nothing for pixels
   */
  public static String of(
      double width,
      double height,
      double scale,
      String unit,
      String name,
      Consumer<Canvas> drawing) {
    Svg svg = new Svg();
    svg.fill(new Rectangle2D.Double(0, 0, width, height), Colour.PAPER);
    drawing.accept(svg);
    return "<svg xmlns=\"http://www.w3.org/2000/svg\" class=\"nonet\" role=\"img\""
        + attribute("width", number(width * scale) + unit)
        + attribute("height", number(height * scale) + unit)
        + attribute("viewBox", "0 0 " + number(width) + " " + number(height))
        + attribute("font-family", "'" + FAMILY + "', 'DejaVu Sans Condensed', Arial, sans-serif")
        + (">\n<title>" + escape(name) + "</title>\n")
        + ("<style>\n" + svg.fonts() + "</style>\n")
        + svg.body
        + "</svg>\n";
  }

  /** Returns bare elements, for a page that has its own frame, paper and fonts. */
  public static String elements(Consumer<Canvas> drawing) {
    Svg svg = new Svg();
    drawing.accept(svg);
    return svg.body.toString();
  }

  private String fonts() {
    StringBuilder rules = new StringBuilder();
    characters.forEach(
        (face, used) -> {
          String data = Base64.getEncoder().encodeToString(face.subset(used));
          rules.append(
              FONT_FACE.formatted(face.isBuiltIn() ? FAMILY : USERS_FAMILY, face.weight(), data));
        });
    return rules.toString();
  }

  @Override
  public void fill(Shape shape, Colour colour) {
    body.append("<path").append(paint("fill", colour)).append(path(shape)).append("/>\n");
  }

  @Override
  public void stroke(Shape shape, Pen pen) {
    body.append("<path").append(paint("stroke", pen.colour())).append(" fill=\"none\"");
    body.append(attribute("stroke-width", number(pen.width())));
    if (pen.isRound()) {
      body.append(" stroke-linecap=\"round\" stroke-linejoin=\"round\"");
    }
    if (!pen.dashes().isEmpty()) {
      String dashes = pen.dashes().stream().map(Svg::number).collect(Collectors.joining(" "));
      body.append(attribute("stroke-dasharray", dashes));
    }
    body.append(path(shape)).append("/>\n");
  }

  @Override
  public void text(String text, Point at, Anchor anchor, TextStyle style) {
    text.codePoints().forEach(characters.computeIfAbsent(style.face(), it -> new TreeSet<>())::add);
    body.append("<text")
        .append(paint("fill", style.colour()))
        .append(attribute("x", number(at.x())))
        .append(attribute("y", number(at.y())))
        .append(style.face().isBuiltIn() ? "" : attribute("font-family", "'" + USERS_FAMILY + "'"))
        .append(attribute("font-size", number(style.size())))
        .append(attribute("font-weight", Integer.toString(style.face().weight())))
        .append(attribute("text-anchor", anchor.name().toLowerCase(Locale.ROOT)))
        .append('>')
        .append(escape(text))
        .append("</text>\n");
  }

  @Override
  public void group(String classes, Consumer<Canvas> marks) {
    body.append("<g").append(attribute("class", classes)).append(">\n");
    marks.accept(this);
    body.append("</g>\n");
  }

  private static String paint(String property, Colour colour) {
    return attribute("class", property + "-" + colour.id()) + attribute(property, colour.hex());
  }

  private static String path(Shape shape) {
    StringBuilder data = new StringBuilder();
    float[] coordinates = new float[6];
    for (PathIterator path = shape.getPathIterator(null); !path.isDone(); path.next()) {
      int segment = path.currentSegment(coordinates);
      // In the order of PathIterator's constants: move, line, quadratic, cubic, close.
      data.append("MLQCZ".charAt(segment));
      int count = segment == PathIterator.SEG_CLOSE ? 0 : 2 * Math.max(1, segment);
      for (int i = 0; i < count; i++) {
        data.append(i == 0 ? "" : " ").append(number(coordinates[i]));
      }
    }
    return attribute("d", data.toString());
  }

  private static String attribute(String name, String value) {
    return " " + name + "=\"" + escape(value) + "\"";
  }

  private static String number(double value) {
    return BigDecimal.valueOf(Math.round(value * 100), 2).stripTrailingZeros().toPlainString();
  }

  private static String escape(String text) {
    return text.replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace(">", "&gt;")
        .replace("\"", "&quot;");
  }
}
