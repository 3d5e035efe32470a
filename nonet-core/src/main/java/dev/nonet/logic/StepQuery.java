package dev.nonet.logic;

import dev.nonet.engine.SearchBudget;
import dev.nonet.logic.board.Board;
import dev.nonet.logic.evidence.Conclusion;
import dev.nonet.logic.evidence.Deduction;
import dev.nonet.logic.search.StepSearch;
import dev.nonet.logic.wording.Phrases;
import dev.nonet.puzzle.Limits;
import dev.nonet.puzzle.Position;
import dev.nonet.puzzle.Stop;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Answers one question to an {@link Explainer}, within one budget. */
final class StepQuery {
  private final StepSearch search;
  private final SearchBudget budget;
  private final PositionReview review;
  private final Board start;
  private final Phrases phrases;

  /** The deductions taken so far, and the board that they give. */
  private final List<Deduction> path = new ArrayList<>();

  private final Board board;

  StepQuery(Position position, StepSearch search, Limits limits) {
    this.search = search;
    budget = new SearchBudget(limits);
    review = PositionReview.of(position, limits, budget);
    start = review.board();
    if (review.canGoOn()) {

      start.prepareRules(budget);
    }
    board = start.copy();
    phrases = Phrases.of(board.model());
  }

  Hint easiest() {
    return alternatives(() -> Stream.ofNullable(search.easiest(board, budget)).toList());
  }

  Hint all() {
    return alternatives(() -> search.all(board, budget));
  }

  private Hint alternatives(Supplier<List<Deduction>> finder) {
    if (!wantsSteps()) {
      return new Hint(review, List.of(), review.stop(), false, null);
    }
    List<Step> steps = finder.get().stream().map(it -> new Step(it, board, phrases)).toList();
    Reveal reveal = steps.isEmpty() ? reveal(allCells()) : null;
    return new Hint(review, steps, stop(!steps.isEmpty()), false, reveal);
  }

  Hint toNextPlacement() {
    BooleanSupplier hasPlaced =
        () -> !path.isEmpty() && path.get(path.size() - 1).conclusion().isPlacement();
    return wantsSteps() ? pathHint(advanceUntil(hasPlaced), allCells()) : emptyPath();
  }

  Hint toCell(int cell) {
    return wantsSteps() && board.isOpen(cell)
        ? pathHint(
            advanceUntil(() -> !board.isOpen(cell) || takeSingleIn(cell)), IntStream.of(cell))
        : emptyPath();
  }

  /** Easier singles elsewhere would only make the way to the cell longer. */
  private boolean takeSingleIn(int cell) {
    int digit = board.model().ranks().digit(Objects.requireNonNull(review.solution()).value(cell));
    Deduction single = search.single(Conclusion.placing(cell, digit), board, budget);
    if (single != null) {
      take(single);
    }
    return single != null;
  }

  private Hint pathHint(boolean isReached, IntStream wanted) {
    return isReached
        ? new Hint(review, steps(pruner().toLastStep()), Stop.FINISHED, true, null)
        : new Hint(review, List.of(), stop(false), true, reveal(wanted));
  }

  private Hint emptyPath() {
    return new Hint(review, List.of(), review.stop(), true, null);
  }

  Explanation explain(boolean briefly) {
    if (!review.canGoOn()) {
      return new Explanation(review, List.of(), review.stop(), null, false);
    }
    Stop stop = advanceUntil(board::isFull) ? Stop.FINISHED : stop(false);
    List<Deduction> told = briefly ? pruner().toSameBoard() : path;
    boolean isBrief = briefly && budget.stop() == null;
    return new Explanation(review, steps(told), stop, reveal(allCells()), isBrief);
  }

  private boolean wantsSteps() {
    return review.canGoOn() && review.mistakes().isEmpty() && !board.isFull();
  }

  /** Takes the easiest step again and again, and returns whether that reaches a goal. */
  private boolean advanceUntil(BooleanSupplier isReached) {
    while (!isReached.getAsBoolean()) {
      Deduction next = search.easiest(board, budget);
      if (next == null) {
        return false;
      }
      take(next);
    }
    return true;
  }

  private void take(Deduction deduction) {
    path.add(deduction);
    deduction.conclusion().applyTo(board);
  }

  private PathPruner pruner() {
    return new PathPruner(start, path, search, budget);
  }

  private List<Step> steps(List<Deduction> inOrder) {
    Board before = start.copy();
    List<Step> steps = new ArrayList<>();
    for (Deduction deduction : inOrder) {
      steps.add(new Step(deduction, before, phrases));
      deduction.conclusion().applyTo(before);
    }
    return steps;
  }

  private IntStream allCells() {
    return IntStream.range(0, board.cellCount());
  }

  private @Nullable Reveal reveal(IntStream cells) {
    return review.reveal(cells, board).orElse(null);
  }

  private Stop stop(boolean found) {
    return Objects.requireNonNullElse(budget.stop(), found ? Stop.FINISHED : Stop.STUCK);
  }
}
