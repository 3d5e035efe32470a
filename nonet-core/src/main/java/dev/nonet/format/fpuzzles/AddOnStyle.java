package dev.nonet.format.fpuzzles;

import dev.nonet.puzzle.Rule;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * How a rule of the add-on to f-puzzles is drawn. SudokuPad and plain f-puzzles do not know these
 * rules, and show only their drawings.
 *
 * @param name by which the add-on knows the drawing for its own, and puts the rule in its place
 * @param look what the rules in prose call the drawing
 * @param paint the colour of a line or an outline, or the symbol around a clue
 */
record AddOnStyle(String name, String look, String paint) {
  private static final AddOnStyle GERMAN = new AddOnStyle("German Whispers", "green", "#3CCB4A");
  private static final AddOnStyle DUTCH = new AddOnStyle("Dutch Whispers", "orange", "#FF9412");

  /** The add-on has no name for other gaps, and so leaves their drawings alone. */
  static final AddOnStyle NUMBERED = new AddOnStyle("Numbered Whispers", "numbered", "#9DBF9E");

  static final Map<String, AddOnStyle> BY_KEY =
      Map.ofEntries(
          Map.entry("doublearrow", new AddOnStyle("Double Arrow", "red", "#D0507A")),
          Map.entry("regionsumline", new AddOnStyle("Region Sum Line", "blue", "#35BFF5")),
          Map.entry("zipperline", new AddOnStyle("Zipper Line", "violet", "#BFA3EE")),
          Map.entry("slowthermometer", new AddOnStyle("Slow Thermometer", "blue", "#8CB0F0")),
          Map.entry("whispers", GERMAN),
          Map.entry("renban", new AddOnStyle("Renban", "purple", "#E070E8")),
          Map.entry("nabner", new AddOnStyle("Nabner", "yellow", "#E0D040")),
          Map.entry("entropicline", new AddOnStyle("Entropic Line", "peach", "#FFC4A0")),
          Map.entry("modularline", new AddOnStyle("Modular Line", "teal", "#28B0A8")),
          Map.entry("columnindexer", new AddOnStyle("Column Indexer", "red", "#D07878")),
          Map.entry("rowindexer", new AddOnStyle("Row Indexer", "green", "#70C078")),
          Map.entry("boxindexer", new AddOnStyle("Box Indexer", "blue", "#7880D0")),
          Map.entry("lockout", new AddOnStyle("Lockout", "blue, with diamonds", "#A8BCF0")),
          Map.entry("xsum", new AddOnStyle("X Sum", "in a circle", "◯")),
          Map.entry("skyscraper", new AddOnStyle("Skyscraper", "in a box", "▯")));

  /** Returns the style of a rule under a key, or null if f-puzzles itself draws it. */
  static @Nullable AddOnStyle of(String key, Rule rule) {
    if (!key.equals("whispers")) {
      return BY_KEY.get(key);
    }
    int belowHalf = (rule.size() + 1) / 2 - rule.numbers()[0];
    return belowHalf == 0 ? GERMAN : belowHalf == 1 ? DUTCH : NUMBERED;
  }
}
