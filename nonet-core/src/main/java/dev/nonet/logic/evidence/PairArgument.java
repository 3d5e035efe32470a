package dev.nonet.logic.evidence;

import dev.nonet.model.CellSet;
import java.util.List;
import java.util.Map;

/** Arguments from constraints that each join two cells. */
public sealed interface PairArgument extends DemandArgument {

  /** These digits go with no digit at all. */
  record NoPartner(long digits) implements PairArgument {}

  /**
   * The cells have only these digits, or lack them, and so their partners lose some.
   *
   * @param differ whether it matters that they see their partners
   */
  record Beside(CellSet cells, long digits, boolean has, boolean differ) implements PairArgument {}

  /** The others see each other, and some digits of the cell each leave them too few partners. */
  record TooFewPartners(int cell, CellSet others, Map<Integer, Long> partners)
      implements PairArgument {}

  /** Counting up from the least digits of some cells, and down from the greatest of others. */
  record Rising(List<CandidateSet> lows, List<CandidateSet> highs) implements PairArgument {}

  /**
   * The cells of a color hold digits of one kind, and each color has another kind.
   *
   * @param lacking cells that cannot all hold digits of a kind
   */
  record Coloring(DigitKinds kinds, List<CellSet> colors, List<CandidateSet> lacking)
      implements PairArgument {}

  /** These digits each go with only one, and cells that lose them have two partners that differ. */
  record OnePartner(long digits) implements PairArgument {}
}
