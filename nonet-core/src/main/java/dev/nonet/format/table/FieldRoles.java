package dev.nonet.format.table;

import dev.nonet.format.Field;
import dev.nonet.format.PuzzleFormatException;
import dev.nonet.format.ReadOptions;
import dev.nonet.format.cells.CellParser;
import dev.nonet.format.cells.CountText;
import dev.nonet.format.cells.EntryBuilder;
import dev.nonet.format.cells.PlayerState;
import dev.nonet.format.cells.Row;
import dev.nonet.format.cells.StatedSolutions;
import dev.nonet.format.cells.Tokens;
import dev.nonet.format.fpuzzles.FpuzzlesReader;
import dev.nonet.format.grid.AnnotatedLine;
import dev.nonet.format.grid.RuleLines;
import dev.nonet.format.registry.RecordReader;
import dev.nonet.format.rules.RuleStatement;
import dev.nonet.format.text.Characters;
import dev.nonet.puzzle.Alphabet;
import dev.nonet.puzzle.Layout;
import dev.nonet.puzzle.Position;
import dev.nonet.puzzle.Puzzle;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The parts that the columns of a table, or the keys of an object, play in a record. */
public final class FieldRoles {
  private static final List<String> PUZZLE =
      List.of(
          "puzzle",
          "quizzes",
          "question",
          "sudoku",
          "quiz",
          "puzzles",
          "questions",
          "problem",
          "grid",
          "board");
  private static final List<String> SOLUTION =
      List.of("solution", "solutions", "answer", "answers", "solved");
  private static final List<String> PROGRESS = List.of("candidates", "entries", "marks");
  private static final List<String> UNSUPPORTED =
      List.of("cages", "killercage", "regions", "thermos", "thermometer", "arrows", "constraints");

  /** A shorter value under the name of a grid is an id or a count. */
  private static final int SHORTEST_GRID = 16;

  private final List<String> names = new ArrayList<>();
  private final int puzzle;
  private final int solution;

  /** Works the parts out from the names in a record and, where they say nothing, its values. */
  FieldRoles(List<Field> sample) {
    List<String> values = new ArrayList<>();
    for (Field field : sample) {
      names.add(normal(field.name()));
      values.add(
          SOLUTION.contains(normal(field.name())) || field.value().isEmpty()
              ? "?"
              : field.value().strip());
    }
    int named = named(PUZZLE, values);
    puzzle = named >= 0 ? named : byContent(values);
    int stated = named(SOLUTION, values);
    solution =
        stated >= 0 || named >= 0 || puzzle < 0
            ? stated
            : AnnotatedLine.solutionColumn(values, puzzle);
  }

  private static String normal(String name) {
    return name.strip().toLowerCase(Locale.ROOT);
  }

  public static boolean namesPuzzle(String name) {
    return PUZZLE.contains(normal(name));
  }

  static boolean namesSolution(String name) {
    return SOLUTION.contains(normal(name));
  }

  /** With both {@code puzzle: 12} and {@code grid: 53..7}, the long one is meant. */
  private int named(List<String> wanted, List<String> values) {
    int first = -1;
    for (String name : wanted) {
      int index = names.indexOf(name);
      if (index >= 0 && values.get(index).length() >= SHORTEST_GRID) {
        return index;
      }
      first = first < 0 ? index : first;
    }
    return first;
  }

  private static int byContent(List<String> values) {
    for (int index = 0; index < values.size(); index++) {
      if (values.get(index).startsWith("[[")) {
        return index;
      }
    }
    int column = values.isEmpty() ? -1 : AnnotatedLine.puzzleColumn(values);
    return column >= 0 && looksLikePuzzle(values.get(column)) ? column : -1;
  }

  public static boolean looksLikePuzzle(String value) {
    int length = AnnotatedLine.length(value);
    return RuleLines.startInLine(value) >= 0
        || value.startsWith("empty ")
        || length > Layout.maxSize()
        || CountText.isScientific(value)
        || (length >= SHORTEST_GRID
            && AnnotatedLine.hasBlanks(value)
            && Row.of(value, null).kind() == Row.Kind.CELLS);
  }

  /** Returns the index of the puzzle's field, or -1. */
  int puzzle() {
    return puzzle;
  }

