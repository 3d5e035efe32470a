package dev.nonet.cli.command;

import dev.nonet.answer.AnswerFormat;
import dev.nonet.answer.operation.RateOperation;
import dev.nonet.answer.option.Ids;
import dev.nonet.answer.option.Option;
import dev.nonet.answer.option.Range;
import dev.nonet.answer.option.UsageException;
import dev.nonet.cli.argument.Arguments;
import dev.nonet.cli.argument.Syntax;
import dev.nonet.cli.io.Streams;
import dev.nonet.cli.job.RecordJob;
import dev.nonet.cli.pipeline.Job;
import dev.nonet.puzzle.Limits;
import dev.nonet.rate.Level;
import java.util.ArrayList;
import java.util.List;

final class RateCommand extends PuzzleCommand {
  private static final Option RATING =
      Option.value("rating", "LOW-HIGH", "Keep only puzzles with such an ER: 4.5-7, 8- or -2.3.");
  private static final Option LEVEL =
      Option.ids("level", "Keep only these: easy, medium, hard, expert, extreme.");

  @Override
  public Syntax syntax() {
    return answering(
            "Rate each puzzle on the scale of Sudoku Explainer 1.2.1.",
            "ER/EP/ED rate the hardest step, the hardest up to the first placement, and the"
                + " first. With a filter or a format, the puzzles are printed too.")
        .with(RateOperation.MINUTES, RATING, LEVEL)
        .withExamples(
            "nonet rate --minutes examples/mixed.txt",
            "nonet rate --level hard,expert puzzles.txt > chosen.txt",
            "nonet rate --rating 4.5-7 --format csv puzzles.csv");
  }

  @Override
  Job job(Arguments given, AnswerFormat form, Limits limits, Streams streams) {
    List<Range> filter = given.has(RATING) || given.has(LEVEL) ? filter(given) : null;
    return new RecordJob(new RateOperation(given, form, limits, filter));
  }

  private static List<Range> filter(Arguments given) {
    Range range = Range.ofRatings(given, RATING);
    List<String> levels = given.ids(LEVEL);
    List<Range> kept = new ArrayList<>();
    for (Level level : levels.isEmpty() ? Level.all() : Ids.someOf("level", levels, Level.all())) {
      int lowest = Math.max(level.lowest(), range.lowest());
      int highest = Math.min(level.highest(), range.highest());
      if (lowest <= highest) {
        kept.add(new Range(lowest, highest));
      }
    }
    if (kept.isEmpty()) {
      throw new UsageException(
          "no rating in " + given.text(RATING) + " has the level " + String.join(" or ", levels));
    }
    return kept;
  }
}
