package dev.nonet.format.iss;

import dev.nonet.format.PuzzleFormatException;
import dev.nonet.format.ReadOptions;
import dev.nonet.format.cells.CellParser;
import dev.nonet.format.cells.CountText;
import dev.nonet.format.cells.EntryBuilder;
import dev.nonet.format.cells.Tokens;
import dev.nonet.format.mapping.CluePlaces;
import dev.nonet.format.mapping.Notation;
import dev.nonet.format.rules.PuzzleBuilder;
import dev.nonet.format.rules.Tilings;
import dev.nonet.format.text.Characters;
import dev.nonet.format.text.WebAddress;
import dev.nonet.puzzle.Position;
import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.Shape;
import dev.nonet.puzzle.dimensions.Runs;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;

/** Reads a string of Interactive Sudoku Solver, such as {@code .Cage~3~R1C1~R1C2.~R5C5_7}. */
public final class IssReader {
  private static final int USUAL_GAP = 5;

  private final PuzzleBuilder builder;
  private final int size;
  private final List<String> warnings;

  /** For each {@linkplain IssRules#place place}, the index of its clue among the rules. */
  private final Map<String, Integer> placed = new HashMap<>();

  private IssReader(PuzzleBuilder builder, List<String> warnings) {
    this.warnings = warnings;
    this.builder = builder;
    this.size = builder.size();
  }

  public static Position read(EntryBuilder record, String text, ReadOptions options) {
    String bare = withoutSpace(text.contains("?") ? WebAddress.parameter(text, "q") : text);
    if (!bare.startsWith(".")) {
      throw new PuzzleFormatException("an ISS string starts with a dot, as in .Cage~3~R1C1~R1C2");
    }
    List<String> items = Tokens.split(bare, '.');
    items.removeIf(String::isEmpty);
    IssReader reader = new IssReader(PuzzleBuilder.ofSize(size(items), options), record.warnings());
    if (items.contains("NoBoxes")) {
      reader.builder.dropBoxes();
    }
    for (String item : items) {
      List<String> parts = Tokens.split(item, '~');
      try {
        reader.add(parts.get(0), parts.subList(1, parts.size()));
      } catch (IllegalArgumentException malformed) {
        throw new PuzzleFormatException(
            "in ." + Characters.excerpt(item) + ": " + malformed.getMessage());
      }
    }
    return Position.of(reader.builder.build());
  }

  private static String withoutSpace(String text) {
    int comment = text.indexOf(" #");
    StringBuilder bare = new StringBuilder();
    text.chars()
        .limit(comment < 0 ? text.length() : comment)
        .filter(character -> !Character.isWhitespace(character))
        .forEach(character -> bare.append((char) character));
    return bare.toString();
  }

  private static int size(List<String> items) {
    List<String> shapes =
        items.stream().filter(item -> item.startsWith("Shape")).distinct().toList();
    if (shapes.isEmpty()) {
      return 9;
    }
    for (int size = 1; size <= IssRules.COORDINATES.length() && shapes.size() == 1; size++) {
      if (shapes.get(0).equals("Shape~" + CellParser.square(size))) {
        return size;
      }
    }
    throw new PuzzleFormatException(
        "'"
            + Characters.excerpt(shapes.get(shapes.size() - 1))
            + "' is not supported; there must be one square shape of up to 16x16, with its usual values");
  }

  private void add(String type, List<String> arguments) {
    if (arguments.isEmpty()) {
      switch (type) {
        case "NoBoxes" -> builder.dropBoxes();
        case "Windoku" -> builder.addWindows();
        case "DisjointSets" -> builder.addDisjointGroups();
        default -> addRules(type, arguments);
      }
    } else {
      switch (type) {
        case "Shape" -> {}
        case "", "Given" -> arguments.forEach(this::addGiven);
        case "Jigsaw" -> addJigsaw(only(arguments, Math.min(2, arguments.size())));
        case "Diagonal" -> builder.addDiagonal(choice(only(arguments, 1), List.of("1", "-1")) == 0);
        default -> addRules(type, arguments);
      }
    }
  }

  private void addRules(String type, List<String> arguments) {
    List<Notation<IssSyntax>> notations = IssRules.TABLE.notations(type);
    if (notations.isEmpty() || !takes(notations.get(0).syntax(), arguments)) {
      throw new PuzzleFormatException(
          "the rule '"
              + Characters.excerpt(type)
              + "' is not supported"
              + (arguments.isEmpty() ? ", or lacks its arguments" : ""));
    }
    if (!notations.get(0).tag().isEmpty()) {
      List<String> tags = notations.stream().map(Notation::tag).toList();
      notations = List.of(notations.get(choice(arguments.get(0), tags)));
    }
    for (Notation<IssSyntax> notation : notations) {
      addRule(notation, arguments);
    }
  }

