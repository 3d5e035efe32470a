package dev.nonet.print.book;

import static dev.nonet.print.draw.Note.paragraph;

import dev.nonet.generate.Generated;
import dev.nonet.generate.Variant;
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
import dev.nonet.puzzle.rules.type.RuleType;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What a page of rules says about one variant.
 *
 * @param remarks on how the example differs from the book's puzzles
 */
record RulesPage(List<Note> rules, @Nullable Generated example, List<String> remarks) {
  /** Some types of rule are never drawn, and a book may have thousands of such rules. */
  private static final int MOST_TRIED = 20;

  /** Returns the rules that all Sudokus share. */
  static RulesPage basic(List<Puzzle> puzzles) {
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
    Layout layout = Layout.of(largest < Examples.SIZE ? 4 : Examples.SIZE);
    return new RulesPage(
        List.of(paragraph((rule + values).strip())),
        Examples.of(layout).orElse(null),
        largest == layout.size()
            ? List.of()
            : List.of("The example has the values 1 to " + layout.size() + "."));
  }

  /**
   * Returns the rules of one of the {@linkplain Variants#partsOf parts} that some puzzles share.
   */
  static RulesPage of(String name, List<Puzzle> puzzles) {
    for (GridVariant variant : GridVariant.values()) {
      if (variant.title().equals(name)) {
        return new RulesPage(
            List.of(paragraph("The usual rules apply. " + variant.rule())),
            variant.example().orElse(null),
            variant == GridVariant.SAMURAI
                ? List.of("The example has only two small grids.")
                : List.of());
      }
    }
    return ofRules(name, puzzles);
  }

  private static RulesPage ofRules(String name, List<Puzzle> puzzles) {
    Map<String, List<Rule>> shared = grouped(name, puzzles, Rule::id);
    // A rule without marks that only some puzzles have would be wrong for the others.
    for (Puzzle puzzle : puzzles) {
      Set<String> own = grouped(name, List.of(puzzle), Rule::id).keySet();
      shared.keySet().removeIf(id -> shape(id) == RuleShape.GLOBAL && !own.contains(id));
    }
    if (shared.isEmpty()) {
      shared.putAll(grouped(name, puzzles.subList(0, 1), Rule::id));
    }
    List<String> ids = RuleTypes.ids().stream().filter(shared::containsKey).toList();
    List<Note> rules = new ArrayList<>(List.of(paragraph("The usual rules apply.")));
    ids.forEach(id -> rules.add(explain(shared.getOrDefault(id, List.of()), puzzles)));
    if (ids.stream().allMatch(id -> shape(id) == RuleShape.EDGE)) {
      rules.add(paragraph("Not every pair that could bear a mark has one."));
    }
    if (!unstated(name, puzzles, rules).isEmpty()) {
      rules.add(paragraph("Where a puzzle differs from this, the text below it says so."));
    }
    List<Variant> variants = ids.stream().flatMap(id -> toGenerate(id).stream()).toList();
    Optional<Generated> example = variants.isEmpty() ? Optional.empty() : Examples.of(variants);
    List<String> remarks =
        unstated(name, example.stream().map(Generated::puzzle).toList(), rules).stream()
            .map(rule -> "In the example, each " + demand(rule))
            .toList();
    return new RulesPage(rules, example.orElse(null), remarks);
  }

  /** The generator knows some rules only by the name of their page, such as XV. */
  private static Optional<Variant> toGenerate(String id) {
    String page = Variants.nameOfRule(id).toLowerCase(Locale.ROOT);
    return id.equals("cage")
        ? Optional.of(Variant.KILLER)
        : Variant.byId(id).or(() -> Variant.byId(page));
  }

  private static RuleShape shape(String id) {
    return RuleTypes.byId(id).shape();
  }

  /** Returns one of each kind of rule of a variant that puzzles have, and no note explains. */
  private static List<Rule> unstated(String name, List<Puzzle> puzzles, List<Note> notes) {
    Set<String> stated = notes.stream().map(Note::text).collect(Collectors.toSet());
    return grouped(name, puzzles, RulesPage::demand).values().stream()
        .filter(alike -> !stated.contains(explain(alike, puzzles).text()))
        .map(alike -> alike.get(0))
        .toList();
  }

  /** Groups the rules of a variant that some puzzles have. */
  private static Map<String, List<Rule>> grouped(
      String name, List<Puzzle> puzzles, Function<Rule, String> key) {
    return puzzles.stream()
        .flatMap(it -> Variants.rulesOf(it).stream())
        .filter(it -> Variants.nameOfRule(it.id()).equals(name))
        .collect(Collectors.groupingBy(key, LinkedHashMap::new, Collectors.toList()));
  }

  /** Gives "cage asks that its values differ and sum to its number." */
  private static String demand(Rule rule) {
    RuleType type = RuleTypes.of(rule);
    return type.noun() + " asks that " + type.legend(rule) + ".";
  }

  /** Returns what a caption says of the first of some rules that is drawn, or else plain words. */
  private static Note explain(List<Rule> alike, List<Puzzle> puzzles) {
    return alike.stream()
        .limit(MOST_TRIED)
        .flatMap(rule -> legend(rule, puzzles).stream())
        .findFirst()
        .orElse(paragraph("Each " + demand(alike.get(0))));
  }

  private static Optional<Note> legend(Rule rule, List<Puzzle> puzzles) {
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
        .findFirst();
  }
}
