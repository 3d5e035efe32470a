package dev.nonet.format.read;

import dev.nonet.format.Format;
import dev.nonet.format.PuzzleFormatException;
import dev.nonet.format.ReadOptions;
import org.jspecify.annotations.Nullable;

/** The one-line formats that announce themselves: game IDs, library lines and links. */
final class Codes {
  private Codes() {}

  /** Returns the record on a line, or null if no such format is announced or forced. */
  static @Nullable Reading read(
      long line, String text, @Nullable Format forced, ReadOptions options) {
    boolean marked = Characters.containsAny(text, ":=#~/");
    String unsupported = marked ? unsupported(text) : null;
    if (unsupported != null) {
      return new Reading(line, Format.LINE).fail(unsupported + " are not supported");
    }
    Format format = forced != null || !marked ? forced : announced(text);
    if (format == null) {
      return null;
    }
    Reading reading = new Reading(line, format);
    try {
      if (format == Format.HODOKU) {
        return reading.succeed(HodokuLine.read(reading, text, options));
      }
      if (format == Format.SOLO) {
        return reading.succeed(SoloId.read(reading, text, options));
      }
      boolean link = format == Format.SUDOKUEXCHANGE || format == Format.SUDOKUWIKI;
      return link ? reading.succeed(Links.read(reading, text, options)) : null;
    } catch (PuzzleFormatException problem) {
      return reading.fail(problem.getMessage());
    }
  }

  private static @Nullable Format announced(String text) {
    if (text.startsWith(":") && HodokuLine.isOne(text)) {
      return Format.HODOKU;
    }
    if (Characters.isDigit(text.charAt(0)) && SoloId.isOne(text)) {
      return Format.SOLO;
    }
    return text.indexOf('?') < 0 ? null : Links.formatOf(text);
  }

  /** These hold puzzles, so to pass over them as prose would shift every later answer. */
  private static @Nullable String unsupported(String text) {
    if (text.contains("f-puzzles.com/?")
        || text.contains("/fpuzzles")
        || text.startsWith("fpuzzles")) {
      return "f-puzzles links";
    }
    if (text.contains("sudokupad.app/") || text.contains("crackingthecryptic.com/sudoku/")) {
      return "SudokuPad links";
    }
    boolean constraints =
        text.startsWith(".")
            && text.indexOf('~') > 0
            && text.indexOf(' ') < 0
            && (text.charAt(1) == '~' || Character.isUpperCase(text.charAt(1)));
    return constraints || text.contains("Interactive-Sudoku-Solver/?")
        ? "strings of Interactive Sudoku Solver"
        : null;
  }
}
