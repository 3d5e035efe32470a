package dev.nonet.format.write;

import dev.nonet.format.Field;
import dev.nonet.format.Format;
import dev.nonet.format.PuzzleFormatException;
import dev.nonet.format.ReadOptions;
import dev.nonet.format.read.Records;
import dev.nonet.puzzle.Position;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The text of a sequence of puzzles, piece by piece. */
public final class Document {
  private final Format format;
  private final ReadOptions stated;
  private boolean begun;

  private Document(Format format, ReadOptions stated) {
    this.format = format;
    this.stated = stated;
  }

  public static Document of(Format format, ReadOptions stated) {
    return new Document(format, stated);
  }

  public String add(Position position, @Nullable String solution, List<Field> fields) {
    String text = Shapes.of(position.puzzle(), format);
    if (!position.equals(Records.only(text, stated).position())) {
      throw new PuzzleFormatException("the format " + format + " cannot hold this puzzle");
    }
    String before = begun && !format.isOneLine() ? "\n" : "";
    begun = true;
    return before + text;
  }

  public String end() {
    return "";
  }
}
