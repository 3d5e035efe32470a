package dev.nonet.format.rules;

import static dev.nonet.format.cells.Refusals.require;

import dev.nonet.format.PuzzleFormatException;
import dev.nonet.format.cells.CountText;
import dev.nonet.format.cells.PuzzleBuilder;
import dev.nonet.format.cells.Row;
import dev.nonet.format.text.Characters;
import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.Shape;
import dev.nonet.puzzle.dimensions.Tilings;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Adds what one statement of the rules format says to a puzzle. */
final class StatementReader {
  private static final Pattern COMMA_IN_TABLE =
      Pattern.compile("->\\s*+\\d++(?:\\s*+,\\s*+\\d++){1,64}\\s*+->");
  private static final Pattern NINE_FACTORS =
      Pattern.compile("[c.]\\d++(?:\\s*+[*×]\\s*+[a-z][\\w.]*\\d){8}");

  private final RuleStatement statement;
  private final String id;
  private final List<String> arguments;
  private final PuzzleBuilder builder;
  private final Shape shape;

  private StatementReader(RuleStatement statement, PuzzleBuilder builder) {
    this.statement = statement;
    this.builder = builder;
    id = statement.id();
    arguments = statement.arguments();
    shape = builder.shape();
  }

  /** Adds it, or throws an {@link IllegalArgumentException} with the most helpful cause. */
  static void add(RuleStatement statement, PuzzleBuilder builder) {
    StatementReader reader = new StatementReader(statement, builder);
    try {
      if (!statement.isKnown()) {
        reader.refuseUnknown();
      } else if (!statement.statesShape()) {
        reader.addKnown();
      }
    } catch (IllegalArgumentException refusal) {
      String advice = reader.advice();
      throw advice == null ? refusal : new PuzzleFormatException(advice);
    }
  }

  private void refuseUnknown() {
    require(
        !RuleStatement.startsWithCell(id),
        "it is not clearly a formula; put 'formula' before a rule, or # before a remark");
    if (Rule.ids().contains(id)) {
      // An everyday word without its usual arguments: the rule's own parser says what they lack.
      addRule();
    }
    String later = statement.laterId();
    String meant = later != null ? later : RuleStatement.idLike(id);
    throw new PuzzleFormatException(
        "there is no rule called '"
            + Characters.excerpt(id)
            + (meant == null ? "'; a remark starts with #" : "'; did you mean '" + meant + "'?"));
  }

  private void addKnown() {
    require(!statement.isSwitch() || arguments.isEmpty(), id + " takes neither numbers nor cells");
    switch (id) {
      case "empty" ->
          throw new PuzzleFormatException(
              "empty starts a puzzle, so it starts a line and takes a size: empty 9x9");
      case "boxes" -> builder.setBoxes(statement.sides()[0], statement.sides()[1]);
      case "regions", "small-regions" -> builder.setRegions(regions());
      case "given" -> give();
      case RuleStatement.OWN -> builder.add(Rule.parse(shape, arguments.get(0)));
      case "extra-house" -> addHouse();
      case "allow" -> allow();
      case "windoku" -> builder.addWindows();
      case "disjoint-groups" -> builder.addDisjointGroups();
      case "no-boxes" -> builder.dropBoxes();
      case "diagonals" -> builder.addDiagonals();
      case "falling-diagonal", "rising-diagonal" -> builder.addDiagonal(id.startsWith("rising"));
      default -> addRule();
    }
  }

  private void addRule() {
    builder.add(Rule.parse(shape, id + " " + String.join(" ", arguments)));
  }

  /** In a usual shape, a region of another size is a slip, unless cells are plainly left out. */
  private List<int[]> regions() {
    int size = shape.valueCount();
    int cells = shape.gridCellCount();
    List<String> words = arguments.stream().filter(word -> !word.equals("/")).toList();
    List<String> labels = words.size() == cells ? words : Row.characters(words);
    require(
        labels.size() == cells,
        "regions takes a label for each of the %s cells, but has %s"
            .formatted(cells, labels.size()));
    int dots = Collections.frequency(labels, ".");
    boolean areWhole = id.equals("regions") && shape.isUsual() && (dots == 0 || dots == size);
    List<int[]> pieces =
        Tilings.pieces(
            labels.stream()
                .mapToInt(label -> !areWhole && label.equals(".") ? -1 : labels.indexOf(label))
                .toArray());
    for (int[] piece : pieces) {
      if (areWhole ? piece.length != size : piece.length > size) {
        String label = Characters.excerpt(labels.get(piece[0]));
        String wanted = (areWhole ? "" : "up to ") + size;
        throw new PuzzleFormatException(
            "the region '%s' has %s, not %s"
                .formatted(label, CountText.of(piece.length, "cell"), wanted));
      }
    }
    return pieces;
  }

  private void addHouse() {
    int[] cells = cellsFrom(0);
    boolean fits =
        shape.isUsual() ? cells.length == builder.size() : cells.length <= builder.size();
    require(
        fits && Arrays.stream(cells).distinct().count() == cells.length,
        "extra-house takes " + builder.size() + " different cells; all-different takes fewer");
    builder.addHouse(cells);
  }

  private void give() {
    if (statement.givesLayer()) {
      GivenLayer.addTo(builder, arguments);
      return;
    }
    require(
        Characters.isNumber(arguments.get(0)), "given takes a value and then cells: given 5 r1c1");
    int value = CountText.parse(arguments.get(0));
    Arrays.stream(cellsFrom(1)).forEach(cell -> builder.give(cell, value));
  }

  private void allow() {
    int[] values =
        arguments.stream().takeWhile(Characters::isNumber).mapToInt(CountText::parse).toArray();
    for (int cell : cellsFrom(values.length)) {
      builder.allow(cell, values);
    }
  }

  /** A sum takes any list of cells, so its reader serves here too. */
  private int[] cellsFrom(int first) {
    List<String> names = arguments.subList(first, arguments.size());
    require(
        !names.isEmpty() && !names.contains("/") && !Characters.isNumber(names.get(0)),
        id + " takes one list of cells, such as r1c1 r1c2");
    return Rule.parse(shape, "sum 0 " + String.join(" ", names)).cells();
  }

  /** Returns what to type instead, after a common slip. A parser names only the word at fault. */
  private @Nullable String advice() {
    String text = String.join(" ", arguments).toLowerCase(Locale.ROOT);
    if (statement.isOwn()) {
      if (COMMA_IN_TABLE.matcher(text).find()) {
        return "a space parts the entries of a table, and a comma only its values: 1->2,3 2->3";
      }
      return NINE_FACTORS.matcher(text).find() ? "a formula multiplies at most 8 cells" : null;
    }
    boolean isRule = statement.isKnown() || RuleStatement.startsWithCell(id) || id.startsWith("(");
    if (isRule && (" " + text + " ").contains(" or ")) {
      return "the rules beside an 'or' stand in brackets: (odd r1c1) or (thermo r1c1-r1c3)";
    }
    String hyphenated = (id + " " + text).toLowerCase(Locale.ROOT).replace(' ', '-');
    return ShapeLines.ids().stream()
        .filter(known -> !ShapeLines.isName(known) && hyphenated.startsWith(known + "-"))
        .findAny()
        .map(ShapeLines::spelling)
        .orElse(null);
  }
}
