package dev.nonet.format.sudokupad;

import static dev.nonet.format.cells.Refusals.require;

import dev.nonet.format.Field;
import dev.nonet.format.PuzzleFormatException;
import dev.nonet.format.ReadOptions;
import dev.nonet.format.cells.EntryBuilder;
import dev.nonet.format.cells.PuzzleBuilder;
import dev.nonet.format.text.Characters;
import dev.nonet.puzzle.Position;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Reads an {@code scf}: the givens of a 9x9, and after a star its switches, title and author. */
final class ScfReader {
  private static final int CELLS = 81;

  /** A character is a digit and up to five blanks after it. */
  private static final String BASE_60 =
      "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx";

  /** A text runs to the next lone star, and two stars are one of its own. */
  private static final Pattern OPTION =
      Pattern.compile("([ta])((?:[^*]++|\\*\\*)*+)|.", Pattern.DOTALL);

  private ScfReader() {}

  static void read(EntryBuilder record, String text, ReadOptions options) {
    PuzzleBuilder builder = PuzzleBuilder.ofSize(9, options);
    int at = 0;
    for (int cell = 0; cell < CELLS && at < text.length() && text.charAt(at) != '*'; at++) {
      int code = BASE_60.indexOf(text.charAt(at));
      if (code < 0) {
        throw misplaced(text.substring(at, at + 1));
      }
      if (code % 10 != 0) {
        builder.give(cell, code % 10);
      }
      cell += 1 + code / 10;
    }
    require(text.indexOf('*') <= at, "the link has more than 81 cells");
    for (MatchResult option : OPTION.matcher(text.substring(at)).results().toList()) {
      if (option.group(1) != null) {
        String name = option.group(1).equals("t") ? "title" : "author";
        record.carry(Field.ofText(name, option.group(2).replace("**", "*")));
      } else if (option.group().equals("x")) {
        builder.addDiagonals();
      } else if (option.group().equals("w")) {
        builder.addWindows();
      } else if (!option.group().equals("*")) {
        throw misplaced(option.group());
      }
    }
    record.succeed(Position.of(builder.build()));
  }

  private static PuzzleFormatException misplaced(String character) {
    return new PuzzleFormatException(
        "'" + Characters.excerpt(character) + "' cannot stand there in an scf link");
  }
}
