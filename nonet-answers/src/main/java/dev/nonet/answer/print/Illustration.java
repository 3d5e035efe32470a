package dev.nonet.answer.print;

import dev.nonet.answer.ExitStatus;
import dev.nonet.answer.ExplanationDetail;
import dev.nonet.answer.FailureAnswers;
import dev.nonet.answer.InputRecord;
import dev.nonet.answer.VerdictWording;
import dev.nonet.logic.Explainer;
import dev.nonet.logic.Explanation;
import dev.nonet.logic.Hint;
import dev.nonet.logic.Step;
import dev.nonet.print.Picture;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Limits;
import dev.nonet.puzzle.Position;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.rate.Level;
import dev.nonet.rate.Rater;
import dev.nonet.rate.Rating;
import dev.nonet.solve.Result;
import dev.nonet.solve.Solver;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.BiFunction;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Makes the picture of one record for {@code print}, and reports what is wrong with the record. */
public record Illustration(InputRecord item, Report report, PrintRequest request, Limits limits) {
  /** A page of hints tells steps in full up to so many characters. */
  private static final int LONGEST_HINT = 400;

  /** Hears what is wrong with a record. */
  public interface Report {
    void warning(String message);

    void failure(ExitStatus status, String cause);
  }

  /**
   * Returns null for a record that is left out. A book takes only puzzles with one solution, while
   * a single picture may show a draft.
   */
  public @Nullable Picture picture() {
    int step = request.step();
    String problem = item.problem();
    if (problem != null) {
      report.failure(ExitStatus.ERROR, problem);
      return null;
    }
    item.warnings().forEach(report::warning);
    Result result = Solver.create().withLimits(limits).solve(item.puzzle());
    boolean isUnique = judge(result);
    if (!isUnique && (request.printer().takesMany() || step > 0)) {
      return null;
    }
    Picture picture = step == 0 ? Picture.of(item.position()) : marked(step);
    if (picture == null || !hasPrintableSymbols(picture)) {
      return null;
    }
    picture = request.printer().files().style().apply(picture);
    picture = withWords(picture, "title", item.title(), Picture::withTitle);
    picture = withWords(picture, "level", capitalised(level()), Picture::withLevel);
    picture = request.candidates() ? picture.withCandidates() : picture;
    picture = request.tintsCages() ? picture.withTintedCages() : picture;
    picture = request.answers() ? picture.withAnswer(result.solution().orElseThrow()) : picture;
    if (request.hintPages()) {
      picture =
          withWords(picture, "hint", firstHint(result.solution().orElseThrow()), Picture::withHint);
    }
    return fitsTheBook(picture) ? picture : null;
  }

  private boolean fitsTheBook(Picture picture) {
    Optional<String> problem =
        Optional.ofNullable(request.printer().book())
            .flatMap(it -> it.problemWith(picture, limits));
    problem.ifPresent(cause -> report.failure(ExitStatus.ERROR, cause));
    return problem.isEmpty();
  }

  /** Returns the steps to the first value that follows. If none does, one is given away. */
  private String firstHint(Grid solution) {
    Puzzle puzzle = item.puzzle();
    Explainer explainer = Explainer.create().withLimits(limits).withPartialMarks(true);
    List<Step> steps = explainer.hint(item.position()).steps();
    IntFunction<String> value =
        cell ->
            puzzle.layout().cellName(cell)
                + " is "
                + puzzle.alphabet().symbol(solution.value(cell))
                + ".";
    if (steps.isEmpty()) {
      return IntStream.range(0, puzzle.layout().cellCount())
          .filter(cell -> item.position().filled().value(cell) == 0)
          .mapToObj(cell -> "To get you started: " + value.apply(cell))
          .findFirst()
          .orElse("");
    }
    StringJoiner told = new StringJoiner(" ");
    String opening = "";
    for (Step step : steps) {
      // Steps in a row that argue from one rule each open with what it asks.
      String text = step.text().substring(step.text().startsWith(opening) ? opening.length() : 0);
      opening = step.text().substring(0, step.text().indexOf(". ") + 1);
      opening = opening.contains(" asks that ") ? opening + " " : "";
      if (told.length() + text.length() > LONGEST_HINT || !step.proof().isEmpty()) {
        Step last = steps.get(steps.size() - 1);
        String shows = step.equals(last) ? " shows that " : " and further steps show that ";
        String found = value.apply(last.placements().get(0).cell());
        return told.add(step.where())
            .add("The technique " + step.name() + shows + found)
            .toString();
      }
      told.add(text);
    }
    return told.toString();
  }

