package dev.nonet.web.page;

import dev.nonet.answer.InputRecord;
import dev.nonet.answer.JsonObject;
import dev.nonet.answer.request.ReadRequest;
import dev.nonet.format.Field;
import dev.nonet.format.ReadOptions;
import dev.nonet.web.api.RequestPuzzles;
import dev.nonet.web.http.Refusal;
import dev.nonet.web.http.Reply;
import dev.nonet.web.http.RequestBody;
import dev.nonet.web.http.RequestWork;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Lists the puzzles in a pasted text or a file, which comes as bytes since only the reader knows
 * its encoding.
 */
final class PuzzleList {
  /** The field in which readers and writers keep a setter's words. */
  static final String PROSE = "ruleset";

  private static final int MOST_PUZZLES = 200;

  /** Where a grid lies in a picture, and which of its cells may be misread. */
  private static final List<String> KEYS_OF_PICTURES = List.of("corners", "doubtful");

  private PuzzleList() {}

  static Reply answer(RequestBody body, RequestWork work) throws IOException {
    ReadOptions options = ReadRequest.read(body);
    String bytes = body.take("base64", "");
    boolean isCut = body.takeFlag("cut");
    body.end();
    List<InputRecord> items = RequestPuzzles.read(decode(bytes), options, MOST_PUZZLES + 1);
    // A picture or a workbook that was cut has only its problem to tell.
    boolean isRefused = items.size() == 1 && items.get(0).problem() != null;
    boolean hasMore = (isCut && !isRefused) || items.size() > MOST_PUZZLES;
    List<JsonObject> records = new ArrayList<>();
    // The last record of a file that was cut may have lost cells or rules.
    for (InputRecord item : items.subList(0, items.size() - (hasMore ? 1 : 0))) {
      work.requireTime();
      records.add(record(item));
    }
    return Reply.of(Map.of("records", records, "more", hasMore));
  }

  private static byte[] decode(String base64) {
    try {
      return Base64.getDecoder().decode(base64);
    } catch (IllegalArgumentException wrong) {
      throw Refusal.badInput("'base64' is not Base64");
    }
  }

  private static JsonObject record(InputRecord item) {
    String problem = item.problem();
    if (problem != null) {
      return JsonObject.of("line", item.line()).with("problem", problem);
    }
    // The page shows the prose, and says beneath it that it is not applied.
    List<String> warnings = new ArrayList<>(item.warnings());
    warnings.removeIf(it -> !item.field(PROSE).isEmpty() && it.contains("in prose"));
    JsonObject keys =
        GameState.keys(item.position())
            .with("line", item.line())
            .with("title", item.field("title"))
            .with("author", item.field("author"))
            .with("prose", item.field(PROSE))
            .with("warnings", warnings)
            .with("puzzle", GameState.text(item.puzzle()))
            .with("name", BoardView.name(item.puzzle().layout()))
            .with("clues", item.puzzle().givens().filledCount());
    for (Field field : Objects.requireNonNull(item.entry()).fields()) {
      if (field.isJson() && KEYS_OF_PICTURES.contains(field.name())) {
        keys.put(field.name(), field);
      }
    }
    return keys;
  }
}
