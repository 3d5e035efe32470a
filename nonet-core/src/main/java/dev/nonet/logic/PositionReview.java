package dev.nonet.logic;

import dev.nonet.engine.SearchBudget;
import dev.nonet.logic.board.Board;
import dev.nonet.model.Checkpoint;
import dev.nonet.puzzle.Candidates;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Limits;
import dev.nonet.puzzle.Position;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.Stop;
import dev.nonet.solve.Result;
import dev.nonet.solve.Solver;
import dev.nonet.solve.Verdict;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A player's position compared with a solution, to find the mistakes in it.
 *
 * @param start the position with its mistakes undone
 * @param solution the one with which it was compared, if it was
 * @param cutShort the limit that ended the review, if one did
 */
record PositionReview(
    Result result,
    List<Mistake> mistakes,
    Position start,
    @Nullable Grid solution,
    @Nullable Stop cutShort) {
  static PositionReview of(Position position, Limits limits, SearchBudget budget) {
    Result result = Solver.create().withLimits(limits).solve(position.puzzle());
    if (result.stop().isCutShort() || result.verdict() == Verdict.NONE) {
      return unreviewed(position, result, result.stop().isCutShort() ? result.stop() : null);
    }
    Grid solution = result.solution().orElseThrow();
    if (result.verdict() == Verdict.SEVERAL) {
      Result nearest = nearestSolution(position, result, limits, budget);
      if (nearest.stop().isCutShort()) {
        return unreviewed(
            position, result, Objects.requireNonNullElse(budget.stop(), nearest.stop()));
      }
      solution = nearest.solution().orElseThrow();
    }
    try {
      return against(solution, position, result, new Checkpoint(budget::poll));
    } catch (Checkpoint.LimitReached reached) {
      return unreviewed(position, result, budget.stop());
    }
  }

  private static PositionReview unreviewed(
      Position position, Result result, @Nullable Stop cutShort) {
    return new PositionReview(result, List.of(), position, null, cutShort);
  }

  /**
   * Of several solutions, one that agrees with each of the player's cells in turn, where it can.
   */
  private static Result nearestSolution(
      Position position, Result any, Limits limits, SearchBudget budget) {
    // All of these searches share the one time limit.
    Solver solver = Solver.create().withLimits(limits.withCancellation(() -> !budget.poll()));
    int cellCount = position.puzzle().layout().cellCount();
    BitSet kept = new BitSet();
    kept.set(0, cellCount);
    Result whole = solver.solveFirst(keeping(position, kept));
    if (whole.verdict() != Verdict.NONE) {
      return whole;
    }
    kept.clear();
    Result nearest = any;
    for (int cell = 0; cell < cellCount && !nearest.stop().isCutShort(); cell++) {
      kept.set(cell);
      if (!admits(position, cell, nearest.solution().orElseThrow().value(cell))) {
        Result attempt = solver.solveFirst(keeping(position, kept));
        kept.set(cell, attempt.verdict() != Verdict.NONE);
        nearest = kept.get(cell) ? attempt : nearest;
      }
    }
    return nearest;
  }

  /** Returns the puzzle in which the player's work in some cells has the force of clues. */
  private static Puzzle keeping(Position position, BitSet cells) {
    Puzzle puzzle = position.puzzle();
    Optional<Candidates> clues = puzzle.candidates();
    return puzzle.withCandidates(
        Candidates.of(
            puzzle.layout().shape(),
            (cell, value) ->
                (clues.isEmpty() || clues.get().contains(cell, value))
                    && (!cells.get(cell) || admits(position, cell, value))));
  }

  private static boolean admits(Position position, int cell, int value) {
    int entry = position.entries().value(cell);
    if (entry != 0) {
      return entry == value;
    }
    Optional<Candidates> marks = position.marks();
    return marks.isEmpty()
        || position.puzzle().givens().value(cell) != 0
        || marks.get().contains(cell, value)
        || marks.get().values(cell).length == 0;
  }

  private static PositionReview against(
      Grid solution, Position position, Result result, Checkpoint checkpoint) {
    Puzzle puzzle = position.puzzle();
    MistakeDiagnosis diagnosis =
        new MistakeDiagnosis(position, result.verdict() == Verdict.UNIQUE, checkpoint);
    List<Mistake> mistakes = new ArrayList<>();
    int[] entries = position.entries().values();
    BitSet wrong = new BitSet();
    for (int cell = 0; cell < entries.length; cell++) {
      int right = solution.value(cell);
      if (!admits(position, cell, right)) {
        mistakes.add(
            entries[cell] != 0 ? diagnosis.wrongEntry(cell) : diagnosis.wronglyErased(cell, right));
        wrong.set(cell);
        entries[cell] = 0;
      }
    }
    // A wrong entry comes first: it may be why a candidate was erased.
    mistakes.sort(Comparator.comparing(mistake -> !mistake.isEntry()));
    Position start = position.withEntries(Grid.of(solution.shape(), entries));
    if (position.marks().isPresent() && !mistakes.isEmpty()) {
      Candidates marks = position.marks().get();
      start =
          start.withMarks(
              Candidates.of(
                  puzzle.layout().shape(),
                  (cell, value) -> wrong.get(cell) || marks.contains(cell, value)));
    }
    return new PositionReview(result, List.copyOf(mistakes), start, solution, null);
  }

  /** Returns whether there is a solution to work towards. */
  boolean canGoOn() {
    return cutShort == null && result.verdict() != Verdict.NONE;
  }

  /** Returns why nothing more is done, if one cannot go on. */
  Stop stop() {
    return cutShort == null ? Stop.FINISHED : cutShort;
  }

  Board board() {
    return Board.of(start, result.verdict() == Verdict.UNIQUE);
  }

  /** Reveals the most useful of some cells, on a board that has been reached from the start. */
  Optional<Reveal> reveal(IntStream cells, Board board) {
    return solution == null
        ? Optional.empty()
        : Reveal.among(cells, board, solution, result.verdict() == Verdict.UNIQUE);
  }

  /** Returns the start with every candidate marked. */
  Position marked() {
    return Board.ofMarks(start).toPosition();
  }
}
