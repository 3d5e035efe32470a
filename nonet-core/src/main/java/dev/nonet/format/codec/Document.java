package dev.nonet.format.codec;

import dev.nonet.format.Field;
import dev.nonet.format.Format;
import dev.nonet.puzzle.Position;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The text of a sequence of puzzles, piece by piece. A refusal leaves it as it was. */
public interface Document {
  /**
   * A position to write, with what came with it.
   *
   * @param source the format in which it was read
   */
  record Item(Position position, @Nullable String solution, List<Field> fields, Format source) {}

  /** Returns the text of one more record, after a header or separator if one is due. */
  String add(Item item);

  /** Returns a record that keeps the place of one that cannot be written, if the format has any. */
  default String addProblem(
      String cause, @Nullable String solution, List<Field> fields, Format source) {
    return "";
  }

  /** Returns the text that completes the document. */
  String end();

  /** Returns what was left out, other than by the nature of the format. */
  default List<String> warnings() {
    return List.of();
  }
}
