package dev.nonet.logic.board;

import dev.nonet.engine.IntList;
import dev.nonet.engine.SearchBudget;
import dev.nonet.logic.demand.RuleDemands;
import dev.nonet.model.Bits;
import dev.nonet.model.CellSet;
import dev.nonet.model.Checkpoint;
import dev.nonet.model.Geometry;
import dev.nonet.model.Model;
import dev.nonet.model.Peers;
import dev.nonet.puzzle.Candidates;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Position;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.dimensions.ValueRange;
import java.util.Arrays;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The candidates of a grid being solved, kept both ways round so that either question is one load.
 *
 * <pre>
 *   candidates[cell]                     bit d: digit d fits in the cell     (0 once it is filled)
 *   places[house * digitCount + digit]   bit s: the digit fits in slot s     (0 once it is placed)
 * </pre>
 *
 * <p>A digit has <em>places</em> only in a house that {@linkplain NeededDigits needs} it. So in a
 * short house, no finder sees a hidden single, a strong link or the base of a pattern.
 */
public final class Board {
  /** The digit of a cell that is not filled. */
  public static final int OPEN = -1;

  private final Model model;
  private final Geometry geometry;
  private final int digitCount;
  private final boolean unique;
  private final long[] allowedByClues;

  private final long[] needed;
  private final int[] digits;
  private final long[] candidates;
  private final long[] places;
  private final long[] openSlots;
  private @Nullable RuleDemands rules;
  private @Nullable CandidateGraph graph;
  private @Nullable Object derived;

  private Board(Model model, boolean unique, long[] allowedByClues, long[] needed) {
    this.model = model;
    this.unique = unique;
    this.allowedByClues = allowedByClues;
    this.needed = needed;
    geometry = model.geometry();
    digitCount = model.values().count();
    digits = new int[geometry.cellCount()];
    candidates = new long[geometry.cellCount()];
    places = new long[geometry.houseCount() * digitCount];
    openSlots = new long[geometry.houseCount()];
  }

  /**
   * Returns the board of a position: each open cell has the digits that its clues, its houses and
   * the player's marks leave.
   *
   * @param unique whether the puzzle is proved to have one solution, which the position allows
   */
  public static Board of(Position position, boolean unique) {
    Model model = Model.of(position.puzzle());
    boolean housesSuffice = unique && position.puzzle().rules().isEmpty();
    return of(position, model, housesSuffice, NeededDigits.byHouse(model));
  }

  /** Returns a board that only keeps a position's marks, and so need not compile the rules. */
  public static Board ofMarks(Position position) {
    Model model = Model.of(position.puzzle());
    return of(position, model, false, new long[model.geometry().houseCount()]);
  }

  private static Board of(Position position, Model model, boolean unique, long[] needed) {
    Puzzle puzzle = position.puzzle();
    Board board = new Board(model, unique, model.allowedByClues(), needed);
    long[] placedIn = new long[model.geometry().houseCount()];
    Arrays.fill(board.digits, OPEN);
    for (int cell = 0; cell < model.cellCount(); cell++) {
      int value = puzzle.givens().value(cell) + position.entries().value(cell);
      if (value != 0) {
        board.digits[cell] = model.ranks().digit(value);
        for (int house : model.geometry().housesOf(cell)) {
          placedIn[house] |= Bits.of(board.digits[cell]);
        }
      }
    }
    Candidates marks = position.marks().orElse(null);
    for (int cell = 0; cell < model.cellCount(); cell++) {
      if (board.isOpen(cell)) {
        long marked = marks == null ? 0 : model.ranks().mask(marks.values(cell));
        board.open(cell, marked == 0 ? -1L : marked, placedIn);
      }
    }
    return board;
  }

  private void open(int cell, long marked, long[] placedIn) {
    int[] houses = geometry.housesOf(cell);
    candidates[cell] = allowedByClues[cell] & marked;
    for (int house : houses) {
      candidates[cell] &= ~placedIn[house];
    }
    for (int i = 0; i < houses.length; i++) {
      long slot = Bits.of(geometry.slotsOf(cell)[i]);
      openSlots[houses[i]] |= slot;
      for (long rest = candidates[cell] & needed[houses[i]]; rest != 0; rest &= rest - 1) {
        places[houses[i] * digitCount + Bits.first(rest)] |= slot;
      }
    }
  }

