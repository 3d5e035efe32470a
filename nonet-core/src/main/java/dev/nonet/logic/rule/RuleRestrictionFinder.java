package dev.nonet.logic.rule;

import dev.nonet.logic.board.Bits;
import dev.nonet.logic.board.Board;
import dev.nonet.logic.board.CellSet;
import dev.nonet.logic.board.Demand;
import dev.nonet.logic.board.RuleBook;
import dev.nonet.logic.evidence.Deduction;
import dev.nonet.logic.evidence.DeductionCollector;
import dev.nonet.logic.evidence.Finder;
import dev.nonet.logic.evidence.Grounds;
import dev.nonet.logic.evidence.Part.Role;
import dev.nonet.logic.evidence.TechniqueId;
import dev.nonet.puzzle.constraint.Pair;

/** A candidate goes if one rule, or one sum of innies or outies, cannot be kept with it. */
public record RuleRestrictionFinder(TechniqueId technique) implements Finder {
  /**
   * More open cells than this are too many to add up in the head, unless they are a combination.
   */
  private static final int MAX_LOOSE_CELLS = 4;

  @Override
  public void find(Board board, DeductionCollector collector) {
    RuleBook book = board.rules();
    for (Demand demand : book.demands()) {
      if (demand.isLeftover() != (technique == TechniqueId.INNIES_AND_OUTIES)) {
        continue;
      }
      CellSet open = CellSet.of(demand.cells()).where(board::isOpen);
      if (!open.isEmpty()
          && techniqueOf(book, demand, open) == technique
          && isManageable(book, demand, open)
          && collector.mayContinue()) {
        collector.add(
            restrict(board, new Grounds.Unmet(book, demand, board.digits(demand.cells()), open)));
      }
    }
  }

  private static TechniqueId techniqueOf(RuleBook book, Demand demand, CellSet open) {
    if (demand.isLeftover()) {
      return TechniqueId.INNIES_AND_OUTIES;
    }
    return Demand.isPlainSum(demand.constraint()) && book.allDiffer(open.each())
        ? TechniqueId.CAGE_COMBINATION
        : TechniqueId.RULE_RESTRICTION;
  }

  static boolean isManageable(RuleBook book, Demand demand, CellSet open) {
    return !demand.isLeftover()
        || open.size() <= MAX_LOOSE_CELLS
        || (Demand.isPlainSum(demand.constraint()) && book.allDiffer(open.each()));
  }

  private Deduction restrict(Board board, Grounds.Unmet grounds) {
    Demand demand = grounds.demand();
    CellSet open = grounds.open();
    int[] cells = demand.cells();
    long[] supported = board.rules().supported(demand, grounds.digits());
    Deduction step =
        Deduction.by(technique)
            .on(grounds)
            .with(Role.PATTERN, CellSet.of(cells), -1L)
            .sized(open.size());
    demand.houses().forEach(step::in);
    // The sentence for a pair argues from one cell to the other.
    boolean oneWay = demand.constraint() instanceof Pair;
    for (int i = 0; i < cells.length && !(oneWay && step.isProductive()); i++) {
      if (open.contains(cells[i]) && supported[i] != grounds.digits()[i]) {
        if (open.size() == 1 && Bits.count(supported[i]) == 1) {
          return step.placing(cells[i], Bits.first(supported[i]));
        }
        step.removing(board, CellSet.of(cells[i]), ~supported[i]);
      }
    }
    return step;
  }
}
