package dev.nonet.answer;

import dev.nonet.answer.option.OptionStyle;
import dev.nonet.format.Entry;
import dev.nonet.format.Field;
import dev.nonet.format.Format;
import dev.nonet.format.PuzzleReader;
import dev.nonet.format.ReadOptions;
import dev.nonet.puzzle.Position;
import dev.nonet.puzzle.Puzzle;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One record of the input.
 *
 * @param isFirst whether it is the first record of the whole run
 * @param entry what the reader made of it, or null for a plain line, which is only its puzzle
 * @param found its position, or null if it cannot be read
 * @param problem why it cannot be worked on, or null if it can
 * @param optionStyle for advice about it
 */
public record InputRecord(
    String source,
    long line,
    boolean isFirst,
    @Nullable Entry entry,
    @Nullable Position found,
    @Nullable String problem,
    OptionStyle optionStyle) {

  /** Returns a plain puzzle that came to the server or to Spark. */
  public static InputRecord of(Position position) {
    return new InputRecord("puzzle", 1, true, null, position, null, OptionStyle.KEYS);
  }

  /** Returns the first records, good and bad, of a text that came to the server or to Spark. */
  public static List<InputRecord> read(byte[] text, ReadOptions options, int most)
      throws IOException {
    List<InputRecord> items = new ArrayList<>();
    try (PuzzleReader reader = PuzzleReader.open(new ByteArrayInputStream(text), options)) {
      while (items.size() < most) {
        Entry entry = reader.next().orElse(null);
        if (entry == null) {
          break;
        }
        Position position = entry.position().orElse(null);
        String problem = entry.problem().orElse(null);
        items.add(
            new InputRecord(
                "puzzle",
                entry.line(),
                items.isEmpty(),
                entry,
                position,
                problem,
                OptionStyle.KEYS));
      }
    }
    return items;
  }

  /** Returns the position of a record without a problem. */
  public Position position() {
    return Objects.requireNonNull(found);
  }

  /** Returns the puzzle of a record without a problem. */
  public Puzzle puzzle() {
    return position().puzzle();
  }

  /** Returns whether a record without a problem has a player's entries or marks. */
  public boolean isPlayed() {
    return !position().equals(Position.of(puzzle()));
  }

  public Format format() {
    return entry == null ? Format.LINE : entry.format();
  }

  public List<String> warnings() {
    return entry == null ? List.of() : entry.warnings();
  }

  /** Returns its title and author, or the empty string. */
  public String title() {
    String title = field("title");
    String author = field("author");
    return title.isEmpty() || author.isEmpty() ? title : title + ", by " + author;
  }

  /** Returns the column, key or header of this name, or the empty string. */
  public String field(String name) {
    for (Field field : entry == null ? List.<Field>of() : entry.fields()) {
      if (field.name().equalsIgnoreCase(name)
          && !(field.isJson() && field.value().equals("null"))) {
        return field.value().strip();
      }
    }
    return "";
  }

  /** Returns a message with the place that it is about. */
  public String locate(String message) {
    return place() + ": " + message;
  }

  public String place() {
    return source + ": line " + line;
  }
}
