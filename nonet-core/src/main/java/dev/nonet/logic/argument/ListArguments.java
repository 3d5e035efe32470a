package dev.nonet.logic.argument;

import dev.nonet.logic.board.Board;
import dev.nonet.logic.board.Matching;
import dev.nonet.logic.evidence.CandidateSet;
import dev.nonet.logic.evidence.Conclusion;
import dev.nonet.logic.evidence.DemandArgument;
import dev.nonet.logic.evidence.DemandState;
import dev.nonet.logic.evidence.GeneralArgument.DigitSets;
import dev.nonet.logic.evidence.GeneralArgument.Fillings;
import dev.nonet.logic.evidence.OpenSum;
import dev.nonet.model.Bits;
import dev.nonet.model.CellSet;
import dev.nonet.model.Peers;
import dev.nonet.puzzle.constraint.ValueSets;
import dev.nonet.puzzle.dimensions.ValueRange;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** The arguments that list all ways to meet a demand, as sets of digits or cell by cell. */
public final class ListArguments {
  /** A longer list is no help in checking a step. */
  public static final int MOST_LISTED = 8;

  /** Sets of digits if they will do, and otherwise the ways cell by cell. */
  public static final Arguer ANY = ((Arguer) ListArguments::bySets).or(ListArguments::byFillings);

  /** The ways are not looked for if the open cells' candidates combine in more. */
  private static final double MOST_COMBINATIONS = 1e6;

  private static final int MOST_DIGITS_AT_A_GLANCE = 18;
  private static final int MOST_SETS_TRIED = 2000;

  private ListArguments() {}

  /** A group of cells loses the digits that are in none of its sets. */
  public static @Nullable Restriction bySets(Board board, DemandState state) {
    DigitSets sets = sets(board, state);
    if (sets == null || state.open().size() < 2) {
      return null;
    }
    Conclusion conclusion = Conclusion.NONE;
    for (int group = 0; group < sets.groups().size(); group++) {
      long held = 0;
      for (List<Long> choice : sets.choices()) {
        held |= choice.get(group);
      }
      conclusion = conclusion.and(Conclusion.removing(board, sets.groups().get(group), ~held));
    }
    return Restriction.harder(
        Restriction.removing(conclusion, sets), sets.groups().size() - 1 + extraRating(sets));
  }

  /** A cell loses the digits that it has in none of the ways. */
  public static @Nullable Restriction byFillings(Board board, DemandState state) {
    Fillings fillings = fillings(state, ways(board, state));
    return fillings == null
        ? null
        : Restriction.harder(
            Restriction.keeping(board, kept(fillings), fillings), 3 + extraRating(fillings));
  }

  /** Returns by how many tenths a step is harder for the length of its list, if it has one. */
  public static int extraRating(DemandArgument argument) {
    int digits = 0;
    if (argument instanceof Fillings fillings) {
      digits = fillings.ways().size() * fillings.cells().size();
    } else if (argument instanceof DigitSets sets && !sets.byRuleAlone()) {
      digits = sets.choices().size() * sets.groups().stream().mapToInt(CellSet::size).sum();
    }
    return digits <= MOST_DIGITS_AT_A_GLANCE ? 0 : digits;
  }

  /** Returns what the ways have in each cell. */
  public static List<CandidateSet> kept(Fillings fillings) {
    List<CandidateSet> kept = new ArrayList<>();
    for (int i = 0; i < fillings.cells().size(); i++) {
      long held = 0;
      for (List<Integer> way : fillings.ways()) {
        held |= Bits.of(way.get(i));
      }
      kept.add(CandidateSet.of(fillings.cells().get(i), held));
    }
    return kept;
  }

  /** Returns the ways to fill all cells of a demand, or none if they are too many to count. */
  public static List<int[]> ways(Board board, DemandState state) {
    double combinations = 1;
    for (long digits : state.digits()) {
      combinations *= Bits.count(digits);
    }
    return combinations > MOST_COMBINATIONS || state.open().size() > state.demand().mostCellsNamed()
        ? List.of()
        : board.rules().ways(state.demand(), state.digits());
  }

