package dev.nonet.logic.argument;

import dev.nonet.logic.board.Board;
import dev.nonet.logic.demand.Demand;
import dev.nonet.logic.demand.QuotaCount;
import dev.nonet.logic.evidence.CandidateSet;
import dev.nonet.logic.evidence.DemandState;
import dev.nonet.logic.evidence.GeneralArgument.Bridge;
import dev.nonet.logic.evidence.GeneralArgument.CutOff;
import dev.nonet.logic.evidence.GeneralArgument.OnlyOption;
import dev.nonet.logic.evidence.GeneralArgument.OptionsLeft;
import dev.nonet.logic.evidence.GeneralArgument.QuotaUsedUp;
import dev.nonet.logic.evidence.GeneralArgument.StillMissing;
import dev.nonet.model.CellSet;
import dev.nonet.puzzle.Shape;
import dev.nonet.puzzle.constraint.AnyOf;
import dev.nonet.puzzle.constraint.Connected;
import dev.nonet.puzzle.constraint.Constraint;
import dev.nonet.puzzle.constraint.Counts;
import dev.nonet.puzzle.constraint.Counts.Quota;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The arguments for quotas, connected areas and choices between options.
 *
 * @param losses all that the demand rules out, cell by cell
 */
public record CountsAreasAndChoices(Board board, DemandState state, List<CandidateSet> losses) {

  /** Takes a demand of one constraint of any kind. */
  public static @Nullable Restriction argue(Board board, DemandState state) {
    Constraint constraint = state.demand().constraint();
    boolean applies =
        constraint instanceof Counts
            || constraint instanceof Connected
            || state.demand().hasNamedOptions();
    List<CandidateSet> losses = applies ? state.losses(board.rules()) : List.of();
    if (losses.isEmpty()) {
      return null;
    }
    CountsAreasAndChoices search = new CountsAreasAndChoices(board, state, losses);
    if (constraint instanceof Counts counts) {
      return search.byCounting(new QuotaCount(counts, state.digits()));
    }
    return constraint instanceof Connected area
        ? search.byArea(area)
        : search.byOptions((AnyOf) constraint);
  }

  private @Nullable Restriction byCounting(QuotaCount count) {
    for (Quota quota : count.counts().quotas()) {
      CellSet others = losing(count.undecided(List.of(quota)), quota.mask());
      if (count.room(quota) == 0 && !others.isEmpty()) {
        return Restriction.removing(
            board, others, quota.mask(), new QuotaUsedUp(quota, count.certain(quota)));
      }
    }
    for (List<Quota> shortfall : count.shortfalls()) {
      CellSet suppliers = count.undecided(shortfall);
      CellSet narrowed = losing(suppliers, ~QuotaCount.digitsOf(shortfall));
      if (count.spare(shortfall) == 0 && !narrowed.isEmpty()) {
        CellSet counted = shortfall.stream().map(count::certain).reduce(CellSet.EMPTY, CellSet::or);
        List<Quota> missing =
            shortfall.stream()
                .map(it -> new Quota(it.mask(), count.missing(it), it.most()))
                .toList();
        return Restriction.removing(
            board,
            narrowed,
            ~QuotaCount.digitsOf(shortfall),
            new StillMissing(missing, counted, suppliers));
      }
    }
    return null;
  }

  private @Nullable Restriction byArea(Connected area) {
    CellSet inside = CellSet.of(area.cells()).where(it -> (board.possible(it) & ~area.mask()) == 0);
    CellSet cutOff = losing(state.open(), area.mask());
    if (!cutOff.isEmpty()) {
      return Restriction.removing(
          board, cutOff, area.mask(), new CutOff(nearest(inside, cutOff.first()), cutOff));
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
    return Restriction.removing(
        board, CellSet.of(bridge), ~area.mask(), new Bridge(from, bridge, nearest(beyond, bridge)));
  }

  private int nearest(CellSet among, int cell) {
    Shape shape = board.geometry().layout().shape();
    ToIntFunction<Integer> distance =
        other ->
            Math.abs(shape.rowOf(other) - shape.rowOf(cell))
                + Math.abs(shape.columnOf(other) - shape.columnOf(cell));
    return IntStream.of(among.each()).boxed().min(Comparator.comparingInt(distance)).orElseThrow();
  }

  private @Nullable Restriction byOptions(AnyOf choice) {
    long lost = losses.get(0).digits();
    CellSet cells = first(CandidateSet.byDigits(losses).get(0).cells());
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
        : Restriction.removing(board, cells, lost, new OptionsLeft(List.copyOf(options), cells));
  }

  private @Nullable Restriction withinOption(AnyOf choice, int option) {
    for (Constraint part : choice.options().get(option)) {
      DemandState inner = DemandState.of(board, Demand.stated(part));
      Restriction found = inner.open().isEmpty() ? null : FallbackArguments.ANY.argue(board, inner);
      if (found != null) {
        return found.within(argument -> new OnlyOption(option, inner, argument));
      }
    }
    return null;
  }

  /** Returns the first few of the cells from which the demand takes any of these digits. */
  private CellSet losing(CellSet among, long digits) {
    return first(
        CandidateSet.cellsOf(losses.stream().filter(loss -> (loss.digits() & digits) != 0).toList())
            .and(among));
  }

  private CellSet first(CellSet cells) {
    return CellSet.of(IntStream.of(cells.each()).limit(state.demand().mostCellsNamed()).toArray());
  }
}
