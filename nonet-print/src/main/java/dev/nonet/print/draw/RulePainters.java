package dev.nonet.print.draw;

import dev.nonet.print.canvas.Colour;
import dev.nonet.print.canvas.Pen;
import dev.nonet.puzzle.Layout;
import dev.nonet.puzzle.Rule;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Collectors;

/** The look and the legend of every kind of rule. */
final class RulePainters {
  private static final Map<String, RulePainter> BY_ID = catalogue();

  /** These claim their places first, since other outside clues and the sums of cages can yield. */
  private static final Set<String> IMMOVABLE = Set.of("little-killer", "quad");

  private RulePainters() {}

  private static Map<String, RulePainter> catalogue() {
    Map<String, RulePainter> painters = new HashMap<>();
    addCages(painters);
    addLinesWithEnds(painters);
    addPlainLines(painters);
    addMarks(painters);
    addOutsideClues(painters);
    addWords(painters);
    return Map.copyOf(painters);
  }

  private static void addCages(Map<String, RulePainter> painters) {
    RulePainter killer =
        CagePainter.dashed(
            "Values in a dashed cage differ, and add up to its number if it has one.");
    painters.put("cage", killer);
    painters.put("all-different", killer);
    painters.put(
        "sum",
        CagePainter.dotted("", "Values in a dotted cage may repeat, and add up to its number."));
    painters.put(
        "equal-sums",
        CagePainter.dotted("Σ", "Cages marked Σ and the same letter have the same sum."));
    painters.put(
        "same-values",
        CagePainter.dotted(
            "≡", "Cages marked ≡ and the same letter hold the same values, in any order."));
  }

  private static void addLinesWithEnds(Map<String, RulePainter> painters) {
    Pen tube = Pen.round(Colour.THERMO, 0.26);
    Pen thin = LineEnds.THIN;
    painters.put("thermo", LinePainter.of("Values rise from the bulb.", LineEnds.BULB, tube));
    painters.put(
        "slow-thermo",
        LinePainter.of(
            "Values rise or stay the same from the bulb.",
            LineEnds.BULB,
            tube,
            Pen.sharp(Colour.PAPER, 0.1).dashed(0.2, 0.13)));
    painters.put(
        "arrow", LinePainter.of("Values on an arrow add up to its circle.", LineEnds.ARROW, thin));
    painters.put("pill-arrow", new PillArrowPainter());
    painters.put(
        "between",
        LinePainter.of(
            "Values on the line lie strictly between those in the circles.",
            LineEnds.CIRCLES,
            thin));
    painters.put(
        "double-arrow",
        LinePainter.of(
            "The line has the same sum as its two circles.",
            LineEnds.CIRCLES,
            Pen.sharp(Colour.ARROW, 0.2),
            Pen.sharp(Colour.PAPER, 0.1)));
  }

  /** Each has the colour that setters use, and a pattern that tells it apart without colour. */
  private static void addPlainLines(Map<String, RulePainter> painters) {
    painters.put(
        "whisper",
        LinePainter.of(
            "Whisper: neighbours differ by at least #.",
            LineEnds.PLAIN,
            Pen.round(Colour.WHISPER, 0.17)));
    painters.put(
        "renban",
        LinePainter.inAnyOrder(
            "Renban: consecutive values, in any order.",
            Pen.round(Colour.RENBAN, 0.28),
            Pen.round(Colour.RENBAN_CORE, 0.21)));
    painters.put(
        "nabner",
        LinePainter.inAnyOrder(
            "Nabner: no two values are equal or consecutive.",
            Pen.round(Colour.NABNER, 0.04),
            Pen.round(Colour.NABNER, 0.18).dashed(0.001, 0.249)));
    painters.put(
        "palindrome",
        LinePainter.of(
            "Palindrome: it reads the same both ways.",
            LineEnds.PLAIN,
            Pen.round(Colour.PARITY, 0.24),
            Pen.round(Colour.PALINDROME, 0.04)));
    painters.put(
        "region-sum",
        LinePainter.of(
            "Region sum: thick borders cut it into parts with equal sums.",
            LineEnds.PLAIN,
            Pen.round(Colour.REGION_SUM, 0.04),
            Pen.sharp(Colour.REGION_SUM, 0.19).dashed(0.36, 0.14)));
    painters.put(
        "zipper",
        LinePainter.of(
            "Zipper: pairs equally far from the ends share one sum, the middle value if there is one.",
            LineEnds.PLAIN,
            Pen.round(Colour.ZIPPER, 0.06),
            Pen.sharp(Colour.ZIPPER, 0.26).dashed(0.055, 0.07)));
    painters.put(
        "entropic",
        LinePainter.of(
            "Entropic: any 3 successive cells hold a value from each third of 1 to @.",
            LineEnds.PLAIN,
            Pen.round(Colour.ENTROPIC, 0.24),
            Pen.round(Colour.PAPER, 0.12).dashed(0.001, 0.249)));
    painters.put(
        "modular",
        LinePainter.of(
            "Modular: any # successive values leave different remainders when divided by #.",
            LineEnds.PLAIN,
            Pen.round(Colour.MODULAR, 0.07).dashed(0.22, 0.14, 0.001, 0.139)));
  }

