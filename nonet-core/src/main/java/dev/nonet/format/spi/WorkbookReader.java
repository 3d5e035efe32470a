package dev.nonet.format.spi;

import dev.nonet.format.PuzzleFormatException;
import dev.nonet.format.cells.CountText;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;

/** Turns a workbook into text, which is then read as any other. */
public interface WorkbookReader {
  /**
   * A sheet, with a line for each of its rows.
   *
   * @param warnings what had to be assumed
   */
  record Sheet(String name, String text, List<String> warnings) {}

  /** Returns whether a grid of this size is believed where the size must be guessed. */
  static boolean isUsualSize(int size) {
    return CountText.USUAL_SIZES.contains(size);
  }

  /** Returns the sheets that are not empty, or throws a {@link PuzzleFormatException}. */
  List<Sheet> read(InputStream file) throws IOException;
}
