package dev.nonet.format.table;

import dev.nonet.format.Field;
import dev.nonet.format.ReadOptions;
import dev.nonet.format.cells.EntryBuilder;
import dev.nonet.format.cells.Tokens;
import dev.nonet.format.codec.Registry;
import dev.nonet.format.fields.LeftoverCheck;
import dev.nonet.format.fields.PuzzleWords;
import dev.nonet.format.rules.RuleHints;
import dev.nonet.format.rules.RuleStatement;
import dev.nonet.format.rules.RuleText;
import dev.nonet.format.rules.RulesFormatWriter;
import dev.nonet.format.text.Characters;
import dev.nonet.puzzle.Alphabet;
import dev.nonet.puzzle.Position;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Gathers the rules that the fields of one record state, and the options in which they say how to
 * read its puzzle.
 */
final class RuleFields {
  /** Lists under these names are rules for certain, in some other program's notation. */
  private static final List<String> FOREIGN =
      List.of("cages", "killercage", "regions", "thermos", "thermometer", "arrows", "constraints");

  private static final String SIDES =
      "(boxes|box.?(shape|size)) \\d\\d?x\\d\\d?|box.?(height|width) [1-9]";

  private final List<RuleStatement> rules = new ArrayList<>();

  /** Other programs' switches, which may repeat what {@code rules} spells. */
  private final Map<Field, RuleStatement> switches = new LinkedHashMap<>();

  /** The fields that give the shape of a box, or one of its sides, under another name than ours. */
  private final List<Field> sides = new ArrayList<>();

  private ReadOptions options;
  private @Nullable String problem;

  RuleFields(ReadOptions options) {
    this.options = options;
  }

  ReadOptions options() {
    return options;
  }

  /**
   * Notes what a field states, and returns whether that is all of it. A switch is carried along
   * too.
   *
   * @param name its name in lower case
   */
  boolean take(String name, Field field) {
    String value = FieldRoles.text(field).strip();
    ReadOptions more = withOption(options, name, value);
    if (more != null) {
      options = more;
      return true;
    }
    if (name.startsWith("box")
        && (name + " " + value).matches(SIDES)
        && options.boxes().isEmpty()) {
      sides.add(field);
    }
    String text = spelling(name, value);
    if (text != null) {
      rules.addAll(RuleText.statements(text));
      return true;
    }
    RuleStatement on =
        isOn(name, value)
            ? RuleHints.switchedOnBy(field.name())
            : RuleText.isHeading(name) ? RuleHints.switchedOnBy(value) : null;
    if (on != null) {
      switches.put(field, on);
    } else if (FOREIGN.contains(name) && value.startsWith("[") && value.length() > 2) {
      problem = "the rule '" + name + "' is not supported; spell it in the key 'rules'";
    }
    return false;
  }

  boolean isSwitch(Field field) {
    return switches.containsKey(field) || sides.contains(field);
  }

  /** Adds fields from around it to a record that has been read without them. */
  static void addAll(EntryBuilder record, List<Field> fields) {
    RuleFields rules = new RuleFields(ReadOptions.DEFAULT);
    for (Field field : fields) {
      if (!rules.take(FieldRoles.normal(field.name()), field)) {
        record.carry(field);
      }
    }
    rules.rules.addAll(RuleText.statements(rules.options.hasDiagonals() ? "diagonals" : ""));
    rules.giveShapeTo(record);
    rules.addTo(record);
  }

  /** Returns whether a field would change a puzzle, or get a warning beside one. */
  static boolean mayState(Field field, Registry registry) {
    RuleFields rules = new RuleFields(ReadOptions.DEFAULT);
    return !RuleHints.isNothing(field.value())
        && !FieldRoles.namesSolution(field.name())
        && (rules.take(FieldRoles.normal(field.name()), field)
            || rules.isSwitch(field)
            || !new LeftoverCheck(registry)
                .warnings(0, field.name() + ": " + field.value())
                .isEmpty());
  }

  /** A column {@code x} of ones and twos is rather a coordinate. */
  private static boolean isOn(String name, String value) {
    return List.of("true", "yes", "y").contains(FieldRoles.normal(value))
        || (Tokens.cell(value).equals("1") && name.length() > 1);
  }

