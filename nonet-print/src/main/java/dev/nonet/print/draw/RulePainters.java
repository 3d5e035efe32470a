package dev.nonet.print.draw;

import static dev.nonet.print.canvas.Colour.ARROW;
import static dev.nonet.print.canvas.Colour.CLUE;
import static dev.nonet.print.canvas.Colour.ENTROPIC;
import static dev.nonet.print.canvas.Colour.MODULAR;
import static dev.nonet.print.canvas.Colour.NABNER;
import static dev.nonet.print.canvas.Colour.PALINDROME;
import static dev.nonet.print.canvas.Colour.PAPER;
import static dev.nonet.print.canvas.Colour.PARITY;
import static dev.nonet.print.canvas.Colour.REGION_SUM;
import static dev.nonet.print.canvas.Colour.RENBAN;
import static dev.nonet.print.canvas.Colour.RENBAN_CORE;
import static dev.nonet.print.canvas.Colour.THERMO;
import static dev.nonet.print.canvas.Colour.WHISPER;
import static dev.nonet.print.canvas.Colour.WHISPER_DOT;
import static dev.nonet.print.canvas.Colour.ZIPPER;
import static dev.nonet.print.canvas.Pen.round;
import static dev.nonet.print.canvas.Pen.sharp;
import static dev.nonet.print.draw.CagePainter.DASHED;
import static dev.nonet.print.draw.CagePainter.DOTTED;
import static dev.nonet.print.draw.LineEnds.BULB;
import static dev.nonet.print.draw.LineEnds.CIRCLES;
import static dev.nonet.print.draw.LineEnds.DIAMONDS;
import static dev.nonet.print.draw.LineEnds.PLAIN;
import static dev.nonet.print.draw.LineEnds.SQUARE;
import static dev.nonet.print.draw.LineEnds.THIN;

import dev.nonet.model.Checkpoint;
import dev.nonet.print.canvas.Colour;
import dev.nonet.print.canvas.Pen;
import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.rules.RuleTypes;
import dev.nonet.puzzle.rules.type.RuleShape;
import dev.nonet.puzzle.rules.type.RuleType;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Map.Entry;
import java.util.Set;

/**
 * The table of painters, with a row for every type of rule that has a picture. A row names the
 * picture for the caption, and the rule itself supplies the words for what it asks.
 */
final class RulePainters {
  private static final Pen TUBE = round(THERMO, 0.26);

  private static final Map<String, RulePainter> BY_ID =
      Map.ofEntries(
          cage("cage", DASHED, "", "A dashed cage"),
          cage("all-different", DASHED, "", "A dashed cage"),
          cage("rellik", DASHED, "≠", "A dashed cage marked ≠"),
          cage("equality", DASHED, "=", "A dashed cage marked ="),
          cage("sum", DOTTED, "", "A dotted cage, repeats allowed"),
          cage("equal-sums", DOTTED, "Σ", "A set of cages marked Σ and one letter"),
          cage("same-values", DOTTED, "≡", "A set of cages marked ≡ and one letter"),
          row("contains", CagePainter.listing("%s…", "A dotted cage with digits and …")),
          row("contains-exactly", CagePainter.listing("[%s]", "A dotted cage with digits in [ ]")),
          row("look-and-say", CagePainter.listing("“%s”", "A dotted cage with a number in quotes")),

          // Lines that their ends tell apart.
          line("thermo", "A thermometer", BULB, TUBE),
          line(
              "slow-thermo", "A slow thermometer", BULB, TUBE, sharp(PAPER, 0.1).dashed(0.2, 0.13)),
          line("arrow", "An arrow", LineEnds.ARROW, THIN),
          row("pill-arrow", new PillArrowPainter()),
          line("between", "A between line", CIRCLES, THIN),
          line("double-arrow", "A double arrow", CIRCLES, sharp(ARROW, 0.2), sharp(PAPER, 0.1)),
          line("lockout", "A lockout line", DIAMONDS, round(REGION_SUM, 0.09)),
          line("value-indexer", "A dashed line from a square", SQUARE, THIN.dashed(0.14, 0.12)),
          line("count-distinct", "A solid line from a square", SQUARE, THIN),

          // Each of these has the colour that setters use, and a pattern for print without colour.
          line("whisper", "A whisper", PLAIN, round(WHISPER, 0.17), dots(WHISPER_DOT, 0.08)),
          unordered("renban", "A renban", round(RENBAN, 0.28), round(RENBAN_CORE, 0.21)),
          unordered("nabner", "A nabner", round(NABNER, 0.04), dots(NABNER, 0.18)),
          line("palindrome", "A palindrome", PLAIN, round(PARITY, 0.24), round(PALINDROME, 0.04)),
          line(
              "region-sum",
              "A region sum line",
              PLAIN,
              round(REGION_SUM, 0.04),
              sharp(REGION_SUM, 0.19).dashed(0.36, 0.14)),
          line(
              "zipper",
              "A zipper",
              PLAIN,
              round(ZIPPER, 0.06),
              sharp(ZIPPER, 0.26).dashed(0.055, 0.07)),
          line("entropic", "An entropic line", PLAIN, round(ENTROPIC, 0.24), dots(PAPER, 0.12)),
          line("sum-line", "A sum line", PLAIN, round(THERMO, 0.1)),
          line("lunchbox", "A lunchbox", PLAIN, round(ARROW, 0.07).dashed(0.1, 0.15)),
          line(
              "modular",
              "A modular line",
              PLAIN,
              round(MODULAR, 0.07).dashed(0.22, 0.14, 0.001, 0.139)),

          // Marks between cells and within them.
          row("white-dot", EdgeMarks.dot(PAPER, "A white dot")),
          row("black-dot", EdgeMarks.dot(CLUE, "A black dot")),
          row("x", EdgeMarks.numeral("X")),
          row("v", EdgeMarks.numeral("V")),
          row("greater", EdgeMarks::greater),
          row("quad", EdgeMarks::quadruple),
          row("odd", CellMarks.parity(BasicShapes::circle, 0.42, "A grey circle")),
          row("even", CellMarks.parity(BasicShapes::square, 0.38, "A grey square")),
          row("minimum", CellMarks.extremum(false)),
          row("maximum", CellMarks.extremum(true)),
          row("counting-circles", CellMarks::countingCircles),
          row("one-of", CellMarks::oneOf),
          row("clone", CellMarks::clones),
          row("column-indexer", CellMarks.indexer("c")),
          row("row-indexer", CellMarks.indexer("r")),
          row("box-indexer", CellMarks.indexer("b")),

          // Clues outside the grid.
          row("little-killer", OutsideClues::littleKiller),
          row(
              "sandwich",
              OutsideClues.facing(null, 0, "A row or column with a plain number outside")),
          framed("x-sum", BasicShapes::circle, 0.33, "circle"),
          framed("skyscraper", BasicShapes::square, 0.33, "square"),
          framed("numbered-room", BasicShapes.polygon(4), 0.4, "diamond"),
          framed("hidden-skyscraper", BasicShapes.polygon(5), 0.38, "pentagon"));

