package dev.nonet.format.fpuzzles;

import static dev.nonet.format.cells.Refusals.require;

import dev.nonet.format.PuzzleFormatException;
import dev.nonet.format.cells.CellParser;
import dev.nonet.format.cells.CountText;
import dev.nonet.format.cells.PuzzleBuilder;
import dev.nonet.format.link.JsonValue;
import dev.nonet.format.mapping.Notation;
import dev.nonet.format.rules.RuleStatement;
import dev.nonet.format.text.Characters;
import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.dimensions.Runs;
import dev.nonet.puzzle.rules.RuleTypes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;

/** Reads the rules in the JSON of f-puzzles, by the names in {@link FpuzzlesRules}. */
final class FpuzzlesClues {
  private static final Set<String> OF_ITS_LOOK =
      Set.of(
          "outlineC",
          "fontC",
          "baseC",
          "width",
          "height",
          "size",
          "angle",
          "isNewConstraint",
          "fromConstraint");

  private final JsonValue json;
  private final PuzzleBuilder builder;
  private final List<String> warnings;
  private final int size;

  /** The negative rules wait for the last key, since one of them depends on the dots. */
  private final List<Notation<FpuzzlesSyntax>> negatives = new ArrayList<>();

  FpuzzlesClues(JsonValue json, PuzzleBuilder builder, List<String> warnings) {
    this.json = json;
    this.builder = builder;
    this.warnings = warnings;
    this.size = builder.size();
  }

  /** Adds the rules under a key, or throws if the key is unknown or its value malformed. */
  void read(String key, JsonValue value) {
    List<Notation<FpuzzlesSyntax>> notations = FpuzzlesRules.TABLE.notations(key);
    require(!notations.isEmpty(), "this rule is not supported");
    switch (notations.get(0).syntax()) {
      case SWITCH, SWITCH_WITHOUT_DOTS, SWITCH_BESIDE_DOTS -> {
        if (value.isTrue()) {
          notations.forEach(notation -> add(notation, value));
        }
      }
      case TAG, TAG_FOR_RATIOS -> readTags(notations, value);
      default -> readItems(key, notations, value);
    }
  }

  void readExtraRegions(JsonValue list) {
    for (JsonValue item : list.items()) {
      item.requireKeys(name -> name.equals("cells") || OF_ITS_LOOK.contains(name));
      builder.addDistinct(cells(item.get("cells")));
    }
  }

  /** Adds the rules that had to wait for all others. */
  void finish() {
    negatives.forEach(notation -> add(notation, json.get(notation.name())));
  }

  private void readTags(List<Notation<FpuzzlesSyntax>> notations, JsonValue list) {
    Set<String> tags = new HashSet<>();
    for (JsonValue item : list.items()) {
      require(
          notations.stream().anyMatch(notation -> notation.tag().equals(item.text())),
          "the rule '" + Characters.excerpt(item.text()) + "' is not supported");
      tags.add(item.text());
    }
    notations.stream().filter(notation -> tags.contains(notation.tag())).forEach(negatives::add);
  }

  private void readItems(String key, List<Notation<FpuzzlesSyntax>> notations, JsonValue list) {
    FpuzzlesSyntax syntax = notations.get(0).syntax();
    int blank = 0;
    for (JsonValue item : list.items()) {
      item.requireKeys(name -> syntax.takes(name) || OF_ITS_LOOK.contains(name));
      if (isBlank(syntax, item)) {
        blank++;
      } else if (syntax == FpuzzlesSyntax.TAGGED_DOT) {
        add(tagged(notations, item), item);
      } else {
        notations.forEach(notation -> add(notation, item));
      }
    }
    if (blank > 0) {
      String lacking = syntax == FpuzzlesSyntax.ARROW ? "line" : "value";
      warnings.add(
          "'%s' has %s without a %s, which restricts nothing"
              .formatted(key, CountText.of(blank, "clue"), lacking));
    }
  }

  private static boolean isBlank(FpuzzlesSyntax syntax, JsonValue item) {
    return switch (syntax) {
      case OUTSIDE, DIAGONAL, TAGGED_DOT -> item.get("value").isEmpty();
      case CORNER -> item.get("values").isEmpty();
      case ARROW ->
          !item.get("lines").isNull()
              && item.get("lines").items().stream().allMatch(line -> line.items().size() < 2);
      default -> false;
    };
  }

  private Notation<FpuzzlesSyntax> tagged(
      List<Notation<FpuzzlesSyntax>> notations, JsonValue item) {
    String tag = item.get("value").text();
    for (Notation<FpuzzlesSyntax> notation : notations) {
      if (notation.tag().equalsIgnoreCase(tag)) {
        return notation;
      }
    }
    cells(item.get("cells")); // A fault in the cells is named first.
    String tags = notations.stream().map(Notation::tag).collect(Collectors.joining(" nor "));
    throw new PuzzleFormatException("'" + Characters.excerpt(tag) + "' is neither " + tags);
  }

