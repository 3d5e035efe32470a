package dev.nonet.format.cells;

import dev.nonet.format.text.Characters;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads a row whose boxes are framed and whose blanks are spaces, so that only a cell's place tells
 * its column.
 */
final class SpacedFrame {
  private SpacedFrame() {}

  /**
   * Returns the tokens of such a row, or null for another line.
   *
   * @param plain its tokens if spaces only part words
   */
  static @Nullable Tokens tokens(String text, Tokens plain) {
    String bare = Characters.containsAny(text, "._0-*?") ? "" : Characters.withPlainBars(text);
    List<String> boxes = Tokens.inFrame(Tokens.split(bare.endsWith("|") ? bare : "", '|'));
    int width = boxes.size() < 2 ? 0 : boxes.get(0).length();
    if (boxes.stream().anyMatch(box -> box.length() != width)) {
      return null;
    }
    // Every other character is a space, the first and the last among them.
    boolean padded = width < 64 && boxes.stream().allMatch(box -> box.matches("( .)*+ "));
    int step = padded && width > 3 ? 2 : 1;
    int perBox = width / step;
    if (perBox < 2 || Math.abs(perBox - boxes.size()) > 1) {
      return null;
    }
    List<String> cells = new ArrayList<>();
    BitSet bars = new BitSet();
    for (String box : boxes) {
      bars.set(cells.size());
      for (int at = step - 1; at < width; at += step) {
        cells.add(box.substring(at, at + 1).strip());
      }
    }
    if (!cells.contains("")) {
      return null;
    }
    return mayBeWhole(boxes, step)
        ? plain.or(cells)
        : new Tokens(plain.words(), bars, cells, false, List.of());
  }

  /** Returns whether it may be a whole row of a smaller grid, set wide or ruled cell by cell. */
  private static boolean mayBeWhole(List<String> boxes, int step) {
    if (step == 1) {
      return boxes.stream().allMatch(box -> box.startsWith(" ") && box.endsWith(" "));
    }
    int spaces = Characters.count(' ', boxes.get(0));
    return boxes.get(0).length() - spaces > 1
        && boxes.stream().allMatch(box -> Characters.count(' ', box) == spaces);
  }
}
