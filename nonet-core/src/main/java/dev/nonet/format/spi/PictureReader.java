package dev.nonet.format.spi;

import dev.nonet.format.Field;
import dev.nonet.format.PuzzleFormatException;
import dev.nonet.format.ReadOptions;
import dev.nonet.puzzle.Position;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;

/** Reads the puzzles in a JPEG or PNG picture. */
public interface PictureReader {
  /**
   * What one grid was read as.
   *
   * @param warnings the doubtful cells, and what was left out
   * @param fields where the grid lies, and the doubtful cells as data
   */
  record Reading(Position position, List<String> warnings, List<Field> fields) {}

  /** Returns at least one grid, or throws a {@link PuzzleFormatException}. */
  List<Reading> read(InputStream file, ReadOptions options) throws IOException;
}
