package dev.nonet.print.draw;

import dev.nonet.print.canvas.Ink;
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
final class Looks {
  private static final Map<String, Look> BY_ID = catalogue();

  /** These claim their places first, since other outside clues and the sums of cages can yield. */
  private static final Set<String> IMMOVABLE = Set.of("little-killer", "quad");

  private Looks() {}

  private static Map<String, Look> catalogue() {
    Map<String, Look> looks = new HashMap<>();
    addCages(looks);
    addLinesWithEnds(looks);
    addPlainLines(looks);
    addMarks(looks);
    addOutsideClues(looks);
    addWords(looks);
    return Map.copyOf(looks);
  }

  private static void addCages(Map<String, Look> looks) {
    Look killer =
        Cages.dashed("Values in a dashed cage differ, and add up to its number if it has one.");
    looks.put("cage", killer);
    looks.put("all-different", killer);
    looks.put(
        "sum", Cages.dotted("", "Values in a dotted cage may repeat, and add up to its number."));
    looks.put(
        "equal-sums", Cages.dotted("Σ", "Cages marked Σ and the same letter have the same sum."));
    looks.put(
        "same-values",
        Cages.dotted(
            "≡", "Cages marked ≡ and the same letter hold the same values, in any order."));
  }

  private static void addLinesWithEnds(Map<String, Look> looks) {
    Pen tube = Pen.round(Ink.THERMO, 0.26);
    Pen thin = Ends.THIN;
    looks.put("thermo", Lines.of("Values rise from the bulb.", Ends.BULB, tube));
    looks.put(
        "slow-thermo",
        Lines.of(
            "Values rise or stay the same from the bulb.",
            Ends.BULB,
            tube,
            Pen.sharp(Ink.PAPER, 0.1).dashed(0.2, 0.13)));
    looks.put("arrow", Lines.of("Values on an arrow add up to its circle.", Ends.ARROW, thin));
    looks.put("pill-arrow", new PillArrows());
    looks.put(
        "between",
        Lines.of(
            "Values on the line lie strictly between those in the circles.", Ends.CIRCLES, thin));
    looks.put(
        "double-arrow",
        Lines.of(
            "The line has the same sum as its two circles.",
            Ends.CIRCLES,
            Pen.sharp(Ink.ARROW, 0.2),
            Pen.sharp(Ink.PAPER, 0.1)));
  }

  /** Each has the colour that setters use, and a pattern that tells it apart without colour. */
  private static void addPlainLines(Map<String, Look> looks) {
    looks.put(
        "whisper",
        Lines.of(
            "Whisper: neighbours differ by at least #.", Ends.PLAIN, Pen.round(Ink.WHISPER, 0.17)));
    looks.put(
        "renban",
        Lines.inAnyOrder(
            "Renban: consecutive values, in any order.",
            Pen.round(Ink.RENBAN, 0.28),
            Pen.round(Ink.RENBAN_CORE, 0.21)));
    looks.put(
        "nabner",
        Lines.inAnyOrder(
            "Nabner: no two values are equal or consecutive.",
            Pen.round(Ink.NABNER, 0.04),
            Pen.round(Ink.NABNER, 0.18).dashed(0.001, 0.249)));
    looks.put(
        "palindrome",
        Lines.of(
            "Palindrome: it reads the same both ways.",
            Ends.PLAIN,
            Pen.round(Ink.PARITY, 0.24),
            Pen.round(Ink.PALINDROME, 0.04)));
    looks.put(
        "region-sum",
        Lines.of(
            "Region sum: thick borders cut it into parts with equal sums.",
            Ends.PLAIN,
            Pen.round(Ink.REGION_SUM, 0.04),
            Pen.sharp(Ink.REGION_SUM, 0.19).dashed(0.36, 0.14)));
    looks.put(
        "zipper",
        Lines.of(
            "Zipper: pairs equally far from the ends share one sum, the middle value if there is one.",
            Ends.PLAIN,
            Pen.round(Ink.ZIPPER, 0.06),
            Pen.sharp(Ink.ZIPPER, 0.26).dashed(0.055, 0.07)));
    looks.put(
        "entropic",
        Lines.of(
            "Entropic: any 3 successive cells hold a value from each third of 1 to @.",
            Ends.PLAIN,
            Pen.round(Ink.ENTROPIC, 0.24),
            Pen.round(Ink.PAPER, 0.12).dashed(0.001, 0.249)));
    looks.put(
        "modular",
        Lines.of(
            "Modular: any # successive values leave different remainders when divided by #.",
            Ends.PLAIN,
            Pen.round(Ink.MODULAR, 0.07).dashed(0.22, 0.14, 0.001, 0.139)));
  }