  /** Returns this board as a position in its puzzle, with every candidate marked. */
  public Position toPosition() {
    int[] entries = new int[digits.length];
    Grid givens = model.puzzle().givens();
    Arrays.setAll(
        entries,
        cell -> isOpen(cell) || givens.value(cell) != 0 ? 0 : model.ranks().value(digits[cell]));
    return Position.of(model.puzzle())
        .withEntries(Grid.of(givens.shape(), entries))
        .withMarks(model.toCandidates(candidates));
  }

  /** Returns a board that can be changed without changing this one. */
  public Board copy() {
    Board copy = new Board(model, unique, allowedByClues, needed);
    copy.rules = rules;
    System.arraycopy(digits, 0, copy.digits, 0, digits.length);
    System.arraycopy(openSlots, 0, copy.openSlots, 0, openSlots.length);
    System.arraycopy(candidates, 0, copy.candidates, 0, candidates.length);
    System.arraycopy(places, 0, copy.places, 0, places.length);
    return copy;
  }

  /** Makes a {@link Literal} true: places its digit or eliminates it. */
  public void apply(int literal) {
    graph = null;
    derived = null;
    if (Literal.isOn(literal)) {
      place(Literal.cell(literal), Literal.digit(literal));
    } else {
      eliminate(Literal.cell(literal), Literal.digit(literal));
    }
  }

  private void place(int cell, int digit) {
    digits[cell] = digit;
    while (candidates[cell] != 0) {
      eliminate(cell, Bits.first(candidates[cell]));
    }
    int[] houses = geometry.housesOf(cell);
    for (int i = 0; i < houses.length; i++) {
      openSlots[houses[i]] &= ~Bits.of(geometry.slotsOf(cell)[i]);
      for (long rest = slotsWith(houses[i], digit); rest != 0; rest &= rest - 1) {
        eliminate(geometry.cell(houses[i], Bits.first(rest)), digit);
      }
    }
  }

  private void eliminate(int cell, int digit) {
    candidates[cell] &= ~Bits.of(digit);
    int[] houses = geometry.housesOf(cell);
    int[] slots = geometry.slotsOf(cell);
    for (int i = 0; i < houses.length; i++) {
      places[houses[i] * digitCount + digit] &= ~Bits.of(slots[i]);
    }
  }

  /** Returns the compiled puzzle. */
  public Model model() {
    return model;
  }

  /** Returns the houses and cells. */
  public Geometry geometry() {
    return geometry;
  }

  /** Returns the values for which the digits stand. */
  public ValueRange values() {
    return model.values();
  }

  /**
   * Returns the cells that patterns and chains take to see each other: those that share a house.
   */
  public Peers peers() {
    return geometry.peers();
  }

  /** Returns the number of digits, which is also the most cells that a house can have. */
  public int digitCount() {
    return digitCount;
  }

  /** Returns the number of cells. */
  public int cellCount() {
    return digits.length;
  }

  /** Returns whether the puzzle has rules beyond its houses. */
  public boolean hasRules() {
    return !model.puzzle().rules().isEmpty();
  }

  /**
   * Makes the rules' demands honour a budget, and all later copies of the board share what is
   * worked out about them. A list of demands throws {@link Checkpoint.LimitReached} if the budget
   * ends while it is made.
   */
  public void prepareRules(SearchBudget budget) {
    if (hasRules()) {
      rules = new RuleDemands(model, new Checkpoint(budget::poll));
    }
  }

  /** Returns the candidates as a graph, which all searches share until the board changes. */
  public CandidateGraph graph() {
    if (graph == null) {
      graph = new CandidateGraph(this);
    }
    return graph;
  }

  /** Returns something else that searches share until the board changes, making it if need be. */
  public <T> T derived(Class<T> type, Supplier<T> make) {
    T shared = type.isInstance(derived) ? type.cast(derived) : make.get();
    derived = shared;
    return shared;
  }

  /**
   * Returns what the rules demand. Only the steps that name them take candidates away for their
   * sake.
   */
  public RuleDemands rules() {
    if (rules == null) {
      rules = new RuleDemands(model, Checkpoint.unlimited());
    }
    return rules;
  }

  /** Returns the mask of a cell's digit if it is filled, and otherwise its candidates. */
  public long possible(int cell) {
    return isOpen(cell) ? candidates[cell] : Bits.of(digits[cell]);
  }

