package dev.nonet.answer.request;

import dev.nonet.answer.option.Ids;
import dev.nonet.answer.option.Option;
import dev.nonet.answer.option.OptionValues;
import dev.nonet.logic.Explainer;
import dev.nonet.logic.Technique;
import dev.nonet.puzzle.Limits;
import java.util.List;

/**
 * What {@code explain} is asked for.
 *
 * @param techniques those to keep to, or none for all
 */
public record ExplainRequest(List<Technique> techniques) {
  private static final Option TECHNIQUE =
      Option.ids(
              "technique",
              "Keep to these, such as x-wing, singles, subsets, fish, wings, uniqueness, chains,"
                  + " als or forcing.")
          .withAlias("-t");

  public static final List<Option> OPTIONS = List.of(TECHNIQUE);

  public static ExplainRequest read(OptionValues given) {
    return new ExplainRequest(Ids.techniques(given.ids(TECHNIQUE)));
  }

  public Explainer explainer(Limits limits) {
    Explainer explainer = Explainer.create().withLimits(limits);
    return techniques.isEmpty() ? explainer : explainer.withTechniques(techniques);
  }
}
