package dev.nonet.logic.chain;

import dev.nonet.logic.evidence.Chain;
import dev.nonet.logic.evidence.Inference;
import dev.nonet.logic.evidence.Inference.InSet;

/** Which strong links a chain may use. A strong link says: if this is false, that is true. */
public enum LinkTypes {
  /** The two places of a digit in a house. The chain keeps to that digit. */
  X(true, false, false, false),
  /** The two candidates of a cell. */
  Y(false, true, false, false),
  /** As {@link #Y}, through cells that all have the same two candidates. */
  SAME_PAIR(false, true, false, false),
  /** Both {@link #X} and {@link #Y}. */
  MIXED(true, true, false, false),
  /** As {@link #X}, where a place may be several cells in which two houses cross. */
  GROUPED_X(true, false, true, false),
  /** Both {@link #GROUPED_X} and {@link #Y}. */
  GROUPED(true, true, true, false),
  /** Two digits of an almost locked set, be it a single cell. */
  SETS(false, true, false, true),
  /** Every kind. */
  ALL(true, true, true, true);

  final boolean inHouses;
  final boolean inCells;
  final boolean withGroups;
  final boolean inSets;

  LinkTypes(boolean inHouses, boolean inCells, boolean withGroups, boolean inSets) {
    this.inHouses = inHouses;
    this.inCells = inCells;
    this.withGroups = withGroups;
    this.inSets = inSets;
  }

  /** Among chains that are equally hard, the scale prefers X to Y, and Y to a mixture. */
  int tieBreak() {
    return (inCells ? 1 : 0) + (inCells && inHouses ? 1 : 0);
  }

  /**
   * Returns whether a chain uses a set or a group, where these links allow one. If not, it belongs
   * to a simpler technique.
   */
  boolean areNeededBy(Chain chain) {
    if (!inSets && !withGroups) {
      return true;
    }
    for (Inference claim : chain.claims()) {
      if (inSets ? claim.reason() instanceof InSet : claim.cells().size() > 1) {
        return true;
      }
    }
    return false;
  }
}
