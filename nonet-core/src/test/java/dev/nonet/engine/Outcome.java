package dev.nonet.engine;

import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Limits;
import dev.nonet.puzzle.Puzzle;
import java.util.ArrayList;
import java.util.List;

/** What an engine made of a puzzle. */
public record Outcome(SearchRun run, List<Grid> grids) {
  /** Looks for so many solutions. A limit on work turns a search that would hang into a failure. */
  public static Outcome of(Engine engine, Puzzle puzzle, long wanted) {
    return of(engine, puzzle, wanted, Limits.NONE.withWork(20_000_000));
  }

  /** Looks for so many solutions within limits. */
  public static Outcome of(Engine engine, Puzzle puzzle, long wanted, Limits limits) {
    List<Grid> grids = new ArrayList<>();
    SearchRun run =
        new SearchRun(
            puzzle.layout().shape(), new SearchBudget(limits), wanted, wanted, grids::add);
    engine.search(puzzle, run);
    return new Outcome(run, grids);
  }
}
