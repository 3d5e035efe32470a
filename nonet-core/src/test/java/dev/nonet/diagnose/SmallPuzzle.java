package dev.nonet.diagnose;

import dev.nonet.puzzle.Candidates;
import dev.nonet.puzzle.Checker;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Layout;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.RandomPuzzles;
import dev.nonet.puzzle.RandomRules;
import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.Shape;
import dev.nonet.puzzle.rules.RuleTypes;
import dev.nonet.puzzle.rules.type.RuleContext;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** A random puzzle so small that it is solved by holding every grid against the checker. */
record SmallPuzzle(Puzzle puzzle, List<Grid> grids) {
  private static final List<SmallPuzzle> EMPTY =
      Stream.of(
              Layout.of(4),
              Layout.ofBoxes(1, 4),
              Layout.of(Shape.of(4, 4).withValues(0, 3)),
              Layout.of(Shape.of(3, 4)),
              Layout.of(Shape.of(3, 3).withValues(1, 4)),
              Layout.of(Shape.of(3, 3).withLayer("shade", 3, 2)),
              Layout.of(Shape.overlapping(3, new int[] {0, 0}, new int[] {2, 2})),
              Layout.of(4).withRegions(List.of(new int[] {0, 1, 4, 8}, new int[] {6, 7, 11})))
          .map(layout -> Puzzle.of(layout, Grid.empty(layout.shape())))
          .map(puzzle -> new SmallPuzzle(puzzle, RandomPuzzles.allFillings(puzzle)))
          .toList();

  /** Rules that depend on each other. They would seldom meet by chance. */
  private static final List<String> DEPENDENT =
      List.of("negative-white", "negative-black", "white-dot", "black-dot", "minimum", "minimum");

  /** Returns a puzzle with any verdict, and in one case of eight with candidates. */
  static SmallPuzzle of(Random random) {
    SmallPuzzle empty = EMPTY.get(random.nextInt(EMPTY.size()));
    Layout layout = empty.puzzle.layout();
    Grid planted = empty.grids.get(random.nextInt(empty.grids.size()));
    List<String> ids = random.nextInt(4) == 0 ? DEPENDENT : Rule.ids();
    List<Rule> rules = new ArrayList<>();
    for (int i = random.nextInt(5); i > 0; i--) {
      String id = ids.get(random.nextInt(ids.size()));
      if (RandomRules.exist(id, layout)) {
        rules.add(RandomRules.keptBy(planted, layout, id, random));
      }
    }
    Puzzle puzzle =
        Puzzle.of(layout, RandomPuzzles.keep(planted, random.nextInt(8), random)).withRules(rules);
    if (random.nextInt(8) == 0) {
      puzzle =
          puzzle.withCandidates(
              Candidates.of(
                  layout.shape(),
                  (cell, value) -> value == planted.value(cell) || random.nextInt(4) > 0));
    }
    return empty.with(random.nextInt(3) == 0 ? RandomPuzzles.miswritten(puzzle, random) : puzzle);
  }

  SmallPuzzle with(Puzzle other) {
    return new SmallPuzzle(other, grids);
  }

  List<Grid> solutions() {
    return grids.stream()
        .filter(grid -> agrees(grid, puzzle.givens()) && Checker.isSolution(puzzle, grid))
        .toList();
  }

  /** Returns whether a grid keeps some clues, with each rule meaning what it does in the whole. */
  boolean canHold(Grid givens, List<Rule> rules, int[] candidateCells) {
    RuleContext context = RuleTypes.context(puzzle);
    return grids.stream()
        .filter(grid -> agrees(grid, givens))
        .filter(grid -> Arrays.stream(candidateCells).allMatch(cell -> isCandidate(grid, cell)))
        .anyMatch(grid -> rules.stream().allMatch(rule -> context.fault(rule, grid).length == 0));
  }

  private boolean isCandidate(Grid grid, int cell) {
    return puzzle.candidates().orElseThrow().contains(cell, grid.value(cell));
  }

  private static boolean agrees(Grid grid, Grid givens) {
    for (int cell = 0; cell < grid.shape().cellCount(); cell++) {
      if (givens.value(cell) != 0 && givens.value(cell) != grid.value(cell)) {
        return false;
      }
    }
    return true;
  }

  /** A cell whose only candidate is its given loses both together. */
  SmallPuzzle withGiven(int cell, int value) {
    Puzzle changed = puzzle.withGivens(puzzle.givens().with(cell, value));
    int[] own = puzzle.candidates().map(all -> all.values(cell)).orElse(new int[0]);
    boolean isOneClue = own.length == 1 && own[0] == puzzle.givens().value(cell);
    return isOneClue ? with(changed).withoutCandidates(cell) : with(changed);
  }

  SmallPuzzle withoutCandidates(int freed) {
    Candidates listed = puzzle.candidates().orElseThrow();
    return with(
        puzzle.withCandidates(
            Candidates.of(
                listed.shape(), (cell, value) -> cell == freed || listed.contains(cell, value))));
  }

  SmallPuzzle withRule(int index, List<Rule> replacement) {
    List<Rule> rules = new ArrayList<>(puzzle.rules());
    rules.remove(index);
    rules.addAll(index, replacement);
    return with(puzzle.withRules(rules));
  }

  @Override
  public String toString() {
    return puzzle + puzzle.candidates().map(all -> " " + all).orElse("");
  }
}
