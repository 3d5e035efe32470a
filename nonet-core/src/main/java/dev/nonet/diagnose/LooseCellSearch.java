package dev.nonet.diagnose;

import dev.nonet.puzzle.Candidates;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.Stop;
import dev.nonet.solve.Result;
import dev.nonet.solve.clues.Backlog;
import dev.nonet.solve.clues.Prober;
import dev.nonet.solve.clues.SolutionTable;
import dev.nonet.solve.clues.Task;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Finds the cells in which solutions differ. It lists the solutions and, if they are too many, asks
 * for one with another value in each cell where they have agreed.
 */
final class LooseCellSearch implements Task {
  /** The question that is not about one cell. */
  private static final int LISTING = -1;

  private final Puzzle puzzle;
  private final Grid first;
  private final Prober prober;
  private final Backlog<Integer> backlog;
  private final BitSet loose = new BitSet();
  private long count = 2;
  private boolean isCountExact;

  /** Goes on from two solutions. */
  LooseCellSearch(Puzzle puzzle, Result start, Prober prober) {
    this.puzzle = puzzle;
    this.prober = prober;
    first = start.solution().orElseThrow();
    compare(start.secondSolution().orElseThrow());
    backlog = new Backlog<>(puzzle, List.of(LISTING));
  }

  int[] cells() {
    return loose.stream().toArray();
  }

  long count() {
    return count;
  }

  boolean isCountExact() {
    return isCountExact;
  }

  @Override
  public boolean isFinished() {
    return backlog.isEmpty();
  }

  @Override
  public void step() {
    int cell = backlog.take();
    if (cell == LISTING) {
      list();
    } else if (!loose.get(cell)) {
      Result result = prober.enumerate(withOtherValue(cell), 1, backlog.cap(), this::compare);
      if (result.stop().isCutShort()) {
        backlog.postpone(cell);
      }
    }
  }

  private void list() {
    int most = SolutionTable.capacity(puzzle);
    Result result = prober.enumerate(puzzle, most, backlog.cap() + 4L * most, this::compare);
    count = Math.max(count, result.count());
    isCountExact = result.stop() == Stop.FINISHED;
    if (result.stop().isCutShort()) {
      backlog.postpone(LISTING);
    } else if (!isCountExact) {
      backlog.addFirst(
          IntStream.range(0, puzzle.layout().cellCount())
              .filter(cell -> puzzle.givens().value(cell) == 0)
              .boxed()
              .toList());
    }
  }

  private Puzzle withOtherValue(int asked) {
    Optional<Candidates> listed = puzzle.candidates();
    return puzzle.withCandidates(
        Candidates.of(
            first.shape(),
            (cell, value) ->
                (cell != asked || value != first.value(asked))
                    && (listed.isEmpty() || listed.get().contains(cell, value))));
  }

  private void compare(Grid solution) {
    for (int cell = 0; cell < puzzle.layout().cellCount(); cell++) {
      if (solution.value(cell) != first.value(cell)) {
        loose.set(cell);
      }
    }
  }
}
