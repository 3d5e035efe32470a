package dev.nonet.format.grid;

import dev.nonet.format.Format;
import dev.nonet.format.ReadOptions;
import dev.nonet.format.cells.EntryBuilder;
import dev.nonet.format.cells.OneLine;
import dev.nonet.format.text.Characters;
import dev.nonet.format.text.TextInput;
import java.io.IOException;

/** Reads a whole input as one 9x9, ignoring all but its digits. It is only ever done on request. */
final class DigitsOnlyReader {
  private static final int CELLS = 81;

  private DigitsOnlyReader() {}

  /** Dots are blanks too, if only with them the cells come to 81. */
  static EntryBuilder read(TextInput input, ReadOptions options) throws IOException {
    StringBuilder digits = new StringBuilder();
    StringBuilder withDots = new StringBuilder();
    long count = 0;
    for (int character = input.at(0); character >= 0; character = input.at(0)) {
      boolean digit = Characters.isDigit(character);
      if (digit && count++ < CELLS) {
        digits.append((char) character);
      }
      if ((digit || character == '.') && withDots.length() <= CELLS) {
        withDots.append((char) character);
      }
      input.skip(1);
    }
    EntryBuilder record = new EntryBuilder(1, Format.DIGITS);
    if (count != CELLS && withDots.length() != CELLS) {
      return record.fail("the text has " + count + " digits; a 9x9 needs 81");
    }
    return OneLine.read(record, (count == CELLS ? digits : withDots).toString(), options);
  }
}