  private static void addMarks(Map<String, Look> looks) {
    looks.put("white-dot", EdgeMarks.dot(Ink.PAPER, 1, "White dot", "the values differ by #."));
    looks.put(
        "black-dot", EdgeMarks.dot(Ink.CLUE, 2, "Black dot", "one value is # times the other."));
    looks.put("x", EdgeMarks.numeral("X", 10));
    looks.put("v", EdgeMarks.numeral("V", 5));
    looks.put("greater", EdgeMarks::greater);
    looks.put("quad", EdgeMarks::quadruple);
    looks.put("odd", CellMarks.parity(Shapes::circle, 0.42, "Grey circle: an odd value."));
    looks.put("even", CellMarks.parity(Shapes::square, 0.38, "Grey square: an even value."));
    looks.put("minimum", CellMarks.extreme(false));
    looks.put("maximum", CellMarks.extreme(true));
    looks.put("clone", CellMarks::clones);
    looks.put(
        "column-indexer",
        CellMarks.indexer(
            "c", "its value is the column in which its row holds its column's number."));
    looks.put(
        "row-indexer",
        CellMarks.indexer("r", "its value is the row in which its column holds its row's number."));
    looks.put(
        "box-indexer",
        CellMarks.indexer(
            "b", "its value is the place in its box that holds its own place's number."));
  }

  private static void addOutsideClues(Map<String, Look> looks) {
    looks.put("little-killer", OutsideClues::littleKiller);
    looks.put(
        "sandwich",
        OutsideClues.facing(null, "Plain number outside: the sum of the values between 1 and @."));
    looks.put(
        "x-sum",
        OutsideClues.facing(
            Shapes::circle,
            "Circle outside: the sum of the nearest X values, X being the nearest."));
    looks.put(
        "skyscraper",
        OutsideClues.facing(
            Shapes::square,
            "Square outside: how many values are larger than all those nearer to it."));
  }

  private static void addWords(Map<String, Look> looks) {
    looks.put("anti-knight", words("Cells a knight's move apart differ."));
    looks.put("anti-king", words("Cells a king's move apart differ."));
    looks.put("anti-consecutive", words("Values that share a side are never consecutive."));
    looks.put("negative-white", words("Values that share a side with no dot never differ by #."));
    looks.put(
        "negative-black",
        words("Values that share a side with no dot are never in the ratio 1:#."));
    looks.put(
        "negative-xv",
        words("Values that share a side with no X or V add up to neither 10 nor 5."));
  }

  private static Look words(String legend) {
    return (rule, scene) -> {
      scene.note(Look.fillIn(legend, rule));
      return true;
    };
  }

  /** Draws every rule, and spells out in the caption those that have no picture. */
  static void draw(Scene scene) {
    List<Rule> rules = new ArrayList<>(new LinkedHashSet<>(scene.puzzle().rules()));
    rules.sort(Comparator.comparing(rule -> !IMMOVABLE.contains(rule.id())));
    for (Rule rule : rules) {
      Look look = BY_ID.get(rule.id());
      if (look == null || !look.draw(rule, scene)) {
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
