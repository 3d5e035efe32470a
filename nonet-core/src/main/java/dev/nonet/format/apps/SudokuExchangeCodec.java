package dev.nonet.format.apps;

import dev.nonet.format.Field;
import dev.nonet.format.Format;
import dev.nonet.format.PuzzleFormatException;
import dev.nonet.format.ReadOptions;
import dev.nonet.format.cells.CellParser;
import dev.nonet.format.cells.CountText;
import dev.nonet.format.cells.EntryBuilder;
import dev.nonet.format.cells.GridText;
import dev.nonet.format.cells.StatedSolutions;
import dev.nonet.format.codec.Document;
import dev.nonet.format.codec.OneLineCodec;
import dev.nonet.format.text.Characters;
import dev.nonet.format.text.WebAddress;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Position;
import java.util.Arrays;
import java.util.Locale;
import java.util.Objects;

/** A link to Sudoku Exchange. Nothing is fetched: the link is the puzzle. */
public final class SudokuExchangeCodec extends OneLineCodec {
  private static final int CELLS = 81;
  private static final String BASE_60 =
      "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx";

  public SudokuExchangeCodec() {
    super(Format.SUDOKUEXCHANGE, Trait.ONLY_9X9);
  }

  /** Many sites have a parameter {@code s}, so elsewhere it counts only if it is a plain puzzle. */
  @Override
  public boolean recognises(String text) {
    String value = WebAddress.rawParameter(text, "s");
    return value != null
        && (text.startsWith("?")
            || text.toLowerCase(Locale.ROOT).contains("sudokuexchange")
            || CellParser.classic(value) != null);
  }

  @Override
  public void read(EntryBuilder record, String link, ReadOptions options) {
    String value = Objects.requireNonNullElse(WebAddress.rawParameter(link, "s"), link);
    record.noteProse(record.line(), link.replace(value, ""));
    String difficulty = WebAddress.rawParameter(link, "d");
    if (difficulty != null) {
      record.carry(Field.ofText("d", difficulty));
    }
    boolean plain = value.length() >= CELLS || Characters.isNumber(value.replace('.', '0'));
    Grid givens = plain ? StatedSolutions.classic("the link", value) : shortened(value);
    record.succeed(Position.of(CellParser.ofValues(record, givens, null, options)));
  }

  /** Each character is a digit and up to five blanks after it. */
  private static Grid shortened(String value) {
    int[] values = new int[6 * value.length() + CELLS];
    int cell = 0;
    for (int at = 0; at < value.length(); at++) {
      int code = BASE_60.indexOf(value.charAt(at));
      if (code < 0) {
        String shown = Characters.excerpt(value.substring(at, at + 1));
        throw new PuzzleFormatException("'" + shown + "' cannot stand in a Sudoku Exchange link");
      }
      values[cell] = code % 10;
      cell += 1 + code / 10;
    }
    if (cell != CELLS) {
      throw new PuzzleFormatException(CountText.problem("the link", "", cell, 9));
    }
    return Grid.of(Arrays.copyOf(values, CELLS));
  }

  @Override
  public String write(Document.Item item) {
    return "https://sudokuexchange.com/play/?s=" + GridText.digits(item.position().puzzle());
  }
}
