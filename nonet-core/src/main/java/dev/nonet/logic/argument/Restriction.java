package dev.nonet.logic.argument;

import dev.nonet.logic.board.Board;
import dev.nonet.logic.evidence.CandidateSet;
import dev.nonet.logic.evidence.Conclusion;
import dev.nonet.logic.evidence.DemandArgument;
import dev.nonet.model.Bits;
import dev.nonet.model.CellSet;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * One step's worth of what a demand rules out, and why.
 *
 * @param kept the digits to which the argument confines cells, if it is better told that way
 * @param extraRating how many tenths harder it is than the simplest of its technique
 */
public record Restriction(
    Conclusion conclusion, List<CandidateSet> kept, DemandArgument argument, int extraRating) {

  /** Returns the restriction of cells to some digits, unless they have no others. */
  static @Nullable Restriction keeping(
      Board board, List<CandidateSet> kept, DemandArgument argument) {
    Conclusion conclusion = Conclusion.keeping(board, kept);
    if (conclusion.isEmpty()) {
      return null;
    }
    CellSet narrowed = conclusion.cells();
    for (CandidateSet set : kept) {
      if (narrowed.size() == 1
          && set.cells().containsAll(narrowed)
          && Bits.isSingle(set.digits())) {
        conclusion = Conclusion.placing(narrowed.first(), Bits.first(set.digits()));
      }
    }
    return new Restriction(conclusion, List.copyOf(kept), argument, 0);
  }

  /** Returns the restriction that is told by what cells lose, unless they have none of that. */
  static @Nullable Restriction removing(Conclusion conclusion, DemandArgument argument) {
    return conclusion.isEmpty() ? null : new Restriction(conclusion, List.of(), argument, 0);
  }

  /** Likewise for some digits in some cells. */
  static @Nullable Restriction removing(
      Board board, CellSet cells, long digits, DemandArgument argument) {
    return removing(Conclusion.removing(board, cells, digits), argument);
  }

  /** Returns a restriction, if there is one, with a higher rating. */
  public static @Nullable Restriction harder(@Nullable Restriction found, int tenths) {
    return found == null
        ? null
        : new Restriction(found.conclusion, found.kept, found.argument, found.extraRating + tenths);
  }

  /** Returns the same restriction by an argument that leads up to this one's. */
  Restriction within(UnaryOperator<DemandArgument> lead) {
    return new Restriction(conclusion, kept, lead.apply(argument), extraRating);
  }
}
