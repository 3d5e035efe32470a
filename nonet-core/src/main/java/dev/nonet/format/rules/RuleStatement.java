package dev.nonet.format.rules;

import dev.nonet.format.PuzzleFormatException;
import dev.nonet.format.cells.CountText;
import dev.nonet.format.cells.Row;
import dev.nonet.format.cells.Tokens;
import dev.nonet.format.text.Characters;
import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.Shape;
import dev.nonet.puzzle.rules.CellNames;
import dev.nonet.puzzle.rules.RuleTypes;
import dev.nonet.puzzle.rules.type.RuleShape;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * One statement of the rules format, cut into words: {@code cage 15 r1c1 r1c2}.
 *
 * @param id the first word in its proper spelling, or as it was typed if it is unknown
 * @param isLowerCase whether it was typed so, as titles seldom are
 */
public record RuleStatement(
    String id, boolean isKnown, List<String> arguments, boolean isLowerCase) {
  /** Stands for the id of any of the {@link OwnRules}, whose whole text is its one argument. */
  private static final String OWN = "rule";

  /** These are also words of titles, prose and columns, so they name a rule only before cells. */
  private static final List<String> EVERYDAY =
      Tokens.split(
          "count count-distinct pair all-pairs contains contains-exactly repeat connected equality"
              + " formula regex automaton one-of given lockout lunchbox",
          ' ');

  private static final Pattern MORE_CELLS =
      Pattern.compile("(?i)all$|[a-z]+\\.(all$|r\\d+c\\d+|\\d+)");

  /** The statements about houses that are whole without a number or a cell. */
  private static final List<String> SWITCHES =
      Tokens.split(
          "diagonals falling-diagonal rising-diagonal windoku disjoint-groups no-boxes", ' ');

  private static final List<String> OF_THE_FORMAT =
      List.of("empty", "boxes", "regions", "small-regions", "extra-house", "allow", "given");

  private static final Pattern CELL = Pattern.compile("r\\d+c\\d+", Pattern.CASE_INSENSITIVE);

  /** Other names that setters use, without their hyphens. */
  private static final Map<String, String> SYNONYMS =
      Map.of(
          "killer", "cage",
          "killercage", "cage",
          "thermometer", "thermo",
          "whispers", "whisper",
          "quadruple", "quad",
          "nonconsecutive", "anti-consecutive",
          "numberedrooms", "numbered-room",
          "jigsaw", "regions",
          "extraregion", "extra-house");

  /** The ids by their names without hyphens. */
  private static final Map<String, String> IDS = new HashMap<>(SYNONYMS);

  static {
    IDS.putAll(
        Map.of(
            "lockoutline", "lockout",
            "rellikcage", "rellik",
            "equalitycage", "equality",
            "countingcircle", "counting-circles"));
    for (List<String> ids : List.of(Rule.ids(), SWITCHES, OF_THE_FORMAT, ShapeLines.ids())) {
      ids.forEach(id -> IDS.put(id.replace("-", ""), id));
    }
    // Between two rules, these are conjunctions.
    IDS.keySet().removeAll(List.of("or", "and"));
  }

  public RuleStatement(String id, boolean isKnown, List<String> arguments) {
    this(id, isKnown, arguments, true);
  }

  static RuleStatement own(String text) {
    return new RuleStatement(OWN, true, List.of(text));
  }

  /** An id may be typed as several words: {@code anti knight}, {@code look and say}. */
  static RuleStatement of(List<String> words) {
    boolean isLowerCase = !words.get(0).isEmpty() && Character.isLowerCase(words.get(0).charAt(0));
    for (int length = Math.min(3, words.size()); length > 0; length--) {
      String typed = String.join("", words.subList(0, length)).toLowerCase(Locale.ROOT);
      String id = IDS.get(typed.replace("-", "").replace("_", ""));
      List<String> rest = words.subList(length, words.size());
      if (id != null && mayFollow(id, rest)) {
        return new RuleStatement(id, true, rest, isLowerCase);
      }
    }
    return new RuleStatement(words.get(0), false, words.subList(1, words.size()), isLowerCase);
  }

  private static boolean mayFollow(String id, List<String> words) {
    if (ShapeLines.isId(id)) {
      return ShapeLines.mayFollow(id, words);
    }
    return !EVERYDAY.contains(id)
        || (id.equals("given") && GivenLayer.isIn(words))
        || words.stream()
            .dropWhile(word -> Characters.isDigit(word.charAt(0)))
            .limit(1)
            .anyMatch(RuleStatement::namesCells);
  }

  boolean isEveryday() {
    return isKnown && EVERYDAY.contains(id);
  }

  public boolean isOwn() {
    return isKnown && id.equals(OWN);
  }

  /** Returns whether it is one of the {@link ShapeLines}. */
  public boolean statesShape() {
    return isKnown && ShapeLines.isId(id);
  }

  /**
   * Returns whether it is meant as a rule, even an unknown or malformed one, and not as a title.
   */
  boolean isRule() {
    if (statesShape()) {
      return isWhole() || (isLowerCase && !ShapeLines.isName(id));
    }
    if (lacksSize()) {
      return true;
    }
    if (isOwn() || isEveryday()) {
      return isPlainlyRule() || isUnknownRule(isLowerCase);
    }
    return !isSolvingStep() && (isKnown ? isKnownRule(isLowerCase) : isUnknownRule(isLowerCase));
  }

  /** Knows {@code extra cells shade}. */
  private boolean lacksSize() {
    return (id.equals("extra") || id.equals("extra-cells"))
        && (id + " " + String.join(" ", arguments)).matches("extra[ -]cells [a-z]+");
  }

  /** Knows the forums' {@code r2c2<>4}, and prose on the technique that is named like a rule. */
  private boolean isSolvingStep() {
    return (id.equals("skyscraper") && cellCount() > 0 && !isPlainlyRule())
        || arguments.stream()
            .anyMatch(word -> word.contains("<>") && word.matches("(?i)r\\d+c\\d+<>\\d+\\W?"));
  }

  /** Returns whether it is known and needs no more words. */
  boolean isWhole() {
    if (isOwn() || statesShape()) {
      return isOwn() || (ShapeLines.isWhole(this) && (isLowerCase || !ShapeLines.isName(id)));
    }
    return isKnown
        && !takesLabels()
        && (cellCount() > 0
            || (takesNoCells() && arguments.stream().allMatch(Characters::isNumber)));
  }

  /** Returns whether it is known, and has all the words that it needs and no prose. */
  boolean isPlainlyRule() {
    if (isOwn() || statesShape()) {
      return isWhole();
    }
    if (takesLabels() || (isKnown && id.equals("boxes"))) {
      return givesLayer() ? isLowerCase && !awaitsPicture() : isKnownRule(false);
    }
    return isWhole()
        && arguments.stream()
            .allMatch(word -> namesCells(word) || !Character.isLetter(word.charAt(0)));
  }

  private boolean takesLabels() {
    return (isKnown && id.endsWith("regions")) || givesLayer();
  }

  private boolean givesLayer() {
    return isKnown && id.equals("given") && GivenLayer.isIn(arguments);
  }

  private boolean isKnownRule(boolean lowerCase) {
    int cells = cellCount();
    boolean onlyNumbers = arguments.stream().allMatch(Characters::isNumber);
    if (id.equals("empty") || id.equals("boxes")) {
      return arguments.size() == 1 && Characters.isDigit(arguments.get(0).charAt(0));
    }
    if (takesLabels()) {
      return arguments.isEmpty()
          ? lowerCase
          : areLabels() || (isLowerCase && !id.equals("regions"));
    }
    // A row of a grid may start with the blank x, or the symbol v.
    return cells > 0
        || (id.length() > 1 && (onlyNumbers ? lowerCase || takesNoCells() : hasForeignCells()));
  }

  /** Knows {@code A1 A2} and {@code (1,1) (1,2)}, which are refused rather than taken for prose. */
  private boolean hasForeignCells() {
    return arguments.stream()
            .filter(word -> word.matches("[A-Za-z(\\[]\\d{1,2}(-[A-Za-z]\\d{1,2})?"))
            .count()
        > 1;
  }

  boolean takesNoCells() {
    return SWITCHES.contains(id)
        || (Rule.ids().contains(id) && RuleTypes.byId(id).shape() == RuleShape.GLOBAL);
  }

  /** The labels of regions repeat, as the letters of a title hardly do. */
  private boolean areLabels() {
    String labels = String.join("", arguments);
    long different = labels.chars().distinct().count();
    return labels.length() >= 4
        && (different * different <= 2L * labels.length() || Characters.isNumber(labels));
  }

  private boolean isUnknownRule(boolean lowerCase) {
    String lower = id.toLowerCase(Locale.ROOT);
    if (arguments.stream().allMatch(Characters::isNumber)) {
      return lower.startsWith("anti")
          || lower.startsWith("non-")
          || lower.startsWith("negative")
          || (lowerCase && lower.startsWith("diagonal"));
    }
    long words =
        arguments.stream().filter(word -> Character.isLetter(word.charAt(0))).count() - cellCount();
    return cellCount() > (lowerCase ? 0 : 1) && words <= 1;
  }

  /** The names of extra cells look like {@code No.2} in a title, so they count less readily. */
  private int cellCount() {
    boolean countsAll = isKnown && isLowerCase;
    return (int)
        arguments.stream()
            .filter(word -> countsAll ? namesCells(word) : startsWithCell(word))
            .count();
  }

  /** Knows {@code all}, {@code shade.r1c2} and {@code sum.2} as well. */
  static boolean namesCells(String word) {
    return startsWithCell(word) || MORE_CELLS.matcher(word).lookingAt();
  }

  /** A run of cells counts, and so does a list that lacks its spaces. */
  static boolean startsWithCell(String word) {
    return CELL.matcher(word).lookingAt();
  }

  /** Knows {@code r1c2}. */
  public static boolean isCell(String word) {
    return CELL.matcher(word).matches();
  }

  /** Returns whether its labels stand on the lines below. */
  public boolean awaitsPicture() {
    return takesLabels() && arguments.size() == (givesLayer() ? 1 : 0);
  }

  /** Returns the number of those lines, or throws. */
  public int heightOfPicture(Shape shape) {
    return givesLayer() ? CellNames.layer(shape, arguments.get(0)).rowCount() : shape.rowCount();
  }

  /**
   * Adds what it says to a puzzle, or throws an {@link IllegalArgumentException} with the cause.
   */
  public void addTo(PuzzleBuilder builder) {
    if (statesShape()) {
      return;
    }
    if (!isKnown && startsWithCell(id)) {
      throw new PuzzleFormatException(
          "it is no formula, or may be a step of a solution; a remark starts with #, and a rule with 'formula'");
    }
    if (!isKnown && Rule.ids().contains(id)) {
      // An everyday word without its usual arguments: the rule's own reader says what they lack.
      Rule.parse(builder.shape(), id + " " + String.join(" ", arguments));
    }
    if (!isKnown) {
      throw new PuzzleFormatException(
          "there is no rule called '" + Characters.excerpt(id) + "'; a remark starts with #");
    }
    if (SWITCHES.contains(id) && !arguments.isEmpty()) {
      throw new PuzzleFormatException(id + " takes neither numbers nor cells");
    }
    switch (id) {
      case "empty" ->
          throw new PuzzleFormatException(
              "empty starts a puzzle, so it starts a line and takes a size: empty 9x9");
      case "boxes" -> {
        int[] sides = sides();
        builder.setBoxes(sides[0], sides[1]);
      }
      case "regions", "small-regions" -> builder.setRegions(regions(builder.shape()));
      case "given" -> give(builder);
      case OWN -> builder.rules().add(Rule.parse(builder.shape(), arguments.get(0)));
      case "extra-house" -> addHouse(builder);
      case "allow" -> allow(builder);

      case "windoku" -> builder.addWindows();
      case "disjoint-groups" -> builder.addDisjointGroups();
      case "no-boxes" -> builder.dropBoxes();
      case "diagonals" -> {
        builder.addDiagonal(false);
        builder.addDiagonal(true);
      }
      case "falling-diagonal", "rising-diagonal" -> builder.addDiagonal(id.startsWith("rising"));
      default ->
          builder.rules().add(Rule.parse(builder.shape(), id + " " + String.join(" ", arguments)));
    }
  }

  /** Returns the height and the width in {@code 2x3}. One number stands for both. */
  public int[] sides() {
    List<String> sides = Tokens.split(String.join("", arguments).toLowerCase(Locale.ROOT), 'x');
    if (sides.size() > 2 || arguments.size() != 1) {
      throw new PuzzleFormatException(id + " takes a height and a width, such as 3x3");
    }
    return new int[] {CountText.parse(sides.get(0)), CountText.parse(sides.get(sides.size() - 1))};
  }

  /** In a usual shape, a region of another size is a slip, unless cells are plainly left out. */
  private List<int[]> regions(Shape shape) {
    int size = shape.valueCount();
    int cells = shape.gridCellCount();
    List<String> words = arguments.stream().filter(word -> !word.equals("/")).toList();
    List<String> labels = words.size() == cells ? words : Row.characters(words);
    if (labels.size() != cells) {
      throw new PuzzleFormatException(
          "regions takes a label for each of the %s cells, but has %s"
              .formatted(cells, labels.size()));
    }
    int dots = Collections.frequency(labels, ".");
    boolean areWhole = id.equals("regions") && shape.isUsual() && (dots == 0 || dots == size);
    List<int[]> pieces =
        Tilings.pieces(
            labels.stream()
                .mapToInt(label -> !areWhole && label.equals(".") ? -1 : labels.indexOf(label))
                .toArray());
    for (int[] piece : pieces) {
      if (areWhole ? piece.length != size : piece.length > size) {
        throw new PuzzleFormatException(
            "the region '%s' has %s, not %s"
                .formatted(
                    Characters.excerpt(labels.get(piece[0])),
                    CountText.of(piece.length, "cell"),
                    (areWhole ? "" : "up to ") + size));
      }
    }
    return pieces;
  }

  private void addHouse(PuzzleBuilder builder) {
    int[] cells = cellsFrom(0, builder.shape());
    boolean fits =
        builder.shape().isUsual() ? cells.length == builder.size() : cells.length <= builder.size();
    if (!fits || Arrays.stream(cells).distinct().count() != cells.length) {
      throw new PuzzleFormatException(
          "extra-house takes " + builder.size() + " different cells; all-different takes fewer");
    }
    builder.addHouse(cells);
  }

  private void give(PuzzleBuilder builder) {
    if (givesLayer()) {
      GivenLayer.addTo(builder, arguments);
      return;
    }
    int value = CountText.parse(arguments.get(0));
    Arrays.stream(cellsFrom(1, builder.shape())).forEach(cell -> builder.give(cell, value));
  }

  private void allow(PuzzleBuilder builder) {
    int[] values =
        arguments.stream().takeWhile(Characters::isNumber).mapToInt(CountText::parse).toArray();
    for (int cell : cellsFrom(values.length, builder.shape())) {
      builder.allow(cell, values);
    }
  }

  /** A sum takes any list of cells, so its reader serves here too. */
  private int[] cellsFrom(int first, Shape shape) {
    List<String> names = arguments.subList(first, arguments.size());
    if (names.isEmpty() || names.contains("/") || Characters.isNumber(names.get(0))) {
      throw new PuzzleFormatException(id + " takes one list of cells, such as r1c1 r1c2");
    }
    return Rule.parse(shape, "sum 0 " + String.join(" ", names)).cells();
  }
}
