package dev.nonet.rate.scale;

import dev.nonet.engine.SearchBudget;
import dev.nonet.logic.board.Board;
import dev.nonet.logic.board.Literal;
import dev.nonet.logic.evidence.Deduction;
import dev.nonet.logic.evidence.DeductionCollector;
import dev.nonet.logic.evidence.Rank;
import dev.nonet.logic.evidence.TechniqueId;
import dev.nonet.logic.search.Finders;
import dev.nonet.model.Bits;
import dev.nonet.model.Checkpoint;
import dev.nonet.model.Geometry;
import dev.nonet.puzzle.Position;
import dev.nonet.puzzle.Puzzle;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Solves a puzzle with rules as a beginner does, without pencil marks. Each move is one of the
 * scale's easiest singles, or one that shows once the rules are read against the digits that are
 * placed. Without this path, no puzzle that needs its rules could be easy.
 */
public final class PlainRulePath {
  /** The rating of a move that takes a rule into account: the top of the level easy. */
  public static final int RATING = 14;

  /** These compare a cell with one other, and so stay plain however many cells the rule has. */
  private static final List<TechniqueId> COMPARISONS =
      List.of(
          TechniqueId.NO_REPEAT,
          TechniqueId.ALLOWED_DIGITS,
          TechniqueId.LINE_RANGE,
          TechniqueId.PARTNER_DIGITS);

  /** These weigh all open cells of a rule at once, and are plain only for very few. */
  private static final List<TechniqueId> COMBINATIONS =
      List.of(
          TechniqueId.CAGE_COMBINATION,
          TechniqueId.SUM_RANGE,
          TechniqueId.SUM_REMAINDER,
          TechniqueId.RULE_COUNT,
          TechniqueId.RULE_COMBINATION,
          TechniqueId.SUM_SPAN,
          TechniqueId.LINE_COLORING);

  private static final int MOST_OPEN_CELLS = 2;

  private final Board board;
  private final SearchBudget budget;
  private final List<PathStep> steps = new ArrayList<>();

  /** What the rules showed at the last look, and the board with that taken into account. */
  private List<Deduction> readings = List.of();

  private Board seen;

  private PlainRulePath(Puzzle puzzle, SearchBudget budget) {
    this.board = Board.of(Position.of(puzzle), true);
    this.seen = board.copy();
    this.budget = budget;
  }

  /** Returns the steps that solve a unique puzzle, or null if these moves or the budget do not. */
  static @Nullable List<PathStep> of(Puzzle puzzle, SearchBudget budget) {
    PlainRulePath path = new PlainRulePath(puzzle, budget);
    try {
      path.board.prepareRules(budget);
      while (!path.board.isFull()) {
        if (!budget.poll() || !path.move() || budget.stop() != null) {
          return null;
        }
      }
      return path.steps;
    } catch (Checkpoint.LimitReached reached) {
      return null;
    }
  }

  private boolean move() {
    Deduction single = easiestSingle(board);
    if (single != null) {
      place(single.technique(), single.rating(), single.conclusion().literals()[0]);
      return true;
    }
    if (moveByReadings()) {
      return true;
    }
    readings = plainReadings();
    seen = board.copy();
    readings.forEach(reading -> reading.conclusion().applyTo(seen));
    return moveByReadings();
  }

  private boolean moveByReadings() {
    for (int cell = 0; cell < board.cellCount(); cell++) {
      if (seen.count(cell) == 1 && board.count(cell) > 1) {
        int placement = Literal.on(cell, Bits.first(seen.candidates(cell)));
        addUsed(literal -> Literal.cell(literal) == Literal.cell(placement));
        place(TechniqueId.NAKED_SINGLE, RATING, placement);
        return true;
      }
    }
    Deduction single = easiestSingle(seen);
    if (single != null) {
      int placement = single.conclusion().literals()[0];
      Geometry geometry = board.geometry();
      int box = geometry.houseAround(Literal.cell(placement));
      addUsed(
          literal ->
              Literal.digit(literal) == Literal.digit(placement)
                  && geometry.houseAround(Literal.cell(literal)) == box);
      place(single.technique(), RATING, placement);
    }
    return single != null;
  }

  private @Nullable Deduction easiestSingle(Board on) {
    DeductionCollector collector = DeductionCollector.easiest(budget);
    Finders.of(TechniqueId.FULL_HOUSE).find(on, collector);
    if (!collector.isSatisfied()) {
      Finders.of(TechniqueId.HIDDEN_SINGLE).find(on, collector);
    }
    Deduction single = collector.first();
    return single != null && single.rating() <= RATING ? single : null;
  }

  /** None builds on another, since nothing but placements ever changes the board. */
  private List<Deduction> plainReadings() {
    List<Deduction> found = new ArrayList<>();
    for (TechniqueId technique : COMPARISONS) {
      found.addAll(simplestForms(technique));
    }
    for (TechniqueId technique : COMBINATIONS) {
      simplestForms(technique).stream()
          .filter(reading -> Rank.complexity(reading.rank()) <= MOST_OPEN_CELLS)
          .forEach(found::add);
    }
    return found;
  }

  private List<Deduction> simplestForms(TechniqueId technique) {
    DeductionCollector collector = DeductionCollector.each(budget).only(technique);
    Finders.of(technique).find(board, collector);
    return collector.all().stream().filter(it -> it.rating() == technique.rating()).toList();
  }

  private void addUsed(IntPredicate isUsed) {
    for (Deduction reading : readings) {
      int[] used =
          IntStream.of(reading.conclusion().literals())
              .filter(isUsed)
              .filter(it -> board.has(Literal.cell(it), Literal.digit(it)))
              .toArray();
      if (used.length > 0) {
        steps.add(new PathStep(reading.technique(), RATING, used));
      }
    }
  }

  private void place(TechniqueId technique, int rating, int placement) {
    steps.add(new PathStep(technique, rating, new int[] {placement}));
    board.apply(placement);
    seen.apply(placement);
  }
}
