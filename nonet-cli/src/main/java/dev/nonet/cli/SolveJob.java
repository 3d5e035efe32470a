package dev.nonet.cli;

import dev.nonet.cli.io.Status;
import dev.nonet.cli.pipeline.Item;
import dev.nonet.cli.pipeline.Page;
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
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The work of {@code solve}. */
final class SolveJob extends SearchJob {
  private static final int CELLS = 81;

  final Solver method;
  private final Strategy strategy;
  private final boolean first;
  private final boolean stats;

  SolveJob(Presenter presenter, Limits limits, Strategy strategy, boolean first, boolean stats) {
    super(presenter, limits);
    this.method = solver.withStrategy(strategy);
    this.strategy = strategy;
    this.first = first;
    this.stats = stats;
  }

  @Override
  public boolean takesBatches() {
    return strategy == Strategy.AUTO && !stats;
  }

  @Override
  Result search(Puzzle puzzle) {
    return first ? method.solveFirst(puzzle) : method.solve(puzzle);
  }

  @Override
  void search(BatchSolver batchSolver, PuzzleBatch puzzles, ResultBatch results) {
    if (first) {
      batchSolver.solveFirst(puzzles, results);
    } else {
      batchSolver.solve(puzzles, results);
    }
  }

  @Override
  boolean writeQuickly(ResultBatch results, int slot, Page page) {
    Verdict verdict = results.verdict(slot);
    boolean isOrdinary =
        presenter.keepsLines()
            && (verdict == (first ? Verdict.SOLVABLE : Verdict.UNIQUE)
                || (verdict == Verdict.SEVERAL && page.skipsWarning()));
    if (isOrdinary) {
      int start = page.extend(CELLS + 1);
      results.copySolutionLine(slot, page.bytes(), start);
      page.bytes()[start + CELLS] = '\n';
    }
    return isOrdinary;
  }

  @Override
  Answer answer(Item item, Result result) {
    Grid solution = result.solution().orElse(null);
    if (solution == null) {
      return withStats(unsolved(item, result), result);
    }
    Answer answer = solved(item, solution, Reasons.word(result));
    if (result.verdict() == Verdict.SEVERAL) {
      answer.warning("more than one solution: " + Reasons.whySeveral(item.puzzle(), result));
    } else if (result.stop().isCutShort()) {
      answer.warning("uniqueness is unknown: time ran out in the search for a second solution");
    }
    return withStats(answer, result);
  }

  Answer solved(Item item, Grid solution, String word) {
    Puzzle puzzle = item.puzzle();
    Format shape = presenter.shape(item);
    String text =
        presenter.wasAskedFor(Format.CANDIDATES)
            ? Puzzles.display(
                puzzle,
                Candidates.of(solution.size(), (cell, value) -> value == solution.value(cell)))
            : Puzzles.display(puzzle, solution, shape);
    return new Answer(Status.ANSWERED, word, text).key("solution", text.strip());
  }

  /** Words a result that has no solution to show. */
  Answer unsolved(Item item, Result result) {
    Answer answer;
    if (result.verdict() == Verdict.NONE) {
      answer = new Answer(Status.UNSOLVED, "none", "No solution found");
      Reasons.whyNone(item, result, solver).ifPresent(answer::error);
    } else if (result.remainingCandidates().isPresent()) {
      answer = stuck(item, result.remainingCandidates().get());
    } else {
      answer = new Answer(Status.OUT_OF_TIME, "timeout", "timeout").error(Reasons.OUT_OF_TIME);
    }
    answer.standsApart |= !presenter.shape(item).isOneLine();
    return answer;
  }

  private Answer stuck(Item item, Candidates left) {
    Puzzle puzzle = item.puzzle();
    int cells = puzzle.layout().cellCount();
    Grid known =
        Grid.of(
            IntStream.range(0, cells)
                .mapToObj(left::values)
                .mapToInt(values -> values.length == 1 ? values[0] : 0)
                .toArray());
    String text =
        presenter.wasAskedFor(Format.LINE)
            ? "stuck: " + Puzzles.display(puzzle, known, Format.LINE)
            : Puzzles.display(puzzle, left);
    return new Answer(Status.UNSOLVED, "stuck", text)
        .error(strategy + " is stuck with " + (cells - known.filledCount()) + " cells open")
        .key("candidates", lists(left));
  }

  /** Returns the value of the key {@code candidates}. */
  static List<List<Integer>> lists(Candidates candidates) {
    return IntStream.range(0, candidates.size() * candidates.size())
        .mapToObj(cell -> IntStream.of(candidates.values(cell)).boxed().toList())
        .toList();
  }

  @Override
  @Nullable String problem(Item item) {
    String problem = item.problem();
    if (problem != null || strategy.honours(item.puzzle())) {
      return problem;
    }
    return strategy
        + " knows only houses, not "
        + item.puzzle().rules().get(0).name()
        + "; use --strategy auto";
  }

  Answer withStats(Answer answer, Result result) {
    if (stats) {
      Effort effort = result.effort().orElseThrow();
      answer.key("guesses", effort.guesses()).key("backtracks", effort.backtracks());
      answer.key("seconds", BigDecimal.valueOf(effort.time().toNanos() / 1000, 6));
      answer.note = presenter.writesRecords() ? null : stats(result);
    }
    return answer;
  }

  boolean reportsStats() {
    return stats;
  }

  static String stats(Result result) {
    Effort effort = result.effort().orElseThrow();
    return String.format(
        Locale.ROOT,
        "%d guesses, %d backtracks, time %.3f ms",
        effort.guesses(),
        effort.backtracks(),
        effort.time().toNanos() / 1e6);
  }
}
