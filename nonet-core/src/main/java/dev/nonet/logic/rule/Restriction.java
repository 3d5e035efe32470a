package dev.nonet.logic.rule;

import dev.nonet.logic.board.Board;
import dev.nonet.logic.board.Demand;
import dev.nonet.logic.board.Tally;
import dev.nonet.logic.evidence.CandidateSet;
import dev.nonet.logic.evidence.Conclusion;
import dev.nonet.logic.evidence.DemandArgument;
import dev.nonet.logic.evidence.DemandArgument.Bridge;
import dev.nonet.logic.evidence.DemandArgument.CutOff;
import dev.nonet.logic.evidence.DemandArgument.OnlyOption;
import dev.nonet.logic.evidence.DemandArgument.OptionsLeft;
import dev.nonet.logic.evidence.DemandArgument.QuotaUsedUp;
import dev.nonet.logic.evidence.DemandArgument.StillOwed;
import dev.nonet.logic.evidence.DemandState;
import dev.nonet.model.Bits;
import dev.nonet.model.CellSet;
import dev.nonet.puzzle.Shape;
import dev.nonet.puzzle.constraint.AnyOf;
import dev.nonet.puzzle.constraint.Connected;
import dev.nonet.puzzle.constraint.Constraint;
import dev.nonet.puzzle.constraint.Counts;
import dev.nonet.puzzle.constraint.Counts.Quota;
import dev.nonet.puzzle.constraint.Pair;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One step's worth of what a demand rules out, and why. Quotas, areas and choices have arguments of
 * their own, each of which accounts for only part of that.
 */
record Restriction(Conclusion conclusion, Supplier<DemandArgument> argument) {
  /** Returns the plainest restriction by a demand, if it rules anything out. */
  static Optional<Restriction> of(Board board, DemandState state) {
    List<CandidateSet> losses = state.losses(board.rules());
    if (losses.isEmpty()) {
      return Optional.empty();
    }
    Search search = new Search(board, state, losses);
    Constraint constraint = state.demand().constraint();
    Restriction own = null;
    // A quadruple is so small that its ways say more than its counts.
    if (constraint instanceof Counts counts && !counts.rule().id().equals("quad")) {
      own = search.byCounting(new Tally(counts, state.digits()));
    } else if (constraint instanceof Connected area) {
      own = search.byArea(area);
    } else if (constraint instanceof AnyOf choice && state.demand().hasNamedOptions()) {
      own = search.byOptions(choice);
    }
    return Optional.of(own != null ? own : search.byTheWays());
  }

  /** Takes all that the demand rules out, cell by cell. */
  private record Search(Board board, DemandState state, List<CandidateSet> losses) {
    Restriction byTheWays() {
      CandidateSet first = losses.get(0);
      long left = board.candidates(first.cells()) & ~first.digits();
      // The argument for a pair goes from one cell to the other, so a step narrows only one.
      int cells = state.demand().constraint() instanceof Pair ? 1 : state.demand().mostCellsNamed();
      Conclusion conclusion =
          state.open().size() == 1 && Bits.isSingle(left)
              ? Conclusion.placing(first.cells().first(), Bits.first(left))
              : losses.stream()
                  .limit(cells)
                  .map(lost -> Conclusion.removing(board, lost.cells(), lost.digits()))
                  .reduce(Conclusion.NONE, Conclusion::and);
      ArgumentSearch search = new ArgumentSearch(board, state);
      return new Restriction(conclusion, () -> search.whyRestricted(conclusion));
    }

    @Nullable Restriction byCounting(Tally tally) {
      for (Quota quota : tally.counts().quotas()) {
        CellSet others = losing(tally.undecided(List.of(quota)), quota.mask());
        if (tally.room(quota) == 0 && !others.isEmpty()) {
          return removing(others, quota.mask(), new QuotaUsedUp(quota, tally.certain(quota)));
        }
      }
      for (List<Quota> debt : tally.debts()) {
        CellSet payers = tally.undecided(debt);
        CellSet narrowed = losing(payers, ~Tally.digitsOf(debt));
        if (tally.spare(debt) == 0 && !narrowed.isEmpty()) {
          CellSet counted = debt.stream().map(tally::certain).reduce(CellSet.EMPTY, CellSet::or);
          List<Quota> owed =
              debt.stream().map(it -> new Quota(it.mask(), tally.owed(it), it.most())).toList();
          return removing(narrowed, ~Tally.digitsOf(debt), new StillOwed(owed, counted, payers));
        }
      }
      return null;
    }

