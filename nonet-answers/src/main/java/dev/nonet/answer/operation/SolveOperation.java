package dev.nonet.answer.operation;

import dev.nonet.answer.Answer;
import dev.nonet.answer.AnswerFormat;
import dev.nonet.answer.ExitStatus;
import dev.nonet.answer.FailureAnswers;
import dev.nonet.answer.InputRecord;
import dev.nonet.answer.RecordWriter;
import dev.nonet.answer.VerdictWording;
import dev.nonet.answer.option.Ids;
import dev.nonet.answer.option.Option;
import dev.nonet.answer.option.OptionValues;
import dev.nonet.format.Format;
import dev.nonet.format.Puzzles;
import dev.nonet.puzzle.Candidates;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Limits;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.PuzzleBatch;
import dev.nonet.solve.BatchSolver;
import dev.nonet.solve.Effort;
import dev.nonet.solve.Result;
import dev.nonet.solve.ResultBatch;
import dev.nonet.solve.Solver;
import dev.nonet.solve.Strategy;
import dev.nonet.solve.Verdict;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** {@code solve}: a solution, and a warning if there are more. */
public final class SolveOperation extends SearchOperation {
  public static final Option FIRST = Option.flag("first", "Do not look for a second solution.");
  public static final Option TRUE_CANDIDATES =
      Option.flag("true-candidates", "Show the values that each cell has in some solution.");
  private static final Option STRATEGY =
      Option.value(
          "strategy",
          "ID",
          "auto, brute-force, brute-force-range, elimination, singles or fewest-candidates.");
  private static final Option STATS = Option.flag("stats", "Report guesses, backtracks and time.");
  public static final List<Option> OPTIONS = List.of(FIRST, TRUE_CANDIDATES, STRATEGY, STATS);

  private final boolean first;
  private final Strategy strategy;
  private final boolean stats;

  private SolveOperation(OptionValues given, AnswerFormat form, Limits limits) {
    super(form, limits);
    first = given.isOn(FIRST);
    strategy = Ids.oneOf("strategy", given.text(STRATEGY, "auto"), Strategy.all());
    stats = given.isOn(STATS);
  }

  /** Returns this operation, or the one for true candidates if those are asked for. */
  public static Operation read(OptionValues given, AnswerFormat form, Limits limits) {
    given.requireNotBoth(TRUE_CANDIDATES, FIRST);
    given.requireNotBoth(TRUE_CANDIDATES, STATS);
    SolveOperation solve = new SolveOperation(given, form, limits);
    if (solve.strategy != Strategy.AUTO) {
      given.requireNotBoth(TRUE_CANDIDATES, STRATEGY);
    }
    return given.isOn(TRUE_CANDIDATES) ? new TrueCandidatesOperation(solve) : solve;
  }

  /** Returns the verdict of a puzzle that has a solution and calls for no warning. */
  public Verdict usualVerdict() {
    return first ? Verdict.SOLVABLE : Verdict.UNIQUE;
  }

  @Override
  public List<String> keys() {
    List<String> keys = new ArrayList<>(List.of("solution", RecordWriter.EXTRA, "status", "error"));
    if (strategy == Strategy.ELIMINATION || strategy == Strategy.SINGLES) {
      keys.add("candidates");
    }
    if (stats) {
      keys.addAll(List.of("guesses", "backtracks", "seconds"));
    }
    return keys;
  }

  @Override
  public boolean takesBatches() {
    return strategy == Strategy.AUTO && !stats;
  }

  @Override
  Result search(Puzzle puzzle) {
    Solver method = solver.withStrategy(strategy);
    return first ? method.solveFirst(puzzle) : method.solve(puzzle);
  }

  @Override
  public void search(BatchSolver batchSolver, PuzzleBatch puzzles, ResultBatch results) {
    if (first) {
      batchSolver.solveFirst(puzzles, results);
    } else {
      batchSolver.solve(puzzles, results);
    }
  }

  /**
   * Hands over an answer for each solution as it is found, and one for a search that falls short.
   */
  public Result list(InputRecord item, long limit, Consumer<Answer> answers) {
    Result result =
        solver
            .withStrategy(strategy)
            .forEachSolution(
                item.puzzle(), limit, grid -> answers.accept(solved(item, grid, "solved")));
    if (result.count() == 0 || result.stop().isCutShort()) {
      answers.accept(unsolved(item, result));
    }
    return result;
  }

  @Override
  public Answer toAnswer(InputRecord item, Result result) {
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
  private Answer solved(InputRecord item, Grid solution, String word) {
    Puzzle puzzle = item.puzzle();
    Format shape = form.shape(item);
    String text =
        form.wasAskedFor(Format.CANDIDATES)
            ? Puzzles.display(
                puzzle,
                Candidates.of(solution.shape(), (cell, value) -> value == solution.value(cell)))
            : Puzzles.display(puzzle, solution, shape);
    Answer answer = new Answer(ExitStatus.ANSWERED, word, form.withRules(item, solution, text));
    return GridKeys.withSolution(answer, puzzle, solution, text);
  }

  /** Words a result that has no solution to show. */
  Answer unsolved(InputRecord item, Result result) {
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
    String cause = strategy + " is stuck with " + (cells - known.filledCount()) + " cells open";
    return GridKeys.withCandidates(
        new Answer(ExitStatus.UNSOLVED, "stuck", text).error(cause), left);
  }

  @Override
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
        cost(result).ifPresent(answer::note);
      }
    }
    return answer;
  }

  /** Returns what a search cost, in words, if that was asked for. */
  public Optional<String> cost(Result result) {
    return result
        .effort()
        .filter(effort -> stats)
        .map(
            effort ->
                String.format(
                    Locale.ROOT,
                    "%d guesses, %d backtracks, time %.3f ms",
                    effort.guesses(),
                    effort.backtracks(),
                    effort.time().toNanos() / 1e6));
  }
}
