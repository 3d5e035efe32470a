package dev.nonet.diagnose;

import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.Stop;
import dev.nonet.puzzle.Violation;
import dev.nonet.solve.Result;
import dev.nonet.solve.clues.AdditionSearch;
import dev.nonet.solve.clues.ClueList;
import dev.nonet.solve.clues.Prober;
import dev.nonet.solve.clues.Task;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/**
 * Runs the searches that suit a puzzle's verdict, and keeps their results for a {@link Diagnosis}.
 */
final class Findings {
  final Result result;
  final Stop stop;
  final List<String> unfinished = new ArrayList<>();
  long count;
  boolean isCountExact;
  List<Violation> violations = List.of();
  Clues conflict;
  Clues suspects;
  List<Repair> repairs = List.of();
  int[] looseCells = {};
  @Nullable Grid additions;
  Clues redundant;
  int[] backdoors = {};
  boolean needsOnlySingles;

  Findings(Puzzle puzzle, Prober prober) {
    result = prober.solveOriginal(puzzle);
    count = result.count();
    isCountExact = result.stop() == Stop.FINISHED;
    ClueList clues = new ClueList(puzzle);
    conflict = new Clues(clues, new BitSet());
    suspects = conflict;
    redundant = conflict;
    switch (result.verdict()) {
      case NONE -> examineUnsolvable(clues, prober);
      case SEVERAL -> examineLoose(clues, prober);
      case UNIQUE -> examineUnique(clues, prober);
      case SOLVABLE, UNKNOWN -> unfinished.add("verdict");
    }
    Stop limit = result.stop().isCutShort() ? result.stop() : prober.stop();
    stop = unfinished.isEmpty() ? Stop.FINISHED : limit;
  }

  private void examineUnsolvable(ClueList clues, Prober prober) {
    ViolationSearch violationSearch = new ViolationSearch(clues, clues.puzzle().givens(), prober);
    ConflictSearch conflictSearch = new ConflictSearch(clues, violationSearch, prober);
    RepairSearch repairSearch = new RepairSearch(clues, conflictSearch, prober);
    prober.run(List.of(conflictSearch, repairSearch));
    violations = List.copyOf(violationSearch.violations());
    conflict = new Clues(clues, conflictSearch.smallest());
    suspects = new Clues(clues, repairSearch.suspects());
    repairs = repairSearch.repairs();
    note("violations", violationSearch);
    note("conflict", conflictSearch);
    note("suspects", repairSearch);
    note("repairs", repairSearch);
  }

  private void examineLoose(ClueList clues, Prober prober) {
    Puzzle puzzle = clues.puzzle();
    Grid solution = result.solution().orElseThrow();
    LooseCellSearch looseSearch = new LooseCellSearch(puzzle, result, prober);
    AdditionSearch additionSearch =
        new AdditionSearch(puzzle, solution, prober, new Random(Diagnoser.SEED));
    RepairSearch repairSearch = new RepairSearch(clues, null, prober);
    prober.run(List.of(looseSearch, additionSearch, repairSearch));
    count = looseSearch.count();
    isCountExact = looseSearch.isCountExact();
    looseCells = looseSearch.cells();
    repairs = repairSearch.repairs();
    note("repairs", repairSearch);
    note("loose", looseSearch);
    Puzzle completed =
        repairs.stream()
            .filter(repair -> repair.cells().length == 1)
            .filter(repair -> puzzle.givens().value(repair.cells()[0]) == 0)
            .findFirst()
            .map(Repair::puzzle)
            .orElse(null);
    if (completed == null) {
      completed = additionSearch.puzzle().orElse(null);
      note("additions", additionSearch);
    }
    additions = completed == null ? null : difference(completed.givens(), puzzle.givens());
  }

  private static Grid difference(Grid more, Grid fewer) {
    int[] values = new int[more.shape().cellCount()];
    Arrays.setAll(values, cell -> more.value(cell) - fewer.value(cell));
    return Grid.of(more.shape(), values);
  }

  private void examineUnique(ClueList clues, Prober prober) {
    Grid solution = result.solution().orElseThrow();
    RedundancySearch redundancySearch = new RedundancySearch(clues, solution, prober);
    BackdoorSearch backdoorSearch = new BackdoorSearch(clues.puzzle(), solution, prober);
    prober.run(List.of(redundancySearch, backdoorSearch));
    redundant = new Clues(clues, redundancySearch.redundant());
    backdoors = backdoorSearch.cells();
    needsOnlySingles = backdoorSearch.needsOnlySingles();
    note("redundant", redundancySearch);
    note("backdoors", backdoorSearch);
  }

  private void note(String part, Task search) {
    if (!search.isFinished()) {
      unfinished.add(part);
    }
  }
}
