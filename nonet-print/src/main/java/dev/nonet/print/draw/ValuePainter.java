package dev.nonet.print.draw;

import dev.nonet.print.canvas.Colour;
import dev.nonet.print.canvas.Point;
import dev.nonet.print.canvas.TextStyle;
import dev.nonet.puzzle.Alphabet;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.House;
import dev.nonet.puzzle.Position;
import dev.nonet.puzzle.dimensions.ValueRange;
import java.awt.geom.Rectangle2D;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/** Givens, a player's entries, and candidates, each of which has a fixed place in its cell. */
final class ValuePainter {
  private final Scene scene;
  private final Position position;
  private final Alphabet alphabet;
  private final Grid filled;
  private final int valueCount;
  private final int columns;
  private final int rows;
  private final Rectangle2D room;
  private final boolean hasCorners;

  /** The size of type at which a value fills its cell. */
  private final double largest;

  /** Takes a scene that already has its rules, whose clues the candidates keep clear of. */
  ValuePainter(Scene scene, Position position) {
    this.scene = scene;
    this.position = position;
    alphabet = position.puzzle().alphabet();
    filled = position.filled();
    valueCount = scene.grid().valueCount();
    columns = (int) Math.ceil(Math.sqrt(valueCount));
    rows = (valueCount + columns - 1) / columns;
    hasCorners = scene.claims(CagePainter.CORNER) > 0;
    double side = position.puzzle().rules().isEmpty() ? 0.07 : 0.14;
    double free = position.puzzle().rules().isEmpty() ? 1 : 0.8;
    largest = forAllSymbols(TextStyle.bold(hasCorners ? 0.6 : free, Colour.GIVEN), 0.9).size();
    double top = hasCorners ? 0.3 : side;
    double bottom = scene.claims(CellMarks.FOOT) > 0 ? 0.26 : side;
    room = new Rectangle2D.Double(side - 0.5, top - 0.5, 1 - 2 * side, 1 - top - bottom);
  }

  /** Returns where a candidate stands, or the centre of a cell that is filled. */
  Point place(int cell, int value) {
    Point centre = scene.cells().centre(cell);
    return filled.value(cell) != 0 ? centre : centre.plus(offset(value));
  }

  /** Returns the way from the centre of a cell to a candidate. */
  Point offset(int value) {
    int row = (value - 1) / columns;
    int column = (value - 1) % columns;
    return new Point(
        room.getX() + room.getWidth() * (column + 0.5) / columns,
        room.getY() + room.getHeight() * (row + 0.5) / rows);
  }

  /** Returns the radius of a disc around what stands at a {@link #place}. */
  double radius(int cell) {
    return filled.value(cell) != 0 ? 0.4 : Math.min(0.2, room.getHeight() / rows * 0.52);
  }

  TextStyle givenType() {
    return forAllSymbols(TextStyle.bold(hasCorners ? 0.54 : 0.64, Colour.GIVEN), 0.72);
  }

  TextStyle candidateType() {
    return forAllSymbols(
        TextStyle.regular(Math.min(0.3, room.getHeight() / rows * 0.95), Colour.CANDIDATE),
        room.getWidth() / columns * 0.85);
  }

  void draw(Colour entries, boolean withAllCandidates) {
    TextStyle given = givenType();
    TextStyle entry = TextStyle.regular(given.size(), entries);
    TextStyle small = candidateType();
    for (int cell = 0; cell < scene.grid().cellCount(); cell++) {
      if (filled.value(cell) == 0) {
        add(cell, "candidates", candidates(cell, withAllCandidates), small);
      } else if (position.entries().value(cell) == 0) {
        add(cell, "given", new int[] {filled.value(cell)}, given);
      } else {
        add(cell, "entry", new int[] {filled.value(cell)}, entry);
      }
    }
    if (!alphabet.equals(Alphabet.numbers(scene.grid()))) {
      boolean counts = !position.puzzle().rules().isEmpty();
      ValueRange values = ValueRange.of(scene.grid());
      String worth = ", worth " + values.lowest() + " to " + values.highest() + " in this order";
      String name = "Symbols" + (counts ? worth : "");
      // The order of a Wordoku's letters would give its word away.
      boolean isSorted = !counts && Wordoku.isOne(position.puzzle());
      List<String> symbols =
          isSorted ? alphabet.symbols().stream().sorted().toList() : alphabet.symbols();
      scene.note(name + ": " + String.join(" ", symbols));
    }
  }

  private TextStyle forAllSymbols(TextStyle style, double width) {
    TextStyle fitting = style;
    for (String symbol : alphabet.symbols()) {
      fitting = fitting.fitting(symbol, width);
    }
    return fitting;
  }

  private void add(int cell, String kind, int[] values, TextStyle style) {
    if (values.length > 0) {
      scene.add(
          ZOrder.VALUES,
          kind + " " + position.puzzle().layout().cellName(cell),
          canvas -> {
            boolean isFilled = filled.value(cell) != 0;
            double aside = isFilled && hasCorners ? CagePainter.growth(canvas) : 0;
            TextStyle type = canvas.legible(style, isFilled ? largest : 1.15 * style.size());
            for (int value : values) {
              canvas.label(alphabet.symbol(value), place(cell, value).plus(0, aside), type);
            }
          });
    }
  }

  /**
   * Returns the candidates to show: the player's marks if there are any, else those that the houses
   * allow if all are wanted, else the setter's.
   */
  private int[] candidates(int cell, boolean all) {
    int[] marked = position.marks().map(marks -> marks.values(cell)).orElse(new int[0]);
    if (marked.length > 0) {
      return marked;
    }
    int[] allowed =
        position
            .puzzle()
            .candidates()
            .map(candidates -> candidates.values(cell))
            .orElseGet(() -> IntStream.rangeClosed(1, valueCount).toArray());
    if (all) {
      BitSet seen = new BitSet();
      for (House house : position.puzzle().layout().houses()) {
        if (house.contains(cell)) {
          Arrays.stream(house.cells()).map(filled::value).forEach(seen::set);
        }
      }
      return Arrays.stream(allowed).filter(value -> !seen.get(value)).toArray();
    }
    if (allowed.length == valueCount) {
      return marked;
    }
    scene.note("A cell with small symbols holds one of them.");
    return allowed;
  }
}