  private String level() {
    String stated = item.field("level");
    boolean isOnTheScale = item.puzzle().rules().isEmpty() && item.puzzle().layout().isRegular();
    boolean rates = request.estimatesLevels() || (isOnTheScale && request.printer().takesMany());
    return stated.isEmpty() && rates ? ratedLevel() : stated;
  }

  /** Returns whether there is exactly one solution, and says so if there is not. */
  private boolean judge(Result result) {
    switch (result.verdict()) {
      case NONE ->
          report.failure(
              ExitStatus.UNSOLVED,
              String.valueOf(FailureAnswers.noSolution(item, result, limits).error()));
      case SEVERAL -> report.failure(ExitStatus.UNSOLVED, FailureAnswers.several(item, result));
      case SOLVABLE, UNKNOWN -> report.failure(ExitStatus.OUT_OF_TIME, VerdictWording.OUT_OF_TIME);
      case UNIQUE -> {
        return true;
      }
    }
    return false;
  }

  private boolean hasPrintableSymbols(Picture picture) {
    try {
      request.printer().requirePrintable(picture);
      return true;
    } catch (IllegalArgumentException lacking) {
      report.failure(ExitStatus.ERROR, "its symbols cannot be printed: " + lacking.getMessage());
      return false;
    }
  }

  /** Returns the position before a step, with that step marked. */
  private @Nullable Picture marked(int number) {
    Explainer explainer = Explainer.create().withLimits(limits);
    if (request.hint() || (number == 1 && !ExplanationDetail.USUAL.isBrief(item.position()))) {
      // A hint spares the search for all later steps.
      Hint hint = explainer.hint(item.position());
      if (!hint.steps().isEmpty()) {
        return Picture.of(hint.start()).withStep(hint.steps().get(0));
      }
    }
    Explanation explanation =
        request.hint()
            ? explainer.explain(item.position())
            : ExplanationDetail.USUAL.explain(explainer, item.position());
    explanation
        .mistakes()
        .forEach(it -> report.warning(it.text() + " The picture has that put right."));
    List<Step> steps = explanation.steps();
    if (number <= steps.size()) {
      Position position = explanation.start();
      for (Step earlier : steps.subList(0, number - 1)) {
        position = earlier.applyTo(position);
      }
      return Picture.of(position).withStep(steps.get(number - 1));
    }
    if (explanation.stop().isCutShort()) {
      report.failure(ExitStatus.OUT_OF_TIME, VerdictWording.OUT_OF_TIME);
    } else {
      report.failure(
          explanation.isSolved() ? ExitStatus.ERROR : ExitStatus.UNSOLVED,
          "there is no step " + number + ": the explanation has " + steps.size());
    }
    return null;
  }

  /** Whatever is harder than expert is extreme, so the slowest techniques need not be tried. */
  private String ratedLevel() {
    Rating rating =
        Rater.create().withLimits(limits).withCeiling(Level.EXPERT.highest()).rate(item.puzzle());
    if (rating.isRated()) {
      return rating.level().id();
    }
    if (rating.stop().isCutShort()) {
      report.warning("it is printed without a level: " + VerdictWording.OUT_OF_TIME);
    }
    return rating.isAboveCeiling() ? Level.EXTREME.id() : "";
  }

  private static String capitalised(String level) {
    return Level.byId(level).isEmpty()
        ? level
        : Character.toUpperCase(level.charAt(0)) + level.substring(1);
  }

  /**
   * A title, level or hint that cannot be printed is dropped with a warning, and the puzzle is
   * kept.
   */
  private Picture withWords(
      Picture picture, String name, String words, BiFunction<Picture, String, Picture> add) {
    try {
      return request.printer().requirePrintable(add.apply(picture, words));
    } catch (IllegalArgumentException wrong) {
      report.warning("its " + name + " is left out: " + wrong.getMessage());
      return picture;
    }
  }
}
