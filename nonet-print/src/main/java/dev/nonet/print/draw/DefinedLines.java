package dev.nonet.print.draw;

import dev.nonet.print.canvas.Colour;
import dev.nonet.print.canvas.Pen;
import dev.nonet.print.canvas.Typeface;
import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.rules.custom.Definition;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/**
 * The rules of one's own that hold along lines. Each definition has a letter and is stated once,
 * and its lines bear that letter or are listed under it.
 */
final class DefinedLines {
  private static final List<Colour> COLOURS =
      List.of(Colour.ENTROPIC, Colour.REGION_SUM, Colour.WHISPER, Colour.ZIPPER, Colour.NABNER);

  private final Scene scene;
  private final Map<List<String>, String> letters = new HashMap<>();
  private final Map<List<String>, LinePainter> painters = new HashMap<>();

  /**
   * The definitions whose lines meet on their way or fill the grid, so that no eye follows them.
   */
  private final Set<List<String>> tangled = new HashSet<>();

  /** For each definition, the lengths of all its lines, also of those within other rules. */
  private final Map<List<String>, Set<Integer>> lengths = new HashMap<>();

  DefinedLines(Scene scene) {
    this.scene = scene;
    for (Rule rule : scene.rules()) {
      noteLengths(rule);
      for (int[] line : lines(rule)) {
        for (int i = 0; i < line.length; i++) {
          boolean meets = i > 0 && i < line.length - 1 && scene.claim(key(rule), line[i]) > 0;
          if (meets || scene.claim(key(rule)) >= scene.grid().gridCellCount()) {
            tangled.add(key(rule));
          }
        }
      }
    }
  }

  private void noteLengths(Rule rule) {
    rule.parts().forEach(this::noteLengths);
    for (int[] line : lines(rule)) {
      lengths.computeIfAbsent(key(rule), key -> new TreeSet<>()).add(line.length);
    }
  }

  private static int[][] lines(Rule rule) {
    return rule.definition().isEmpty() ? new int[0][] : rule.groups();
  }

  private static List<String> key(Rule rule) {
    return List.of(rule.id(), rule.definition());
  }

  /** Returns the letter of a rule's definition, which the caption then states. */
  String letter(Rule rule) {
    return letters.computeIfAbsent(
        key(rule),
        key -> {
          String letter = scene.nextLetter();
          scene.list("Rule " + letter + name(rule) + ": ", meaning(rule, letter));
          return letter;
        });
  }

  /** A name is no part of the rule, and so is left out if it cannot be set. */
  private static String name(Rule rule) {
    String name = Definition.of(rule).name();
    return name.isEmpty() || Typeface.problemWith(name, null).isPresent() ? "" : " (" + name + ")";
  }

  private String meaning(Rule rule, String letter) {
    String body = Definition.of(rule).body().replaceAll("\\s*->\\s*", "→");
    String later = rule.id().equals("pair") ? "the next" : "any later one";
    return switch (rule.id()) {
      case "regex" -> "the values, in order, match the regular expression “" + body + "”";
      case "automaton" -> automaton(rule, letter);
      default ->
          body.contains("→")
              ? "each value and " + later + " are one of the pairs " + body
              : body + ", where a is any value and b is " + later;
    };
  }

  /** Moves are many and seldom read, so they stand at the end of the caption. */
  private String automaton(Rule rule, String letter) {
    AutomatonWords words = new AutomatonWords(rule, scene.checkpoint());
    String patterns = words.patterns(List.copyOf(lengths.getOrDefault(key(rule), Set.of())));
    if (patterns != null) {
      return "the values, in order, " + patterns;
    }
    scene.append("Moves of rule " + letter + " (no others are allowed). " + words.moves() + ".");
    return "by the moves below, the values, in order, lead from state 0 to " + words.ends();
  }

  void draw(Rule rule) {
    String letter = letter(rule);
    Pen pen = Pen.round(COLOURS.get(painters.size() % COLOURS.size()), 0.1);
    LinePainter painter =
        painters.computeIfAbsent(
            key(rule), key -> new LinePainter("", LineEnds.HEAD, List.of(pen), true));
    for (int[] line : rule.groups()) {
      if (!tangled.contains(key(rule)) && painter.draw(rule, line, letter, scene)) {
        scene.note(
            "A line marked " + letter + " keeps rule " + letter + ", read towards its head.",
            painter::paintSample);
      } else {
        scene.list("Rule " + letter + " holds along ", RuleWords.cells(scene.grid(), line));
      }
    }
  }
}
