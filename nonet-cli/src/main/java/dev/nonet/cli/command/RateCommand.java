package dev.nonet.cli.command;

import dev.nonet.answer.option.RatingRange;
import dev.nonet.answer.option.UsageException;
import dev.nonet.answer.option.Values;
import dev.nonet.cli.io.Messages;
import dev.nonet.cli.io.Streams;
import dev.nonet.cli.job.RateJob;
import dev.nonet.cli.pipeline.Job;
import dev.nonet.rate.Level;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    description = {
      "Rate each puzzle on the scale of Sudoku Explainer 1.2.1.",
      "ER/EP/ED rate the hardest step, the hardest up to the first placement, and the"
          + " first. With a filter or a format, the puzzles are printed too."
    },
    footer = {
      "  nonet rate examples/mixed.txt",
      "  nonet rate --level hard,expert puzzles.txt > chosen.txt",
      "  nonet rate --rating 4.5-7 --format csv puzzles.csv"
    })
final class RateCommand extends PuzzleCommand {
  @Option(
      names = "--rating",
      paramLabel = "LOW-HIGH",
      description = "Keep only puzzles with such an ER: 4.5-7, 8- or -2.3.")
  @Nullable String rating;

  @Option(
      names = "--level",
      paramLabel = "ID,...",
      split = ",",
      hideParamSyntax = true,
      description = "Keep only these: easy, medium, hard, expert, extreme.")
  List<String> levels = new ArrayList<>();

  @Override
  Job job(Streams streams, Messages messages) {
    return new RateJob(format(), limits(), rating == null && levels.isEmpty() ? null : filter());
  }

  private List<RatingRange> filter() {
    RatingRange range = rating == null ? RatingRange.ANY : RatingRange.parse(rating);
    List<RatingRange> kept = new ArrayList<>();
    for (Level level :
        levels.isEmpty() ? Level.all() : levels.stream().map(Values::level).toList()) {
      int lowest = Math.max(level.lowest(), range.lowest());
      int highest = Math.min(level.highest(), range.highest());
      if (lowest <= highest) {
        kept.add(new RatingRange(lowest, highest));
      }
    }
    if (kept.isEmpty()) {
      throw new UsageException(
          "no rating in " + rating + " has the level " + String.join(" or ", levels));
    }
    return kept;
  }
}
