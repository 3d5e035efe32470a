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
import dev.nonet.format.cells.PuzzleBuilder;
import dev.nonet.format.cells.StatedSolutions;
import dev.nonet.format.codec.DocumentCodec;
import dev.nonet.format.codec.ReadContext;
import dev.nonet.format.codec.RecordSource;
import dev.nonet.format.text.Characters;
import dev.nonet.format.text.InputLine;
import dev.nonet.puzzle.Alphabet;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.House;
import dev.nonet.puzzle.Layout;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A saved game of KSudoku. It numbers its cells down the columns, and spells the value 1 as {@code
 * b}.
 */
public final class KsudokuCodec extends DocumentCodec {
  /** The operators of a cage that has one cell, and of one that adds. The others are Mathdoku's. */
  private static final List<String> SUMS = List.of("0", "4");

  public KsudokuCodec() {
    super(Format.KSUDOKU, Trait.VARIED);
  }

  @Override
  public @Nullable RecordSource open(ReadContext context, InputLine first, boolean stated)
      throws IOException {
    return stated || XmlGames.starts(first, "ksudoku") ? new XmlGames(context) : null;
  }

  static void read(EntryBuilder record, XmlGames.Element game, ReadOptions options) {

    XmlGames.Element puzzle = game.child("puzzle");
    XmlGames.Element graph = puzzle.child("graph");

    String type = graph.take("type");
    PuzzleBuilder builder = PuzzleBuilder.ofSize(size(graph, type), options);
    int[] givens = values(puzzle.child("values").takeText(), builder.size());
    for (int cell = 0; cell < givens.length; cell++) {
      if (givens[cell] != 0) {
        builder.give(cell, givens[cell]);
      }
    }
    addHouses(builder, graph, type);
    int[] entries = new int[givens.length];
    long[] marks = new long[givens.length];
    replay(game.child("history"), builder, entries, marks);
    record.succeed(PlayerState.of(builder.build(), entries, marks));
    stateSolution(record, puzzle.child("solution").takeText(), builder.size());
  }

  private static int size(XmlGames.Element graph, String type) {
    String order = graph.take("order");
    String kind = graph.take("specific-type");
    // Its houses and cages say what the puzzle is, whatever its name.
    graph.take("name");
    boolean isSquare =
        (type.equals("sudoku") && (kind.isEmpty() || kind.equals("Plain")))
            || (graph.take("sizeX").equals(order)
                && graph.take("sizeY").equals(order)
                && graph.take("sizeZ").equals("1"));
    require(!order.isEmpty(), "the game has no puzzle");
    if (!isSquare || kind.equalsIgnoreCase("Mathdoku")) {
      throw new PuzzleFormatException(
          "KSudoku's " + Characters.excerpt(kind.isEmpty() ? type : kind) + " is not supported");
    }
    return CountText.parse(order);
  }

  private static int cell(int index, int size) {
    if (index >= size * size) {
      throw new PuzzleFormatException("a " + CellParser.square(size) + " has no cell " + index);
    }
    return index % size * size + index / size;
  }

  private static int[] values(String letters, int size) {
    if (letters.length() != size * size) {
      throw new PuzzleFormatException(CountText.problem("the game", "", letters.length(), size));
    }
    int[] values = new int[size * size];
    for (int index = 0; index < values.length; index++) {
      int value = letters.charAt(index) == '_' ? 0 : letters.charAt(index) - 'a';
      if (value < 0 || value > size) {
        throw new PuzzleFormatException(
            "'%s' at %s is no value"
                .formatted(
                    Characters.excerpt(letters.substring(index, index + 1)),
                    Layout.of(size).cellName(cell(index, size))));
      }
      values[cell(index, size)] = value;
    }
    return values;
  }

  private static void addHouses(PuzzleBuilder builder, XmlGames.Element graph, String type) {
    int size = builder.size();
    List<int[]> houses = new ArrayList<>();
    for (XmlGames.Element part : graph.children()) {
      if (part.name().equals("clique")) {
        houses.add(cells(part, size));
      } else if (part.name().equals("cage")) {
        require(SUMS.contains(part.take("operator")), "a cage that is no sum is not supported");
        builder.add("cage", CountText.parse(part.take("value")), cells(part, size));
      }
    }
    // Older versions list rows and columns as houses too.
    houses.removeIf(house -> Arrays.stream(house).allMatch(cell -> cell / size == house[0] / size));
    houses.removeIf(house -> Arrays.stream(house).allMatch(cell -> cell % size == house[0] % size));
    for (House diagonal : Layout.of(size).withDiagonals().houses(House.Kind.DIAGONAL)) {
      if (houses.removeIf(house -> Arrays.equals(house, diagonal.cells()))) {
        builder.addDiagonal(diagonal.number() == 2);
      }
    }
    XmlGames.Element groups = graph.child("sudokugroups");
    if (type.equals("sudoku")
        || !(groups.attributes().isEmpty() || groups.take("withblocks").equals("0"))) {
      houses.forEach(builder::addDistinct);
    } else {
      builder.replaceBoxesByHouses(houses);
    }
  }

  private static int[] cells(XmlGames.Element group, int size) {
    return Arrays.stream(group.takeText().split("\\s+"))
        .mapToInt(index -> cell(CountText.parse(index), size))
        .sorted()
        .toArray();
  }

  /** The save holds every move, and the last one in a cell is what stands there. */
  private static void replay(
      XmlGames.Element history, PuzzleBuilder builder, int[] entries, long[] marks) {
    for (XmlGames.Element move : history.children()) {
      replay(move, builder, entries, marks);
      if (move.name().equals("simple-event")) {
        int cell = cell(CountText.parse(move.take("index")), builder.size());
        String written = move.take("value");
        int value = written.isEmpty() ? 0 : CountText.parse(written);
        entries[cell] = value == 0 ? 0 : builder.rankOf(value);
        marks[cell] = 0;
        String markers = move.take("markers");
        for (int place = 0; place < Math.min(markers.length(), builder.size()); place++) {
          marks[cell] |= markers.charAt(place) == '0' ? 0 : 1L << place;
        }
        if (value != 0 && move.take("given").equals("true")) {
          builder.give(cell, value);
        }
      }
    }
  }

  private static void stateSolution(EntryBuilder record, String letters, int size) {
    try {
      if (!letters.isEmpty()) {
        Alphabet alphabet = record.require().puzzle().alphabet();
        StatedSolutions.state(record, GridText.line(Grid.of(values(letters, size)), alphabet, "."));
      }
    } catch (PuzzleFormatException damaged) {
      record.warnings().add("the stated solution is left out: " + damaged.getMessage());
    }
  }
}
