package dev.nonet.format.read;

import dev.nonet.format.PuzzleFormatException;
import dev.nonet.format.ReadOptions;
import dev.nonet.puzzle.Alphabet;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Layout;
import dev.nonet.puzzle.Position;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a game ID of Simon Tatham's Solo, such as {@code 2x2:a3b1_2f4c}. */
final class SoloId {
  private SoloId() {}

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

  static Position read(Reading reading, String text, ReadOptions options) {
    Matcher id = Syntax.ID.matcher(text);
    if (!id.matches()) {
      throw new PuzzleFormatException("a Solo ID has the shape 3x3:a8b3_6...");
    }
    if (id.group("mark").equals("#")) {
      throw new PuzzleFormatException(
          "this is a random seed of Solo, not a puzzle; copy the game ID from Game, Specific");
    }
    String flags = id.group("flags").toLowerCase(Locale.ROOT);
    if (id.group("width") == null || flags.contains("j") || flags.contains("k")) {
      throw new PuzzleFormatException(
          "Solo's " + (flags.contains("k") ? "killer" : "jigsaw") + " puzzles are not supported");
    }
    int height = Integer.parseInt(id.group("height"));
    int width = Integer.parseInt(id.group("width"));
    Cells.requireSupported(height * width);
    Layout boxes = Layout.ofBoxes(height, width);
    Grid givens = givens(id.group("cells"), boxes.size());
    return Position.of(
        Cells.ofValues(
            reading, givens, boxes, flags.contains("x") ? options.withDiagonals() : options));
  }

  private static Grid givens(String text, int size) {
    Symbols numbers = new Symbols(Alphabet.numbers(size));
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
          values[cell] = numbers.value(text.substring(from, at), cell);
        }
        cell++;
      } else if (character == ',') {
        throw new PuzzleFormatException(
            "the ID lists regions or cages, but its size has no j or k");
      } else if (character != '_') {
        cell += Character.toLowerCase(character) - 'a' + 1;
      }
    }
    if (cell != values.length) {
      throw new PuzzleFormatException(Counts.problem("the ID", "", cell, size));
    }
    return Grid.of(values);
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