  /** Returns what is {@linkplain #possible(int) possible} in each of these cells. */
  public long[] possible(int[] cells) {
    long[] masks = new long[cells.length];
    Arrays.setAll(masks, i -> possible(cells[i]));
    return masks;
  }

  /**
   * Returns whether the houses and clues alone are proved to leave exactly one solution. Under a
   * setter's rules they are not: a rule may forbid the swap on which a uniqueness argument rests.
   */
  public boolean isUnique() {
    return unique;
  }

  /** Returns whether the cell's own clue, a given or a Sukaku's list, admits all these digits. */
  public boolean cluesAllow(int cell, long digits) {
    return (digits & ~allowedByClues[cell]) == 0;
  }

  /** Returns whether every cell is filled. */
  public boolean isFull() {
    for (int digit : digits) {
      if (digit == OPEN) {
        return false;
      }
    }
    return true;
  }

  /** Returns whether the cell is still to be filled. */
  public boolean isOpen(int cell) {
    return digits[cell] == OPEN;
  }

  /** Returns the digit in a cell, or {@link #OPEN}. */
  public int digit(int cell) {
    return digits[cell];
  }

  /** Returns the slots of a house that are still to be filled. */
  public long openSlots(int house) {
    return openSlots[house];
  }

  /** Returns the digits that fit in a cell. */
  public long candidates(int cell) {
    return candidates[cell];
  }

  /** Returns the digits that fit in any of these cells. */
  public long candidates(CellSet cells) {
    long union = 0;
    for (int cell : cells.each()) {
      union |= candidates[cell];
    }
    return union;
  }

  /** Returns the number of digits that fit in a cell. */
  public int count(int cell) {
    return Bits.count(candidates[cell]);
  }

  /** Returns whether the digit fits in the cell. */
  public boolean has(int cell, int digit) {
    return Bits.has(candidates[cell], digit);
  }

  /** Returns the digits that a house must hold. */
  public long needed(int house) {
    return needed[house];
  }

  /** Returns the slots of a house in which the digit fits, whether the house needs it or not. */
  public long slotsWith(int house, int digit) {
    if (Bits.has(needed[house], digit)) {
      return places(house, digit);
    }
    long slots = 0;
    for (int slot = 0; slot < geometry.length(house); slot++) {
      slots |= has(geometry.cell(house, slot), digit) ? Bits.of(slot) : 0;
    }
    return slots;
  }

  /** Returns the slots of which one must take the digit: none, if the house does not need it. */
  public long places(int house, int digit) {
    return places[house * digitCount + digit];
  }

  /** Returns the {@link #places} of a digit in a house as cells. */
  public CellSet cellsWith(int house, int digit) {
    return geometry.cells(house, places(house, digit));
  }

  /** Returns those of the cells in which the digit fits. */
  public CellSet cellsWith(CellSet among, int digit) {
    return among.where(cell -> has(cell, digit));
  }

  /** Returns the cells that have from {@code fewest} to {@code most} candidates. */
  public CellSet cellsWithCount(int fewest, int most) {
    IntList cells = new IntList();
    for (int cell = 0; cell < candidates.length; cell++) {
      if (count(cell) >= fewest && count(cell) <= most) {
        cells.add(cell);
      }
    }
    return CellSet.of(cells.toArray());
  }

  /** Returns a copy of the candidates of each cell. */
  public long[] candidatesByCell() {
    return candidates.clone();
  }

  /** Returns the candidates of each open cell, and for a filled one the complement of its digit. */
  public long[] cellStates() {
    long[] states = new long[digits.length];
    Arrays.setAll(states, cell -> isOpen(cell) ? candidates[cell] : ~possible(cell));
    return states;
  }

  /** Fills an array with the candidates of each slot of a house, and returns it. */
  public long[] candidatesBySlot(int house, long[] into) {
    for (int slot = 0; slot < geometry.length(house); slot++) {
      into[slot] = candidates[geometry.cell(house, slot)];
    }
    Arrays.fill(into, geometry.length(house), into.length, 0);
    return into;
  }

  /** Fills an array with the places of each digit in a house, and returns it. */
  public long[] placesByDigit(int house, long[] into) {
    System.arraycopy(places, house * digitCount, into, 0, digitCount);
    return into;
  }
}
