package dev.nonet.format.solo;

import static dev.nonet.format.cells.Refusals.require;

import dev.nonet.format.PuzzleFormatException;
import dev.nonet.format.ReadOptions;
import dev.nonet.format.cells.CellParser;
import dev.nonet.format.cells.CountText;
import dev.nonet.format.cells.EntryBuilder;
import dev.nonet.format.cells.Symbols;
import dev.nonet.format.cells.Tokens;
import dev.nonet.format.text.Characters;
import dev.nonet.puzzle.Alphabet;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Layout;
import dev.nonet.puzzle.Position;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.Shape;
import dev.nonet.puzzle.dimensions.Tilings;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.ToIntBiFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a game ID of Simon Tatham's Solo, such as {@code 2x2:a3b1_2f4c}. */
final class SoloReader {
  private SoloReader() {}

  static boolean isOne(String text) {
    // Most lines that start with a digit never get as far as compiling the pattern.
    if (!Characters.containsAny(text.substring(0, Math.min(3, text.length())), "xjXJ")) {
      return false;
    }
    Matcher id = Syntax.ID.matcher(text);
    // In 9x9:530070000..., the size is only a label.
    return id.matches()
        && !(id.group("cells").length() >= 16
            && Characters.isNumber(id.group("cells"))
            && id.group("mark").equals(":"));
  }

  static Position read(EntryBuilder record, String text, ReadOptions options) {
    Matcher id = Syntax.ID.matcher(text);
    require(id.matches(), "a Solo ID has the shape 3x3:a8b3_6...");
    require(
        !id.group("mark").equals("#"),
        "this is a random seed of Solo, not a puzzle; copy the game ID from Game, Specific");
    String flags = id.group("flags").toLowerCase(Locale.ROOT);
    int height = Integer.parseInt(id.group("height"));
    int width = id.group("width") == null ? 1 : Integer.parseInt(id.group("width"));
    CellParser.requireSupported(height * width);
    Layout boxes = Layout.ofBoxes(height, width);
    int size = boxes.size();
    boolean killer = flags.contains("k");
    // Solo takes a box width of 1 for a jigsaw. An ID that lists no regions then has none.
    long commas = id.group("cells").chars().filter(character -> character == ',').count();
    boolean jigsaw = flags.contains("j") || (width == 1 && commas % 2 == 1);
    List<String> parts = parts(id.group("cells"), jigsaw, killer);
    Symbols numbers = new Symbols(Alphabet.numbers(size));
    Grid givens = Grid.of(numbers(parts.get(0), size, numbers::value));
    Puzzle puzzle =
        CellParser.ofValues(
            record, givens, boxes, flags.contains("x") ? options.withDiagonals() : options);
    if (jigsaw) {
      List<int[]> regions = SoloWalls.pieces(parts.get(1), size);
      require(
          Tilings.areHouses(regions, size), "each region of the ID must have " + size + " cells");
      boolean areRows =
          Arrays.deepEquals(regions.toArray(), Tilings.pieces(Tilings.rows(size)).toArray());
      if (flags.contains("j") || !areRows) {
        puzzle = puzzle.withLayout(puzzle.layout().withRegions(regions));
      }
    }
    if (killer) {
      puzzle =
          puzzle.withRules(cages(parts.get(parts.size() - 2), parts.get(parts.size() - 1), size));
    }
    return Position.of(puzzle);
  }

  private static List<String> parts(String text, boolean jigsaw, boolean killer) {
    List<String> parts = Tokens.split(text, ',');
    int wanted = 1 + (jigsaw ? 1 : 0) + (killer ? 2 : 0);
    require(
        parts.size() == wanted,
        wanted == 1
            ? "the ID lists regions or cages, but its size has no j or k"
            : "an ID of this kind has " + wanted + " parts between commas, not " + parts.size());
    return parts;
  }

  private static List<Rule> cages(String walls, String sums, int size) {
    int[] clues = numbers(sums, size, (text, cell) -> CountText.parse(text));
    List<Rule> cages = new ArrayList<>();
    for (int[] cells : SoloWalls.pieces(walls, size)) {
      int[] shown = Arrays.stream(cells).map(cell -> clues[cell]).filter(sum -> sum > 0).toArray();
      String first = Shape.of(size, size).cellName(cells[0]);
      require(
          shown.length == 1, "the cage at " + first + " has " + shown.length + " sums, not one");
      cages.add(Rule.of(size, "cage", shown, cells));
    }
    return cages;
  }

  /** Returns the number in each cell, or 0. Letters count the cells without one. */
  private static int[] numbers(String text, int size, ToIntBiFunction<String, Integer> inCell) {
    int[] values = new int[size * size];
    int cell = 0;
    for (int at = 0; at < text.length(); ) {
      int from = at++;
      char character = text.charAt(from);
      if (Characters.isDigit(character)) {
        while (at < text.length() && Characters.isDigit(text.charAt(at))) {
          at++;
        }
        if (cell < values.length) {
          values[cell] = inCell.applyAsInt(text.substring(from, at), cell);
        }
        cell++;
      } else if (character != '_') {
        cell += Character.toLowerCase(character) - 'a' + 1;
      }
    }
    if (cell != values.length) {
      throw new PuzzleFormatException(CountText.problem("the ID", "", cell, size));
    }
    return values;
  }

  private static final class Syntax {
    /** Symmetry and difficulty, which may follow the flags, say how the puzzle was made. */
    static final Pattern ID =
        Pattern.compile(
            "(?<height>[1-9]\\d?)(?:x(?<width>[1-9]\\d?)|(?=j))(?<flags>[jkx]{0,3})(?:[adrm][a-z\\d]{0,6})?"
                + "(?<mark>[:#])(?<cells>[a-z\\d_,]++)(?:\\s++#.*)?",
            Pattern.CASE_INSENSITIVE);
  }
}
