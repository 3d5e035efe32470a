package dev.nonet.format.table;

import static dev.nonet.format.text.Characters.isOneOf;

import dev.nonet.format.Field;
import dev.nonet.format.Format;
import dev.nonet.format.ReadOptions;
import dev.nonet.format.cells.EntryBuilder;
import dev.nonet.format.codec.RecordSource;
import dev.nonet.format.fpuzzles.FpuzzlesReader;
import dev.nonet.format.fpuzzles.JsonValue;
import dev.nonet.format.spi.DataSyntax;
import dev.nonet.format.text.TextInput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads JSON objects to the end of the input: one after another, in an array, or in arrays inside a
 * wrapper such as {@code {"puzzles": [...]}}. It finds where each object ends before the JSON
 * parser sees it, so that a broken one spoils no other and an array of any length streams.
 */
public final class JsonRecords implements RecordSource {
  private static final int MAX_LOOK = 4096;

  private final TextInput input;
  private final ReadOptions options;
  private final DataSyntax syntax = DataSyntax.load(Format.JSONL);
  private boolean inArray;

  /** How many objects of a wrapper are open around the array. */
  private int wrappers;

  private int indent;
  private boolean inIndent = true;

  public JsonRecords(TextInput input, ReadOptions options) {
    this.input = input;
    this.options = options;
  }

  /** Returns whether an object with a key starts here. C's list of strings has no colon. */
  public static boolean start(TextInput input, String text) throws IOException {
    if (!text.startsWith("{") && !text.startsWith("[")) {
      return false;
    }
    int at = input.afterSpace(0);
    at = input.at(at) == '[' ? input.afterSpace(at + 1) : at;
    int key = input.afterSpace(at + 1);
    if (input.at(at) != '{' || input.at(key) != '"') {
      return false;
    }
    int end = key + 1;
    while (end < MAX_LOOK && input.at(end) > '\r' && input.at(end) != '"') {
      end++;
    }
    return input.at(end) != '"' || input.at(input.afterSpace(end + 1)) == ':';
  }

  @Override
  public @Nullable EntryBuilder next() throws IOException {
    for (int next = input.at(0); next >= 0; next = input.at(0)) {
      EntryBuilder record =
          new EntryBuilder(input.linesTaken() + 1, inArray ? Format.JSON : Format.JSONL);
      if (next == '{' || (next == ']' && wrappers > 0)) {
        if (readObject(record, next == '{')) {
          return record;
        }
      } else if (isOneOf("#/`", next)) {
        input.skipRestOfLine();
        startLine();
      } else if (!skipPunctuation(next)) {
        skipJunk();
        return record.fail("this is no JSON object");
      }
    }
    boolean cut = inArray;
    inArray = false;
    return cut
        ? new EntryBuilder(input.linesTaken() + 1, Format.JSON).fail("the JSON array is not closed")
        : null;
  }

  private void startLine() {
    indent = 0;
    inIndent = true;
  }

  private boolean skipPunctuation(int next) throws IOException {
    if (next == '[' && !inArray && isOneOf("{]", input.at(input.afterSpace(1)))) {
      inArray = true;
    } else if (next == ']') {
      inArray = false;
    } else if (next > ' ' && next != ',' && next != '}') {
      return false;
    }
    inIndent &= next <= ' ';
    indent += inIndent ? 1 : 0;
    if (TextInput.isLineEnd(next)) {
      startLine();
    }
    input.skip(1);
    return true;
  }

  private void skipJunk() throws IOException {
    do {
      input.skip(1);
    } while (input.at(0) >= 0
        && !TextInput.isLineEnd(input.at(0))
        && !(inArray && isOneOf("{]", input.at(0))));
  }

  /** Reads an object, or passes over a piece of a wrapper and returns false. */
  private boolean readObject(EntryBuilder record, boolean opens) throws IOException {
    inIndent = false;
    int outer = opens ? 0 : wrappers;
    if (!opens) {
      wrappers = 0;
      inArray = false;
      input.skip(1);
    }
    boolean wasInArray = inArray;
    int length = measure(outer);
    if (length > TextInput.MAX_RECORD) {
      input.skip(length);
      input.skipRestOfLine();
      inArray = false;
      startLine();
      record.fail(
          "the record is longer than "
              + TextInput.MAX_RECORD_IN_WORDS
              + "; the rest of its line is skipped");
      return true;
    }
    String text = input.text(0, length);
    input.skip(length);
    if (!opens || inArray != wasInArray) {
      return false;
    }
    try {
      read(record, text);
    } catch (IllegalArgumentException problem) {
      record.fail(String.valueOf(problem.getMessage()));
    }
    return true;
  }