  private static void addMarks(Map<String, RulePainter> painters) {
    painters.put(
        "white-dot", EdgeMarks.dot(Colour.PAPER, 1, "White dot", "the values differ by #."));
    painters.put(
        "black-dot", EdgeMarks.dot(Colour.CLUE, 2, "Black dot", "one value is # times the other."));
    painters.put("x", EdgeMarks.numeral("X", 10));
    painters.put("v", EdgeMarks.numeral("V", 5));
    painters.put("greater", EdgeMarks::greater);
    painters.put("quad", EdgeMarks::quadruple);
    painters.put("odd", CellMarks.parity(BasicShapes::circle, 0.42, "Grey circle: an odd value."));
    painters.put(
        "even", CellMarks.parity(BasicShapes::square, 0.38, "Grey square: an even value."));
    painters.put("minimum", CellMarks.extreme(false));
    painters.put("maximum", CellMarks.extreme(true));
    painters.put("clone", CellMarks::clones);
    painters.put(
        "column-indexer",
        CellMarks.indexer(
            "c", "its value is the column in which its row holds its column's number."));
    painters.put(
        "row-indexer",
        CellMarks.indexer("r", "its value is the row in which its column holds its row's number."));
    painters.put(
        "box-indexer",
        CellMarks.indexer(
            "b", "its value is the place in its box that holds its own place's number."));
  }

  private static void addOutsideClues(Map<String, RulePainter> painters) {
    painters.put("little-killer", OutsideClues::littleKiller);
    painters.put(
        "sandwich",
        OutsideClues.facing(null, "Plain number outside: the sum of the values between 1 and @."));
    painters.put(
        "x-sum",
        OutsideClues.facing(
            BasicShapes::circle,
            "Circle outside: the sum of the nearest X values, X being the nearest."));
    painters.put(
        "skyscraper",
        OutsideClues.facing(
            BasicShapes::square,
            "Square outside: how many values are larger than all those nearer to it."));
  }

  private static void addWords(Map<String, RulePainter> painters) {
    painters.put("anti-knight", words("Cells a knight's move apart differ."));
    painters.put("anti-king", words("Cells a king's move apart differ."));
    painters.put("anti-consecutive", words("Values that share a side are never consecutive."));
    painters.put(
        "negative-white", words("Values that share a side with no dot never differ by #."));
    painters.put(
        "negative-black",
        words("Values that share a side with no dot are never in the ratio 1:#."));
    painters.put(
        "negative-xv",
        words("Values that share a side with no X or V add up to neither 10 nor 5."));
  }

  private static RulePainter words(String legend) {
    return (rule, scene) -> {
      scene.note(RulePainter.fillIn(legend, rule));
      return true;
    };
  }

  /** Draws every rule, and spells out in the caption those that have no picture. */
  static void draw(Scene scene) {
    List<Rule> rules = new ArrayList<>(new LinkedHashSet<>(scene.puzzle().rules()));
    rules.sort(Comparator.comparing(rule -> !IMMOVABLE.contains(rule.id())));
    for (Rule rule : rules) {
      RulePainter painter = BY_ID.get(rule.id());
      if (painter == null || !painter.draw(rule, scene)) {
        scene.note(spelledOut(rule, scene.puzzle().layout()));
      }
    }
  }

  private static String spelledOut(Rule rule, Layout layout) {
    StringJoiner groups = new StringJoiner(" / ", " (", ")").setEmptyValue("");
    for (int[] group : rule.groups()) {
      groups.add(Arrays.stream(group).mapToObj(layout::cellName).collect(Collectors.joining(" ")));
    }
    String sentence = rule.description() + groups + ".";
    return Character.toUpperCase(sentence.charAt(0)) + sentence.substring(1);
  }
}
