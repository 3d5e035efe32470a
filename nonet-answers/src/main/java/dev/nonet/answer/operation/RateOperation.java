package dev.nonet.answer.operation;

import dev.nonet.answer.Answer;
import dev.nonet.answer.AnswerFormat;
import dev.nonet.answer.ExitStatus;
import dev.nonet.answer.FailureAnswers;
import dev.nonet.answer.InputRecord;
import dev.nonet.answer.VerdictWording;
import dev.nonet.answer.option.Option;
import dev.nonet.answer.option.OptionValues;
import dev.nonet.answer.option.Range;
import dev.nonet.format.Puzzles;
import dev.nonet.puzzle.Candidates;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Limits;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.Stop;
import dev.nonet.rate.Level;
import dev.nonet.rate.Rater;
import dev.nonet.rate.Rating;
import dev.nonet.solve.Result;
import dev.nonet.solve.Verdict;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** {@code rate}: a puzzle's rating and level, for every puzzle or for those that pass a filter. */
public final class RateOperation extends Operation {
  public static final Option MINUTES =
      Option.flag("minutes", "Also estimate a typical player's time.");

  private static final List<String> KEYS =
      List.of(
          "er",
          "ep",
          "ed",
          "level",
          "clues",
          "techniques",
          "status",
          "error",
          "estimated",
          "at_least");

  private final boolean hasMinutes;
  private final Rater rater;
  private final @Nullable List<Range> filter;
  private final boolean showsPuzzles;

  /** Takes the ranges of ratings to keep, or null to answer every record. */
  public RateOperation(
      OptionValues given, AnswerFormat form, Limits limits, @Nullable List<Range> filter) {
    super(form, limits);
    this.hasMinutes = given.isOn(MINUTES);
    this.filter = filter;
    this.showsPuzzles = (filter != null || form.format() != null) && !form.writesRecords();
    int ceiling =
        filter == null
            ? Integer.MAX_VALUE
            : filter.stream().mapToInt(Range::highest).max().orElse(0);
    Rater plain = Rater.create().withLimits(limits).withCeiling(ceiling);
    this.rater = hasMinutes ? plain.withMinutes() : plain;
  }

  @Override
  public List<String> keys() {
    List<String> keys = new ArrayList<>(KEYS);
    if (hasMinutes) {
      keys.addAll(List.of("minutes", "extrapolated"));
    }
    return keys;
  }

  @Override
  public boolean shows(Answer answer) {
    return filter == null
        || (answer.status() == ExitStatus.ANSWERED && answer.keys().containsKey("er"));
  }

  @Override
  Answer work(InputRecord item) {
    Rating rating = rater.rate(item.puzzle());
    if (rating.isAboveCeiling()) {
      return filteredOut();
    }
    boolean isBeyondTechniques = rating.isEstimated() && rating.stop() == Stop.STUCK;
    if (!rating.isRated() && !isBeyondTechniques) {
      return unrated(item, rating).key("clues", rating.clueCount());
    }
    if (filter != null && filter.stream().noneMatch(range -> range.contains(rating.erAtLeast()))) {
      return filteredOut();
    }
    return isBeyondTechniques
        ? answered(item, rating, ": the techniques do not finish it")
        : rated(item, rating);
  }

  private static Answer filteredOut() {
    return new Answer(ExitStatus.ANSWERED, "unique", "");
  }

  private Answer rated(InputRecord item, Rating rating) {
    StringJoiner techniques = new StringJoiner(", ", ": ", "").setEmptyValue("");
    rating.techniques().keySet().forEach(technique -> techniques.add(technique.id()));
    // In a comment, an id such as cage-combination would be taken for a rule that the puzzle lacks.
    boolean namesTechniques = !showsPuzzles || !rating.isEstimated();
    return answered(item, rating, namesTechniques ? techniques.toString() : "")
        .key("ep", StepRecords.rating(rating.ep()))
        .key("ed", StepRecords.rating(rating.ed()))
        .key("techniques", StepRecords.uses(rating.techniques()));
  }

