package dev.nonet.answer;

import dev.nonet.logic.Explainer;
import dev.nonet.logic.Hint;
import dev.nonet.logic.Mistake;
import dev.nonet.puzzle.Layout;
import dev.nonet.puzzle.Limits;
import dev.nonet.puzzle.Position;
import dev.nonet.puzzle.Stop;
import dev.nonet.solve.Result;
import dev.nonet.solve.Verdict;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The answers of {@code hint}.
 *
 * @param narrator null if the steps are wanted as records
 * @param cell the name of the cell to which the steps must lead, if any
 */
public record HintAnswers(
    Explainer explainer,
    Limits limits,
    @Nullable Narrator narrator,
    int degree,
    boolean all,
    @Nullable String cell,
    PlayerAdvice advice) {
  private static final List<String> KEYS = List.of("status", "hint", "mistakes", "steps", "error");
  public static final int THE_MOVE = 3;

  public List<String> keys() {
    return advice.keys(KEYS);
  }

  /** Returns why this puzzle cannot be asked about, or null if it can. */
  public @Nullable String problem(InputRecord item) {
    Layout layout = item.puzzle().layout();
    return cell == null || cellIn(layout).isPresent()
        ? null
        : "the puzzle has no cell '%s'; its cells go from %s to %s"
            .formatted(cell, layout.cellName(0), layout.cellName(layout.cellCount() - 1));
  }

  private OptionalInt cellIn(Layout layout) {
    return IntStream.range(0, layout.cellCount())
        .filter(each -> layout.cellName(each).equalsIgnoreCase(cell))
        .findFirst();
  }

  public Answer answer(InputRecord item) {
    String problem = problem(item);
    return problem == null ? answer(item, find(item.position())) : Answer.invalid(problem);
  }

  private Hint find(Position position) {
    if (cell != null) {
      return explainer.hint(position, cellIn(position.puzzle().layout()).orElseThrow());
    }
    return all ? explainer.allHints(position) : explainer.hint(position);
  }

  private Answer answer(InputRecord item, Hint hint) {
    Result result = hint.solverResult();
    if (result.verdict() == Verdict.NONE) {
      return FailureAnswers.noSolution(item, result, limits);
    }
    List<Mistake> mistakes =
        hint.mistakes()
            .subList(0, all ? hint.mistakes().size() : Math.min(1, hint.mistakes().size()));
    boolean isEmpty = hint.steps().isEmpty() && mistakes.isEmpty();
    String words = hint.text(degree) + "\n" + advice.line(hint.reveal());
    String text =
        isEmpty || narrator == null || degree < THE_MOVE ? words : narrator.tell(hint, mistakes);
    Answer answer;
    if (hint.stop().isCutShort() && (all || isEmpty)) {
      answer = FailureAnswers.outOfTime(isEmpty ? advice.line(hint.reveal()) : text);
    } else if (hint.stop() == Stop.STUCK) {
      answer = new Answer(ExitStatus.UNSOLVED, "stuck", text);
    } else {
      answer = new Answer(ExitStatus.ANSWERED, VerdictWording.word(result), text);
    }
    if (result.verdict() == Verdict.SEVERAL) {
      answer.warning(FailureAnswers.several(item, result));
    }
    StepRecords records = new StepRecords(item.puzzle().layout());
    advice.addTo(answer, hint.reveal(), mistakes, records);
    if (narrator == null && degree == THE_MOVE) {
      answer.key("mistakes", records.mistakes(mistakes)).key("steps", records.steps(hint.steps()));
    }
    return answer.key("hint", words.strip().replace('\n', ' '));
  }
}