  /** A plain list of cells passes even if it is empty, since its rule then names the fault. */
  private static boolean takes(IssSyntax syntax, List<String> arguments) {
    boolean isSwitch = syntax == IssSyntax.SWITCH || syntax == IssSyntax.SHARED_SWITCH;
    return syntax == IssSyntax.CELLS
        || syntax == IssSyntax.ADJACENT_PAIRS
        || isSwitch == arguments.isEmpty();
  }

  private void addRule(Notation<IssSyntax> notation, List<String> arguments) {
    String id = notation.id();
    String first = arguments.isEmpty() ? "" : arguments.get(0);
    switch (notation.syntax()) {
      case SWITCH, SHARED_SWITCH -> builder.add(id);
      case CELLS -> builder.add(id, cells(arguments, 0));
      case CELLS_OF_9X9 -> {
        require(size == 9, notation.name() + " is defined for a 9x9 only");
        builder.add(id, cells(arguments, 0));
      }
      case DISTINCT_CELLS -> addDistinctLine(id, cells(arguments, 0));
      case HOUSE_OR_CELLS -> builder.addDistinct(cells(arguments, 0));
      case ADJACENT_PAIRS -> addPairs(id, cells(arguments, 0));
      case TAG_AND_CELLS -> builder.add(id, cells(arguments, 1));
      case NUMBER_AND_CELLS -> builder.add(id, number(first), cells(arguments, 1));
      case SUM_AND_CELLS -> addCage(id, first.isEmpty() ? 0 : number(first), cells(arguments, 1));
      case GAP_AND_CELLS -> {
        boolean hasGap = Characters.isNumber(first);
        builder.add(id, hasGap ? number(first) : USUAL_GAP, cells(arguments, hasGap ? 1 : 0));
      }
      case GROUPS -> addGroups(id, arguments);
      case EQUAL_GROUPS -> addEqualGroups(id, number(first), cells(arguments, 1));
      case PILL_AND_CELLS -> addPill(id, number(first), cells(arguments, 1));
      case CORNER -> addCorner(notation, cell(first), arguments.subList(1, arguments.size()));
      case VALUES_AND_CELLS -> addValues(id, Tokens.split(first, '_'), cells(arguments, 1));
      case DIAGONAL ->
          addClue(notation, List.of(first), IssRules.diagonal(size, cell(only(arguments, 2))));
      case LINE_CLUE -> addClue(notation, List.of(first), line(only(arguments, 2), false));
      case END_CLUES -> addFromBothEnds(notation, arguments);
      case CANDIDATES -> arguments.forEach(this::addGiven);
    }
  }

  private void addGiven(String argument) {
    List<String> parts = Tokens.split(argument, '_');
    int cell = cell(parts.get(0));
    int[] values = numbers(parts.subList(1, parts.size()));
    require(values.length > 0, "'" + parts.get(0) + "' lacks its values, as in R1C1_5");
    if (values.length == 1) {
      builder.give(cell, values[0]);
    } else {
      builder.allow(cell, values);
    }
  }

  private void addJigsaw(String layout) {
    require(
        layout.length() == size * size,
        "the layout has " + layout.length() + " cells, not " + size * size);
    int[] labels = layout.chars().toArray();
    List<int[]> pieces = Tilings.pieces(labels);
    if (Tilings.areHouses(pieces, size) && !builder.hasBoxesOrRegions()) {
      builder.setRegions(labels);
      return;
    }
    // ISS labels the cells that are in no region too.
    List<int[]> regions = pieces.stream().filter(piece -> piece.length == size).toList();
    require(regions.size() >= pieces.size() - 1, "its regions must have " + size + " cells each");
    regions.forEach(builder::addDistinct);
  }

  private void addCage(String id, int sum, int[] cells) {
    if (sum == 0) {
      builder.add(id, cells);
    } else {
      builder.add(id, sum, cells);
    }
  }

  private void addPairs(String id, int[] listed) {
    require(listed.length <= size * size, "it lists more cells than the grid has");
    int before = builder.rules().size();
    for (int i = 0; i < listed.length; i++) {
      for (int j = i + 1; j < listed.length; j++) {
        if (Runs.areAdjacent(Shape.of(size, size), listed[i], listed[j])) {
          builder.add(id, new int[] {listed[i], listed[j]});
        }
      }
    }
    require(builder.rules().size() > before, "no two of its cells are adjacent");
  }

  private void addGroups(String id, List<String> arguments) {
    List<int[]> groups = new ArrayList<>();
    int from = 0;
    for (int at = 0; at <= arguments.size(); at++) {
      if (at == arguments.size() || arguments.get(at).equals("-")) {
        groups.add(cells(arguments.subList(0, at), from));
        from = at + 1;
      }
    }
    builder.add(id, groups.toArray(new int[0][]));
  }

