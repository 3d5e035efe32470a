package dev.nonet.answer.request;

import static dev.nonet.answer.HintAnswers.THE_MOVE;

import dev.nonet.answer.HintAnswers;
import dev.nonet.answer.Narrator;
import dev.nonet.answer.option.Option;
import dev.nonet.answer.option.OptionValues;
import dev.nonet.puzzle.Limits;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What {@code hint} is asked for.
 *
 * @param cell the name of the cell to which the steps must lead, if any
 */
public record HintRequest(StepRequest steps, int degree, boolean all, @Nullable String cell) {
  private static final Option DEGREE =
      Option.value("degree", "N", "1: where; 2: which technique; 3 (default): the move.")
          .withAlias("-d");
  private static final Option ALL = Option.flag("all", "List every step found, or every mistake.");
  private static final Option CELL =
      Option.value("cell", "CELL", "Give the steps that lead to this cell, such as r4c5.");

  /** Those beside the options of {@link StepRequest}. */
  public static final List<Option> OPTIONS = List.of(DEGREE, ALL, CELL);

  public static HintRequest read(OptionValues given) {
    int degree = (int) given.whole(DEGREE, 1, THE_MOVE, THE_MOVE);
    HintRequest request =
        new HintRequest(StepRequest.read(given), degree, given.isOn(ALL), given.text(CELL));
    given.requireNotBoth(ALL, CELL);
    request.requireTheMoveFor(StepRequest.REVEAL, given);
    request.requireTheMoveFor(ALL, given);
    return request;
  }

  /** Refuses a flag that would give away more than the degree does. */
  public void requireTheMoveFor(Option flag, OptionValues given) {
    if (degree < THE_MOVE && given.isOn(flag)) {
      throw given.wrong(
          flag, " shows the move, so it needs " + given.nameOf(DEGREE) + " " + THE_MOVE);
    }
  }

  /** Takes null for a narrator if the steps are wanted as records. */
  public HintAnswers hints(Limits limits, @Nullable Narrator narrator) {
    return new HintAnswers(
        steps.explainer(limits), limits, narrator, degree, all, cell, steps.advice());
  }
}
