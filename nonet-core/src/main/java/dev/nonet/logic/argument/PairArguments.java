package dev.nonet.logic.argument;

import dev.nonet.logic.board.Board;
import dev.nonet.logic.demand.Demand;
import dev.nonet.logic.demand.Partners;
import dev.nonet.logic.evidence.CandidateSet;
import dev.nonet.logic.evidence.DemandState;
import dev.nonet.logic.evidence.GeneralArgument.SelfEvident;
import dev.nonet.logic.evidence.PairArgument.Beside;
import dev.nonet.logic.evidence.PairArgument.NoPartner;
import dev.nonet.logic.evidence.PairArgument.OnePartner;
import dev.nonet.logic.evidence.PairArgument.Rising;
import dev.nonet.model.Bits;
import dev.nonet.model.CellSet;
import dev.nonet.puzzle.constraint.Allowed;
import dev.nonet.puzzle.constraint.Constraint;
import dev.nonet.puzzle.constraint.Pair;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The arguments about all the pairs of one rule, such as the steps along a line. */
public final class PairArguments {
  private PairArguments() {}

  /** Returns the pairs of a demand as seen from each of their cells. */
  static List<Partners> pairsOf(Board board, Demand demand) {
    Set<Constraint> parts = Collections.newSetFromMap(new IdentityHashMap<>());
    parts.addAll(demand.parts());
    List<Partners> pairs = new ArrayList<>();
    for (int cell : demand.cells()) {
      pairs.addAll(board.rules().partners(cell));
    }
    pairs.removeIf(pair -> !parts.contains(pair.constraint()));
    return pairs;
  }

  /** A rule allows a cell only some digits, or has no partner at all for a digit. */
  public static @Nullable Restriction allowed(Board board, DemandState state) {
    List<CandidateSet> kept = new ArrayList<>();
    for (Constraint part : state.demand().parts()) {
      if (part instanceof Allowed one && (board.candidates(one.cell()) & ~one.mask()) != 0) {
        kept.add(CandidateSet.of(one.cell(), one.mask()));
      }
    }
    boolean isStated = !kept.isEmpty();
    long all = state.values().all();
    for (Partners pair : isStated ? List.<Partners>of() : pairsOf(board, state.demand())) {
      long fitting = pair.goingWith(all);
      if (pair.constraint() instanceof Pair
          && (board.candidates(pair.cell()) & ~fitting) != 0
          && IntStream.of(Bits.each(all & ~fitting)).allMatch(it -> pair.table()[it] == 0)) {
        kept.add(CandidateSet.of(pair.cell(), fitting));
      }
    }
    if (kept.isEmpty()) {
      return null;
    }
    CandidateSet first = CandidateSet.byDigits(kept).get(0);
    boolean isLong = state.demand().constraint().rule().cells().length > 2 * Demand.FEW;
    int most = isLong ? Demand.FEW : 2 * Demand.FEW;
    CellSet cells = CellSet.of(IntStream.of(first.cells().each()).limit(most).toArray());
    long lost = all & ~first.digits();
    return isStated
        ? Restriction.keeping(
            board, List.of(new CandidateSet(cells, first.digits())), new SelfEvident())
        : Restriction.removing(board, cells, lost, new NoPartner(lost));
  }

  /** A digit with only one partner cannot stand between two cells that see each other. */
  public static @Nullable Restriction betweenPeers(Board board, DemandState state) {
    List<Partners> pairs =
        state.open().size() > 2 * Demand.FEW ? List.of() : pairsOf(board, state.demand());
    List<CandidateSet> losses = new ArrayList<>();
    for (Partners one : pairs) {
      for (Partners other : pairs) {
        if (one.cell() == other.cell() && board.rules().peers().sees(one.other(), other.other())) {
          long lone = 0;
          for (int digit = 0; digit < board.digitCount(); digit++) {
            lone |= Bits.isSingle(one.table()[digit] | other.table()[digit]) ? Bits.of(digit) : 0;
          }
          if ((board.candidates(one.cell()) & lone) != 0) {
            losses.add(CandidateSet.of(one.cell(), lone));
          }
        }
      }
    }
    if (losses.isEmpty()) {
      return null;
    }
    CandidateSet lost = CandidateSet.byDigits(losses).get(0);
    return Restriction.removing(board, lost.cells(), lost.digits(), new OnePartner(lost.digits()));
  }

