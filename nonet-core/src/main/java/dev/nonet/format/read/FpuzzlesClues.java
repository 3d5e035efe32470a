package dev.nonet.format.read;

import dev.nonet.format.PuzzleFormatException;
import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.rules.type.CellGeometry;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads the lists of cages, lines, dots and outside clues in the JSON of f-puzzles. */
public final class FpuzzlesClues {
  /** The keys whose items have {@code lines}, and the rule that each line is. */
  public static final Map<String, String> LINES =
      Map.ofEntries(
          Map.entry("thermometer", "thermo"),
          Map.entry("slowthermometer", "slow-thermo"),
          Map.entry("palindrome", "palindrome"),
          Map.entry("betweenline", "between"),
          Map.entry("renban", "renban"),
          Map.entry("whispers", "whisper"),
          Map.entry("regionsumline", "region-sum"),
          Map.entry("entropicline", "entropic"),
          Map.entry("modularline", "modular"),
          Map.entry("zipperline", "zipper"),
          Map.entry("doublearrow", "double-arrow"),
          Map.entry("nabner", "nabner"));

  /** The keys whose items have {@code cells}, and perhaps a number as {@code value}. */
  public static final Map<String, String> AREAS =
      Map.of(
          "killercage", "cage",
          "difference", "white-dot",
          "ratio", "black-dot",
          "columnindexer", "column-indexer",
          "rowindexer", "row-indexer",
          "boxindexer", "box-indexer");

  /** The keys whose items have a {@code cell} beside a row or column. */
  public static final Map<String, String> OUTSIDE =
      Map.of("sandwichsum", "sandwich", "xsum", "x-sum", "skyscraper", "skyscraper");

  /** The keys whose items mark one {@code cell}. Each is also the id of its rule. */
  public static final Set<String> MARKS = Set.of("odd", "even", "minimum", "maximum");

  private static final Set<String> OTHERS =
      Set.of("extraregion", "arrow", "xv", "littlekillersum", "quadruple", "clone");
  private static final Set<String> OF_AN_ITEM =
      Set.of(
          "cell",
          "cells",
          "lines",
          "value",
          "values",
          "direction",
          "cloneCells",
          "outlineC",
          "fontC",
          "baseC",
          "width",
          "height",
          "size",
          "angle",
          "isNewConstraint",
          "fromConstraint");

  private final PuzzleBuilder builder;
  private final List<String> warnings;
  private final int size;

  FpuzzlesClues(PuzzleBuilder builder, List<String> warnings) {
    this.builder = builder;
    this.warnings = warnings;
    this.size = builder.size();
  }

  void read(String key, JsonValue list) {
    if (Stream.of(LINES.keySet(), AREAS.keySet(), OUTSIDE.keySet(), MARKS, OTHERS)
        .noneMatch(keys -> keys.contains(key))) {
      throw new PuzzleFormatException("this rule is not supported");
    }
    boolean needsValue =
        OUTSIDE.containsKey(key) || key.equals("littlekillersum") || key.equals("xv");
    int blank = 0;
    for (JsonValue item : list.items()) {
      item.requireKeysAmong(OF_AN_ITEM);
      if (needsValue
          ? item.get("value").isEmpty()
          : key.equals("quadruple") && item.get("values").isEmpty()) {
        blank++;
      } else {
        readItem(key, item);
      }
    }
    if (blank > 0) {
      warnings.add(
          "'"
              + key
              + "' has "
              + CountText.of(blank, "clue")
              + " without a value, which restricts nothing");
    }
  }

