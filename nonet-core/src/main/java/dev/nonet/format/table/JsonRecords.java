package dev.nonet.format.table;

import dev.nonet.format.Field;
import dev.nonet.format.Format;
import dev.nonet.format.cells.EntryBuilder;
import dev.nonet.format.cells.StatedSolutions;
import dev.nonet.format.codec.JsonCodec;
import dev.nonet.format.codec.ReadContext;
import dev.nonet.format.codec.RecordSource;
import dev.nonet.format.fields.PuzzleWords;
import dev.nonet.format.spi.DataSyntax;
import dev.nonet.format.spi.JsonNode;
import dev.nonet.format.text.Characters;
import dev.nonet.format.text.TextAhead;
import dev.nonet.format.text.TextInput;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads JSON to the end of the input. The parser reads one value at a time, so that a broken one
 * spoils no other. A value that turns out to be a collection is entered and read again item by
 * item, so that one of any length streams.
 */
final class JsonRecords implements RecordSource {
  private static final int MAX_LOOK = 4096;
  private static final int MAX_WARNINGS = 20;
  private static final String ENDS_OF_VALUES = "}]\"\n\r";

  private final ReadContext context;
  private final TextInput input;
  private final DataSyntax syntax = DataSyntax.load(Format.JSONL);
  private final JsonPuzzles puzzles;
  private final JsonCollection outermost = JsonCollection.outermost();
  private final Deque<JsonCollection> open = new ArrayDeque<>();
  private final List<String> warnings = new ArrayList<>();
  private boolean hasSolutions;
  private int indent;
  private boolean inIndent = true;

  JsonRecords(ReadContext context) {
    this.context = context;
    this.input = context.input();
    this.puzzles = new JsonPuzzles(context.registry());
  }

  /** Returns whether an object with a key starts here. C's list of strings has no colon. */
  static boolean start(TextInput input, String text) throws IOException {
    if (!text.startsWith("{") && !text.startsWith("[")) {
      return false;
    }
    int at = input.afterSpace(0);
    at = input.at(at) == '[' ? input.afterSpace(at + 1) : at;
    int key = input.afterSpace(at + 1);
    if (input.at(at) != '{' || input.at(key) != '"') {
      return false;
    }
    int end = input.after(key + 1, MAX_LOOK, unit -> unit > '\r' && unit != '"');
    return input.at(end) != '"' || input.at(input.afterSpace(end + 1)) == ':';
  }

  @Override
  public @Nullable EntryBuilder next() throws IOException {
    for (int next = input.at(0); next >= 0; next = input.at(0)) {
      if (Characters.isOneOf("#/`", next)) {
        skipLine();
      } else if (next <= ' ' || Characters.isOneOf(",]}", next)) {
        if (next == ']' || next == '}') {
          open.poll();
        }
        skipOne();
      } else if (next == '['
          && open.isEmpty()
          && Characters.isOneOf("{]", input.at(input.afterSpace(1)))) {
        open.push(JsonCollection.outermost());
        skipOne();
      } else {
        EntryBuilder record = readItem(open.isEmpty() ? outermost : open.getFirst());
        if (record != null) {
          return record;
        }
      }
    }
    JsonCollection unclosed = open.peek();
    EntryBuilder record = begin();
    open.clear();
    return unclosed == null
        ? null
        : record.fail("the JSON " + (unclosed.isArray() ? "array" : "object") + " is not closed");
  }

  @Override
  public List<String> warnings() {
    return warnings;
  }

  private EntryBuilder begin() {
    return new EntryBuilder(input.lineNumber(), open.isEmpty() ? Format.JSONL : Format.JSON);
  }

  /** Takes an item of an array, or a key and its value. Returns null if that is no record. */
  private @Nullable EntryBuilder readItem(JsonCollection around) throws IOException {
    long index = around.advance();
    String key = around.isArray() ? Long.toString(index) : readKey();
    EntryBuilder record = begin();
    if (key == null) {
      skipLine();
      return record.fail("the JSON is broken: a key and a colon were expected");
    }
    inIndent = false;
    TextAhead text = new TextAhead(input, ENDS_OF_VALUES);
    JsonNode.Parsed parsed =
        Characters.isOneOf("{[\"", input.at(0)) ? syntax.readJson(text) : takeLiteral();
    JsonNode value = parsed.value().withKey(key);
    String fault = parsed.fault();
    boolean wanted = !around.isSkipped() && !around.isAccounted(index);
    try {
      if (wanted && !around.isRow(value) && puzzles.isCollection(value) && mayEnter(text, fault)) {
        return enter(around.enter(value, fault == null, puzzles));
      }
      if (!wanted || (!around.isArray() && isAside(value))) {
        return passOver(record, value, wanted, fault == null ? text : null);
      }
      if (fault != null) {
        return record.fail(skipBroken(text, fault));
      }
      text.take();
      return read(record, value, around);
    } catch (IllegalArgumentException problem) {
      text.take();
      return record.fail(String.valueOf(problem.getMessage()));
    }
  }

  private @Nullable String readKey() throws IOException {
    TextAhead text = new TextAhead(input, ENDS_OF_VALUES);
    JsonNode.Parsed key = input.at(0) == '"' ? syntax.readJson(text) : null;
    if (key == null || key.fault() != null || input.at(input.afterSpace(text.length())) != ':') {
      return null;
    }
    input.skip(input.afterSpace(input.afterSpace(text.length()) + 1));
    return key.value().text();
  }