  /**
   * Returns the statements that a field spells, or null. Other data sets have prose under the same
   * names.
   */
  private static @Nullable String spelling(String name, String value) {
    if (name.equals("regions")
        && value.length() >= PuzzleWords.SHORTEST
        && value.indexOf('{') < 0) {
      return "regions " + value.replaceAll("[\\[\\]\"'\\n]", " ");
    }
    if (!RuleText.isHeading(name)) {
      return null;
    }
    boolean listed = value.startsWith("[") || value.startsWith("{");
    String text = listed ? unlisted(value) : value;
    boolean isOwn =
        name.equals("rules")
            && (text.isEmpty()
                || listed
                || Stream.concat(
                        Stream.of(text), Tokens.split(text.replace('\n', ';'), ';').stream())
                    .anyMatch(RuleText::startsWithRule));
    // A word such as windoku under 'variant' is a switch.
    return isOwn || (RuleText.spellsRules(text) && (listed || RuleHints.switchedOnBy(text) == null))
        ? text
        : null;
  }

  /** Returns the items of a JSON list as statements. What stands in escaped quotes stays whole. */
  private static String unlisted(String list) {
    String[] parts = list.split("\\\\\"", -1);
    for (int at = 0; at < parts.length; at += 2) {
      parts[at] = parts[at].replace("\",\"", ";").replaceAll("[\\[\\]\"']", "");
    }
    return String.join("\"", parts);
  }

  /**
   * Applies the statements on the shape. They come first, since all other fields depend on them.
   */
  void giveShapeTo(EntryBuilder record) {
    RuleText.add(record, rules.stream().filter(RuleStatement::statesShape).toList());
    rules.removeIf(RuleStatement::statesShape);
  }

  /** Adds the rules to the record's puzzle, or fails the record. */
  void addTo(EntryBuilder record) {
    if (problem != null) {
      record.fail(problem);
    }
    addBoxes(record);
    RuleText.add(record, rules);
    Position position = record.position();
    if (position != null && !switches.isEmpty()) {
      List<String> present = RulesFormatWriter.lines(position.puzzle());
      List<RuleStatement> missing = new ArrayList<>(new LinkedHashSet<>(switches.values()));
      missing.removeIf(rule -> present.contains(rule.id()));
      RuleText.add(record, missing);
    }
  }

  /** Sides that make no box of this grid, or two different ones, are left to a warning. */
  private void addBoxes(EntryBuilder record) {
    if (sides.isEmpty() || record.position() == null) {
      return;
    }
    int size = record.size();
    List<String> shapes = sides.stream().map(field -> shape(field, size)).distinct().toList();
    RuleStatement boxes = new RuleStatement("boxes", true, shapes);
    if (shapes.size() == 1 && boxes.sides()[0] * boxes.sides()[1] == size) {
      RuleText.add(record, List.of(boxes));
    } else {
      record.warn("'%s' gives no box of this grid, and is not applied", sides.get(0).name());
    }
  }

  private static String shape(Field field, int size) {
    String value = field.value().strip();
    if (value.contains("x")) {
      return value;
    }
    int other = size / Integer.parseInt(value);
    return FieldRoles.normal(field.name()).endsWith("width")
        ? other + "x" + value
        : value + "x" + other;
  }

  /** Returns the options with what a field states, or null if it is some other data set's field. */
  private static @Nullable ReadOptions withOption(ReadOptions options, String name, String value) {
    try {
      return switch (name) {
        case "box" -> value.isEmpty() ? options : withBoxes(options, Tokens.split(value, 'x'));
        case "diagonals" ->
            isOn(name, value)
                ? options.withDiagonals()
                : RuleHints.isNothing(value) ? options : null;
        case "symbols" ->
            value.isEmpty() ? options : withSymbols(options, Tokens.split(value, ' '));
        default -> null;
      };
    } catch (IllegalArgumentException notOurs) {
      return null;
    }
  }

  private static @Nullable ReadOptions withBoxes(ReadOptions options, List<String> sides) {
    if (sides.size() != 2) {
      return null;
    }
    ReadOptions boxed =
        options.withBoxes(Integer.parseInt(sides.get(0)), Integer.parseInt(sides.get(1)));
    return options.boxes().isPresent() ? options : boxed;
  }

  private static @Nullable ReadOptions withSymbols(ReadOptions options, List<String> symbols) {
    if (symbols.size() == 1
        && (symbols.get(0).length() > 1 || Characters.isNumber(symbols.get(0)))) {
      return null;
    }
    ReadOptions spelt = options.withAlphabet(Alphabet.of(symbols));
    return options.alphabet().isPresent() ? options : spelt;
  }
}
