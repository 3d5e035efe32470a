package dev.nonet.cli;

import dev.nonet.cli.io.Status;
import dev.nonet.cli.pipeline.Item;
import dev.nonet.data.StepRecords;
import dev.nonet.logic.Explainer;
import dev.nonet.logic.Hint;
import dev.nonet.logic.Mistake;
import dev.nonet.puzzle.Limits;
import dev.nonet.puzzle.Position;
import dev.nonet.puzzle.Stop;
import dev.nonet.solve.Result;
import dev.nonet.solve.Verdict;
import java.util.List;

/** The work of {@code hint}. */
record Hints(
    Explainer explainer,
    Limits limits,
    StepPrinter printer,
    int degree,
    boolean all,
    boolean asRecords) {
  static final int THE_MOVE = 3;

  Answer answer(Item item) {
    Hint hint = all ? explainer.allHints(item.position()) : explainer.hint(item.position());
    Result result = hint.solverResult();
    if (result.verdict() == Verdict.NONE) {
      return Unanswered.noSolution(item, result, limits);
    }
    List<Mistake> mistakes =
        hint.mistakes()
            .subList(0, all ? hint.mistakes().size() : Math.min(1, hint.mistakes().size()));
    boolean isEmpty = hint.steps().isEmpty() && mistakes.isEmpty();
    String text =
        isEmpty || asRecords || degree < THE_MOVE
            ? hint.text(degree) + "\n"
            : inFull(hint, mistakes);
    Answer answer;
    if (hint.stop().isCutShort() && (all || isEmpty)) {
      answer = Unanswered.outOfTime(isEmpty ? "" : text);
    } else if (hint.stop() == Stop.STUCK) {
      answer = new Answer(Status.UNSOLVED, "stuck", text);
    } else {
      answer = new Answer(Status.ANSWERED, Reasons.word(result), text);
    }
    if (result.verdict() == Verdict.SEVERAL) {
      answer.warning(Unanswered.several(item, result));
    }
    if (asRecords && degree == THE_MOVE) {
      StepRecords records = new StepRecords(item.puzzle().layout());
      answer.key("mistakes", records.mistakes(mistakes)).key("steps", records.steps(hint.steps()));
    }
    return answer.key("hint", hint.text(degree));
  }

  private String inFull(Hint hint, List<Mistake> mistakes) {
    StringBuilder text = new StringBuilder(mistakes.isEmpty() ? printer.legend() : "");
    mistakes.forEach(mistake -> text.append(mistake.text()).append('\n'));
    Position position = hint.start();
    hint.steps().forEach(step -> text.append(printer.print("", step, position)));
    return text.toString().stripTrailing() + "\n";
  }
}
