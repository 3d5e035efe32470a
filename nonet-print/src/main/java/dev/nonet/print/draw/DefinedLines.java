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
import java.util.stream.Collectors;
import java.util.stream.IntStream;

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

  DefinedLines(Scene scene) {
    this.scene = scene;
    for (Rule rule : scene.rules()) {
      for (int[] line : rule.definition().isEmpty() ? new int[0][] : rule.groups()) {
        for (int i = 0; i < line.length; i++) {
          boolean meets = i > 0 && i < line.length - 1 && scene.claim(key(rule), line[i]) > 0;
          if (meets || scene.claim(key(rule)) >= scene.grid().gridCellCount()) {
            tangled.add(key(rule));
          }
        }
      }
    }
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
          scene.list("Rule " + letter + name(rule) + ": ", meaning(rule));
          return letter;
        });
  }

  /** A name is no part of the rule, and so is left out if it cannot be set. */
  private static String name(Rule rule) {
    String name = Definition.of(rule).name();
    return name.isEmpty() || Typeface.problemWith(name).isPresent() ? "" : " (" + name + ")";
  }

  private String meaning(Rule rule) {
    String body = Definition.of(rule).body().replaceAll("\\s*->\\s*", "→");
    String pairs =
        rule.id().equals("pair")
            ? "each value a and the next, b, "
            : "every value a and each later one, b, ";
    return switch (rule.id()) {
      case "regex" -> "the values, in order, match the regular expression “" + body + "”";
      case "automaton" -> {
        scene.note(
            "To keep an automaton, start in state 0, follow a move (values→next state) for each"
                + " value in turn, and end in a state with a *. A value without a move is not allowed.");
        yield "an automaton. " + states(body.split("\\|", -1));
      }
      default -> pairs + (body.contains("→") ? "are among these pairs a→b: " : "keep ") + body;
    };
  }

  private static String states(String[] moves) {
    return IntStream.range(0, moves.length)
        .mapToObj(
            state ->
                "State "
                    + state
                    + ": "
                    + (moves[state].isBlank() ? "no moves" : moves[state].strip()))
        .collect(Collectors.joining(". "));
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
