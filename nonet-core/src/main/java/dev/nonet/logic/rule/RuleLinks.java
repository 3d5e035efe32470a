package dev.nonet.logic.rule;

import dev.nonet.logic.argument.Listings;
import dev.nonet.logic.board.Board;
import dev.nonet.logic.board.Demand;
import dev.nonet.logic.board.Partners;
import dev.nonet.logic.board.RuleDemands;
import dev.nonet.logic.evidence.DeductionCollector;
import dev.nonet.logic.evidence.DemandState;
import dev.nonet.model.Bits;
import dev.nonet.model.Geometry;
import dev.nonet.puzzle.constraint.Distinct;
import dev.nonet.puzzle.constraint.ValueSets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The links of a board under its rules. A {@link Choice} is a strong link: a cell takes one of its
 * digits, a house has a digit in one of its places, and a clue is met in one of its ways. Two
 * candidates conflict by a cell, a house, or a rule on just their two cells.
 *
 * <p>A candidate's number is {@code cell * digitCount + digit}.
 */
final class RuleLinks {
  /** The table of conflicts grows with the square of this. */
  static final int MOST_CANDIDATES = 4096;

  /** Beyond so many open cells, a clue is a link only where few ways are left. */
  private static final int MOST_CELLS_UNLISTED = 4;

  private static final int MOST_WAYS_LEFT = 48;
  private static final int MOST_WAYS_OF_A_LINK = 240;
  private static final int MOST_PLACES = 3;

  /** On an open board, clues have far more nodes than a hint has time for. */
  private static final int MOST_NODES_FOLLOWED = 3000;

  private final Board board;
  private final int digitCount;
  private final BitSet[] conflicts;
  private final BitSet[] plainConflicts;
  private final List<Choice> choices = new ArrayList<>();
  private final BitSet[] choicesOf;
  private int searches;
  private int followed;

  /** Options of which one is true. Each option is the candidates that it makes true. */
  final class Choice {
    final int index = choices.size();
    final int house;
    final @Nullable DemandState clue;
    final List<int[]> options;
    private final Map<Integer, BitSet> optionsWith = new TreeMap<>();
    private final int[] candidates;
    private final BitSet[] holders;
    private final @Nullable BitSet[] ruledOutBy;
    private final Map<BitSet, Node> nodes = new HashMap<>();
    private final boolean isOrderFree;
    private @Nullable BitSet alwaysRuledOut;

    private Choice(int house, @Nullable DemandState clue, List<int[]> options) {
      this.house = house;
      this.clue = clue;
      this.options = options;
      isOrderFree =
          clue != null
              && (clue.demand().isPlainSum() || clue.demand().constraint() instanceof ValueSets);
      for (int option = 0; option < options.size(); option++) {
        for (int candidate : options.get(option)) {
          optionsWith.computeIfAbsent(candidate, key -> new BitSet()).set(option);
        }
      }
      candidates = optionsWith.keySet().stream().mapToInt(Integer::intValue).toArray();
      holders = optionsWith.values().toArray(new BitSet[0]);
      ruledOutBy = new BitSet[options.size()];
    }

    /** Returns the options that have none of these candidates. */
    BitSet without(BitSet off) {
      BitSet left = new BitSet();
      leave(left, off);
      return left;
    }

    private void leave(BitSet left, BitSet off) {
      left.clear();
      left.set(0, options.size());
      for (int i = 0; i < candidates.length; i++) {
        if (off.get(candidates[i])) {
          left.andNot(holders[i]);
        }
      }
    }

    /** Returns the candidates that occur in some options. */
    BitSet candidatesIn(BitSet some) {
      BitSet found = new BitSet();
      for (int i = 0; i < candidates.length; i++) {
        found.set(candidates[i], holders[i].intersects(some));
      }
      return found;
    }

