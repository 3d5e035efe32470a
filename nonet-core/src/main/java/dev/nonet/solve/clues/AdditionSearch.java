package dev.nonet.solve.clues;

import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.Stop;
import dev.nonet.solve.Result;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Finds few givens that make a puzzle with several solutions unique. It adds values that are rare
 * among the solutions until all of those can be listed, then the few that single one out, and at
 * last takes back those that are not needed. Fewer may exist.
 */
public final class AdditionSearch implements Task {
  private static final int GUESSES_PER_SOLUTION = 20;

  /** A large, empty grid needs thousands, so each step adds this share of those so far. */
  private static final int SHARE_ADDED_BLINDLY = 32;

  private final Puzzle puzzle;
  private final Prober prober;
  private final Random random;
  private final List<int[]> added = new ArrayList<>();
  private Grid givens;

  /** A solution that keeps all givens so far. */
  private Grid target;

  private @Nullable Minimizer pruning;

  /** Takes a puzzle and any of its solutions. */
  public AdditionSearch(Puzzle puzzle, Grid solution, Prober prober, Random random) {
    this.puzzle = puzzle;
    this.prober = prober;
    this.random = random;
    givens = puzzle.givens();
    target = solution;
  }

  /** Returns the puzzle with the givens added, once it is proved to be unique. */
  public Optional<Puzzle> puzzle() {
    return Optional.ofNullable(pruning).map(Minimizer::puzzle);
  }

  /** Returns the one solution of that puzzle, once there is one. */
  public Grid solution() {
    return target;
  }

  @Override
  public boolean isFinished() {
    return pruning != null && pruning.isFinished();
  }

  @Override
  public void step() {
    if (pruning != null) {
      pruning.step();
      return;
    }
    List<Grid> found = new ArrayList<>();
    int most = SolutionTable.capacity(puzzle);
    long cap = (long) GUESSES_PER_SOLUTION * (most + puzzle.layout().cellCount());
    Result result = prober.enumerate(puzzle.withGivens(givens), most, cap, found::add);
    if (result.stop() == Stop.FINISHED) {
      add(new SolutionTable(found).fewThatLeaveOne());
      pruning = new Minimizer(new ClueList(puzzle.withGivens(givens)), target, added, prober);
    } else if (found.size() > 1) {
      add(new SolutionTable(found).rarest());
      addBlindly(added.size() / SHARE_ADDED_BLINDLY);
    } else {
      addBlindly(1 + added.size() / SHARE_ADDED_BLINDLY);
    }
  }

  private void add(SolutionTable.Choice choice) {
    target = choice.solution();
    choice.cells().forEach(this::add);
  }

  private void add(int cell) {
    givens = givens.with(cell, target.value(cell));
    added.add(new int[] {cell});
  }

  private void addBlindly(int count) {
    for (int i = 0; i < count && !givens.isFull(); i++) {
      int[] blanks =
          IntStream.range(0, puzzle.layout().cellCount())
              .filter(cell -> givens.value(cell) == 0)
              .toArray();
      add(blanks[random.nextInt(blanks.length)]);
    }
  }
}
