package dev.nonet.logic.pattern;

import dev.nonet.logic.board.Board;
import dev.nonet.logic.evidence.BasicEvidence.HiddenSingle;
import dev.nonet.logic.evidence.Conclusion;
import dev.nonet.logic.evidence.DeductionCollector;
import dev.nonet.logic.evidence.Finder;
import dev.nonet.logic.evidence.Rank;
import dev.nonet.logic.evidence.TechniqueId;
import dev.nonet.model.Bits;
import dev.nonet.model.Geometry;

/** A digit that fits in only one cell of a house goes there. */
public final class HiddenSingleFinder implements Finder {
  /** One in a box is easier to see, and has the technique's own rating. */
  private static final long IN_A_BOX = Rank.of(TechniqueId.HIDDEN_SINGLE.rating(), 0, 0);

  private static final long OUTSIDE_A_BOX = Rank.of(15, 0, 0);

  @Override
  public void find(Board board, DeductionCollector collector) {
    Geometry geometry = board.geometry();
    for (int house = 0; house < geometry.houseCount(); house++) {
      for (int digit = 0; digit < board.digitCount(); digit++) {
        long places = board.places(house, digit);
        if (Bits.count(places) == 1) {
          int cell = geometry.cell(house, Bits.first(places));
          collector.add(
              TechniqueId.HIDDEN_SINGLE,
              geometry.isBox(house) ? IN_A_BOX : OUTSIDE_A_BOX,
              Conclusion.placing(cell, digit),
              new HiddenSingle(house, cell, digit));
          if (collector.isSatisfied()) {
            return;
          }
        }
      }
    }
  }
}
