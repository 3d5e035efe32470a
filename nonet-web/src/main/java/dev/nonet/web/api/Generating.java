package dev.nonet.web.api;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.nonet.answer.NewPuzzles;
import dev.nonet.answer.option.Commission;
import dev.nonet.answer.option.Values;
import dev.nonet.format.Format;
import dev.nonet.format.PuzzleWriter;
import dev.nonet.generate.Generated;
import dev.nonet.puzzle.Position;
import dev.nonet.web.http.Body;
import dev.nonet.web.http.Job;
import dev.nonet.web.http.Refusal;
import dev.nonet.web.http.Reply;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** The route {@code generate}: a JSON line for each new puzzle. */
final class Generating {
  private static final int MOST_PUZZLES = 1000;

  private Generating() {}

  static Reply answer(Body body, Job job) throws IOException {
    long count = Values.whole("--count", body.take("count", "1"), 1, MOST_PUZZLES);
    long seed = Values.seed(body.take("seed"));
    Commission commission = commission(body);
    body.end();
    job.expect(commission.layout());
    List<Generated> made = new ArrayList<>();
    try {
      commission.generator(seed).withLimits(job.limits()).generate(count, made::add);
    } catch (IllegalArgumentException impossible) {
      throw new Refusal(Refusal.UNSUITABLE, String.valueOf(impossible.getMessage()));
    }
    StringBuilder lines = new StringBuilder();
    try (PuzzleWriter writer = PuzzleWriter.open(lines, Format.JSONL)) {
      for (int i = 0; i < made.size(); i++) {
        Generated next = made.get(i);
        writer.write(
            Position.of(next.puzzle()), next.solution(), NewPuzzles.fields(next, seed, i + 1));
      }
    }
    if (made.size() < count) {
      lines.append(Reply.failureLine("timeout", NewPuzzles.shortfall(made.size(), count)));
    }
    return count == 1
        ? Reply.json(lines.toString())
        : new Reply("application/jsonl", lines.toString().getBytes(UTF_8));
  }

  private static Commission commission(Body body) {
    return new Commission(
        body.take("size"),
        body.take("box"),
        body.takeFlag("x"),
        body.takeList("variant"),
        body.take("symmetry", "none"),
        body.take("level"),
        body.take("rating"),
        body.takeList("technique"),
        body.take("clues"),
        body.takeFlag("minimal"));
  }
}
