package dev.nonet.answer;

import dev.nonet.answer.option.RatingRange;
import dev.nonet.format.Puzzles;
import dev.nonet.puzzle.Layout;
import dev.nonet.puzzle.Limits;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.rate.Rater;
import dev.nonet.rate.Rating;
import dev.nonet.solve.Result;
import dev.nonet.solve.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** The answers of {@code rate}. */
public final class RateAnswers {
  public static final List<String> KEYS =
      List.of("er", "ep", "ed", "level", "clues", "techniques", "status", "error");

  private final AnswerFormat form;
  private final Limits limits;
  private final Rater rater;
  private final @Nullable List<RatingRange> filter;
  private final boolean showsPuzzles;

  /** Takes the ranges of ratings to keep, or null to answer every record. */
  public RateAnswers(AnswerFormat form, Limits limits, @Nullable List<RatingRange> filter) {
    this.form = form;
    this.limits = limits;
    this.filter = filter;
    this.showsPuzzles = (filter != null || form.format() != null) && !form.writesRecords();
    int ceiling =
        filter == null
            ? Integer.MAX_VALUE
            : filter.stream().mapToInt(RatingRange::highest).max().orElse(0);
    this.rater = Rater.create().withLimits(limits).withCeiling(ceiling);
  }

  /** Returns null for a puzzle whose rating is filtered out. */
  public @Nullable Answer answer(InputRecord item) {
    Layout layout = item.puzzle().layout();
    if (!item.puzzle().rules().isEmpty() || !layout.isRegular()) {
      String cause =
          "the scale "
              + (layout.isRegular()
                  ? "knows only houses, not rules such as " + item.puzzle().rules().get(0).name()
                  : VerdictWording.knowsNoShape(layout))
              + "; explain shows the steps";
      return new Answer(ExitStatus.UNSOLVED, "unrated", "unrated: " + cause).error(cause);
    }
    Rating rating = rater.rate(item.puzzle());
    if (!rating.isRated()) {
      return rating.isAboveCeiling()
          ? null
          : unrated(item, rating).key("clues", rating.clueCount());
    }
    boolean passes =
        filter == null || filter.stream().anyMatch(range -> range.contains(rating.er()));
    return passes ? rated(item, rating) : null;
  }

  private Answer rated(InputRecord item, Rating rating) {
    StringJoiner techniques = new StringJoiner(", ", ": ", "").setEmptyValue("");
    rating.techniques().keySet().forEach(technique -> techniques.add(technique.id()));
    String text = rating + " " + rating.level() + ", " + rating.clueCount() + " clues" + techniques;
    return new Answer(ExitStatus.ANSWERED, "unique", showsPuzzles ? withPuzzle(item, text) : text)
        .key("er", StepRecords.rating(rating.er()))
        .key("ep", StepRecords.rating(rating.ep()))
        .key("ed", StepRecords.rating(rating.ed()))
        .key("level", rating.level().id())
        .key("clues", rating.clueCount())
        .key("techniques", StepRecords.uses(rating.techniques()));
  }

  /** The rating is a comment, so that the output can be read as puzzles again. */
  private String withPuzzle(InputRecord item, String rating) {
    Puzzle puzzle = item.puzzle();
    String shown =
        puzzle.candidates().isPresent()
            ? Puzzles.display(puzzle, puzzle.candidates().get())
            : Puzzles.display(puzzle, puzzle.givens(), form.shape(item));
    List<String> lines = new ArrayList<>(List.of(shown.strip()));
    lines.addAll(Puzzles.ruleLines(puzzle));
    return shown.strip().contains("\n")
        ? "# " + rating + "\n" + String.join("\n", lines)
        : String.join("; ", lines) + " # " + rating;
  }

  private Answer unrated(InputRecord item, Rating rating) {
    Result result = rating.solverResult();
    if (result.verdict() == Verdict.NONE) {
      return FailureAnswers.noSolution(item, result, limits);
    }
    if (rating.stop().isCutShort()) {
      return FailureAnswers.outOfTime("");
    }
    boolean isLoose = result.verdict() == Verdict.SEVERAL;
    String word = isLoose ? "several" : "stuck";
    String cause =
        isLoose ? FailureAnswers.several(item, result) : "the puzzle is beyond the scale";
    return new Answer(ExitStatus.UNSOLVED, word, word + ": " + cause).error(cause);
  }
}
