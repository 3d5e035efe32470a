package dev.nonet.answer.request;

import dev.nonet.answer.AnswerFormat;
import dev.nonet.answer.ExplainAnswers;
import dev.nonet.answer.ExplanationDetail;
import dev.nonet.answer.Narrator;
import dev.nonet.answer.option.Option;
import dev.nonet.answer.option.OptionValues;
import dev.nonet.puzzle.Limits;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What {@code explain} is asked for. */
public record ExplainRequest(StepRequest steps, ExplanationDetail detail, boolean compact) {
  private static final Option STEPS =
      Option.value(
          "steps",
          "WHICH",
          "all, or needed: leave out eliminations that nothing uses (default under rules).");

  public static final Option COMPACT =
      Option.flag("compact", "Give only techniques and moves, on one line.");

  /** Those beside the options of {@link StepRequest}. */
  public static final List<Option> OPTIONS = List.of(STEPS, COMPACT);

  public static ExplainRequest read(OptionValues given) {
    String which = given.text(STEPS);
    ExplanationDetail detail =
        which == null
            ? ExplanationDetail.USUAL
            : switch (which) {
              case "all" -> ExplanationDetail.ALL;
              case "needed" -> ExplanationDetail.NEEDED;
              default -> throw given.wrong(STEPS, " takes all or needed, not '" + which + "'");
            };
    return new ExplainRequest(StepRequest.read(given), detail, given.isOn(COMPACT));
  }

  /** Takes null for a narrator if the steps are wanted as records. */
  public ExplainAnswers explanations(
      Limits limits, @Nullable Narrator narrator, AnswerFormat form) {
    return new ExplainAnswers(
        steps.explainer(limits), limits, narrator, form, detail, steps.advice(), compact);
  }
}
