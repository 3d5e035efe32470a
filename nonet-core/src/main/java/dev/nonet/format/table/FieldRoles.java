package dev.nonet.format.table;

import dev.nonet.format.Field;
import dev.nonet.format.ReadOptions;
import dev.nonet.format.cells.CellParser;
import dev.nonet.format.cells.CountText;
import dev.nonet.format.cells.EntryBuilder;
import dev.nonet.format.cells.PlayerState;
import dev.nonet.format.cells.StatedSolutions;
import dev.nonet.format.cells.Tokens;
import dev.nonet.format.codec.ReadContext;
import dev.nonet.format.codec.Registry;
import dev.nonet.format.fields.PuzzleWords;
import dev.nonet.format.fields.UnnamedFields;
import dev.nonet.format.text.Characters;
import dev.nonet.puzzle.Candidates;
import dev.nonet.puzzle.Position;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.Shape;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.IntPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The parts that the columns of a table, or the keys of an object, play in a record. */
public final class FieldRoles {
  /** What stands before the cause, in the place of a puzzle that could not be written. */
  static final String INVALID = "invalid: ";

  private static final List<String> PUZZLE =
      Tokens.split("puzzle quizzes question sudoku quiz puzzles questions problem grid board", ' ');
  private static final List<String> SOLUTION =
      List.of("solution", "solutions", "answer", "answers", "solved", "stated_solution");
  private static final List<String> PROGRESS = List.of("candidates", "entries", "marks");
  private static final Pattern COUNT_OR_FLAG = Pattern.compile("(?i)\\d{1,6}|true|false|yes|no");

  private final List<String> names = new ArrayList<>();
  private final int puzzle;

  /** The field that its name makes the solution, or -1. */
  private final int namedSolution;

  /** The field that only its content makes the solution, or -1. */
  private final int unnamedSolution;

  /** Works the parts out from the names in a record and, where they say nothing, its values. */
  FieldRoles(List<Field> sample) {
    List<String> values = new ArrayList<>();
    for (Field field : sample) {
      names.add(normal(field.name()));
      values.add(
          namesSolution(field.name()) || field.value().isEmpty() ? "?" : field.value().strip());
    }
    int named = named(PUZZLE, at -> values.get(at).length() >= PuzzleWords.SHORTEST);
    namedSolution = named(SOLUTION, at -> !COUNT_OR_FLAG.matcher(sample.get(at).value()).matches());
    puzzle = named >= 0 ? named : byContent(values);
    unnamedSolution =
        named >= 0 || puzzle < 0 || namedSolution >= 0
            ? -1
            : PuzzleWords.solutionColumn(values, puzzle);
  }

  static String normal(String name) {
    return name.strip().toLowerCase(Locale.ROOT);
  }

  static boolean namesPuzzle(String name) {
    return PUZZLE.contains(normal(name));
  }

  static boolean namesSolution(String name) {
    return SOLUTION.contains(normal(name));
  }

  static boolean namesRules(String name) {
    return normal(name).equals("rules");
  }

  /**
   * Returns whether a value under this name belongs to a puzzle, however much it looks like one.
   */
  static boolean namesPart(String name) {
    return namesSolution(name)
        || PROGRESS.contains(normal(name))
        || namesRules(name)
        || normal(name).equals("regions");
  }

  /**
   * Returns the field with the earliest of the names, preferring one whose value fits: with both
   * {@code puzzle: 12} and {@code grid: 53..7}, the long one is meant.
   */
  private int named(List<String> wanted, IntPredicate fits) {
    int first = -1;
    for (String name : wanted) {
      int index = names.indexOf(name);
      if (index >= 0 && fits.test(index)) {
        return index;
      }
      first = first < 0 ? index : first;
    }
    return first;
  }

  private int byContent(List<String> all) {
    List<String> values =
        IntStream.range(0, all.size())
            .mapToObj(index -> namesPart(names.get(index)) ? "?" : all.get(index))
            .toList();
    for (int index = 0; index < values.size(); index++) {
      if (values.get(index).startsWith("[[")) {
        return index;
      }
    }
    int column = values.isEmpty() ? -1 : PuzzleWords.puzzleColumn(values);
    return column >= 0 && PuzzleWords.looksLikePuzzle(values.get(column)) ? column : -1;
  }

  boolean hasPuzzle() {
    return puzzle >= 0;
  }

  /** Reads a record with the sample's names, and perhaps more after them. */
  void read(EntryBuilder record, List<Field> fields, ReadContext context) {
    RuleFields rules = new RuleFields(context.options());
    List<Field> progress = new ArrayList<>();
    List<Field> solutions = new ArrayList<>();
    List<Field> others = new ArrayList<>();

    for (int index = 0; index < fields.size(); index++) {
      Field field = fields.get(index);
      String name = index < names.size() ? names.get(index) : "";
      if (index == unnamedSolution || (index == puzzle && !PUZZLE.contains(name))) {
        // A name such as "puzzle (diagonals)" says more than what its value is.
        record.noteProse(record.line(), field.name());
      }
      if (index == unnamedSolution || SOLUTION.contains(name)) {
        solutions.add(field);
      } else if (PROGRESS.contains(name) && isProgress(field, fields)) {
        progress.add(field);
      } else if (index != puzzle && !rules.take(name, field)) {
        others.add(field);
      }
    }
    readPuzzle(record, fields, context.registry(), rules.options());
    preferUnfinished(record, fields, others, solutions, context.registry(), rules.options());
    rules.giveShapeTo(record);
    for (Field field : progress) {
      String name = normal(field.name());
      record.attempt(
          "'" + name + "' cannot be read: ",
          () -> addProgress(record, name, field.value().strip()));
    }
    rules.addTo(record);
    for (Field field : others) {
      if (rules.isSwitch(field) || holdsLayers(record, field)) {
        record.fields().add(field);
      } else {
        carry(record, field);
      }
    }
    stateSolution(record, solutions, fields);
    others.stream()
        .filter(field -> holdsLayers(record, field))
        .forEach(field -> stateLayers(record, field));
  }

