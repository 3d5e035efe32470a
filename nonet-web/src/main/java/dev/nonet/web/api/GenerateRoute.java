package dev.nonet.web.api;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.nonet.answer.request.GenerateRequest;
import dev.nonet.format.Format;
import dev.nonet.format.PuzzleWriter;
import dev.nonet.generate.Generated;
import dev.nonet.web.http.Refusal;
import dev.nonet.web.http.Reply;
import dev.nonet.web.http.RequestBody;
import dev.nonet.web.http.RequestWork;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** The route {@code generate}: a JSON line for each new puzzle. */
final class GenerateRoute {
  private static final int MOST_PUZZLES = 1000;

  private GenerateRoute() {}

  static Reply answer(RequestBody body, RequestWork work) throws IOException {
    GenerateRequest request =
        GenerateRequest.read(body, 1, MOST_PUZZLES, (option, text) -> text.getBytes(UTF_8));
    long count = request.count();
    body.end();
    work.expect(request.layout());
    List<Generated> made = new ArrayList<>();
    try {
      request.generator().withLimits(work.limits()).generate(count, made::add);
    } catch (IllegalArgumentException impossible) {
      throw new Refusal(Refusal.UNSUITABLE, String.valueOf(impossible.getMessage()));
    }
    StringBuilder lines = new StringBuilder();
    try (PuzzleWriter writer = PuzzleWriter.open(lines, Format.JSONL)) {
      for (int i = 0; i < made.size(); i++) {
        request.write(writer, made.get(i), i);
      }
    }
    if (made.size() < count) {
      lines.append(Reply.failureLine("timeout", request.shortfall(made.size())));
    }
    return count == 1
        ? Reply.json(lines.toString())
        : new Reply("application/jsonl", lines.toString().getBytes(UTF_8));
  }
}
