package dev.nonet.logic.argument;

import dev.nonet.logic.board.Board;
import dev.nonet.logic.evidence.CandidateSet;
import dev.nonet.logic.evidence.Conclusion;
import dev.nonet.logic.evidence.DemandState;
import dev.nonet.logic.evidence.GeneralArgument.DigitsLeft;
import dev.nonet.logic.evidence.GeneralArgument.SelfEvident;
import dev.nonet.logic.evidence.SumArgument.OutOfReach;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What is said where the ways to meet a demand are too many to list: what all have in common. */
public final class Fallback {
  /** Finds whatever one constraint rules out, by the plainest argument that there is. */
  public static final Arguer ANY =
      ((Arguer) CountsAreasAndChoices::argue)
          .or(PairArguments::allowed)
          .or(PairArguments::partners)
          .or((board, state) -> state.demand().isSum() ? SumArguments.ANY.argue(board, state) : null)
          .or(Listings::byFillings)
          .or(Fallback::cellByCell);

  private static final int MOST_CELLS = 3;

  private Fallback() {}

  /** What a few cells lose to a sum, or keep under any other demand. */
  private static @Nullable Restriction cellByCell(Board board, DemandState state) {
    List<CandidateSet> lost = state.losses(board.rules()).stream().distinct().limit(MOST_CELLS).toList();
    if (lost.isEmpty()) {
      return null;
    }
    List<CandidateSet> kept = new ArrayList<>();
    Conclusion conclusion = Conclusion.NONE;
    for (CandidateSet loss : lost) {
      kept.add(new CandidateSet(loss.cells(), board.candidates(loss.cells()) & ~loss.digits()));
      conclusion = conclusion.and(Conclusion.removing(board, loss.cells(), loss.digits()));
    }
    if (state.demand().cells().length == 1) {
      return Restriction.removing(conclusion, new SelfEvident());
    }
    boolean isPlain = state.demand().isSum() && state.openSum().isPlain();
    return Restriction.removing(conclusion, isPlain ? new OutOfReach(lost) : new DigitsLeft(List.copyOf(kept)));
  }

}