  /** Knows a result's key for the values of extra cells: {@code {"shade":"1221"}}. */
  private static boolean holdsLayers(EntryBuilder record, Field field) {
    return field.name().endsWith("extra")
        && record.position() != null
        && !record.require().entries().shape().layers().isEmpty();
  }

  private static void stateLayers(EntryBuilder record, Field field) {
    for (Shape.Area layer : record.require().entries().shape().layers()) {
      Matcher values =
          Pattern.compile('"' + layer.name() + "\": ?\"([^\"]*)").matcher(field.value());
      if (values.find() && field.name().equals("extra")) {
        StatedSolutions.stateLayer(record, layer, values.group(1));
      }
    }
  }

  private void readPuzzle(
      EntryBuilder record, List<Field> fields, Registry registry, ReadOptions options) {
    if (puzzle < 0) {
      record.fail("the record has no puzzle; name its key or column 'puzzle'");
    } else if (text(fields.get(puzzle)).isBlank()) {
      String name = Characters.excerpt(fields.get(puzzle).name());
      record.fail("the puzzle is missing: '" + name + "' is empty");
    } else if (text(fields.get(puzzle)).startsWith(INVALID)) {
      record.fail(text(fields.get(puzzle)).substring(INVALID.length()));
    } else {
      registry.readField(record, text(fields.get(puzzle)).strip(), options);
    }
  }

  /** Whatever their names, a full grid beside a puzzle that it solves is the solution. */
  private void preferUnfinished(
      EntryBuilder record,
      List<Field> fields,
      List<Field> others,
      List<Field> solutions,
      Registry registry,
      ReadOptions options) {
    Position position = record.position();
    if (position == null || !position.puzzle().givens().isFull()) {
      return;
    }
    for (Field field : others) {
      EntryBuilder other = new EntryBuilder(record.line(), record.format());
      if (field.value().length() >= PuzzleWords.SHORTEST) {
        registry.readField(other, field.value().strip(), options);
      }
      if (StatedSolutions.solves(record, other)) {
        record.adopt(other);
        record.noteProse(record.line(), field.name());
        others.remove(field);
        solutions.add(fields.get(puzzle));
        return;
      }
    }
  }

  /**
   * Only its value can tell that a column without a name holds rules, or that any holds regions.
   */
  private static void carry(EntryBuilder record, Field field) {
    boolean unnamed =
        field.name().startsWith("column")
            && Characters.isNumber(field.name().substring("column".length()));
    if (unnamed || UnnamedFields.regionsIn(record, field.value()) != null) {
      UnnamedFields.add(record, field);
    } else {
      record.carry(field);
    }
  }

  /** One of the solutions counts, even if it is empty. The others are carried along. */
  private void stateSolution(EntryBuilder record, List<Field> solutions, List<Field> fields) {
    if (solutions.isEmpty()) {
      return;
    }
    Field stated = namedSolution < 0 ? solutions.get(0) : fields.get(namedSolution);
    solutions.remove(stated);
    solutions.forEach(record::carry);
    if (UnnamedFields.regionsIn(record, stated.value()) != null) {
      UnnamedFields.add(record, stated);
      return;
    }
    refuseIfStripped(record, text(stated), fields);
    StatedSolutions.state(record, text(stated));
  }

  /** A 9x9 that has lost 17 leading zeros is as long as an 8x8, and only its solution can tell. */
  private void refuseIfStripped(EntryBuilder record, String solution, List<Field> fields) {
    Position position = record.position();
    if (position != null
        && position.entries().shape().isUsual()
        && position.puzzle().layout().size() < 9
        && CellParser.classic(solution) != null) {
      String text = fields.get(puzzle).value().strip();
      if (Characters.isNumber(text) && text.indexOf('9') >= 0) {
        record.fail(CountText.problem("the puzzle", text, text.length(), 9));
      }
    }
  }

  /** Returns a field's value, and the empty string for JSON's null. */
  static String text(Field field) {
    return field.isJson() && field.value().equals("null") ? "" : field.value();
  }

  private boolean isProgress(Field field, List<Field> fields) {
    return puzzle >= 0
        && !field.isJson()
        && !field.value().startsWith("[[") // the candidates of a result, as JSON in a table
        && (field.value().isEmpty()
            || field.value().length()
                >= Math.min(PuzzleWords.SHORTEST, fields.get(puzzle).value().length()));
  }

  private static void addProgress(EntryBuilder record, String name, String text) {
    Position position = record.position();
    if (position == null || text.isEmpty()) {
      return;
    }
    Puzzle puzzle = position.puzzle();
    if (name.equals("entries")) {
      record.succeed(PlayerState.withFilled(position, StatedSolutions.values(text, puzzle)));
      return;
    }
    Candidates listed = PlayerState.candidates(puzzle, Tokens.split(text, ' '));
    record.succeed(
        name.equals("marks")
            ? position.withMarks(listed)
            : PlayerState.movedTo(puzzle.withCandidates(listed), position));
  }
}
