package dev.nonet.web.api;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.nonet.answer.InputRecord;
import dev.nonet.answer.request.ReadRequest;
import dev.nonet.data.Json;
import dev.nonet.format.Field;
import dev.nonet.format.ReadOptions;
import dev.nonet.web.http.Refusal;
import dev.nonet.web.http.RequestBody;
import dev.nonet.web.http.RequestWork;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Reads the puzzles of a request. It comes after the route has taken its own keys. */
public final class RequestPuzzles {
  /** Beside {@code puzzle}, the keys with which a body is itself a record of {@code jsonl}. */
  private static final List<String> RECORD_KEYS =
      List.of("rules", "entries", "marks", "solution", "moves", "id");

  private RequestPuzzles() {}

  /** Returns at least one puzzle, all of them readable. */
  static List<InputRecord> some(RequestBody body, RequestWork work, int most) throws IOException {
    ReadOptions options = ReadRequest.read(body);
    Field puzzle = body.takeField("puzzle");
    List<Field> others =
        RECORD_KEYS.stream().map(body::takeField).filter(Objects::nonNull).toList();
    body.end();
    if (puzzle == null) {
      throw Refusal.badInput("the key 'puzzle' is missing");
    }
    List<Field> record = Stream.concat(Stream.of(puzzle), others.stream()).toList();
    String text = others.isEmpty() ? puzzle.value() : Json.object(record);
    List<InputRecord> items = read(text.getBytes(UTF_8), options, most + 1);
    for (InputRecord item : items) {
      if (item.problem() != null) {
        throw Refusal.badInput("line " + item.line() + ": " + item.problem());
      }
      work.expect(item.puzzle().layout());
    }
    if (items.size() > most) {
      String takes = most == 1 ? "one puzzle" : "at most " + most + " puzzles";
      throw Refusal.badInput(
          "line "
              + items.get(most).line()
              + ": another puzzle begins, and a request takes "
              + takes);
    }
    return items;
  }

  /** Returns the first records of a text, good and bad. There is at least one. */
  public static List<InputRecord> read(byte[] text, ReadOptions options, int most)
      throws IOException {
    List<InputRecord> items = InputRecord.read(text, options, most);
    if (items.isEmpty()) {
      throw Refusal.badInput("the text holds no puzzle");
    }
    return items;
  }
}
