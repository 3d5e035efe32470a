package dev.nonet.answer.operation;

import dev.nonet.answer.Answer;
import dev.nonet.answer.AnswerFormat;
import dev.nonet.answer.ExitStatus;
import dev.nonet.answer.FailureAnswers;
import dev.nonet.answer.InputRecord;
import dev.nonet.answer.VerdictWording;
import dev.nonet.answer.option.Option;
import dev.nonet.answer.option.OptionValues;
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

/** {@code hint}: a player's mistake, or else the easiest next step. */
public final class HintOperation extends StepOperation {
  /** The degree of a hint that gives the move away. */
  public static final int THE_MOVE = 3;

  private static final Option DEGREE =
      Option.value("degree", "N", "1: where; 2: which technique; 3 (default): the move.")
          .withAlias("-d");
  private static final Option ALL = Option.flag("all", "List every step found, or every mistake.");
  private static final Option CELL =
      Option.value("cell", "CELL", "Give the steps that lead to this cell, such as r4c5.");
  public static final List<Option> OWN_OPTIONS = List.of(DEGREE, ALL, CELL);

  private final int degree;
  private final boolean all;

  /** The name of the cell to which the steps must lead, if any. */
  private final @Nullable String cell;

  public HintOperation(
      OptionValues given, AnswerFormat form, Limits limits, @Nullable Narrator narrator) {
    super(given, form, limits, narrator);
    degree = (int) given.whole(DEGREE, 1, THE_MOVE, THE_MOVE);
    all = given.isOn(ALL);
    cell = given.text(CELL);
    given.requireNotBoth(ALL, CELL);
    requireTheMoveFor(REVEAL, given);
    requireTheMoveFor(ALL, given);
  }

  /** Refuses a flag that would give away more than the degree does. */
  public void requireTheMoveFor(Option flag, OptionValues given) {
    if (degree < THE_MOVE && given.isOn(flag)) {
      throw given.wrong(
          flag, " shows the move, so it needs " + given.nameOf(DEGREE) + " " + THE_MOVE);
    }
  }

  @Override
  public List<String> keys() {
    return keysWithReveal("status", "hint", "mistakes", "steps", "error");
  }

  @Override
  public @Nullable String problem(InputRecord item) {
    if (item.problem() != null || cell == null) {
      return item.problem();
    }
    Layout layout = item.puzzle().layout();
    return cellIn(layout).isPresent()
        ? null
        : "the puzzle has no cell '%s'; its cells go from %s to %s"
            .formatted(cell, layout.cellName(0), layout.cellName(layout.cellCount() - 1));
  }

  private OptionalInt cellIn(Layout layout) {
    return IntStream.range(0, layout.cellCount())
        .filter(each -> layout.cellName(each).equalsIgnoreCase(cell))
        .findFirst();
  }

  private Hint find(Position position) {
    if (cell != null) {
      return explainer.hint(position, cellIn(position.puzzle().layout()).orElseThrow());
    }
    return all ? explainer.allHints(position) : explainer.hint(position);
  }

  @Override
  Answer work(InputRecord item) {
    Hint hint = find(item.position());
    Result result = hint.solverResult();
    if (result.verdict() == Verdict.NONE) {
      return FailureAnswers.noSolution(item, result, limits);
    }
    List<Mistake> mistakes =
        hint.mistakes()
            .subList(0, all ? hint.mistakes().size() : Math.min(1, hint.mistakes().size()));
    boolean isEmpty = hint.steps().isEmpty() && mistakes.isEmpty();
    String revealLine = revealLine(item, hint.reveal());
    String words = hint.text(degree) + "\n" + revealLine;
    String text =
        isEmpty || narrator == null || degree < THE_MOVE ? words : narrator.tell(hint, mistakes);
    Answer answer;
    if (hint.stop().isCutShort() && (all || isEmpty)) {
      answer = FailureAnswers.outOfTime(isEmpty ? revealLine : text);
    } else if (hint.stop() == Stop.STUCK) {
      answer = new Answer(ExitStatus.UNSOLVED, "stuck", text);
    } else {
      answer = new Answer(ExitStatus.ANSWERED, VerdictWording.word(result), text);
    }
    if (result.verdict() == Verdict.SEVERAL) {
      answer.warning(FailureAnswers.several(item, result));
    }
    advise(answer, item, hint.reveal(), mistakes);
    if (narrator == null && degree == THE_MOVE) {
      StepRecords records = records(item);
      answer.key("mistakes", records.mistakes(mistakes)).key("steps", records.steps(hint.steps()));
    }
    return answer.key("hint", words.strip().replace('\n', ' '));
  }
}