  /**
   * Returns the length of the object ahead. A broken one ends before the next line that starts an
   * object no further indented, and a wrapper ends with the bracket before its records.
   */
  private int measure(int outer) throws IOException {
    int depth = outer;
    int at = 0;
    boolean mayWrap = !inArray;
    for (int next = input.at(0); next >= 0 && at <= TextInput.MAX_RECORD; next = input.at(++at)) {
      if (next == '"') {
        int end = endOfString(at);
        mayWrap &= !isPuzzleKey(at, end);
        at = end;
      } else if (next == '[' && mayWrap && holdsRecords(at)) {
        wrappers = depth;
        inArray = true;
        return at + 1;
      } else if (next == '{') {
        depth++;
      } else if (next == '}' && --depth == 0) {
        return at + 1;
      } else if (TextInput.isLineEnd(next) && startsAnother(at + 1)) {
        break;
      }
    }
    return at;
  }

  /** Returns the offset of the closing quote, or else of the last byte of the line. */
  private int endOfString(int opening) throws IOException {
    boolean escaped = false;
    int at = opening + 1;
    for (;
        at <= TextInput.MAX_RECORD && input.at(at) >= 0 && !TextInput.isLineEnd(input.at(at));
        at++) {
      if (input.at(at) == '"' && !escaped) {
        return at;
      }
      escaped = !escaped && input.at(at) == '\\';
    }
    return at - 1;
  }

  /** The key of a list of objects, as in {@code "puzzles": [...]}, names a collection instead. */
  private boolean isPuzzleKey(int from, int to) throws IOException {
    if (to <= from || to - from > 12 || !FieldRoles.namesPuzzle(input.text(from + 1, to))) {
      return false;
    }
    int colon = input.afterSpace(to + 1);
    int value = input.at(colon) == ':' ? input.afterSpace(colon + 1) : -1;
    return value >= 0 && (input.at(value) != '[' || input.at(input.afterSpace(value + 1)) != '{');
  }

  private boolean holdsRecords(int bracket) throws IOException {
    int at = input.afterSpace(bracket + 1);
    if (input.at(at) != '{') {
      return false;
    }
    for (at++; at < bracket + MAX_LOOK && input.at(at) >= 0 && !isOneOf("{}", input.at(at)); at++) {
      if (input.at(at) == '"') {
        int end = endOfString(at);
        if (isPuzzleKey(at, end)
            || (end > at && end - at < 12 && FieldRoles.namesSolution(input.text(at + 1, end)))) {
          return true;
        }
        at = end;
      }
    }
    return false;
  }

  private boolean startsAnother(int lineStart) throws IOException {
    int at = lineStart;
    while (at - lineStart < Math.min(indent, MAX_LOOK) && isOneOf(" \t", input.at(at))) {
      at++;
    }
    return input.at(at) == '{';
  }

  private void read(EntryBuilder record, String object) {
    List<Field> members = syntax.parseJson(object);
    FieldRoles keys = new FieldRoles(members);
    String puzzle = keys.puzzle() < 0 ? "" : members.get(keys.puzzle()).value();
    if (puzzle.startsWith("[[{")) {
      FpuzzlesReader.read(record, new JsonValue(syntax.parseTree(object)), options);
      return;
    }
    List<Field> opened = keys.puzzle() < 0 || puzzle.startsWith("{") ? opened(members) : members;
    (opened.equals(members) ? keys : new FieldRoles(opened)).read(record, opened, options);
  }

  /** Returns the members with those of inner objects in their place, where the puzzle may be. */
  private List<Field> opened(List<Field> members) {
    List<Field> opened = new ArrayList<>();
    for (Field member : members) {
      boolean object = member.isJson() && member.value().startsWith("{");
      opened.addAll(object ? syntax.parseJson(member.value()) : List.of(member));
    }
    return new FieldRoles(opened).puzzle() < 0 ? members : opened;
  }
}