  /** Returns what some ways put in the open cells, unless they are none or too many to list. */
  public static @Nullable Fillings fillings(DemandState state, List<int[]> ways) {
    if (ways.isEmpty() || ways.size() > MOST_LISTED) {
      return null;
    }
    List<Integer> cells =
        IntStream.of(state.demand().cells())
            .distinct()
            .filter(state.open()::contains)
            .boxed()
            .toList();
    return new Fillings(
        cells,
        ways.stream()
            .map(way -> cells.stream().map(it -> way[state.indexOf(it)]).toList())
            .toList());
  }

  /** Returns the sets of digits that the open cells can hold, unless they are too many to list. */
  static @Nullable DigitSets sets(Board board, DemandState state) {
    Peers peers = board.rules().peers();
    List<CellSet> groups =
        state.demand().isSum() ? state.openSum().groups(peers) : List.of(state.open());
    if (groups.size() == 1) {
      List<Long> sets =
          peers.allDiffer(state.open().each()) ? setsIn(board, state, state.open()) : List.of();
      if (sets.isEmpty() || sets.size() > MOST_LISTED) {
        return null;
      }
      List<Long> anywhere = setsOfRule(state, state.values().all());
      return new DigitSets(
          groups, sets.stream().map(List::of).toList(), anywhere.size() == sets.size());
    }
    if (groups.size() == state.open().size()) {
      return null;
    }
    List<int[]> indexes = groups.stream().map(state::indexesOf).toList();
    Set<List<Long>> choices = new LinkedHashSet<>();
    for (int[] way : ways(board, state)) {
      choices.add(indexes.stream().map(group -> digitsAt(way, group)).toList());
      if (choices.size() > MOST_LISTED) {
        return null;
      }
    }
    return choices.isEmpty() ? null : new DigitSets(groups, List.copyOf(choices), false);
  }

  /**
   * Returns the sets of digits that a demand allows in some open cells, which must differ, or none
   * if they are too many to find.
   */
  public static List<Long> setsIn(Board board, DemandState state, CellSet cells) {
    List<Long> sets =
        cells.equals(state.open()) ? setsOfRule(state, board.candidates(cells)) : List.of();
    if (!sets.isEmpty()) {
      long[] candidates = state.digitsOf(cells);
      return sets.stream().filter(set -> Matching.canFill(candidates, set)).toList();
    }
    int[] indexes = state.indexesOf(cells);
    Set<Long> held = new LinkedHashSet<>();
    for (int[] way : ways(board, state)) {
      held.add(digitsAt(way, indexes));
    }
    return List.copyOf(held);
  }

  /** Returns the digits that a way has in the cells with these indexes. */
  public static long digitsAt(int[] way, int[] indexes) {
    long digits = 0;
    for (int index : indexes) {
      digits |= Bits.of(way[index]);
    }
    return digits;
  }

  /** Returns the sets that the open cells may take of some digits, if their order is free. */
  private static List<Long> setsOfRule(DemandState state, long among) {
    if (state.demand().isSum()) {
      OpenSum sum = state.openSum();
      return sum.isPlain()
          ? setsWithSum(among, sum.cells().length, sum.total(), state.values())
          : List.of();
    }
    if (!state.demand().isJoint() && state.demand().constraint() instanceof ValueSets rule) {
      long filled =
          LongStream.of(state.digitsOf(CellSet.of(rule.cells()).minus(state.open())))
              .reduce(0, (a, b) -> a | b);
      return LongStream.of(rule.masks())
          .filter(set -> (filled & ~set) == 0 && (set & ~filled & ~among) == 0)
          .mapToObj(set -> set & ~filled)
          .toList();
    }
    return List.of();
  }

  /** Returns each set of so many of the digits that makes a total, or none if they are too many. */
  static List<Long> setsWithSum(long among, int count, int total, ValueRange values) {
    List<Long> sets = new ArrayList<>();
    if (Bits.count(among) <= Short.SIZE || count <= 3) {
      addSets(sets, 0, Bits.each(among), 0, count, total - count * values.lowest());
    }
    return sets.size() > MOST_SETS_TRIED ? List.of() : sets;
  }

  private static void addSets(
      List<Long> sets, long chosen, int[] digits, int from, int count, int total) {
    if (count == 0 && total == 0) {
      sets.add(chosen);
    }
    for (int i = from; count > 0 && i + count <= digits.length && count * digits[i] <= total; i++) {
      addSets(sets, chosen | Bits.of(digits[i]), digits, i + 1, count - 1, total - digits[i]);
    }
  }
}
