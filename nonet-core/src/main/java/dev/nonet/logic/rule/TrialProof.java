package dev.nonet.logic.rule;

import dev.nonet.logic.argument.SumArguments;
import dev.nonet.logic.board.Board;
import dev.nonet.logic.evidence.Consequence;
import dev.nonet.logic.evidence.Consequence.ByDemand;
import dev.nonet.logic.evidence.Consequence.ByHiddenSingle;
import dev.nonet.logic.evidence.Consequence.ByLocked;
import dev.nonet.logic.evidence.Consequence.ByPeer;
import dev.nonet.logic.evidence.Consequence.Clash;
import dev.nonet.logic.evidence.Consequence.Narrowing;
import dev.nonet.logic.evidence.Consequence.NoPlaceLeft;
import dev.nonet.logic.evidence.DemandState;
import dev.nonet.logic.evidence.RuleEvidence.RuleContradiction;
import dev.nonet.model.Bits;
import dev.nonet.model.CellSet;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Walks back from the end of a trial, and keeps only the losses on which that depends. */
final class TrialProof {
  private final Board board;
  private final List<List<WayTable>> cluesOn;
  private final int cell;
  private final long supposed;
  private final List<Narrowing> trail;

  /** The losses that the consequences kept so far depend on, and those of the present one alone. */
  private final long[] wanted;

  private Map<Integer, Long> causes = new TreeMap<>();

  TrialProof(
      Board board, List<List<WayTable>> cluesOn, int cell, long supposed, List<Narrowing> trail) {
    this.board = board;
    this.cluesOn = cluesOn;
    this.cell = cell;
    this.supposed = supposed;
    this.trail = trail;
    wanted = new long[board.cellCount()];
  }

  RuleContradiction leadingTo(Consequence impossible) {
    Deque<Map<Integer, Long>> allCauses = new ArrayDeque<>();
    Consequence end = explained(impossible);
    allCauses.push(causes);
    List<Narrowing> kept = new ArrayList<>();
    for (int at = trail.size() - 1; at >= 0; at--) {
      Narrowing earlier = trail.get(at);
      if ((wanted[earlier.cell()] & earlier.lost()) != 0) {
        causes = new TreeMap<>();
        kept.add(0, (Narrowing) explained(earlier));
        allCauses.push(causes);
      }
    }
    List<List<Integer>> indexes = new ArrayList<>();
    for (Map<Integer, Long> losses : allCauses) {
      indexes.add(
          IntStream.range(-1, indexes.size())
              .filter(
                  i ->
                      i < 0
                          ? losses.containsKey(cell)
                          : (losses.getOrDefault(kept.get(i).cell(), 0L) & kept.get(i).lost()) != 0)
              .boxed()
              .toList());
    }
    return new RuleContradiction(cell, supposed, settled(kept), end, List.copyOf(indexes));
  }

  /** With some losses left out, a cell keeps more than it did in the trial. */
  private List<Narrowing> settled(List<Narrowing> kept) {
    long[] digits = board.candidatesByCell();
    digits[cell] = supposed;
    List<Narrowing> settled = new ArrayList<>();
    for (Narrowing it : kept) {
      digits[it.cell()] &= it instanceof ByHiddenSingle ? it.left() : ~it.lost();
      long left = digits[it.cell()];
      if (it instanceof ByPeer by) {
        settled.add(new ByPeer(by.cell(), by.lost(), left, by.peer()));
      } else if (it instanceof ByDemand by) {
        settled.add(new ByDemand(by.cell(), by.lost(), left, by.clue()));
      } else if (it instanceof ByLocked by) {
        settled.add(new ByLocked(by.cell(), by.lost(), left, by.places(), by.house(), by.clue()));
      } else {
        settled.add(it);
      }
    }
    return List.copyOf(settled);
  }

  private void want(int where, long losses) {
    if ((losses & board.candidates(where)) != 0) {
      wanted[where] |= losses;
      causes.merge(where, losses, (a, b) -> a | b);
    }
  }

  private void wantAll(CellSet cells, long losses) {
    for (int where : cells.each()) {
      want(where, losses);
    }
  }

  /** Notes the losses on which a consequence depends, and returns it with no others in its clue. */
  private Consequence explained(Consequence consequence) {
    if (consequence instanceof ByDemand narrowing) {
      return byFewestLosses(narrowing);
    } else if (consequence instanceof Clash clash) {
      return byFewestLosses(clash);
    } else if (consequence instanceof NoPlaceLeft house) {
      wantAll(house.places(), Bits.of(house.digit()));
    } else if (consequence instanceof ByHiddenSingle single) {
      wantAll(
          board.geometry().cells(single.house()).minus(CellSet.of(single.cell())), single.left());
    } else if (consequence instanceof ByPeer narrowing) {
      want(narrowing.peer(), ~narrowing.lost());
    } else if (consequence instanceof ByLocked lock) {
      DemandState clue = lock.clue();
      CellSet cells = clue == null ? board.geometry().cells(lock.house()) : clue.open();
      wantAll(cells.minus(lock.places()), lock.lost());
      if (clue != null) {
        loosened(clue, supported -> tableOf(clue).needs(Bits.first(lock.lost())));
      }
    }
    if (consequence instanceof Narrowing emptied && emptied.left() == 0) {
      want(emptied.cell(), ~emptied.lost());
    }
    return consequence;
  }

  private ByDemand byFewestLosses(ByDemand narrowing) {
    long lost = narrowing.lost() & wanted[narrowing.cell()];
    int index = narrowing.clue().indexOf(narrowing.cell());
    DemandState state = loosened(narrowing.clue(), supported -> (supported[index] & lost) == 0);
    long allLost = narrowing.lost() & ~tableOf(state).supported(state.digits())[index];
    return new ByDemand(narrowing.cell(), allLost, narrowing.left(), state);
  }

  private Clash byFewestLosses(Clash clash) {
    DemandState state = loosened(clash.clue(), supported -> supported[0] == 0);
    return new Clash(
        state,
        state.open().where(it -> state.digitsOf(it) != board.candidates(it)),
        state.demand().isSum() ? SumArguments.outOfRange(board, state) : null);
  }

  /** Gives each cell its candidates back if the demand does as much without their loss. */
  private DemandState loosened(DemandState state, Predicate<long[]> stillShows) {
    int[] cells = state.demand().cells();
    long[] digits = state.digits();
    for (int narrowed :
        state.open().where(it -> state.digitsOf(it) != board.candidates(it)).each()) {
      long[] before = digits;
      long[] looser = new long[cells.length];
      Arrays.setAll(looser, i -> cells[i] == narrowed ? board.candidates(narrowed) : before[i]);
      if (stillShows.test(tableOf(state).supported(looser))) {
        digits = looser;
      } else {
        want(narrowed, ~state.digitsOf(narrowed));
      }
    }
    return new DemandState(state.demand(), digits, state.open(), state.values());
  }

  private WayTable tableOf(DemandState clue) {
    return cluesOn.get(clue.open().first()).stream()
        .filter(it -> it.state().demand().equals(clue.demand()))
        .findFirst()
        .orElseThrow();
  }
}
