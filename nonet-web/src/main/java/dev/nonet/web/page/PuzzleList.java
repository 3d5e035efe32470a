package dev.nonet.web.page;

import dev.nonet.answer.InputRecord;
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
import java.util.HashMap;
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
    List<Map<String, Object>> records = new ArrayList<>();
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

  private static Map<String, Object> record(InputRecord item) {
    String problem = item.problem();
    if (problem != null) {
      return Map.of("line", item.line(), "problem", problem);
    }
    Map<String, Object> keys = new HashMap<>(GameState.keys(item.position()));
    keys.put("line", item.line());
    keys.put("title", item.field("author").isEmpty() ? item.title() : item.field("title"));
    keys.put("author", item.field("author"));
    keys.put("prose", item.field(PROSE));
    // The page shows the prose, and says beneath it that it is not applied.
    keys.put(
        "warnings",
        item.warnings().stream()
            .filter(it -> item.field(PROSE).isEmpty() || !it.contains("in prose"))
            .toList());
    keys.put("puzzle", GameState.text(item.puzzle()));
    keys.put("name", BoardView.name(item.puzzle().layout()));
    keys.put("clues", item.puzzle().givens().filledCount());
    for (Field field : Objects.requireNonNull(item.entry()).fields()) {
      if (field.isJson() && KEYS_OF_PICTURES.contains(field.name())) {
        keys.put(field.name(), field);
      }
    }
    return keys;
  }
}
