package dev.nonet.web.page;

import dev.nonet.format.Field;
import dev.nonet.format.Format;
import dev.nonet.format.PuzzleWriter;
import dev.nonet.puzzle.Position;
import dev.nonet.web.http.Reply;
import dev.nonet.web.http.RequestBody;
import dev.nonet.web.http.RequestWork;
import dev.nonet.web.http.Route;
import java.io.IOException;
import java.util.List;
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
          "walk", StepViews::walk);

  private PageRoutes() {}

  /** Writes down a puzzle whose givens were edited, with a title for print. */
  private static Reply text(RequestBody body, RequestWork work) throws IOException {
    String title = body.take("title", "");
    Position position = GameState.read(body).position();
    StringBuilder record = new StringBuilder();
    try (PuzzleWriter writer = PuzzleWriter.open(record, Format.JSONL)) {
      writer.write(
          position, null, title.isEmpty() ? List.of() : List.of(Field.ofText("title", title)));
    }
    return Reply.of(Map.of("text", GameState.text(position.puzzle()), "record", record));
  }
}
