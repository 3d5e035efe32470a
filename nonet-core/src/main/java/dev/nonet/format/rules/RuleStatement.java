package dev.nonet.format.rules;

import dev.nonet.format.PuzzleFormatException;
import dev.nonet.format.cells.CountText;
import dev.nonet.format.cells.Row;
import dev.nonet.format.cells.Tokens;
import dev.nonet.format.text.Characters;
import dev.nonet.puzzle.Layout;
import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.rules.RuleTypes;
import dev.nonet.puzzle.rules.type.RuleShape;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * One statement of the rules format, cut into words: {@code cage 15 r1c1 r1c2}.
 *
 * @param id the first word in its proper spelling, or as it was typed if it is unknown
 */
public record RuleStatement(String id, boolean isKnown, List<String> arguments) {
  /** The statements about houses that are whole without a number or a cell. */
  private static final List<String> SWITCHES =
      Tokens.split(
          "diagonals falling-diagonal rising-diagonal windoku disjoint-groups no-boxes", ' ');

  private static final List<String> OF_THE_FORMAT =
      List.of("empty", "boxes", "regions", "extra-house", "allow");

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
          "jigsaw", "regions",
          "extraregion", "extra-house");

  /** The ids by their names without hyphens. */
  private static final Map<String, String> IDS = new HashMap<>(SYNONYMS);

  static {
    for (List<String> ids : List.of(Rule.ids(), SWITCHES, OF_THE_FORMAT)) {
      ids.forEach(id -> IDS.put(id.replace("-", ""), id));
    }
    // Between two rules, these are conjunctions.
    IDS.keySet().removeAll(List.of("or", "and"));
  }

  /** An id may be typed as two words: {@code anti knight}, {@code little killer}. */
  static RuleStatement of(List<String> words) {
    for (int length = Math.min(2, words.size()); length > 0; length--) {
      String typed = String.join("", words.subList(0, length)).toLowerCase(Locale.ROOT);
      String id = IDS.get(typed.replace("-", "").replace("_", ""));
      if (id != null) {
        return new RuleStatement(id, true, words.subList(length, words.size()));
      }
    }
    return new RuleStatement(words.get(0), false, words.subList(1, words.size()));
  }

  /**
   * Returns whether it is meant as a rule, even an unknown or malformed one, rather than a title.
   *
   * @param lowerCase whether it was typed so, as titles seldom are
   */
  boolean isRule(boolean lowerCase) {
    return !isSolvingStep() && (isKnown ? isKnownRule(lowerCase) : isUnknownRule(lowerCase));
  }

  /** Knows the forums' {@code r2c2<>4}, and prose on the technique that is named like a rule. */
  private boolean isSolvingStep() {
    return (id.equals("skyscraper") && cellCount() > 0 && !isPlainlyRule())
        || arguments.stream()
            .anyMatch(word -> word.contains("<>") && word.matches("(?i)r\\d+c\\d+<>\\d+\\W?"));
  }

  /** Returns whether it is known and needs no more words. */
  boolean isWhole() {
    return isKnown
        && !id.equals("regions")
        && (cellCount() > 0
            || (takesNoCells() && arguments.stream().allMatch(Characters::isNumber)));
  }

  /** Returns whether it is known, and has all the words that it needs and no prose. */
  boolean isPlainlyRule() {
    if (isKnown && (id.equals("regions") || id.equals("boxes"))) {
      return isKnownRule(false);
    }
    return isWhole()
        && arguments.stream()
            .allMatch(word -> startsWithCell(word) || !Character.isLetter(word.charAt(0)));
  }

  private boolean isKnownRule(boolean lowerCase) {
    int cells = cellCount();
    boolean onlyNumbers = arguments.stream().allMatch(Characters::isNumber);
    if (id.equals("empty") || id.equals("boxes")) {
      return arguments.size() == 1 && Characters.isDigit(arguments.get(0).charAt(0));
    }
    if (id.equals("regions")) {
      return arguments.isEmpty() ? lowerCase : areLabels();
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

  private int cellCount() {
    return (int) arguments.stream().filter(RuleStatement::startsWithCell).count();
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
    return id.equals("regions") && arguments.isEmpty();
  }

  /**
   * Adds what it says to a puzzle, or throws an {@link IllegalArgumentException} with the cause.
   */
  public void addTo(PuzzleBuilder builder) {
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
        builder.setBoxes(Layout.ofBoxes(sides[0], sides[1]));
      }
      case "regions" -> builder.setRegions(labels(builder.size()));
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
          builder.rules().add(Rule.parse(builder.size(), id + " " + String.join(" ", arguments)));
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

  private int[] labels(int size) {
    List<String> words = arguments.stream().filter(word -> !word.equals("/")).toList();
    List<String> labels = words.size() == size * size ? words : Row.characters(words);
    if (labels.size() != size * size) {
      throw new PuzzleFormatException(
          "regions takes a label for each of the %s cells, but has %s"
              .formatted(size * size, labels.size()));
    }
    int[] numbered = labels.stream().mapToInt(labels::indexOf).toArray();
    for (int[] piece : Tilings.pieces(numbered)) {
      if (piece.length != size) {
        throw new PuzzleFormatException(
            "the region '%s' has %s, not %s"
                .formatted(
                    Characters.excerpt(labels.get(piece[0])),
                    CountText.of(piece.length, "cell"),
                    size));
      }
    }
    return numbered;
  }

  private void addHouse(PuzzleBuilder builder) {
    int[] cells = cellsFrom(0, builder.size());
    if (cells.length != builder.size() || Arrays.stream(cells).distinct().count() != cells.length) {
      throw new PuzzleFormatException(
          "extra-house takes " + builder.size() + " different cells; all-different takes fewer");
    }
    builder.addDistinct(cells);
  }

  private void allow(PuzzleBuilder builder) {
    int[] values =
        arguments.stream().takeWhile(Characters::isNumber).mapToInt(CountText::parse).toArray();
    for (int cell : cellsFrom(values.length, builder.size())) {
      builder.allow(cell, values);
    }
  }

  /** A sum takes any list of cells, so its reader serves here too. */
  private int[] cellsFrom(int first, int size) {
    List<String> names = arguments.subList(first, arguments.size());
    if (names.isEmpty() || names.contains("/") || Characters.isNumber(names.get(0))) {
      throw new PuzzleFormatException(id + " takes one list of cells, such as r1c1 r1c2");
    }
    return Rule.parse(size, "sum 0 " + String.join(" ", names)).cells();
  }
}
