package dev.nonet.answer.request;

import dev.nonet.answer.option.Ids;
import dev.nonet.answer.option.Option;
import dev.nonet.answer.option.OptionValues;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.solve.Result;
import dev.nonet.solve.Solver;
import dev.nonet.solve.Strategy;
import java.util.List;

/** What {@code solve} is asked for. */
public record SolveRequest(
    boolean first, boolean trueCandidates, Strategy strategy, boolean stats) {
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

  public static SolveRequest read(OptionValues given) {
    given.requireNotBoth(TRUE_CANDIDATES, FIRST);
    given.requireNotBoth(TRUE_CANDIDATES, STATS);
    Strategy strategy = Ids.oneOf("strategy", given.text(STRATEGY, "auto"), Strategy.all());
    if (strategy != Strategy.AUTO) {
      given.requireNotBoth(TRUE_CANDIDATES, STRATEGY);
    }
    return new SolveRequest(
        given.isOn(FIRST), given.isOn(TRUE_CANDIDATES), strategy, given.isOn(STATS));
  }

  /** Searches a puzzle as asked, within the limits of a solver. */
  public Result search(Solver solver, Puzzle puzzle) {
    Solver method = solver.withStrategy(strategy);
    return first ? method.solveFirst(puzzle) : method.solve(puzzle);
  }
}
