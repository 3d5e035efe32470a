package dev.nonet.format.rules;

import static dev.nonet.format.cells.Refusals.require;

import dev.nonet.format.cells.CountText;
import dev.nonet.format.cells.Tokens;
import dev.nonet.format.text.Characters;
import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.Shape;
import dev.nonet.puzzle.rules.CellNames;
import dev.nonet.puzzle.rules.RuleTypes;
import dev.nonet.puzzle.rules.type.RuleShape;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One statement of the rules format, cut into words: {@code cage 15 r1c1 r1c2}.
 *
 * @param id the first word in its proper spelling, or as it was typed if it is unknown
 * @param isLowerCase whether it was typed so, as titles seldom are
 * @param doubt a warning that the writer may have meant something else, or null
 */
public record RuleStatement(
    String id,
    boolean isKnown,
    List<String> arguments,
    boolean isLowerCase,
    @Nullable String doubt) {
  /** Stands for the id of any of the {@link OwnRules}, whose whole text is its one argument. */
  static final String OWN = "rule";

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
      Map.ofEntries(
          Map.entry("killer", "cage"),
          Map.entry("killercage", "cage"),
          Map.entry("thermometer", "thermo"),
          Map.entry("whispers", "whisper"),
          Map.entry("quadruple", "quad"),
          Map.entry("nonconsecutive", "anti-consecutive"),
          Map.entry("numberedrooms", "numbered-room"),
          Map.entry("lockoutline", "lockout"),
          Map.entry("rellikcage", "rellik"),
          Map.entry("equalitycage", "equality"),
          Map.entry("countingcircle", "counting-circles"),
          Map.entry("jigsaw", "regions"),
          Map.entry("extraregion", "extra-house"));

  /** Each line has an id and its longer names, which are titles too unless cells follow. */
  private static final Map<String, String> BEFORE_CELLS =
      table(
          """
      whisper germanwhisper germanwhispers germanwhisperline germanwhispersline whisperline
      white-dot whitekropki kropkiwhite whitekropkidot kropkiwhitedot
      black-dot blackkropki kropkiblack blackkropkidot kropkiblackdot
      slow-thermo slowthermometer
      greater greaterthan
      renban renbanline
      nabner nabnerline
      palindrome palindromeline
      between betweenline
      region-sum regionsumline
      zipper zipperline
      entropic entropicline entropyline
      modular modularline
      """);

  /** The ids by their names without hyphens. */
  private static final Map<String, String> IDS = new HashMap<>(SYNONYMS);

  static {
    for (List<String> ids : List.of(Rule.ids(), SWITCHES, OF_THE_FORMAT, ShapeLines.ids())) {
      ids.forEach(id -> IDS.put(id.replace("-", ""), id));
    }
    // Between two rules, these are conjunctions.
    IDS.keySet().removeAll(List.of("or", "and"));
  }

  public RuleStatement(String id, boolean isKnown, List<String> arguments) {
    this(id, isKnown, arguments, true, null);
  }

  RuleStatement withDoubt(@Nullable String warning) {
    return new RuleStatement(id, isKnown, arguments, isLowerCase, warning);
  }

  static RuleStatement own(String text) {
    return new RuleStatement(OWN, true, List.of(text));
  }

  /** An id may be typed as several words: {@code anti knight}, {@code look and say}. */
  static RuleStatement of(List<String> words) {
    boolean isLowerCase = !words.get(0).isEmpty() && Character.isLowerCase(words.get(0).charAt(0));
    for (int length = Math.min(3, words.size()); length > 0; length--) {
      String typed = String.join("", words.subList(0, length)).toLowerCase(Locale.ROOT);
      String name = typed.replace("-", "").replace("_", "");
      List<String> rest = words.subList(length, words.size());
      String id =
          BEFORE_CELLS.containsKey(name) && leadsToCells(rest)
              ? BEFORE_CELLS.get(name)
              : IDS.get(name);
      if (id != null && mayFollow(id, rest)) {
        return new RuleStatement(id, true, rest, isLowerCase, null);
      }
    }
    return new RuleStatement(
        words.get(0), false, words.subList(1, words.size()), isLowerCase, null);
  }

  /** Returns the id that an unknown word may be a misspelling of, or null. */
  static @Nullable String idLike(String word) {
    String bare = word.toLowerCase(Locale.ROOT).replace("-", "");
    return IDS.keySet().stream()
        .filter(name -> name.length() > 2 && !name.equals(bare) && bare.matches("[a-z]+"))
        .filter(name -> RuleHints.isMisspelling(bare, name))
        .min(Comparator.naturalOrder())
        .map(IDS::get)
        .orElse(null);
  }

  /** Returns the id of a rule that a later word names before its cells, or null. */
  @Nullable String laterId() {
    for (int at = 0; at < Math.min(3, arguments.size()); at++) {
      RuleStatement rest = of(arguments.subList(at, arguments.size()));
      if (rest.isKnown && rest.cellCount() > 0) {
        return rest.id;
      }
    }
    return null;
  }

  /** Returns the id that starts each line, by each of the other words of the line. */
  static Map<String, String> table(String lines) {
    Map<String, String> ids = new LinkedHashMap<>();
    for (String line : Tokens.split(lines, '\n')) {
      List<String> words = Tokens.split(line, ' ');
      for (String word : words.subList(1, words.size())) {
        ids.put(word, words.get(0));
      }
    }
    return Collections.unmodifiableMap(ids);
  }

  private static boolean mayFollow(String id, List<String> words) {
    if (ShapeLines.isId(id)) {
      return ShapeLines.mayFollow(id, words);
    }
    return !EVERYDAY.contains(id)
        || (id.equals("given") && GivenLayer.isIn(words))
        || leadsToCells(words);
  }

  private static boolean leadsToCells(List<String> words) {
    return words.stream()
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
      return isPlainlyRule() || isUnknownRule();
    }
    return !isSolvingStep() && (isKnown ? isKnownRule(isLowerCase) : isUnknownRule());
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

  boolean givesLayer() {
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

  boolean isSwitch() {
    return SWITCHES.contains(id);
  }

  private boolean takesNoCells() {
    return isSwitch()
        || (Rule.ids().contains(id) && RuleTypes.byId(id).shape() == RuleShape.GLOBAL);
  }

  /** The labels of regions repeat, as the letters of a title hardly do. */
  private boolean areLabels() {
    String labels = String.join("", arguments);
    long different = labels.chars().distinct().count();
    return labels.length() >= 4
        && (different * different <= 2L * labels.length() || Characters.isNumber(labels));
  }

  private boolean isUnknownRule() {
    String lower = id.toLowerCase(Locale.ROOT);
    if (arguments.stream().allMatch(Characters::isNumber)) {
      return lower.startsWith("anti")
          || lower.startsWith("non-")
          || lower.startsWith("negative")
          || (isLowerCase && lower.startsWith("diagonal"));
    }
    long words =
        arguments.stream().filter(word -> Character.isLetter(word.charAt(0))).count() - cellCount();
    return cellCount() > (isLowerCase ? 0 : 1) && words <= 1;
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

  /** Returns the height and the width in {@code 2x3}. One number stands for both. */
  public int[] sides() {
    String text = String.join(" ", arguments).toLowerCase(Locale.ROOT);
    require(text.matches("\\d+(x\\d+)?"), id + " takes a height and a width, such as 3x3");
    List<String> sides = Tokens.split(text, 'x');
    return new int[] {CountText.parse(sides.get(0)), CountText.parse(sides.get(sides.size() - 1))};
  }
}
