package dev.nonet.web.page;

import dev.nonet.answer.JsonObject;
import dev.nonet.format.Field;
import dev.nonet.format.Format;
import dev.nonet.format.PuzzleFormatException;
import dev.nonet.format.PuzzleWriter;
import dev.nonet.format.Puzzles;
import dev.nonet.generate.Variant;
import dev.nonet.logic.Technique;
import dev.nonet.puzzle.Position;
import dev.nonet.web.http.Reply;
import dev.nonet.web.http.RequestBody;
import dev.nonet.web.http.RequestWork;
import dev.nonet.web.http.Route;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The routes that only the page uses. */
public final class PageRoutes {
  /** The routes by their names. */
  public static final Map<String, Route> ROUTES =
      Map.of(
          "open", PuzzleList::answer,
          "board", (body, work) -> Reply.of(BoardView.of(GameState.read(body).puzzle())),
          "text", PageRoutes::text,
          "verdict", VerdictView::answer,
          "hint", StepViews::hint,
          "walk", StepViews::walk,
          "edit", SettingView::edit,
          "candidates", AnalysisViews::candidates,
          "diagnose", AnalysisViews::diagnose,
          "catalog", PageRoutes::catalog);

  private PageRoutes() {}

  /** Writes down a puzzle as it now stands, with its title, its author and its setter's words. */
  private static Reply text(RequestBody body, RequestWork work) throws IOException {
    List<Field> fields = new ArrayList<>();
    for (String key : List.of("title", "author", "prose")) {
      fields.add(Field.ofText(key.equals("prose") ? PuzzleList.PROSE : key, body.take(key, "")));
    }
    fields.removeIf(field -> field.value().isEmpty());
    boolean isShared = body.takeFlag("shared");
    Position position = GameState.read(body).position();
    Map<String, Object> keys = new HashMap<>();
    keys.put("text", GameState.text(position.puzzle()));
    keys.put("rules", GameState.forSetters(position.puzzle()));
    keys.put("record", written(position, Format.JSONL, fields));
    try {
      keys.put(
          "sudokupad",
          isShared ? written(Position.of(position.puzzle()), Format.SUDOKUPAD, fields) : "");
    } catch (PuzzleFormatException cannotHoldIt) {
      keys.put("problem", String.valueOf(cannotHoldIt.getMessage()));
    }
    return Reply.of(keys);
  }

  private static String written(Position position, Format format, List<Field> fields)
      throws IOException {
    StringBuilder text = new StringBuilder();
    try (PuzzleWriter writer = PuzzleWriter.open(text, format)) {
      writer.write(position, null, fields);
    }
    return text.toString().strip();
  }

  /**
   * Lists what can be generated: the variants, and the techniques that a classic puzzle may need.
   */
  private static Reply catalog(RequestBody body, RequestWork work) {
    body.end();
    List<JsonObject> techniques =
        Technique.all().stream()
            .filter(it -> !it.id().startsWith("direct-"))
            .filter(it -> !List.of("rules", "complex-fish").contains(it.family()))
            .map(it -> JsonObject.of("id", it.id()).with("name", it.name()))
            .toList();
    List<JsonObject> variants = Variant.all().stream().map(it -> variant(it.id())).toList();
    return Reply.of(Map.of("variants", variants, "techniques", techniques));
  }

  /** An id as short as {@code xv} is the letters of its marks. */
  private static JsonObject variant(String id) {
    String name = id.length() <= 2 ? id.toUpperCase(Locale.ROOT) : id.replace('-', ' ');
    return JsonObject.of("id", id).with("name", name).with("isRuleLine", isRuleLine(id));
  }

  /** Returns whether an id alone changes a puzzle, as {@code samurai} and {@code anti-king} do. */
  private static boolean isRuleLine(String id) {
    try {
      return !Puzzles.ruleLines(Puzzles.parse("empty 9x9\n" + id)).isEmpty();
    } catch (PuzzleFormatException needsCells) {
      return false;
    }
  }
}