  /** Reads a record with the sample's names, and perhaps more after them. */
  EntryBuilder read(EntryBuilder record, List<Field> fields, ReadOptions options) {
    ReadOptions stated = options;
    List<Integer> progress = new ArrayList<>();
    List<RuleStatement> rules = new ArrayList<>();
    String problem =
        puzzle < 0 ? "the record has no puzzle; name its key or column 'puzzle'" : null;
    for (int index = 0; index < fields.size(); index++) {
      Field field = fields.get(index);
      String name = index < names.size() ? names.get(index) : "";
      ReadOptions more = withRule(stated, name, field.value().strip());
      if (more != null) {
        stated = more;
      } else if (name.equals("rules") && holdsRules(field)) {
        rules.addAll(RuleStatement.all(rulesIn(field)));
      } else if (PROGRESS.contains(name) && isProgress(field, fields)) {
        progress.add(index);
      } else if (index != puzzle && index != solution) {
        record.fields().add(field);
        if (isForeignRule(name, field)) {
          problem = "the rule '" + name + "' is not supported; spell it in the key 'rules'";
        }
      }
    }
    if (problem != null) {
      record.fail(problem);
    } else if (text(fields.get(puzzle)).isBlank()) {
      record.fail(
          "the puzzle is missing: '"
              + Characters.excerpt(fields.get(puzzle).name())
              + "' is empty");
    } else {
      RecordReader.readField(record, text(fields.get(puzzle)).strip(), stated);
    }

    progress.forEach(
        index -> addProgress(record, names.get(index), fields.get(index).value().strip()));
    addRules(record, rules);
    if (solution >= 0) {
      stateSolution(record, text(fields.get(solution)), fields);
    }
    return record;
  }

  private static boolean isForeignRule(String name, Field field) {
    return UNSUPPORTED.contains(name)
        && field.value().startsWith("[")
        && field.value().length() > 2;
  }

  /** Returns the text of the rules, which JSON may also give as a list of strings. */
  private static String rulesIn(Field field) {
    return field.value().startsWith("[")
        ? field.value().replace("\",\"", ";").replaceAll("[\\[\\]\"]", "")
        : text(field).strip();
  }

  private static boolean holdsRules(Field field) {
    String text = rulesIn(field);
    return text.isEmpty()
        || field.isJson()
        || Tokens.split(text.replace('\n', ';'), ';').stream()
            .anyMatch(RuleStatement::startsWithRule);
  }

  /** Other data sets have prose under the same name. That is carried along. */
  private static void addRules(EntryBuilder record, List<RuleStatement> rules) {
    if (!rules.isEmpty()) {
      RuleLines.add(record, rules);
    }
    for (Field field : record.fields()) {
      if (record.problem() == null
          && normal(field.name()).equals("rules")
          && FpuzzlesReader.mayHideRule(field.value())) {
        record
            .warnings()
            .add(
                "'"
                    + field.name()
                    + "' holds prose; a rule that is stated only there is not applied");
      }
    }
  }

  /** A 9x9 that has lost 17 leading zeros is as long as an 8x8, and only its solution can tell. */
  private void stateSolution(EntryBuilder record, String stated, List<Field> fields) {
    Position position = record.position();
    if (position != null
        && position.puzzle().layout().size() < 9
        && CellParser.classic(stated) != null) {
      String text = fields.get(puzzle).value().strip();
      if (Characters.isNumber(text) && text.indexOf('9') >= 0) {
        record.fail(CountText.problem("the puzzle", text, text.length(), 9));
      }
    }
    StatedSolutions.state(record, stated);
  }

  private static String text(Field field) {
    return field.isJson() && field.value().equals("null") ? "" : field.value();
  }

  private boolean isProgress(Field field, List<Field> fields) {
    return puzzle >= 0
        && !field.isJson()
        && (field.value().isEmpty()
            || field.value().length()
                >= Math.min(SHORTEST_GRID, fields.get(puzzle).value().length()));
  }

  /** Returns the options with what a field states, or null if it is some other data set's field. */
  private static @Nullable ReadOptions withRule(ReadOptions options, String name, String value) {
    try {
      return switch (name) {
        case "box" -> value.isEmpty() ? options : withBoxes(options, Tokens.split(value, 'x'));
        case "diagonals" -> withDiagonals(options, value.toLowerCase(Locale.ROOT));
        case "symbols" ->
            value.isEmpty() ? options : withSymbols(options, Tokens.split(value, ' '));
        default -> null;
      };
    } catch (IllegalArgumentException notOurs) {
      return null;
    }
  }

  private static @Nullable ReadOptions withDiagonals(ReadOptions options, String value) {
    return switch (value) {
      case "true", "yes", "y", "1" -> options.withDiagonals();
      case "false", "no", "n", "0", "" -> options;
      default -> null;
    };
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

  private static void addProgress(EntryBuilder record, String name, String text) {
    Position position = record.position();
    if (position == null || text.isEmpty()) {
      return;
    }
    Puzzle puzzle = position.puzzle();
    try {
      if (name.equals("entries")) {
        record.succeed(
            PlayerState.withFilled(
                position, StatedSolutions.values("it", text, puzzle.alphabet())));
      } else if (name.equals("marks")) {
        record.succeed(position.withMarks(PlayerState.candidates(puzzle, Tokens.split(text, ' '))));
      } else {
        Puzzle restricted =
            puzzle.withCandidates(PlayerState.candidates(puzzle, Tokens.split(text, ' ')));
        Position moved = Position.of(restricted).withEntries(position.entries());
        record.succeed(position.marks().map(moved::withMarks).orElse(moved));
      }
    } catch (PuzzleFormatException problem) {
      record.fail("'" + name + "' cannot be read: " + problem.getMessage());
    }
  }
}
