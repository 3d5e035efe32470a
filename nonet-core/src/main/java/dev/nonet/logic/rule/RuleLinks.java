package dev.nonet.logic.rule;

import dev.nonet.logic.argument.ListArguments;
import dev.nonet.logic.board.Board;
import dev.nonet.logic.demand.Demand;
import dev.nonet.logic.demand.MaskKey;
import dev.nonet.logic.demand.Partners;
import dev.nonet.logic.evidence.DemandState;
import dev.nonet.model.Bits;
import dev.nonet.model.Geometry;
import dev.nonet.puzzle.constraint.ValueSets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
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

  /** A link lists the ways that are left to a clue if they are no more than this. */
  static final int MOST_WAYS_LISTED = ListArguments.MOST_LISTED / 2;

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
  private final List<List<Occurrence>> occurrences = new ArrayList<>();

  /** Many nodes rule out the same candidates, and so have the same successors. */
  private final Map<MaskKey, List<Node>> successors = new HashMap<>();

  private int searches;
  private int followed;

  /** The options that have some candidate, among the 64 of one word of a choice's {@code left}. */
  private static final class Occurrence {
    final long[] left;
    final int word;
    long options;

    Occurrence(long[] left, int word) {
      this.left = left;
      this.word = word;
    }
  }

  /** Options of which one is true. Each option is the candidates that it makes true. */
  final class Choice {
    final int house;
    final @Nullable DemandState clue;
    final List<int[]> options;
    private final @Nullable BitSet[] ruledOutBy;
    private final Map<MaskKey, Node> nodes = new HashMap<>();
    private @Nullable BitSet alwaysRuledOut;

    /** Of more options than this, a person could not see what they have in common. */
    private final int mostFollowed;

    /** A bit for each option. All are set, except while {@link Node#next} strikes some out. */
    private final MaskKey left;

    private Choice(int house, @Nullable DemandState clue, List<int[]> options) {
      this.house = house;
      this.clue = clue;
      this.options = options;
      ruledOutBy = new BitSet[options.size()];
      left = new MaskKey(all().toLongArray());
      if (clue == null) {
        mostFollowed = house == Geometry.NO_HOUSE ? options.size() : MOST_PLACES;
      } else {
        Demand demand = clue.demand();
        boolean isOrderFree = demand.isPlainSum() || demand.constraint() instanceof ValueSets;
        boolean isSimple = clue.open().size() <= MOST_CELLS_UNLISTED || isOrderFree;
        mostFollowed = isSimple && !demand.isJoint() ? MOST_WAYS_LEFT : MOST_WAYS_LISTED;
      }
    }

    BitSet all() {
      BitSet all = new BitSet();
      all.set(0, options.size());
      return all;
    }

    /** Returns the options that have none of these candidates. */
    BitSet without(BitSet off) {
      BitSet kept = all();
      for (int option = 0; option < options.size(); option++) {
        for (int candidate : options.get(option)) {
          if (off.get(candidate)) {
            kept.clear(option);
          }
        }
      }
      return kept;
    }

    /** Returns the candidates that occur in some options. */
    BitSet candidatesIn(BitSet some) {
      BitSet found = new BitSet();
      some.stream().forEach(option -> IntStream.of(options.get(option)).forEach(found::set));
      return found;
    }

    /**
     * Returns the candidates that conflict with each of some options, of which there must be one.
     */
    private BitSet ruledOutByAll(BitSet some) {
      int first = some.nextSetBit(0);
      BitSet common = (BitSet) ruledOutBy(first).clone();
      for (int at = some.nextSetBit(first + 1); at >= 0; at = some.nextSetBit(at + 1)) {
        common.and(ruledOutBy(at));
      }
      return common;
    }

    private BitSet ruledOutBy(int option) {
      BitSet union = ruledOutBy[option];
      if (union == null) {
        union = new BitSet(conflicts.length);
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
        alwaysRuledOut = ruledOutByAll(all());
      }
      return alwaysRuledOut;
    }

    /** Returns the node for a mask of the first 64 options. */
    Node node(long some) {
      MaskKey key = new MaskKey(new long[left.masks().length]);
      key.masks()[0] = some;
      return node(key);
    }

    private Node node(MaskKey some) {
      Node node = nodes.get(some);
      if (node == null) {
        node = new Node(this, BitSet.valueOf(some.masks()));
        nodes.put(new MaskKey(some.masks().clone()), node);
      }
      return node;
    }

    /** Returns the node of the options that are left, if it can be followed, and restores all. */
    private @Nullable Node takeLeft() {
      long[] words = left.masks();
      int count = 0;
      for (long word : words) {
        count += Bits.count(word);
      }
      Node node = count > 0 && count <= mostFollowed ? node(left) : null;
      for (int word = 0; word < words.length; word++) {
        words[word] = Bits.below(ruledOutBy.length - word * Long.SIZE);
      }
      return node;
    }
  }

  /** The claim that one of some options of a choice is true. */
  final class Node {
    final Choice choice;
    final BitSet options;
    final BitSet ruledOut;

    /** How much there is to keep in mind. */
    final int effort;

    private final long[] words;

    /** The search that last reached it, and from where. */
    int search = -1;

    @Nullable Node previous;
    private @Nullable List<Node> next;

    private Node(Choice choice, BitSet options) {
      this.choice = choice;
      this.options = options;
      ruledOut = choice.ruledOutByAll(options);
      int load = Math.min(options.cardinality(), ListArguments.MOST_LISTED);
      DemandState clue = choice.clue;
      if (clue != null) {
        // What holds anyway is another technique's to show.
        ruledOut.andNot(choice.alwaysRuledOut());
        load += clue.open().size() + (clue.demand().isDerived() ? Demand.FEW : 0);
      }
      effort = load;
      words = ruledOut.toLongArray();
    }

    /** Returns what follows from it alone, and rules out something more. The plainest is first. */
    List<Node> next() {
      if (next == null && followed++ > MOST_NODES_FOLLOWED && choice.clue != null) {
        return List.of();
      }
      if (next == null) {
        next = successors.computeIfAbsent(new MaskKey(words), key -> findNext());
      }
      return next;
    }

    private List<Node> findNext() {
      BitSet touched = new BitSet(choices.size());
      for (int off = ruledOut.nextSetBit(0); off >= 0; off = ruledOut.nextSetBit(off + 1)) {
        touched.or(choicesOf[off]);
        for (Occurrence in : occurrences.get(off)) {
          in.left[in.word] &= ~in.options;
        }
      }
      List<Node> found = new ArrayList<>();
      for (int i = touched.nextSetBit(0); i >= 0; i = touched.nextSetBit(i + 1)) {
        Node node = choices.get(i).takeLeft();
        if (node != null && node.addsTo(this)) {
          found.add(node);
        }
      }
      found.sort((one, other) -> Integer.compare(one.effort, other.effort));
      return found;
    }

    private boolean addsTo(Node earlier) {
      for (int i = 0; i < words.length; i++) {
        if ((words[i] & ~(i < earlier.words.length ? earlier.words[i] : 0)) != 0) {
          return true;
        }
      }
      return false;
    }
  }

  /** Links the cells and houses of a board, and these clues. */
  RuleLinks(Board board, List<DemandState> clues) {
    this.board = board;
    digitCount = board.digitCount();
    conflicts = new BitSet[board.cellCount() * digitCount];
    plainConflicts = new BitSet[conflicts.length];
    choicesOf = new BitSet[conflicts.length];
    for (int candidate = 0; candidate < conflicts.length; candidate++) {
      choicesOf[candidate] = new BitSet();
      occurrences.add(new ArrayList<>());
      tabulate(candidate);
    }
    for (int cell = 0; cell < board.cellCount(); cell++) {
      List<int[]> digits = new ArrayList<>();
      for (int digit : Bits.each(board.candidates(cell))) {
        digits.add(new int[] {cell * digitCount + digit});
      }
      add(Geometry.NO_HOUSE, null, digits);
    }
    for (int house = 0; house < board.geometry().houseCount(); house++) {
      for (int digit : Bits.each(board.needed(house))) {
        List<int[]> places = new ArrayList<>();
        for (int cell : board.cellsWith(house, digit).each()) {
          places.add(new int[] {cell * digitCount + digit});
        }
        add(house, null, places);
      }
    }
    clues.forEach(this::addClue);
  }

  private void addClue(DemandState clue) {
    Demand demand = clue.demand();
    List<int[]> ways = demand.cells().length > 2 ? ListArguments.ways(board, clue) : List.of();
    boolean isPlain = !demand.isJoint() && !demand.isDerived();
    if (ways.size() > (isPlain ? MOST_WAYS_OF_A_LINK : MOST_WAYS_LEFT / 2)) {
      return;
    }
    int[] open = clue.open().each();
    List<int[]> options = new ArrayList<>();
    for (int[] way : ways) {
      int[] option = new int[open.length];
      Arrays.setAll(option, i -> open[i] * digitCount + way[clue.indexOf(open[i])]);
      options.add(option);
    }
    add(Geometry.NO_HOUSE, clue, options);
  }

  private void tabulate(int candidate) {
    int cell = cell(candidate);
    int digit = digit(candidate);
    BitSet rivals = new BitSet(board.has(cell, digit) ? conflicts.length : 0);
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
    if (options.size() < 2) {
      return;
    }
    Choice choice = new Choice(house, clue, options);
    long[] left = choice.left.masks();
    for (int option = 0; option < options.size(); option++) {
      for (int candidate : options.get(option)) {
        List<Occurrence> all = occurrences.get(candidate);
        Occurrence last = all.isEmpty() ? null : all.get(all.size() - 1);
        if (last == null || last.left != left || last.word != option / Long.SIZE) {
          last = new Occurrence(left, option / Long.SIZE);
          all.add(last);
          choicesOf[candidate].set(choices.size());
        }
        last.options |= 1L << option;
      }
    }
    choices.add(choice);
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
