package dev.nonet.format.apps;

import static dev.nonet.format.cells.Refusals.require;

import dev.nonet.format.Format;
import dev.nonet.format.ReadOptions;
import dev.nonet.format.cells.CountText;
import dev.nonet.format.cells.EntryBuilder;
import dev.nonet.format.cells.PlayerState;
import dev.nonet.format.cells.PuzzleBuilder;
import dev.nonet.format.codec.Codec;
import dev.nonet.format.codec.JsonCodec;
import dev.nonet.format.spi.DataSyntax;
import dev.nonet.format.spi.JsonNode;
import dev.nonet.format.text.Characters;
import java.util.Arrays;
import java.util.List;

/** A saved game of GNOME Sudoku, which lists the cells of a 9x9 that have a value or marks. */
public final class GnomeSudokuCodec extends Codec implements JsonCodec {
  private static final int SIZE = 9;
  private static final List<String> OF_A_CELL = List.of("position", "value", "fixed", "earmarks");

  public GnomeSudokuCodec() {
    super(Format.GNOME, Trait.VARIED);
  }

  @Override
  public boolean recognises(JsonNode object) {
    JsonNode first = object.get("cells").get("0");
    return first.get("position").isArray() && first.get("earmarks").isArray();
  }

  @Override
  public void read(EntryBuilder record, JsonNode object, ReadOptions options) {
    DataSyntax syntax = DataSyntax.load(format());
    for (JsonNode member : object.children()) {
      if (!member.key().equals("cells")) {
        record.carry(syntax.field(member));
      }
    }
    PuzzleBuilder builder = PuzzleBuilder.ofSize(SIZE, options);
    int[] entries = new int[SIZE * SIZE];
    long[] marks = new long[SIZE * SIZE];
    for (JsonNode square : object.get("cells").children()) {
      for (JsonNode member : square.children()) {
        String key = member.key();
        require(
            OF_A_CELL.contains(key),
            "the key '" + Characters.excerpt(key) + "' of a cell is not supported");
      }
      require(
          square.get("position").children().size() == 2,
          "the position of a cell must be a row and a column");
      int cell = SIZE * coordinate(square, "0") + coordinate(square, "1");
      int value = CountText.parse(square.get("value").text());

      if (value != 0 && square.get("fixed").text().equals("true")) {
        builder.give(cell, value);
      } else {
        entries[cell] = value == 0 ? 0 : builder.rankOf(value);
      }
      for (JsonNode earmark : square.get("earmarks").children()) {
        int mark = CountText.parse(earmark.text());
        marks[cell] |= 1L << (mark == 0 ? 0 : builder.rankOf(mark));
      }
    }
    // Old versions count earmarks from 0, which only a mark of 0 gives away.
    boolean fromZero = Arrays.stream(marks).anyMatch(mask -> mask % 2 == 1);
    Arrays.setAll(marks, cell -> fromZero ? marks[cell] : marks[cell] >> 1);
    record.succeed(PlayerState.of(builder.build(), entries, marks));
  }

  private static int coordinate(JsonNode square, String axis) {
    int coordinate = CountText.parse(square.get("position").get(axis).text());
    require(coordinate < SIZE, "the position " + coordinate + " is outside the 9x9 grid");
    return coordinate;
  }
}
