package dev.nonet.print.draw;

import dev.nonet.model.Checkpoint;
import dev.nonet.print.canvas.Colour;
import dev.nonet.print.canvas.Pen;
import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.rules.RuleTypes;
import dev.nonet.puzzle.rules.type.RuleShape;
import dev.nonet.puzzle.rules.type.RuleType;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The table of painters, with a row for every type of rule that has a picture. A row names the
 * picture for the caption, and the rule itself supplies the words for what it asks.
 */
final class RulePainters {
  private static final Map<String, RulePainter> BY_ID = catalogue();

  /** These have only one possible place, so they are drawn before the clues that can move aside. */
  private static final Set<String> IMMOVABLE = Set.of("little-killer", "quad");

  private RulePainters() {}

  private static Map<String, RulePainter> catalogue() {
    Map<String, RulePainter> painters = new HashMap<>();
    addCages(painters);
    addLinesWithEnds(painters);
    addPlainLines(painters);
    addMarks(painters);
    addOutsideClues(painters);
    return Map.copyOf(painters);
  }

  private static void addCages(Map<String, RulePainter> painters) {
    RulePainter killer = CagePainter.dashed("", "A dashed cage");
    painters.put("cage", killer);
    painters.put("all-different", killer);
    painters.put("sum", CagePainter.dotted("", "A dotted cage, repeats allowed"));
    painters.put("equal-sums", CagePainter.dotted("Σ", "A set of cages marked Σ and one letter"));
    painters.put("same-values", CagePainter.dotted("≡", "A set of cages marked ≡ and one letter"));
    painters.put("lunchbox", CagePainter::lunchbox);
    painters.put("rellik", CagePainter.dashed("≠", "A dashed cage marked ≠"));
    painters.put("equality", CagePainter.dashed("=", "A dashed cage marked ="));
    painters.put("contains", CagePainter.listing("%s…", "A dotted cage with digits and …"));
    painters.put(
        "contains-exactly", CagePainter.listing("[%s]", "A dotted cage with digits in [ ]"));
    painters.put(
        "look-and-say", CagePainter.listing("“%s”", "A dotted cage with a number in quotes"));
  }

  private static void addLinesWithEnds(Map<String, RulePainter> painters) {
    Pen tube = Pen.round(Colour.THERMO, 0.26);
    Pen thin = LineEnds.THIN;
    painters.put("thermo", LinePainter.of("A thermometer", LineEnds.BULB, tube));
    painters.put(
        "slow-thermo",
        LinePainter.of(
            "A slow thermometer",
            LineEnds.BULB,
            tube,
            Pen.sharp(Colour.PAPER, 0.1).dashed(0.2, 0.13)));
    painters.put("arrow", LinePainter.of("An arrow", LineEnds.ARROW, thin));
    painters.put("pill-arrow", new PillArrowPainter());
    painters.put("between", LinePainter.of("A between line", LineEnds.CIRCLES, thin));
    painters.put(
        "double-arrow",
        LinePainter.of(
            "A double arrow",
            LineEnds.CIRCLES,
            Pen.sharp(Colour.ARROW, 0.2),
            Pen.sharp(Colour.PAPER, 0.1)));
    painters.put(
        "lockout",
        LinePainter.of("A lockout line", LineEnds.DIAMONDS, Pen.round(Colour.REGION_SUM, 0.09)));
    painters.put(
        "value-indexer",
        LinePainter.of("A dashed line from a square", LineEnds.SQUARE, thin.dashed(0.14, 0.12)));
    painters.put(
        "count-distinct", LinePainter.of("A solid line from a square", LineEnds.SQUARE, thin));
  }

