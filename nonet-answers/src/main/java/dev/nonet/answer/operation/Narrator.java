package dev.nonet.answer.operation;

import dev.nonet.logic.Explanation;
import dev.nonet.logic.Hint;
import dev.nonet.logic.Mistake;
import java.util.List;

/** Tells steps as running text, for a front end that does not want them as records. */
public interface Narrator {
  /** Returns these mistakes and the hint's steps, as whole lines. */
  String tell(Hint hint, List<Mistake> mistakes);

  /** Returns the mistakes, the steps and their summary, as whole lines. */
  String tell(Explanation explanation);
}