  /** Takes a number, a word, or whatever else stands where a value should. */
  private JsonNode.Parsed takeLiteral() throws IOException {
    String ends = open.isEmpty() ? "\r\n" : ",]}{\r\n";
    int length = input.after(0, TextInput.MAX_RECORD, unit -> !Characters.isOneOf(ends, unit));
    String text = input.text(0, length).strip();
    input.skip(length);
    return new JsonNode.Parsed(new JsonNode("", JsonNode.Kind.LITERAL, text, List.of()), null);
  }

  /** A line that was cut short seems to hold the records below it, and is no collection. */
  private boolean mayEnter(TextAhead text, @Nullable String fault) throws IOException {
    boolean isCut = fault != null && !text.isOverlong() && nextRecord(text.length()) >= 0;
    return open.size() < TextInput.MAX_DEPTH && !isCut;
  }

  private @Nullable EntryBuilder enter(JsonCollection collection) throws IOException {
    open.push(collection);
    skipOne();
    return null;
  }

  private boolean isAside(JsonNode member) {
    return !puzzles.holdsPuzzles(member) && !JsonCollection.isDamagedPuzzle(member);
  }

  /**
   * Takes a member that is no puzzle.
   *
   * @param late whether the puzzles have not got it, since it stands too far behind them
   * @param text its text, or null if that is broken or too long
   */
  private @Nullable EntryBuilder passOver(
      EntryBuilder record, JsonNode value, boolean late, @Nullable TextAhead text)
      throws IOException {
    if (text != null) {
      text.take();
    } else if (value.kind() != JsonNode.Kind.STRING && open.size() < TextInput.MAX_DEPTH) {
      enter(JsonCollection.skipping(value));
    } else {
      skipLine();
      return record.fail("the JSON is broken or too long here; the rest of the line is skipped");
    }
    String name = "'" + Characters.excerpt(value.key()) + "'";
    if (late && RuleFields.mayState(syntax.field(value), context.registry())) {
      return record.fail(
          name
              + " may be a rule, but comes after "
              + TextInput.MAX_RECORD_IN_WORDS
              + " of puzzles or a fault, and is not applied; put it before them");
    }
    if (late && warnings.size() < MAX_WARNINGS) {
      warnings.add(
          name + " on line " + record.line() + " stands too far from its puzzles, and is left out");
    }
    return null;
  }

  private EntryBuilder read(EntryBuilder record, JsonNode value, JsonCollection around) {
    around.noteKeys(record, value.key());
    JsonCodec codec = value.isObject() ? context.registry().announcedBy(value) : null;
    if (codec != null) {
      record.setFormat(codec.format());
      codec.read(record, value, context.options());
      RuleFields.addAll(record, fields(around.fieldsFor(value.key())));
      return record;
    }
    boolean isText =
        value.kind() == JsonNode.Kind.STRING && value.text().length() >= PuzzleWords.SHORTEST;
    if (!value.isObject() && !value.isArray() && !isText && !puzzles.isGrid(value)) {
      return record.fail("this is no JSON object");
    }
    List<Field> fields = fields(around.members(value));
    new FieldRoles(fields).read(record, fields, context);
    // As in a table, a record lacks a solution if one above it has a place for that.
    hasSolutions |= record.solutionText() != null;
    if (hasSolutions && record.solutionText() == null) {
      StatedSolutions.state(record, "");
    }
    return record;
  }

  private List<Field> fields(List<JsonNode> members) {
    return members.stream().map(syntax::field).toList();
  }

  /** Takes a value that cannot be read, and returns why not. */
  private String skipBroken(TextAhead text, String fault) throws IOException {
    int nextRecord = nextRecord(text.length());
    if (nextRecord >= 0) {
      skip(nextRecord);
      return "the JSON is broken: the object is not closed";
    }
    if (text.isOverlong() || input.at(0) == '"') {
      skip(text.length() - 1);
      skipLine();
      return text.isOverlong()
          ? "the record is longer than %s; the rest of its line is skipped"
              .formatted(TextInput.MAX_RECORD_IN_WORDS)
          : fault;
    }
    int own = indent;
    skip(Math.max(1, text.length() - 1));
    boolean closed = false;
    while (!closed && input.at(0) >= 0 && !(inIndent && indent <= own && input.at(0) == '{')) {
      closed =
          input.at(0) == '}'
              && indent <= own
              && Characters.isOneOf(open.isEmpty() ? "\r\n" : ",]\r\n", input.at(1));
      skipOne();
    }
    return fault;
  }

  /**
   * Returns the offset of a line that starts an object no further indented than this one, or -1.
   */
  private int nextRecord(int before) throws IOException {
    for (int at = 1; at < before; at++) {
      if (TextInput.isLineEnd(input.at(at - 1))) {
        int start =
            input.after(at, Math.min(indent, before - at), unit -> unit == ' ' || unit == '\t');
        if (start < before && input.at(start) == '{') {
          return at;
        }
      }
    }
    return -1;
  }

  private void skip(int units) throws IOException {
    for (int left = units; left > 0; left--) {
      skipOne();
    }
  }

  /** Takes a code unit, and keeps track of how far its line is indented. */
  private void skipOne() throws IOException {
    int unit = input.at(0);
    inIndent = TextInput.isLineEnd(unit) || (inIndent && unit <= ' ');
    indent = TextInput.isLineEnd(unit) ? 0 : inIndent ? indent + 1 : indent;
    input.skip(1);
  }

  private void skipLine() throws IOException {
    input.skipRestOfLine();
    indent = 0;
    inIndent = true;
  }
}