  /** Each has the colour that setters use, and a pattern that tells it apart without colour. */
  private static void addPlainLines(Map<String, RulePainter> painters) {
    painters.put(
        "whisper", LinePainter.of("A whisper", LineEnds.PLAIN, Pen.round(Colour.WHISPER, 0.17)));
    painters.put(
        "renban",
        LinePainter.withFewerDeductions(
            "A renban", Pen.round(Colour.RENBAN, 0.28), Pen.round(Colour.RENBAN_CORE, 0.21)));
    painters.put(
        "nabner",
        LinePainter.withFewerDeductions(
            "A nabner",
            Pen.round(Colour.NABNER, 0.04),
            Pen.round(Colour.NABNER, 0.18).dashed(0.001, 0.249)));
    painters.put(
        "palindrome",
        LinePainter.of(
            "A palindrome",
            LineEnds.PLAIN,
            Pen.round(Colour.PARITY, 0.24),
            Pen.round(Colour.PALINDROME, 0.04)));
    painters.put(
        "region-sum",
        LinePainter.of(
            "A region sum line",
            LineEnds.PLAIN,
            Pen.round(Colour.REGION_SUM, 0.04),
            Pen.sharp(Colour.REGION_SUM, 0.19).dashed(0.36, 0.14)));
    painters.put(
        "zipper",
        LinePainter.of(
            "A zipper",
            LineEnds.PLAIN,
            Pen.round(Colour.ZIPPER, 0.06),
            Pen.sharp(Colour.ZIPPER, 0.26).dashed(0.055, 0.07)));
    painters.put(
        "entropic",
        LinePainter.of(
            "An entropic line",
            LineEnds.PLAIN,
            Pen.round(Colour.ENTROPIC, 0.24),
            Pen.round(Colour.PAPER, 0.12).dashed(0.001, 0.249)));
    painters.put(
        "sum-line", LinePainter.of("A sum line", LineEnds.PLAIN, Pen.round(Colour.THERMO, 0.1)));
    painters.put(
        "modular",
        LinePainter.of(
            "A modular line",
            LineEnds.PLAIN,
            Pen.round(Colour.MODULAR, 0.07).dashed(0.22, 0.14, 0.001, 0.139)));
  }

  private static void addMarks(Map<String, RulePainter> painters) {
    painters.put("white-dot", EdgeMarks.dot(Colour.PAPER, "A white dot"));
    painters.put("black-dot", EdgeMarks.dot(Colour.CLUE, "A black dot"));
    painters.put("x", EdgeMarks.numeral("X"));
    painters.put("v", EdgeMarks.numeral("V"));
    painters.put("greater", EdgeMarks::greater);
    painters.put("quad", EdgeMarks::quadruple);
    painters.put("odd", CellMarks.parity(BasicShapes::circle, 0.42, "A grey circle"));
    painters.put("even", CellMarks.parity(BasicShapes::square, 0.38, "A grey square"));
    painters.put("minimum", CellMarks.extremum(false));
    painters.put("maximum", CellMarks.extremum(true));
    painters.put("counting-circles", CellMarks::countingCircles);
    painters.put("one-of", CellMarks::oneOf);
    painters.put("clone", CellMarks::clones);
    painters.put("column-indexer", CellMarks.indexer("c"));
    painters.put("row-indexer", CellMarks.indexer("r"));
    painters.put("box-indexer", CellMarks.indexer("b"));
  }

  private static void addOutsideClues(Map<String, RulePainter> painters) {
    painters.put("little-killer", OutsideClues::littleKiller);
    painters.put(
        "sandwich", OutsideClues.facing(null, 0, "A row or column with a plain number outside"));
    painters.put(
        "x-sum",
        OutsideClues.facing(
            BasicShapes::circle, 0.33, "A row or column, seen from a number in a circle"));
    painters.put(
        "skyscraper",
        OutsideClues.facing(
            BasicShapes::square, 0.33, "A row or column, seen from a number in a square"));
    painters.put(
        "numbered-room",
        OutsideClues.facing(
            BasicShapes.polygon(4), 0.4, "A row or column, seen from a number in a diamond"));
    painters.put(
        "hidden-skyscraper",
        OutsideClues.facing(
            BasicShapes.polygon(5), 0.38, "A row or column, seen from a number in a pentagon"));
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
  }

  private static String capitalised(String words) {
    return Character.toUpperCase(words.charAt(0)) + words.substring(1);
  }
}