  /** These have only one possible place, so they are drawn before the clues that can move aside. */
  private static final Set<String> IMMOVABLE = Set.of("little-killer", "quad");

  private RulePainters() {}

  private static Entry<String, RulePainter> row(String id, RulePainter painter) {
    return Map.entry(id, painter);
  }

  private static Entry<String, RulePainter> cage(String id, Pen pen, String sign, String picture) {
    return row(id, CagePainter.of(pen, sign, picture));
  }

  private static Entry<String, RulePainter> line(
      String id, String picture, LineEnds ends, Pen... pens) {
    return row(id, new LinePainter(picture, ends, List.of(pens), true));
  }

  private static Entry<String, RulePainter> unordered(String id, String picture, Pen... pens) {
    return row(id, new LinePainter(picture, PLAIN, List.of(pens), false));
  }

  private static Entry<String, RulePainter> framed(
      String id, Frame frame, double radius, String name) {
    return row(
        id, OutsideClues.facing(frame, radius, "A row or column, seen from a number in a " + name));
  }

  /** Returns a pen that sets four dots to a cell. */
  private static Pen dots(Colour colour, double width) {
    return round(colour, width).dashed(0.001, 0.249);
  }

  /**
   * Returns rules as they are drawn, each once. An {@code and} falls into its parts, and so does a
   * {@code repeat} whose copies make a clear picture.
   */
  static List<Rule> pieces(List<Rule> rules, Checkpoint checkpoint) {
    Set<Rule> pieces = new LinkedHashSet<>();
    for (Rule rule : rules) {
      checkpoint.poll();
      List<Rule> parts = RuleTypes.of(rule).conjuncts(rule);
      if (rule.id().equals("and") || (!parts.isEmpty() && isClear(parts.get(0), parts.size()))) {
        pieces.addAll(pieces(parts, checkpoint));
      } else {
        pieces.add(rule);
      }
    }
    return List.copyOf(pieces);
  }

  private static boolean isClear(Rule rule, int copies) {
    if (rule.id().equals("and")) {
      return rule.parts().stream().allMatch(part -> isClear(part, copies));
    }
    RuleShape shape = RuleTypes.of(rule).shape();
    boolean isSmall =
        (shape == RuleShape.CELLS || shape == RuleShape.EDGE) && !rule.id().equals("one-of");
    return (BY_ID.containsKey(rule.id()) || shape == RuleShape.DEFINED_LINES)
        && (isSmall || !isCrowd(copies * rule.cells().length, rule));
  }

  /** Returns whether marks in so many cells would cover most of a rule's grid. */
  static boolean isCrowd(int cells, Rule rule) {
    return 2 * cells > rule.shape().gridCellCount();
  }

  /** Draws every rule, and spells out in the caption those that have no picture. */
  static void draw(Scene scene) {
    List<Rule> rules = new ArrayList<>(scene.rules());
    rules.sort(Comparator.comparing(rule -> !IMMOVABLE.contains(rule.id())));
    DefinedLines definitions = new DefinedLines(scene);
    for (Rule rule : rules) {
      RuleType type = RuleTypes.of(rule);
      RulePainter painter = BY_ID.get(rule.id());
      if (type.shape() == RuleShape.GLOBAL) {
        scene.note(capitalised(type.legend(rule)) + ".");
      } else if (type.shape() == RuleShape.DEFINED_LINES) {
        definitions.draw(rule);
      } else if (type.shape() == RuleShape.FORMULA) {
        scene.list("These hold: ", type.demand(rule));
      } else if (painter == null || !painter.draw(rule, scene)) {
        scene.list(capitalised(new RuleWords(scene, definitions).of(rule)), "");
      }
    }
    EdgeMarks.noteMissingMarks(scene);
  }

  private static String capitalised(String words) {
    return Character.toUpperCase(words.charAt(0)) + words.substring(1);
  }
}
