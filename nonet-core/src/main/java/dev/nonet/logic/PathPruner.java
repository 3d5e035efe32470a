package dev.nonet.logic;

import dev.nonet.engine.IntList;
import dev.nonet.engine.SearchBudget;
import dev.nonet.logic.board.Board;
import dev.nonet.logic.board.Literal;
import dev.nonet.logic.evidence.Conclusion;
import dev.nonet.logic.evidence.Deduction;
import dev.nonet.logic.search.StepSearch;
import dev.nonet.model.CellSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Leaves out of a path of deductions whatever its goal does not need.
 *
 * <p>It knows nothing of techniques. Going backwards, it asks each kept step's finder for that step
 * again on the board that the kept changes give. If the finder fails, it keeps a few more of the
 * earlier changes. That alters the board of other steps, so it goes over the path until nothing is
 * added. Each step that is left has then been found on just the board that its reader has.
 */
final class PathPruner {
  /** The work that one step may spend on doing without changes. Then it keeps all that are left. */
  private static final long WORK_PER_STEP = 100_000;

  private final Board start;
  private final List<Deduction> path;
  private final StepSearch search;
  private final SearchBudget budget;

  /** In the order of the path. */
  private final List<Change> changes = new ArrayList<>();

  /** The steps that have a kept change. */
  private final BitSet keptSteps = new BitSet();

  /** For each step, its latest proof, and how many changes up to it were kept at that time. */
  private final Deduction[] proofs;

  private final int[] keptWhenProved;
  private long workLeft;

  /**
   * What one step does to one cell. A sentence such as "it is at least 7" cannot be told in part.
   */
  private static final class Change {
    final int step;
    final int cell;
    final Conclusion conclusion;
    boolean isKept;

    Change(int step, int cell, Conclusion conclusion) {
      this.step = step;
      this.cell = cell;
      this.conclusion = conclusion;
    }

    boolean alters(Board board) {
      return Arrays.stream(conclusion.literals())
          .anyMatch(literal -> board.has(cell, Literal.digit(literal)));
    }
  }

  PathPruner(Board start, List<Deduction> path, StepSearch search, SearchBudget budget) {
    this.start = start;
    this.path = path;
    this.search = search;
    this.budget = budget;
    proofs = path.toArray(Deduction[]::new);
    keptWhenProved = new int[path.size()];
    for (int step = 0; step < path.size(); step++) {
      Map<Integer, IntList> byCell = new TreeMap<>();
      for (int literal : path.get(step).conclusion().literals()) {
        byCell.computeIfAbsent(Literal.cell(literal), cell -> new IntList()).add(literal);
      }
      for (Map.Entry<Integer, IntList> inCell : byCell.entrySet()) {
        changes.add(new Change(step, inCell.getKey(), Conclusion.of(inCell.getValue())));
      }
    }
  }

  /** Returns a path to the same board: its placements, and the eliminations in cells left open. */
  List<Deduction> toSameBoard() {
    keep(where(change -> change.conclusion.isPlacement()));
    Board filled = with(start, where(change -> change.isKept));
    keep(where(change -> change.alters(filled)));
    return prune();
  }

  /** Returns a path to what the last step shows. */
  List<Deduction> toLastStep() {
    keep(where(change -> change.step == path.size() - 1));
    return prune();
  }

  /** Returns the steps that are kept, or the whole path if a limit is reached. */
  private List<Deduction> prune() {
    for (boolean isSettled = false; !isSettled; ) {
      isSettled = true;
      for (int step = keptSteps.length() - 1;
          step >= 0;
          step = keptSteps.previousSetBit(step - 1)) {
        isSettled &= prove(step);
        if (!budget.poll()) {
          return path;
        }
      }
    }
    return keptSteps.stream().mapToObj(step -> proofs[step]).toList();
  }

  /** Proves a step from the kept changes, or else keeps more of them and returns false. */
  private boolean prove(int step) {
    int keptCount = where(change -> change.isKept && change.step <= step).size();
    if (keptCount == keptWhenProved[step]) {
      return true;
    }
    Conclusion goal =
        where(change -> change.isKept && change.step == step).stream()
            .map(change -> change.conclusion)
            .reduce(Conclusion.NONE, Conclusion::and);
    Board board = with(start, where(change -> change.isKept && change.step < step));
    List<Change> spare =
        where(change -> !change.isKept && change.step < step && change.alters(board));
    Deduction original = path.get(step);
    Deduction proof = spare.isEmpty() ? original : search.findAgain(original, goal, board, budget);
    if (proof == null) {
      List<Change> ordered = spare.stream().sorted(preferredFirst(original, board)).toList();
      workLeft = WORK_PER_STEP;
      keep(needed(board, ordered, trial -> isFound(original, goal, trial)));
      return false;
    }
    proofs[step] = new Deduction(proof.technique(), proof.rank(), goal, proof.evidence());
    keptWhenProved[step] = keptCount;
    return true;
  }

  /**
   * Orders the changes that might be kept for the sake of a step. It mostly rests on the cells that
   * it draws. Apart from that, a change costs the reader least if its step is told anyway, and then
   * if that step is easy.
   */
  private Comparator<Change> preferredFirst(Deduction original, Board board) {
    StepDiagram diagram = new StepDiagram(board);
    original.evidence().draw(diagram);
    CellSet drawn = diagram.cells();
    return Comparator.comparing((Change change) -> !drawn.contains(change.cell))
        .thenComparing(change -> !keptSteps.get(change.step))
        .thenComparingInt(change -> path.get(change.step).rating());
  }

  private boolean isFound(Deduction original, Conclusion goal, Board board) {
    long before = budget.spent();
    boolean isFound = search.findAgain(original, goal, board, budget) != null;
    workLeft -= budget.spent() - before + board.cellCount();
    return isFound;
  }

  /**
   * Returns few of the changes, and the first rather than the last, with which a board passes a
   * test that it fails without them. This is Junker's QuickXplain.
   */
  private List<Change> needed(Board board, List<Change> spare, Predicate<Board> test) {
    if (spare.size() == 1 || workLeft <= 0 || !budget.poll()) {
      return spare;
    }
    List<Change> first = spare.subList(0, spare.size() / 2);
    Board withFirst = with(board, first);
    if (test.test(withFirst)) {
      return needed(board, first, test);
    }
    List<Change> ofLast = needed(withFirst, spare.subList(first.size(), spare.size()), test);
    Board withThose = with(board, ofLast);
    return test.test(withThose)
        ? ofLast
        : Stream.concat(needed(withThose, first, test).stream(), ofLast.stream()).toList();
  }

  private void keep(List<Change> more) {
    for (Change change : more) {
      change.isKept = true;
      keptSteps.set(change.step);
    }
  }

  private List<Change> where(Predicate<Change> test) {
    return changes.stream().filter(test).toList();
  }

  private static Board with(Board board, List<Change> changes) {
    Board changed = board.copy();
    changes.forEach(change -> change.conclusion.applyTo(changed));
    return changed;
  }
}
