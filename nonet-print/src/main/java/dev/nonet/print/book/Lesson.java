package dev.nonet.print.book;

import static dev.nonet.print.draw.Note.paragraph;

import dev.nonet.model.Checkpoint;
import dev.nonet.print.draw.DrawingContent;
import dev.nonet.print.draw.Note;
import dev.nonet.print.draw.Scene;
import dev.nonet.puzzle.Alphabet;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Layout;
import dev.nonet.puzzle.Position;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.rules.RuleTypes;
import dev.nonet.puzzle.rules.type.RuleShape;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What a page of rules says about one variant.
 *
 * @param remarks on how the example differs from the book's puzzles
 */
record Lesson(List<Note> rules, @Nullable RuleExample example, List<String> remarks) {
  /** Returns the rules that all Sudokus share. */
  static Lesson basic(List<Puzzle> puzzles) {
    int largest = puzzles.stream().mapToInt(it -> it.layout().size()).max().orElseThrow();
    String values =
        puzzles.stream()
            .filter(
                it ->
                    it.layout().isRegular()
                        && it.alphabet().equals(Alphabet.numbers(it.layout().shape())))
            .map(it -> it.layout().size())
            .distinct()
            .sorted()
            .map("A %1$sx%1$s grid takes the values 1 to %1$s."::formatted)
            .collect(Collectors.joining(" "));
    String rule =
        "Fill in the empty cells so that every row, every column and every box with a heavy outline holds each value once. ";
    Layout layout = Layout.of(largest < RuleExample.SIZE ? 4 : RuleExample.SIZE);
    return new Lesson(
        List.of(paragraph((rule + values).strip())),
        RuleExample.find(layout, List.of()).orElse(null),
        largest == layout.size()
            ? List.of()
            : List.of("The example has the values 1 to " + layout.size() + "."));
  }

  /**
   * Returns the rules of one of the {@linkplain Variants#partsOf parts} that some puzzles share.
   */
  static Lesson of(String name, List<Puzzle> puzzles) {
    for (HouseVariant houses : HouseVariant.values()) {
      if (houses.title().equals(name)) {
        return new Lesson(
            List.of(paragraph("The usual rules apply. " + houses.rule())),
            RuleExample.find(houses.example(), List.of()).orElse(null),
            houses == HouseVariant.SAMURAI
                ? List.of("The example has only two small grids.")
                : List.of());
      }
    }
    if (name.equals(Variants.SUKAKU)) {
      return new Lesson(
          List.of(paragraph("The usual rules apply. A cell with small values holds one of them.")),
          null,
          List.of());
    }
    if (name.equals(Variants.WORDOKU)) {
      return new Lesson(
          List.of(paragraph("The usual rules apply, with the letters listed below each puzzle.")),
          null,
          List.of());
    }
    return ofRules(name, puzzles);
  }

  private static Lesson ofRules(String name, List<Puzzle> puzzles) {
    List<Map<String, List<Rule>>> rulesById =
        puzzles.stream().map(it -> rulesById(it, name)).toList();
    Map<String, List<Rule>> models = new LinkedHashMap<>();
    rulesById.forEach(ofPuzzle -> ofPuzzle.forEach(models::putIfAbsent));
    // A rule without marks that only some puzzles have would be wrong for the others.
    models
        .keySet()
        .removeIf(
            id ->
                shape(id) == RuleShape.GLOBAL
                    && !rulesById.stream().allMatch(it -> it.containsKey(id)));
    if (models.isEmpty()) {
      models.putAll(rulesById.get(0));
    }
    List<List<Rule>> all =
        RuleTypes.ids().stream().filter(models::containsKey).map(models::get).toList();
    List<Note> rules = new ArrayList<>(List.of(paragraph("The usual rules apply.")));
    all.forEach(model -> rules.add(explain(model.get(0), puzzles)));
    if (models.keySet().stream().allMatch(id -> shape(id) == RuleShape.EDGE)) {
      rules.add(paragraph("Not every pair that could bear a mark has one."));
    }

    if (!unstated(name, puzzles, rules).isEmpty()) {
      rules.add(paragraph("Where a puzzle differs from this, the text below it says so."));
    }
    Optional<RuleExample> example =
        RuleExample.find(Layout.of(RuleExample.SIZE), all)
            .or(() -> RuleExample.find(Layout.CLASSIC, all));
    List<String> remarks =
        unstated(name, example.stream().map(RuleExample::puzzle).toList(), rules).stream()
            .map(rule -> "In the example, " + legend(rule) + ".")
            .distinct()
            .toList();
    return new Lesson(rules, example.orElse(null), remarks);
  }

  private static RuleShape shape(String id) {
    return RuleTypes.byId(id).shape();
  }

  /** Returns one of each kind of rule of a variant that puzzles have, and no note explains. */
  private static List<Rule> unstated(String name, List<Puzzle> puzzles, List<Note> notes) {
    Set<String> stated = notes.stream().map(Note::text).collect(Collectors.toSet());
    Map<String, Rule> byLegend = new LinkedHashMap<>();
    puzzles.stream()
        .flatMap(it -> rulesById(it, name).values().stream())
        .flatMap(List::stream)
        .forEach(rule -> byLegend.putIfAbsent(rule.id() + legend(rule), rule));
    return byLegend.values().stream()
        .filter(it -> !stated.contains(explain(it, puzzles).text()))
        .toList();
  }

  private static Map<String, List<Rule>> rulesById(Puzzle puzzle, String name) {
    return Variants.rulesOf(puzzle).stream()
        .filter(rule -> Variants.nameOfRule(rule.id()).equals(name))
        .collect(Collectors.groupingBy(Rule::id, LinkedHashMap::new, Collectors.toList()));
  }

  private static String legend(Rule rule) {
    return RuleTypes.of(rule).legend(rule);
  }

  /** Returns what a caption says of a rule's picture, or plain words if it has none. */
  private static Note explain(Rule rule, List<Puzzle> puzzles) {
    Layout layout =
        puzzles.stream()
            .filter(it -> Variants.rulesOf(it).contains(rule))
            .findFirst()
            .orElseThrow()
            .layout();
    Puzzle bare = Puzzle.of(layout, Grid.empty(layout.shape()));
    Scene without = DrawingContent.of(Position.of(bare)).scene(Checkpoint.unlimited());
    Scene with = DrawingContent.of(Position.of(bare.withRule(rule))).scene(Checkpoint.unlimited());
    return with.notes().stream()
        .filter(
            note -> !without.notes().contains(note) && with.namesCells() == without.namesCells())
        .findFirst()
        .orElse(
            paragraph("Each " + RuleTypes.of(rule).noun() + " asks that " + legend(rule) + "."));
  }
}