  private void addPill(String id, int digits, int[] cells) {
    require(digits < cells.length, "the pill leaves no cell for the arrow");
    int[] pill = Arrays.stream(cells, 0, digits).sorted().toArray();
    builder.add(id, pill, Arrays.copyOfRange(cells, digits, cells.length));
  }

  private void addCorner(Notation<IssSyntax> notation, int corner, List<String> values) {
    require(corner / size < size - 1 && corner % size < size - 1, "its square leaves the grid");
    int[] square = {corner, corner + 1, corner + size, corner + size + 1};
    addClue(notation, values, square);
  }

  private void addValues(String id, List<String> values, int[] cells) {
    require(cells.length <= 4, "this rule is supported on up to four cells");
    builder.rules().add(Rule.of(size, id, numbers(values), cells));
  }

  /** A clue takes the place of an earlier one, as it does in ISS. */
  private void addClue(Notation<IssSyntax> notation, List<String> numbers, int[] cells) {
    Rule clue = Rule.of(size, notation.id(), numbers(numbers), cells);
    List<Rule> rules = builder.rules();
    Integer index =
        placed.putIfAbsent(Objects.requireNonNull(IssRules.place(notation, clue)), rules.size());
    if (index == null) {
      rules.add(clue);
    } else if (!CluePlaces.agree(rules.get(index), clue)) {
      Rule earlier = rules.set(index, clue);
      warnings.add(
          "'"
              + earlier
              + "' is left out, as ISS keeps only the last "
              + notation.name()
              + " at a place");
    }
  }

  private void addDistinctLine(String id, int[] cells) {
    require(Arrays.stream(cells).distinct().count() == cells.length, "it lists a cell twice");
    builder.add(id, cells);
  }

  private void addEqualGroups(String id, int count, int[] cells) {
    require(
        count > 0 && count <= cells.length && cells.length % count == 0,
        "its " + cells.length + " cells do not make " + count + " equal groups");
    int length = cells.length / count;
    int[][] groups = new int[count][];
    Arrays.setAll(groups, i -> Arrays.copyOfRange(cells, i * length, (i + 1) * length));
    builder.add(id, groups);
  }

  private void addFromBothEnds(Notation<IssSyntax> notation, List<String> arguments) {
    require(arguments.size() <= 3, "it takes a row or column and at most two clues");
    for (int at = 1; at < arguments.size(); at++) {
      if (!arguments.get(at).isEmpty()) {
        addClue(notation, List.of(arguments.get(at)), line(arguments.get(0), at == 2));
      }
    }
  }

  private int[] line(String name, boolean backwards) {
    String lower = name.toLowerCase(Locale.ROOT);
    String number = lower.isEmpty() ? "" : lower.substring(1);
    int index =
        number.length() == 1
            ? IssRules.COORDINATES.indexOf(number)
            : Characters.isNumber(number) ? number(number) - 1 : -1;
    require(
        index >= 0 && index < size && Characters.isOneOf("rc", lower.charAt(0)),
        "'" + Characters.excerpt(name) + "' is no row or column of the grid, such as R3");
    int start = backwards ? size - 1 : 0;
    int step = backwards ? -1 : 1;
    return lower.startsWith("r")
        ? Runs.ray(Shape.of(size, size), index, start, 0, step)
        : Runs.ray(Shape.of(size, size), start, index, step, 0);
  }

  private int[] cells(List<String> arguments, int from) {
    return arguments.subList(from, arguments.size()).stream().mapToInt(this::cell).toArray();
  }

  private int cell(String name) {
    String lower = name.toLowerCase(Locale.ROOT);
    boolean shaped = lower.length() == 4 && lower.charAt(0) == 'r' && lower.charAt(2) == 'c';
    int row = shaped ? IssRules.COORDINATES.indexOf(lower.charAt(1)) : -1;
    int column = shaped ? IssRules.COORDINATES.indexOf(lower.charAt(3)) : -1;
    require(
        row >= 0 && column >= 0, "'" + Characters.excerpt(name) + "' is not a cell such as R1C2");
    require(
        row < size && column < size, name + " is outside the " + CellParser.square(size) + " grid");
    return row * size + column;
  }

  private static int number(String text) {
    return CountText.parse(text);
  }

  private static int[] numbers(List<String> texts) {
    return texts.stream().mapToInt(IssReader::number).toArray();
  }

  /** Returns the last of exactly so many arguments. */
  private static String only(List<String> arguments, int count) {
    require(
        arguments.size() == count,
        "it takes " + CountText.of(count, "argument") + ", not " + arguments.size());
    return arguments.get(count - 1);
  }

  /** Returns the index of the choice that the text is. */
  private static int choice(String text, List<String> choices) {
    require(choices.contains(text), "it takes " + String.join(" or ", choices));
    return choices.indexOf(text);
  }

  private static void require(boolean condition, String cause) {
    if (!condition) {
      throw new PuzzleFormatException(cause);
    }
  }
}
