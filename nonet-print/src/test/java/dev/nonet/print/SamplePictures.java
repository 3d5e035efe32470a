package dev.nonet.print;

import dev.nonet.format.Puzzles;
import dev.nonet.print.canvas.Typeface;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Layout;
import dev.nonet.puzzle.Position;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.Shape;
import dev.nonet.solve.Solver;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.xpath.XPathConstants;
import javax.xml.xpath.XPathFactory;
import org.w3c.dom.Document;
import org.w3c.dom.NodeList;
import org.xml.sax.InputSource;

/** Puzzles for the tests, and ways to look into what is drawn. */
final class SamplePictures {
  static final Puzzle CLASSIC =
      Puzzles.parse(
          ".4.....51.2...4...56...13.....6.5..87...2...54..9.8.....14...97...8...4.89.....3.");
  static final Grid SOLUTION = Solver.create().solve(CLASSIC).solution().orElseThrow();

  /** The regular built-in font, as a user's. */
  static final TitleFont FONT = regularFont();

  /** The regular built-in font has this letter, but the bold one does not. */
  static final String RARE_LETTER = "\uD835\uDDA0";

  private SamplePictures() {}

  private static TitleFont regularFont() {
    try (InputStream in = Typeface.class.getResourceAsStream("DejaVuSansCondensed.ttf")) {
      return TitleFont.read(in);
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  static Picture picture(Puzzle puzzle) {
    return Picture.of(Position.of(puzzle));
  }

  static Picture withRules(String... rules) {
    return withRules(Layout.CLASSIC, rules);
  }

  static Picture withRules(Layout layout, String... rules) {
    Shape shape = layout.shape();
    List<Rule> parsed = Arrays.stream(rules).map(rule -> Rule.parse(shape, rule)).toList();
    return picture(Puzzle.of(layout, Grid.empty(shape)).withRules(parsed));
  }

  /** Returns the text of each node of a picture's SVG that a path selects. */
  static List<String> select(Picture picture, String path) {
    try {
      Document svg =
          DocumentBuilderFactory.newInstance()
              .newDocumentBuilder()
              .parse(new InputSource(new StringReader(picture.svg())));
      NodeList nodes =
          (NodeList)
              XPathFactory.newInstance().newXPath().evaluate(path, svg, XPathConstants.NODESET);
      return IntStream.range(0, nodes.getLength())
          .mapToObj(i -> nodes.item(i).getTextContent())
          .toList();
    } catch (Exception malformed) {
      throw new AssertionError(malformed);
    }
  }

  static List<String> texts(Picture picture, String classes) {
    return select(picture, "//g[starts-with(@class, '" + classes + "')]/text");
  }

  /** Returns the outline or the text of each mark with these classes. */
  static List<String> marks(Picture picture, String classes) {
    String group = "//g[@class='" + classes + "']";
    return select(picture, group + "/path/@d | " + group + "/text");
  }

  static String caption(Picture picture) {
    return String.join(" ", texts(picture, "caption"));
  }

  static byte[] pdf(Book book, List<Picture> pictures) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    book.write(pictures, out);
    return out.toByteArray();
  }
}
