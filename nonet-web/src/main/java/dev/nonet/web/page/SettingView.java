package dev.nonet.web.page;

import dev.nonet.answer.JsonObject;
import dev.nonet.data.Json;
import dev.nonet.format.Field;
import dev.nonet.format.Format;
import dev.nonet.format.Puzzles;
import dev.nonet.model.Geometry;
import dev.nonet.puzzle.Layout;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.rules.RuleTypes;
import dev.nonet.puzzle.rules.type.NumberRange;
import dev.nonet.puzzle.rules.type.RuleShape;
import dev.nonet.puzzle.rules.type.RuleType;
import dev.nonet.puzzle.rules.type.Signature;
import dev.nonet.web.http.Refusal;
import dev.nonet.web.http.Reply;
import dev.nonet.web.http.RequestBody;
import dev.nonet.web.http.RequestWork;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a setter can change: the puzzle's rules as lines, and the types of rule that can be drawn.
 */
final class SettingView {
  /** Regions are written with a letter for each. */
  private static final int MOST_REGIONS = 26;

  /** The houses that a line can add, which are no rules. */
  private static final List<String> HOUSES =
      List.of("diagonals", "falling-diagonal", "rising-diagonal", "windoku", "disjoint-groups");

  private SettingView() {}

  static JsonObject of(Puzzle puzzle) {
    Layout layout = puzzle.layout();
    Map<String, Rule> byText = new HashMap<>();
    puzzle.rules().forEach(rule -> byText.put(rule.toString(), rule));
    List<JsonObject> tools = new ArrayList<>();
    for (RuleType type : RuleTypes.all()) {
      Signature signature = type.signature(layout.shape());
      String shape = gesture(signature.shape());
      if (!shape.isEmpty() && signature.suits(layout)) {
        tools.add(tool(type.id(), type.noun(), shape, signature.numbers()));
      }
    }
    for (String id : layout.shape().isUsual() ? HOUSES : List.<String>of()) {
      tools.add(tool(id, id.replace('-', ' '), "global", NumberRange.NONE));
    }
    tools.add(tool("extra-house", "extra house", "cage", NumberRange.NONE));
    tools.sort(Comparator.comparing(tool -> String.valueOf(tool.get("name"))));
    List<JsonObject> lines =
        Puzzles.ruleLines(puzzle).stream()
            .map(text -> line(text, byText.get(text), layout))
            .toList();
    return JsonObject.of("lines", lines).with("tools", tools).with("regions", regions(layout));
  }

  /** Returns how a shape is drawn, or nothing if it has to be typed. */
  private static String gesture(RuleShape shape) {
    return switch (shape) {
      case GLOBAL, CELLS, CAGE, LINE, EDGE, CORNER -> shape.name().toLowerCase(Locale.ROOT);
      case ROW_OR_COLUMN, DIAGONAL -> "outside";
      case GROUPS, EQUAL_GROUPS, PILL_AND_LINE -> "groups";
      case DEFINED_LINES, FORMULA, RULES -> "";
    };
  }

  private static JsonObject tool(String id, String noun, String shape, NumberRange numbers) {
    return JsonObject.of("id", id)
        .with("name", Character.toUpperCase(noun.charAt(0)) + noun.substring(1))
        .with("shape", shape)
        .with("numbers", numbers.meaning())
        .with("needsNumber", numbers.leastCount() > 0 && numbers.defaults().isEmpty());
  }

  private static JsonObject line(String text, @Nullable Rule rule, Layout layout) {
    List<String> words = List.of(text.split(" "));
    Stream<int[]> groups =
        rule != null
            ? Stream.of(rule.groups())
            : Stream.of(
                IntStream.range(0, layout.cellCount())
                    .filter(cell -> words.contains(layout.cellName(cell)))
                    .toArray());
    return JsonObject.of("text", text)
        .with("id", words.get(0))
        .with("numbers", rule == null ? List.of() : GameState.list(rule.numbers()))
        .with("groups", groups.map(GameState::list).toList());
  }

  private static List<Integer> regions(Layout layout) {
    if (!layout.shape().isUsual() || layout.size() > MOST_REGIONS) {
      return List.of();
    }
    Geometry geometry = Geometry.of(layout);
    return IntStream.range(0, layout.cellCount())
        .mapToObj(
            cell ->
                1
                    + IntStream.of(geometry.housesOf(cell))
                        .filter(geometry::isBox)
                        .findFirst()
                        .orElse(geometry.rowOf(cell)))
        .toList();
  }

  /** Gives a puzzle other lines, and keeps its size, its symbols and its cells' own candidates. */
  static Reply edit(RequestBody body, RequestWork work) {
    List<String> lines = body.takeList("rules");
    Puzzle puzzle = GameState.read(body).puzzle();
    List<Field> record = new ArrayList<>(Json.parseWhole(Puzzles.write(puzzle, Format.JSONL)));
    boolean hasRegions = lines.stream().anyMatch(line -> line.startsWith("regions "));
    record.removeIf(
        it ->
            List.of("rules", "diagonals").contains(it.name())
                || (hasRegions && it.name().equals("box")));
    // In a record, rules that cannot be read may pass for prose. Alone, they give their cause.
    for (String line : lines) {
      if (Rule.ids().contains(line.split(" ", 2)[0])) {
        try {
          Rule.parse(puzzle.layout().shape(), line);
        } catch (IllegalArgumentException wrong) {
          throw Refusal.badInput(String.valueOf(wrong.getMessage()));
        }
      }
    }
    record.add(Field.ofJson("rules", Json.of(lines)));
    return Reply.of(Map.of("text", GameState.text(Puzzles.parse(Json.object(record)))));
  }
}