  /** The partners of a cell keep what goes with its candidates. The surest cell comes first. */
  public static @Nullable Restriction partners(Board board, DemandState state) {
    List<Partners> narrowing =
        pairsOf(board, state.demand()).stream()
            .filter(pair -> pair.constraint() instanceof Pair && lost(board, pair) != 0)
            .sorted(Comparator.comparingInt(pair -> Bits.count(board.possible(pair.cell()))))
            .toList();
    if (narrowing.isEmpty()) {
      return null;
    }
    Partners first = narrowing.get(0);
    long missing = missing(board, first);
    List<Partners> outward = narrowing.stream().filter(it -> it.cell() == first.cell()).toList();
    List<Partners> inward =
        narrowing.stream()
            .filter(it -> it.other() == first.other() && missing(board, it) == missing)
            .toList();
    long has = board.possible(first.cell());
    List<Partners> used =
        inward.size() > outward.size() && !Bits.isSingle(has) && missing != 0 ? inward : outward;
    // A cell that is settled outright is a step of its own.
    used =
        used.stream()
            .filter(it -> Bits.isSingle(it.ofAny(has)) && it.cell() == first.cell())
            .findFirst()
            .map(List::of)
            .orElse(used);
    List<CandidateSet> kept = new ArrayList<>();
    CellSet sources = CellSet.EMPTY;
    long lacked = 0;
    boolean differ = false;
    for (Partners pair : used.subList(0, Math.min(used.size(), Demand.FEW))) {
      kept.add(CandidateSet.of(pair.other(), pair.ofAny(board.possible(pair.cell()))));
      sources = sources.or(CellSet.of(pair.cell()));
      lacked |= missing(board, pair);
      differ |=
          IntStream.of(Bits.each(lost(board, pair) & board.possible(pair.cell())))
              .anyMatch(it -> Bits.has(pair.table()[it], it));
    }
    if (sources.size() == 1
        && (Bits.count(has) <= Math.max(2, Bits.count(lacked)) || lacked == 0)) {
      return Restriction.keeping(board, kept, new Beside(sources, has, true, differ));
    }
    Restriction found =
        Restriction.keeping(board, kept, new Beside(sources, lacked, false, differ));
    return found == null ? null : Restriction.removing(found.conclusion(), found.argument());
  }

  /** Returns what the other cell of a pair loses. */
  private static long lost(Board board, Partners pair) {
    return board.candidates(pair.other()) & ~pair.ofAny(board.possible(pair.cell()));
  }

  /** Returns the digits of a pair's own cell that would have prevented that. */
  private static long missing(Board board, Partners pair) {
    return pair.goingWith(lost(board, pair));
  }

  /** Where digits rise, each cell is above the least before it and below the greatest after it. */
  public static @Nullable Restriction rising(Board board, DemandState state) {
    List<Partners> pairs = pairsOf(board, state.demand());
    List<Partners> steps = pairs.stream().filter(Partners::rises).toList();
    if (steps.isEmpty()
        || 2 * steps.size() != pairs.size()
        || state.open().size() > 2 * Demand.FEW) {
      return null;
    }
    long[] above = state.digits().clone();
    long[] below = state.digits().clone();
    for (int round = 0; round < above.length; round++) {
      for (Partners step : steps) {
        int low = state.indexOf(step.cell());
        int high = state.indexOf(step.other());
        above[high] &= step.ofAny(above[low]);
        below[low] &= step.goingWith(below[high]);
      }
    }
    Set<CandidateSet> lows = new LinkedHashSet<>();
    Set<CandidateSet> highs = new LinkedHashSet<>();
    for (Partners step : steps) {
      int low = state.indexOf(step.cell());
      int high = state.indexOf(step.other());
      if (above[low] == state.digits()[low]
          && (state.digits()[high] & ~step.ofAny(above[low])) != 0) {
        lows.add(CandidateSet.of(step.cell(), above[low]));
      }
      if (below[high] == state.digits()[high]
          && (state.digits()[low] & ~step.goingWith(below[high])) != 0) {
        highs.add(CandidateSet.of(step.other(), below[high]));
      }
    }
    List<CandidateSet> kept = new ArrayList<>();
    for (int i = 0; i < above.length; i++) {
      long left = above[i] & below[i];
      long from = above[i] == state.digits()[i] ? 0 : Bits.below(Bits.first(left));
      long to = below[i] == state.digits()[i] ? -1L : Bits.below(Bits.last(left) + 1);
      kept.add(
          CandidateSet.of(
              state.demand().cells()[i],
              Bits.isSingle(left) && left != state.digits()[i] ? left : to & ~from));
    }
    return Restriction.keeping(board, kept, new Rising(List.copyOf(lows), List.copyOf(highs)));
  }
}