    /** Returns the candidates that conflict with each of some options. */
    BitSet ruledOutByAll(BitSet some) {
      BitSet common = null;
      for (int option = some.nextSetBit(0); option >= 0; option = some.nextSetBit(option + 1)) {
        if (common == null) {
          common = (BitSet) ruledOutBy(option).clone();
        } else {
          common.and(ruledOutBy(option));
        }
      }
      return common == null ? new BitSet() : common;
    }

    private BitSet ruledOutBy(int option) {
      BitSet union = ruledOutBy[option];
      if (union == null) {
        union = new BitSet();
        for (int candidate : options.get(option)) {
          union.or((clue == null ? conflicts : plainConflicts)[candidate]);
        }
        ruledOutBy[option] = union;
      }
      return union;
    }

    /** Returns the candidates that conflict with every option. */
    BitSet alwaysRuledOut() {
      if (alwaysRuledOut == null) {
        alwaysRuledOut = ruledOutByAll(without(new BitSet()));
      }
      return alwaysRuledOut;
    }

    /** Returns whether a person could see what so many options have in common. */
    private boolean canFollow(int count) {
      if (clue == null) {
        return house == Geometry.NO_HOUSE || count <= MOST_PLACES;
      }
      return isListed(count)
          || (count <= MOST_WAYS_LEFT
              && !clue.demand().isJoint()
              && (clue.open().size() <= MOST_CELLS_UNLISTED || isOrderFree));
    }

    Node node(BitSet left) {
      Node node = nodes.get(left);
      if (node == null) {
        node = new Node(this, (BitSet) left.clone());
        nodes.put(node.options, node);
      }
      return node;
    }
  }

  /** The claim that one of some options of a choice is true. */
  final class Node {
    final Choice choice;
    final BitSet options;
    final BitSet ruledOut;
    private final long[] words;

    /** The search that last reached it, and from where. */
    int search = -1;

    @Nullable Node previous;
    private @Nullable List<Node> next;

    private Node(Choice choice, BitSet options) {
      this.choice = choice;
      this.options = options;
      ruledOut = choice.ruledOutByAll(options);
      if (choice.clue != null) {
        // What holds anyway is another technique's to show.
        ruledOut.andNot(choice.alwaysRuledOut());
      }
      words = ruledOut.toLongArray();
    }

    /** Returns what follows from it alone, and rules out something more. The plainest is first. */
    List<Node> next() {
      if (next == null && followed++ > MOST_NODES_FOLLOWED && choice.clue != null) {
        return List.of();
      }
      if (next == null) {
        BitSet touched = new BitSet();
        for (int off = ruledOut.nextSetBit(0); off >= 0; off = ruledOut.nextSetBit(off + 1)) {
          touched.or(choicesOf[off]);
        }
        List<Node> found = new ArrayList<>();
        BitSet left = new BitSet();
        for (int i = touched.nextSetBit(0); i >= 0; i = touched.nextSetBit(i + 1)) {
          Choice other = choices.get(i);
          other.leave(left, ruledOut);
          Node node =
              !left.isEmpty() && other.canFollow(left.cardinality()) ? other.node(left) : this;
          if (node.addsTo(this)) {
            found.add(node);
          }
        }
        found.sort(Comparator.comparingInt(Node::effort));
        next = found;
      }
      return next;
    }

    private boolean addsTo(Node earlier) {
      for (int i = 0; i < words.length; i++) {
        if ((words[i] & ~(i < earlier.words.length ? earlier.words[i] : 0)) != 0) {
          return true;
        }
      }
      return false;
    }

    /** Returns how much there is to keep in mind. */
    int effort() {
      DemandState clue = choice.clue;
      int count = Math.min(options.cardinality(), Listings.MOST_LISTED);
      return clue == null
          ? count
          : count + clue.open().size() + (clue.demand().isDerived() ? Demand.FEW : 0);
    }
  }