    Restriction byArea(Connected area) {
      CellSet inside =
          CellSet.of(area.cells()).where(it -> (board.possible(it) & ~area.mask()) == 0);
      CellSet cutOff = losing(state.open(), area.mask());
      if (!cutOff.isEmpty()) {
        return removing(cutOff, area.mask(), new CutOff(nearest(inside, cutOff.first()), cutOff));
      }
      // Close the bridge, and see which cells are then cut off from one that is inside.
      int bridge = losses.get(0).cells().first();
      int from = nearest(inside, bridge);
      int[] cells = area.cells();
      long[] closed = new long[cells.length];
      Arrays.setAll(closed, i -> state.digits()[i] | ~area.mask());
      closed[Arrays.binarySearch(cells, bridge)] = ~area.mask();
      closed[Arrays.binarySearch(cells, from)] = area.mask();
      long[] reached = board.rules().supported(state.demand(), closed);
      CellSet beyond =
          inside.where(it -> (reached[Arrays.binarySearch(cells, it)] & area.mask()) == 0);
      return removing(
          CellSet.of(bridge), ~area.mask(), new Bridge(from, bridge, nearest(beyond, bridge)));
    }

    private int nearest(CellSet among, int cell) {
      Shape shape = board.geometry().layout().shape();
      ToIntFunction<Integer> distance =
          other ->
              Math.abs(shape.rowOf(other) - shape.rowOf(cell))
                  + Math.abs(shape.columnOf(other) - shape.columnOf(cell));
      return IntStream.of(among.each())
          .boxed()
          .min(Comparator.comparingInt(distance))
          .orElseThrow();
    }

    @Nullable Restriction byOptions(AnyOf choice) {
      long lost = losses.get(0).digits();
      CellSet cells =
          first(
              losses.stream()
                  .filter(loss -> loss.digits() == lost)
                  .map(CandidateSet::cells)
                  .reduce(CellSet.EMPTY, CellSet::or));
      List<long[]> outcomes = board.rules().byOption(choice, state.digits());
      List<OptionsLeft.Option> options = new ArrayList<>();
      for (int option = 0; option < outcomes.size(); option++) {
        long left = 0;
        for (int cell : cells.each()) {
          left |= outcomes.get(option)[Arrays.binarySearch(choice.cells(), cell)];
        }
        if (left != 0) {
          options.add(new OptionsLeft.Option(option, left));
        }
      }
      return options.size() == 1
          ? withinOption(choice, options.get(0).index())
          : removing(cells, lost, new OptionsLeft(List.copyOf(options), cells));
    }

    private @Nullable Restriction withinOption(AnyOf choice, int option) {
      for (Constraint part : choice.options().get(option)) {
        CellSet open = CellSet.of(part.cells()).where(board::isOpen);
        DemandState inner = DemandState.of(board, Demand.stated(part), open);
        Restriction found = of(board, inner).orElse(null);
        if (found != null) {
          return new Restriction(
              found.conclusion, () -> new OnlyOption(option, inner, found.argument.get()));
        }
      }
      return null;
    }

    /** Returns the first few of the cells from which the demand takes any of these digits. */
    private CellSet losing(CellSet among, long digits) {
      return first(
          losses.stream()
              .filter(loss -> (loss.digits() & digits) != 0 && among.containsAll(loss.cells()))
              .map(CandidateSet::cells)
              .reduce(CellSet.EMPTY, CellSet::or));
    }

    private CellSet first(CellSet cells) {
      return CellSet.of(
          IntStream.of(cells.each()).limit(state.demand().mostCellsNamed()).toArray());
    }

    private Restriction removing(CellSet cells, long digits, DemandArgument argument) {
      return new Restriction(Conclusion.removing(board, cells, digits), () -> argument);
    }
  }
}
