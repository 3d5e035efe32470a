package dev.nonet.format.cells;

import dev.nonet.format.Format;
import dev.nonet.format.PuzzleFormatException;
import dev.nonet.format.ReadOptions;
import dev.nonet.format.text.Characters;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Layout;
import dev.nonet.puzzle.Position;
import dev.nonet.puzzle.Puzzle;
import java.util.HashSet;
import java.util.List;

/** Reads N characters for each cell, of which the d-th shows whether the d-th value is possible. */
final class Sukaku {
  private Sukaku() {}

  /** Reads the characters into the record and returns true, unless they are no Sukaku. */
  static boolean read(EntryBuilder record, List<String> characters, ReadOptions options) {
    int size = (int) Math.round(Math.cbrt(characters.size()));
    boolean forced = CellParser.isForced(Format.SUKAKU, options);
    if (size * size * size != characters.size()
        || size < (forced ? 1 : 4)
        || size > Layout.maxSize()) {
      if (forced) {
        throw new PuzzleFormatException(
            "the line has "
                + CountText.of(characters.size(), "character")
                + "; a 9x9 Sukaku needs 729");
      }
      return false;
    }
    if (!forced && !isLikely(characters, size)) {
      return false;
    }
    record.setFormat(Format.SUKAKU);
    record.succeed(Position.of(puzzle(record, characters, size, options)));
    return true;
  }

  /** The same characters may be a larger grid, or two digits for each cell of a 16x16. */
  private static boolean isLikely(List<String> characters, int size) {
    String[] own = new String[size];
    int inPlace = 0;
    int astray = 0;
    for (int at = 0; at < characters.size(); at++) {
      String character = characters.get(at);
      if (Symbols.isBlank(character) || character.equals("0")) {
        continue;
      }
      if (own[at % size] == null) {
        own[at % size] =
            size <= 9 && Characters.isNumber(character) ? String.valueOf(at % size + 1) : character;
      }
      inPlace += character.equals(own[at % size]) ? 1 : 0;
      astray += character.equals(own[at % size]) ? 0 : 1;
    }
    // A 27x27 in ten symbols is no puzzle, so such a line is a Sukaku with a fault to point at.
    boolean damaged = size == 9 && inPlace > 10 * astray && new HashSet<>(characters).size() <= 12;
    return 2 * inPlace > size * size && (astray == 0 || damaged);
  }

  private static Puzzle puzzle(
      EntryBuilder record, List<String> characters, int size, ReadOptions options) {
    Layout layout = CellParser.layout(record, size, null, options);
    Symbols symbols = CellParser.symbols(record, characters, layout.shape(), options);
    long[] masks = new long[size * size];
    int[] givens = new int[masks.length];
    for (int cell = 0; cell < masks.length; cell++) {
      for (int place = 1; place <= size; place++) {
        String character = characters.get(cell * size + place - 1);
        int value = symbols.value(character, cell);
        if (value != 0 && value != place) {
          throw new PuzzleFormatException(
              "the candidate %s of %s stands in the place of %s"
                  .formatted(character, layout.cellName(cell), symbols.alphabet().symbol(place)));
        }
        if (value != 0) {
          givens[cell] = masks[cell] == 0 ? value : 0;
          masks[cell] |= Masks.of(value);
        }
      }
    }
    Puzzle puzzle = Puzzle.of(layout, Grid.of(givens)).withAlphabet(symbols.alphabet());
    return ImpliedCandidates.restrict(puzzle, ImpliedCandidates.ofMasks(layout.shape(), masks));
  }
}