  RuleLinks(Board board, boolean withClues, DeductionCollector collector) {
    this.board = board;
    digitCount = board.digitCount();
    conflicts = new BitSet[board.cellCount() * digitCount];
    plainConflicts = new BitSet[conflicts.length];
    choicesOf = new BitSet[conflicts.length];
    for (int candidate = 0; candidate < conflicts.length; candidate++) {
      choicesOf[candidate] = new BitSet();
      tabulate(candidate);
    }
    for (int cell = 0; cell < board.cellCount(); cell++) {
      int first = cell * digitCount;
      add(
          Geometry.NO_HOUSE,
          null,
          IntStream.of(Bits.each(board.candidates(cell)))
              .mapToObj(digit -> new int[] {first + digit})
              .toList());
    }
    for (int house = 0; house < board.geometry().houseCount(); house++) {
      for (int digit : Bits.each(board.needed(house))) {
        add(
            house,
            null,
            IntStream.of(board.cellsWith(house, digit).each())
                .mapToObj(cell -> new int[] {cell * digitCount + digit})
                .toList());
      }
    }
    for (DemandState clue : withClues ? clues(board, collector) : List.<DemandState>of()) {
      int[] open = clue.open().each();
      int[] indexes = IntStream.of(open).map(clue::indexOf).toArray();
      List<int[]> options = new ArrayList<>();
      for (int[] way :
          clue.demand().cells().length > 2 ? Listings.ways(board, clue) : List.<int[]>of()) {
        int[] option = new int[open.length];
        Arrays.setAll(option, i -> open[i] * digitCount + way[indexes[i]]);
        options.add(option);
      }
      boolean isPlain = !clue.demand().isJoint() && !clue.demand().isDerived();
      if (options.size() <= (isPlain ? MOST_WAYS_OF_A_LINK : MOST_WAYS_LEFT / 2)) {
        add(Geometry.NO_HOUSE, clue, options);
      }
    }
  }

  static boolean isListed(int ways) {
    return ways <= Listings.MOST_LISTED / 2;
  }

  /** Returns the demands that have something to choose, and that a person could work with. */
  static List<DemandState> clues(Board board, DeductionCollector collector) {
    RuleDemands rules = board.rules();
    return Stream.of(rules.stated(), rules.joint(), rules.derived())
        .flatMap(List::stream)
        .filter(demand -> !(demand.constraint() instanceof Distinct) && collector.mayContinue())
        .map(demand -> DemandState.of(board, demand))
        .filter(state -> state.open().size() > 1 && DemandFinder.isManageable(board, state))
        .toList();
  }

  private void tabulate(int candidate) {
    int cell = cell(candidate);
    int digit = digit(candidate);
    BitSet rivals = new BitSet();
    plainConflicts[candidate] = rivals;
    conflicts[candidate] = rivals;
    if (board.has(cell, digit)) {
      set(rivals, cell, ~Bits.of(digit));
      for (int peer : board.rules().peers().of(cell).each()) {
        set(rivals, peer, Bits.of(digit));
      }
      conflicts[candidate] = (BitSet) rivals.clone();
      for (Partners pair : board.rules().partners(cell)) {
        set(conflicts[candidate], pair.other(), ~pair.of(digit));
      }
    }
  }

  private void set(BitSet candidates, int cell, long digits) {
    for (long rest = digits & board.candidates(cell); rest != 0; rest &= rest - 1) {
      candidates.set(cell * digitCount + Bits.first(rest));
    }
  }

  private void add(int house, @Nullable DemandState clue, List<int[]> options) {
    if (options.size() > 1) {
      Choice choice = new Choice(house, clue, options);
      choices.add(choice);
      IntStream.of(choice.candidates).forEach(candidate -> choicesOf[candidate].set(choice.index));
    }
  }

  /** Returns a number with which no node is marked yet. */
  int newSearch() {
    return searches++;
  }

  List<Choice> choices() {
    return choices;
  }

  BitSet conflicts(int candidate) {
    return conflicts[candidate];
  }

  int cell(int candidate) {
    return candidate / digitCount;
  }

  int digit(int candidate) {
    return candidate % digitCount;
  }
}
