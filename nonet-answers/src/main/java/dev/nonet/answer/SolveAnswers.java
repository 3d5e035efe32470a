package dev.nonet.answer;

import dev.nonet.format.Format;
import dev.nonet.format.Puzzles;
import dev.nonet.puzzle.Candidates;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.solve.Effort;
import dev.nonet.solve.Result;
import dev.nonet.solve.Solver;
import dev.nonet.solve.Strategy;
import dev.nonet.solve.Verdict;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The answers of {@code nonet solve}.
 *
 * @param solver for the reasons why there is no solution
 * @param stats whether to report what the search cost
 */
public record SolveAnswers(AnswerFormat form, Solver solver, Strategy strategy, boolean stats) {
  /** Returns the keys that the answers can have. */
  public List<String> keys() {
    List<String> keys = new ArrayList<>(List.of("solution", ExtraCells.KEY, "status", "error"));
    if (strategy == Strategy.ELIMINATION || strategy == Strategy.SINGLES) {
      keys.add("candidates");
    }
    if (stats) {
      keys.addAll(List.of("guesses", "backtracks", "seconds"));
    }
    return keys;
  }

  /** Words the result of a search. */
  public Answer answer(InputRecord item, Result result) {
    Grid solution = result.solution().orElse(null);
    if (solution == null) {
      return withStats(unsolved(item, result), result);
    }
    Answer answer = solved(item, solution, VerdictWording.word(result));
    if (result.verdict() == Verdict.SEVERAL) {
      answer.warning("more than one solution: " + VerdictWording.whySeveral(item.puzzle(), result));
    } else if (result.stop().isCutShort()) {
      answer.warning("uniqueness is unknown: time ran out in the search for a second solution");
    }
    return withStats(answer, result);
  }

  /** Words one solution, with the word for the key {@code status}. */
  public Answer solved(InputRecord item, Grid solution, String word) {
    Puzzle puzzle = item.puzzle();
    Format shape = form.shape(item);
    String text =
        form.wasAskedFor(Format.CANDIDATES)
            ? Puzzles.display(
                puzzle,
                Candidates.of(solution.shape(), (cell, value) -> value == solution.value(cell)))
            : Puzzles.display(puzzle, solution, shape);
    Answer answer = new Answer(ExitStatus.ANSWERED, word, form.withRules(item, solution, text));
    return ExtraCells.withSolution(answer.key("solution", text.strip()), puzzle, solution);
  }

  /** Words a result that has no solution to show. */
  public Answer unsolved(InputRecord item, Result result) {
    Answer answer;
    if (result.verdict() == Verdict.NONE) {
      answer = new Answer(ExitStatus.UNSOLVED, "none", "No solution found");
      VerdictWording.whyNone(item, result, solver).ifPresent(answer::error);
    } else if (result.remainingCandidates().isPresent()) {
      answer = stuck(item, result.remainingCandidates().get());
    } else {
      answer = FailureAnswers.outOfTime("");
    }
    if (!form.shape(item).isOneLine()) {
      answer.standApart();
    }
    return answer;
  }

  private Answer stuck(InputRecord item, Candidates left) {
    Puzzle puzzle = item.puzzle();
    int cells = puzzle.layout().cellCount();
    Grid known =
        Grid.of(
            IntStream.range(0, cells)
                .mapToObj(left::values)
                .mapToInt(values -> values.length == 1 ? values[0] : 0)
                .toArray());
    String text =
        form.wasAskedFor(Format.LINE)
            ? "stuck: " + Puzzles.display(puzzle, known, Format.LINE)
            : form.withRules(item, left, Puzzles.display(puzzle, left));
    return new Answer(ExitStatus.UNSOLVED, "stuck", text)
        .error(strategy + " is stuck with " + (cells - known.filledCount()) + " cells open")
        .key("candidates", lists(left));
  }

  /** Returns the value of the key {@code candidates}: the true values for the grid's own cells. */
  public static List<List<Integer>> lists(Candidates candidates) {
    return lists(candidates, IntStream.range(0, candidates.shape().gridCellCount()));
  }

  static List<List<Integer>> lists(Candidates candidates, IntStream cells) {
    int offset = candidates.shape().lowestValue() - 1;
    return cells
        .mapToObj(
            cell -> IntStream.of(candidates.values(cell)).mapToObj(rank -> rank + offset).toList())
        .toList();
  }

  /** Returns why a record cannot be searched, if it cannot. */
  public @Nullable String problem(InputRecord item) {
    String problem = item.problem();
    if (problem != null || strategy.honours(item.puzzle())) {
      return problem;
    }
    return strategy
        + (item.puzzle().layout().isRegular()
            ? " knows only houses, not " + item.puzzle().rules().get(0).name()
            : " " + VerdictWording.knowsNoShape(item.puzzle().layout()))
        + "; use "
        + item.optionStyle().spell("strategy")
        + " auto";
  }

  private Answer withStats(Answer answer, Result result) {
    if (stats) {
      Effort effort = result.effort().orElseThrow();
      answer.key("guesses", effort.guesses()).key("backtracks", effort.backtracks());
      answer.key("seconds", BigDecimal.valueOf(effort.time().toNanos() / 1000, 6));
      if (!form.writesRecords()) {
        answer.note(cost(result));
      }
    }
    return answer;
  }

  /** Returns what a search cost, in words. */
  public static String cost(Result result) {
    Effort effort = result.effort().orElseThrow();
    return String.format(
        Locale.ROOT,
        "%d guesses, %d backtracks, time %.3f ms",
        effort.guesses(),
        effort.backtracks(),
        effort.time().toNanos() / 1e6);
  }
}