  private Answer answered(InputRecord item, Rating rating, String detail) {
    String text = summary(rating) + ", " + rating.clueCount() + " clues" + time(rating) + detail;
    Answer answer =
        new Answer(ExitStatus.ANSWERED, "unique", showsPuzzles ? withPuzzle(item, text) : text);
    minutes(rating)
        .ifPresent(
            it -> answer.key("minutes", it).key("extrapolated", rating.isTimeExtrapolated()));
    return withLevel(answer, rating).key("clues", rating.clueCount());
  }

  /** Returns the value of the key {@code minutes}, if those were estimated. */
  public static Optional<BigDecimal> minutes(Rating rating) {
    return rating.minutes().isEmpty()
        ? Optional.empty()
        : Optional.of(BigDecimal.valueOf(Math.round(10 * rating.minutes().getAsDouble()), 1));
  }

  private static String time(Rating rating) {
    if (rating.minutes().isEmpty()) {
      return "";
    }
    long minutes = Math.round(rating.minutes().getAsDouble());
    return (minutes == 0 ? ", under 1 min" : ", about " + minutes + " min")
        + (rating.isTimeExtrapolated() ? " (extrapolated)" : "");
  }

  private static String summary(Rating rating) {
    int er = rating.erAtLeast();
    String numbers = rating.isRated() ? rating.toString() : "at least " + Rating.format(er);
    return numbers + " " + Level.of(er) + (rating.isEstimated() ? " (estimated)" : "");
  }

  private static Answer withLevel(Answer answer, Rating rating) {
    if (rating.isEstimated()) {
      answer.key("estimated", true).key("at_least", !rating.isRated());
    }
    int er = rating.erAtLeast();
    return answer.key("er", StepRecords.rating(er)).key("level", Level.of(er).id());
  }

  /** The rating is a comment, so that the output can be read as puzzles again. */
  private String withPuzzle(InputRecord item, String rating) {
    Puzzle puzzle = item.puzzle();
    // The lines of an unusual shape state its candidates.
    String shown =
        puzzle.candidates().isPresent() && puzzle.layout().shape().isUsual()
            ? Puzzles.display(puzzle, withGivens(puzzle.candidates().get(), puzzle.givens()))
            : Puzzles.display(puzzle, puzzle.givens(), form.shape(item));
    List<String> lines = new ArrayList<>(List.of(shown.strip()));
    lines.addAll(Puzzles.ruleLines(puzzle));
    return shown.strip().contains("\n")
        ? "# " + rating + "\n" + String.join("\n", lines)
        : String.join("; ", lines) + " # " + rating;
  }

  private static Candidates withGivens(Candidates candidates, Grid givens) {
    return Candidates.of(
        givens.shape(),
        (cell, value) ->
            givens.value(cell) == 0
                ? candidates.contains(cell, value)
                : givens.value(cell) == value);
  }

  private static Answer outOfTime(Rating soFar) {
    Answer answer = new Answer(ExitStatus.OUT_OF_TIME, "timeout", "timeout: " + summary(soFar));
    return withLevel(answer, soFar).error(VerdictWording.OUT_OF_TIME);
  }

  private Answer unrated(InputRecord item, Rating rating) {
    Result result = rating.solverResult();
    if (result.verdict() == Verdict.NONE) {
      return FailureAnswers.noSolution(item, result, limits);
    }
    if (rating.stop().isCutShort()) {
      return rating.isEstimated() && rating.erAtLeast() > 0
          ? outOfTime(rating)
          : FailureAnswers.outOfTime("");
    }
    String word = result.verdict() == Verdict.SEVERAL ? "several" : "stuck";
    return FailureAnswers.stuck(item, result, word, "the puzzle is beyond the scale");
  }
}