  private void readItem(String key, JsonValue item) {
    JsonValue value = item.get("value");
    if (LINES.containsKey(key)) {
      lines(item).forEach(line -> addLine(LINES.get(key), value, line));
    } else if (AREAS.containsKey(key)) {
      boolean noSum = key.equals("killercage") && !value.isEmpty() && value.number() == 0;
      add(AREAS.get(key), noSum ? new JsonValue(null) : value, cells(item.get("cells")));
    } else if (OUTSIDE.containsKey(key)) {
      add(OUTSIDE.get(key), value, lineBeside(item.get("cell")));
    } else if (MARKS.contains(key)) {
      add(key, value, new int[] {cell(item.get("cell"))});
    } else {
      switch (key) {
        case "extraregion" -> builder.addDistinct(cells(item.get("cells")));
        case "arrow" -> addArrows(item);
        case "xv" -> addNumeral(value.text(), cells(item.get("cells")));
        case "littlekillersum" -> add("little-killer", value, diagonal(item));
        case "quadruple" ->
            builder
                .rules()
                .add(Rule.of(size, "quad", item.get("values").numbers(), cells(item.get("cells"))));
        default -> builder.add("clone", cells(item.get("cells")), cells(item.get("cloneCells")));
      }
    }
  }

  private void add(String id, JsonValue value, int[] cells) {
    if (value.isEmpty()) {
      builder.add(id, cells);
    } else {
      builder.add(id, value.number(), cells);
    }
  }

  /**
   * A click leaves a line of one cell, which says nothing. A loop of distinct values ends where it
   * began.
   */
  private void addLine(String id, JsonValue value, int[] line) {
    boolean unordered = id.equals("renban") || id.equals("nabner");
    if (line.length > 1) {
      add(id, value, unordered ? Arrays.stream(line).distinct().toArray() : line);
    }
  }

  private void addNumeral(String numeral, int[] cells) {
    if (!numeral.equalsIgnoreCase("x") && !numeral.equalsIgnoreCase("v")) {
      throw new PuzzleFormatException("'" + Characters.excerpt(numeral) + "' is neither X nor V");
    }
    builder.add(numeral.toLowerCase(Locale.ROOT), cells);
  }

  private void addArrows(JsonValue item) {
    int[] circle = cells(item.get("cells"));
    Arrays.sort(circle);
    for (int[] line : lines(item)) {
      int[] shaft = Arrays.stream(line).skip(1).toArray();
      if (shaft.length > 0 && circle.length == 1) {
        builder.add(
            "arrow", IntStream.concat(Arrays.stream(circle), Arrays.stream(shaft)).toArray());
      } else if (shaft.length > 0) {
        builder.add("pill-arrow", circle, shaft);
      }
    }
  }

  private List<int[]> lines(JsonValue item) {
    if (item.get("lines").isNull()) {
      throw new PuzzleFormatException("an item lacks its 'lines'");
    }
    return item.get("lines").items().stream().map(this::cells).toList();
  }

  private int[] diagonal(JsonValue item) {
    if (!item.get("cells").isEmpty()) {
      return cells(item.get("cells"));
    }
    String direction = item.get("direction").text();
    if (!Set.of("UL", "UR", "DL", "DR").contains(direction)) {
      throw new PuzzleFormatException("the direction must be UL, UR, DL or DR");
    }
    return rayFrom(
        item.get("cell"), direction.startsWith("D") ? 1 : -1, direction.endsWith("R") ? 1 : -1);
  }

  private int[] lineBeside(JsonValue name) {
    int[] place = place(name);
    int down = inwards(place[0]);
    int right = inwards(place[1]);
    if ((down == 0) == (right == 0)) {
      throw new PuzzleFormatException(name.text() + " is not beside a row or column");
    }
    return rayFrom(name, down, right);
  }

  private int inwards(int coordinate) {
    return coordinate < 0 ? 1 : coordinate >= size ? -1 : 0;
  }

  private int[] rayFrom(JsonValue name, int down, int right) {
    int[] place = place(name);
    return CellGeometry.ray(size, place[0] + down, place[1] + right, down, right);
  }

  private int[] cells(JsonValue names) {
    return names.items().stream().mapToInt(this::cell).toArray();
  }

  private int cell(JsonValue name) {
    int[] place = place(name);
    if (inwards(place[0]) != 0 || inwards(place[1]) != 0) {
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
