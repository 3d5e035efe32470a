package dev.nonet.format.apps;

import static dev.nonet.format.cells.Refusals.require;

import dev.nonet.format.Format;
import dev.nonet.format.PuzzleFormatException;
import dev.nonet.format.ReadOptions;
import dev.nonet.format.cells.CellParser;
import dev.nonet.format.cells.CountText;
import dev.nonet.format.cells.EntryBuilder;
import dev.nonet.format.cells.GridText;
import dev.nonet.format.cells.PlayerState;
import dev.nonet.format.cells.StatedSolutions;
import dev.nonet.format.cells.Symbols;
import dev.nonet.format.cells.Tokens;
import dev.nonet.format.codec.Document;
import dev.nonet.format.codec.DocumentCodec;
import dev.nonet.format.codec.ReadContext;
import dev.nonet.format.codec.RecordSource;
import dev.nonet.format.codec.Registry;
import dev.nonet.format.codec.RoundTrip;
import dev.nonet.format.codec.TextDocument;
import dev.nonet.format.text.InputLine;
import dev.nonet.puzzle.Alphabet;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Position;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The XML of the app OpenSudoku, with new games and played ones. */
public final class OpenSudokuCodec extends DocumentCodec {
  private static final String HEAD = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<opensudoku>\n";
  private static final String FOOT = "</opensudoku>\n";
  private static final String VERSION = "version: ";
  private static final int CELLS = 81;

  /** For each version from 1, how many parts a played cell has. */
  private static final List<Integer> PARTS = List.of(3, 3, 3, 4, 5);

  public OpenSudokuCodec() {
    super(Format.OPENSUDOKU, Trait.ONLY_9X9, Trait.VARIED);
  }

  @Override
  public @Nullable RecordSource open(ReadContext context, InputLine first, boolean stated)
      throws IOException {
    return stated || XmlGames.starts(first, "opensudoku") ? new XmlGames(context) : null;
  }

  static void read(EntryBuilder record, String data, ReadOptions options) {
    record.succeed(
        data.startsWith(VERSION)
            ? played(record, data.substring(VERSION.length()), options)
            : Position.of(
                CellParser.ofValues(
                    record, StatedSolutions.classic("the game", data), null, options)));
  }

  /**
   * Reads a version, and then for each cell its value, its marks, from version 4 its second marks,
   * from version 5 its colour, and 1 if it is the player's. Bars end the parts.
   */
  private static Position played(EntryBuilder record, String data, ReadOptions options) {
    List<String> parts = List.of(data.split("[|\\s]+"));
    int version = CountText.parse(parts.get(0));
    require(
        version >= 1 && version <= PARTS.size(),
        "version " + version + " of a played game is not supported");
    int perCell = PARTS.get(version - 1);
    if (parts.size() != 1 + CELLS * perCell) {
      throw new PuzzleFormatException(
          "the played game has %s parts; its 81 cells need %s"
              .formatted(parts.size() - 1, CELLS * perCell));
    }
    Symbols digits = new Symbols(Alphabet.numbers(9));
    int[] givens = new int[CELLS];
    int[] entries = new int[CELLS];
    long[] marks = new long[CELLS];
    for (int cell = 0; cell < CELLS; cell++) {
      List<String> own = parts.subList(1 + cell * perCell, 1 + (cell + 1) * perCell);
      (CountText.parse(own.get(perCell - 1)) == 0 ? givens : entries)[cell] =
          digits.value(own.get(0), cell);
      if (version == 1) {
        for (String mark : Tokens.split(own.get(1), ',')) {
          marks[cell] |= 1L << digits.value(mark, cell) >> 1;
        }
      } else {
        marks[cell] =
            (CountText.parse(own.get(1)) | CountText.parse(own.get(version > 3 ? 2 : 1))) & 0x1FF;
      }
    }
    return PlayerState.of(
        CellParser.ofValues(record, Grid.of(givens), null, options), entries, marks);
  }

  @Override
  public String write(Document.Item item) {
    return "  <game data=\"" + GridText.digits(item.position().puzzle()) + "\"/>";
  }

  @Override
  public Document document(Registry registry, ReadOptions stated) {
    return new TextDocument(this, new RoundTrip(this, registry, stated), HEAD, FOOT);
  }
}
