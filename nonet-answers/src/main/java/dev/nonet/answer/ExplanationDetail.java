package dev.nonet.answer;

import dev.nonet.logic.Explainer;
import dev.nonet.logic.Explanation;
import dev.nonet.puzzle.Position;

/** Which steps an explanation tells. */
public enum ExplanationDetail {
  ALL,
  NEEDED,
  /** Rules yield eliminations by the hundred, but in a classic puzzle players expect each one. */
  USUAL;

  public Explanation explain(Explainer explainer, Position position) {
    return isBrief(position) ? explainer.explainBriefly(position) : explainer.explain(position);
  }

  public boolean isBrief(Position position) {
    return this == USUAL ? !position.puzzle().rules().isEmpty() : this == NEEDED;
  }
}
