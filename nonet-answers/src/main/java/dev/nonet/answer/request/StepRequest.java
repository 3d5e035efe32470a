package dev.nonet.answer.request;

import dev.nonet.answer.PlayerAdvice;
import dev.nonet.answer.option.Ids;
import dev.nonet.answer.option.Option;
import dev.nonet.answer.option.OptionValues;
import dev.nonet.logic.Explainer;
import dev.nonet.logic.Technique;
import dev.nonet.puzzle.Limits;
import java.util.List;

/**
 * What both {@code hint} and {@code explain} are asked for.
 *
 * @param techniques those to keep to, or none for all
 */
public record StepRequest(List<Technique> techniques, boolean partialMarks, PlayerAdvice advice) {
  private static final Option TECHNIQUE =
      Option.ids("technique", "Keep to these: x-wing, subsets, fish, chains, ...").withAlias("-t");

  private static final Option MARKS =
      Option.value("marks", "KIND", "full (default), or partial if marks are notes.");
  static final Option REVEAL = Option.flag("reveal", "If no step is found, give away one cell.");

  public static final List<Option> OPTIONS = List.of(TECHNIQUE, MARKS, REVEAL);

  public static StepRequest read(OptionValues given) {
    String marks = given.text(MARKS, "full");
    if (!marks.equals("full") && !marks.equals("partial")) {
      throw given.wrong(MARKS, " takes full or partial, not '" + marks + "'");
    }
    PlayerAdvice advice =
        new PlayerAdvice(
            given.isOn(REVEAL),
            given.nameOf(REVEAL),
            given.has(MARKS) ? null : given.nameOf(MARKS));
    return new StepRequest(Ids.techniques(given.ids(TECHNIQUE)), marks.equals("partial"), advice);
  }

  public Explainer explainer(Limits limits) {
    Explainer explainer = Explainer.create().withLimits(limits).withPartialMarks(partialMarks);
    return techniques.isEmpty() ? explainer : explainer.withTechniques(techniques);
  }
}