  /** Adds the rules of one notation that an item holds, which may be none. */
  private void add(Notation<FpuzzlesSyntax> notation, JsonValue item) {
    String id = notation.id();
    FpuzzlesSyntax syntax = notation.syntax();
    switch (syntax) {
      case SWITCH, TAG -> builder.add(id);
      case SWITCH_WITHOUT_DOTS, SWITCH_BESIDE_DOTS -> {
        boolean hasDots = !json.get("difference").isEmpty() || !json.get("ratio").isEmpty();
        if (hasDots == (syntax == FpuzzlesSyntax.SWITCH_BESIDE_DOTS)) {
          builder.add(id);
        }
      }
      case TAG_FOR_RATIOS ->
          FpuzzlesRules.negatedRatios(builder.rules()).forEach(ratio -> builder.add(id, ratio));
      case LINES -> lines(item).forEach(line -> addLine(id, item.get("value"), line));
      case LINES_WITH_HALF_GAP ->
          lines(item).forEach(line -> addLine(id, new JsonValue(Integer.toString(size / 2)), line));
      case CELLS, DOT -> addNumbered(id, item.get("value"), cells(item.get("cells")));
      case CAGE -> {
        JsonValue sum = item.get("value");
        boolean isZero = !sum.isEmpty() && sum.number() == 0;
        addNumbered(id, isZero ? new JsonValue(null) : sum, cells(item.get("cells")));
      }
      case TAGGED_DOT -> builder.add(id, cells(item.get("cells")));
      case EACH_CELL -> addNumbered(id, item.get("value"), new int[] {cell(item.get("cell"))});
      case CORNER ->
          builder.add(Rule.of(size, id, item.get("values").numbers(), cells(item.get("cells"))));
      case CLONE -> builder.add(id, cells(item.get("cells")), cells(item.get("cloneCells")));
      case ARROW, PILL_ARROW -> addArrows(id, syntax == FpuzzlesSyntax.PILL_ARROW, item);
      case OUTSIDE -> addNumbered(id, item.get("value"), lineBeside(item.get("cell")));
      case DIAGONAL -> addNumbered(id, item.get("value"), diagonal(item));
    }
  }

  private void addNumbered(String id, JsonValue value, int[] cells) {
    if (value.isEmpty()) {
      builder.add(id, cells);
    } else {
      builder.add(id, value.number(), cells);
    }
  }

  /**
   * A click leaves a line of one cell, which says nothing. A loop repeats its first cell, which is
   * dropped for a rule that takes each cell once.
   */
  private void addLine(String id, JsonValue value, int[] line) {
    boolean once = RuleTypes.byId(id).signature(builder.shape()).eachCellOnce();
    int[] cells = once ? Arrays.stream(line).distinct().toArray() : line;
    if (cells.length > 1) {
      addNumbered(id, value, cells);
    }
  }

  private void addArrows(String id, boolean fromPill, JsonValue item) {
    int[] bulb = cells(item.get("cells"));
    Arrays.sort(bulb);
    for (int[] line : lines(item)) {
      if (line.length > 1 && fromPill && bulb.length != 1) {
        builder.add(id, bulb, Arrays.copyOfRange(line, 1, line.length));
      } else if (line.length > 1 && !fromPill && bulb.length == 1) {
        line[0] = bulb[0];
        builder.add(id, line);
      }
    }
  }

  private List<int[]> lines(JsonValue item) {
    require(!item.get("lines").isNull(), "an item lacks its 'lines'");
    return item.get("lines").items().stream().map(this::cells).toList();
  }

  private int[] diagonal(JsonValue item) {
    int[] listed = cells(item.get("cells"));
    if (listed.length > 0 && (item.get("direction").isEmpty() || item.get("cell").isEmpty())) {
      return listed;
    }
    String direction = item.get("direction").text();
    require(
        Set.of("UL", "UR", "DL", "DR").contains(direction),
        "the direction must be UL, UR, DL or DR");
    int[] ray =
        rayFrom(
            item.get("cell"), direction.startsWith("D") ? 1 : -1, direction.endsWith("R") ? 1 : -1);
    require(
        listed.length == 0 || Arrays.equals(listed, ray),
        "the cells of " + item.get("cell").text() + " do not lie in its direction");
    return ray;
  }

  private int[] lineBeside(JsonValue name) {
    int[] place = place(name);
    int down = Runs.inwards(place[0], size);
    int right = Runs.inwards(place[1], size);
    require((down == 0) != (right == 0), name.text() + " is not beside a row or column");
    return rayFrom(name, down, right);
  }

  private int[] rayFrom(JsonValue name, int down, int right) {
    int[] place = place(name);
    return Runs.ray(builder.shape(), place[0] + down, place[1] + right, down, right);
  }

  private int[] cells(JsonValue names) {
    return names.items().stream().mapToInt(this::cell).toArray();
  }

  private int cell(JsonValue name) {
    int[] place = place(name);
    if (Runs.inwards(place[0], size) != 0 || Runs.inwards(place[1], size) != 0) {
      throw new PuzzleFormatException(
          name.text() + " is outside the " + CellParser.square(size) + " grid");
    }
    return place[0] * size + place[1];
  }

  /** Returns the row and the column, counted from 0. */
  private static int[] place(JsonValue name) {
    String text = name.text().toLowerCase(Locale.ROOT);
    if (!RuleStatement.isCell(text)) {
      throw new PuzzleFormatException(
          "'" + Characters.excerpt(name.text()) + "' is not a cell such as R1C2");
    }
    int middle = text.indexOf('c');
    return new int[] {
      CountText.parse(text.substring(1, middle)) - 1,
      CountText.parse(text.substring(middle + 1)) - 1
    };
  }
}
