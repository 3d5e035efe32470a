package dev.nonet.logic.argument;

import dev.nonet.logic.board.Board;
import dev.nonet.logic.demand.Demand;
import dev.nonet.logic.evidence.CandidateSet;
import dev.nonet.logic.evidence.DemandArgument;
import dev.nonet.logic.evidence.DemandState;
import dev.nonet.logic.evidence.GeneralArgument.NoWayWith;
import dev.nonet.logic.evidence.GeneralArgument.SelfEvident;
import dev.nonet.logic.evidence.SumArgument.OutOfReach;
import dev.nonet.puzzle.constraint.Constraint;
import dev.nonet.puzzle.constraint.Line;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What is said where the ways to meet a demand are too many to list: that none has a candidate. */
public final class FallbackArguments {
  /** Finds whatever one constraint rules out, by the plainest argument that there is. */
  public static final Arguer ANY =
      ((Arguer) CountsAreasAndChoices::argue)
          .or(PairArguments::allowed)
          .or(PairArguments::partners)
          .or(
              (board, state) ->
                  state.demand().isSum() ? SumArguments.ANY.argue(board, state) : null)
          .or(ListArguments::byFillings)
          .or(FallbackArguments::cellByCell);

  private FallbackArguments() {}

  /** Some digits do not suit a place on a line, whatever the other cells hold. */
  public static @Nullable Restriction byPlace(Board board, DemandState state) {
    Constraint constraint = state.demand().constraint();
    boolean hasOwnArguments =
        List.of("sandwich", "x-sum", "skyscraper", "between").contains(constraint.rule().id());
    if (!(constraint instanceof Line)
        || hasOwnArguments
        || constraint.cells().length > Demand.FEW) {
      return null;
    }
    long[] any = new long[constraint.cells().length];
    Arrays.fill(any, state.values().all());
    long[] supported = board.rules().supported(state.demand(), any);
    List<CandidateSet> kept = new ArrayList<>();
    for (int i = 0; i < any.length; i++) {
      kept.add(CandidateSet.of(constraint.cells()[i], supported[i]));
    }
    return Restriction.keeping(board, kept, new SelfEvident());
  }

  /** Says only that the demand cannot be met with what its first narrowed cell loses. */
  private static @Nullable Restriction cellByCell(Board board, DemandState state) {
    List<CandidateSet> losses = state.losses(board.rules());
    if (losses.isEmpty()) {
      return null;
    }
    CandidateSet lost = losses.get(0);
    boolean isPlainSum = state.demand().isSum() && state.openSum().isPlain();
    DemandArgument argument = isPlainSum ? new OutOfReach(lost) : new NoWayWith(lost);
    boolean isAlone = state.demand().cells().length == 1;
    return Restriction.removing(
        board, lost.cells(), lost.digits(), isAlone ? new SelfEvident() : argument);
  }
}
