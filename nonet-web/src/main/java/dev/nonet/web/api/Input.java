package dev.nonet.web.api;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.nonet.answer.Item;
import dev.nonet.answer.option.Reading;
import dev.nonet.data.Json;
import dev.nonet.format.Entry;
import dev.nonet.format.Field;
import dev.nonet.format.PuzzleReader;
import dev.nonet.format.ReadOptions;
import dev.nonet.web.http.Body;
import dev.nonet.web.http.Job;
import dev.nonet.web.http.Refusal;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Reads the puzzles of a request. It comes after the route has taken its own keys. */
public final class Input {
  /** Beside {@code puzzle}, the keys with which a body is itself a record of {@code jsonl}. */
  private static final List<String> RECORD_KEYS =
      List.of("rules", "entries", "marks", "solution", "id");

  private Input() {}

  /** Returns the only puzzle, which is readable. */
  public static Item one(Body body, Job job) throws IOException {
    return some(body, job, 1).get(0);
  }

  /** Returns at least one puzzle, all of them readable. */
  static List<Item> some(Body body, Job job, int most) throws IOException {
    ReadOptions options = options(body);
    Field puzzle = body.takeField("puzzle");
    List<Field> others =
        RECORD_KEYS.stream().map(body::takeField).filter(Objects::nonNull).toList();
    body.end();
    if (puzzle == null) {
      throw Refusal.badInput("the key 'puzzle' is missing");
    }
    List<Field> record = Stream.concat(Stream.of(puzzle), others.stream()).toList();
    String text = others.isEmpty() ? puzzle.value() : Json.object(record);
    List<Item> items = read(text.getBytes(UTF_8), options, most + 1);
    for (Item item : items) {
      if (item.problem() != null) {
        throw Refusal.badInput("line " + item.line() + ": " + item.problem());
      }
      job.expect(item.puzzle().layout());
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

  /** Takes the keys that say how to read a text. */
  public static ReadOptions options(Body body) {
    return new Reading(
            body.take("from"), body.takeFlag("x"), body.take("box"), body.take("symbols"))
        .options();
  }

  /** Returns the first records of a text, good and bad. There is at least one. */
  public static List<Item> read(byte[] text, ReadOptions options, int most) throws IOException {
    List<Item> items = new ArrayList<>();
    try (PuzzleReader reader = PuzzleReader.open(new ByteArrayInputStream(text), options)) {
      while (items.size() < most) {
        Entry entry = reader.next().orElse(null);
        if (entry == null) {
          break;
        }
        items.add(
            new Item(
                "puzzle", entry.line(), items.isEmpty(), entry, entry.position().orElse(null)));
      }
    }
    if (items.isEmpty()) {
      throw Refusal.badInput("the text holds no puzzle");
    }
    return items;
  }
}
