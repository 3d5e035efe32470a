package dev.nonet.logic;

import static org.assertj.core.api.Assertions.assertThat;

import dev.nonet.puzzle.Candidates;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Layout;
import dev.nonet.puzzle.Position;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.solve.Solver;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Judges steps with the solver and the layout alone, sharing nothing with the finders. */
final class Audit {
  private Audit() {}

  /** Every solution of the puzzle agrees with the step, and its evidence is on the grid. */
  static void assertSound(Step step, Position position, List<Grid> solutions) {
    assertThat(step.placements().size() + step.eliminations().size()).isPositive();
    assertAgrees(step, solutions);
    Candidates marks = position.marks().orElseThrow();
    assertThat(step.eliminations()).allMatch(lost -> marks.contains(lost.cell(), lost.value()));
    assertThat(step.highlights()).allMatch(highlight -> !highlight.candidates().isEmpty());
    assertThat(step.text()).endsWith(".");
    assertThat(step.where()).endsWith(".");
    assertThat(step.proof()).allMatch(line -> line.endsWith("."));
    if (step.subSteps().isEmpty() && !step.technique().family().equals("rules")) {
      assertThat(step.links()).as("%s", step).allMatch(link -> holds(link, step, position));
    }
  }

  /** Every solution of the puzzle agrees with the step. */
  static void assertAgrees(Step step, List<Grid> solutions) {
    Predicate<Grid> agrees =
        solution ->
            step.placements().stream().allMatch(it -> solution.value(it.cell()) == it.value())
                && step.eliminations().stream()
                    .noneMatch(it -> solution.value(it.cell()) == it.value());
    assertThat(solutions).as("%s", step).allMatch(agrees);
  }

  /** A weak link joins rivals. A strong one ends in the last option of a cell, a house or a set. */
  private static boolean holds(Link link, Step step, Position position) {
    Layout layout = position.puzzle().layout();
    if (!link.isStrong()) {
      return link.from().stream()
          .allMatch(from -> link.to().stream().allMatch(to -> areRivals(layout, from, to)));
    }
    Set<Candidate> options = new HashSet<>(link.to());
    for (Link other : step.links()) {
      if (other.isStrong() && other.branch() == link.branch() && other.to().equals(link.to())) {
        options.addAll(other.from());
      }
    }
    return options.containsAll(inCell(position, link.to().get(0).cell()))
        || exhaustsAHouse(position, options, link.to().get(0))
        || step.highlights().stream()
            .anyMatch(set -> set.role().equals("set") && exhaustsASet(set.candidates(), options));
  }

  private static boolean areRivals(Layout layout, Candidate one, Candidate other) {
    if (one.cell() == other.cell()) {
      return one.value() != other.value();
    }
    return one.value() == other.value()
        && layout.houses().stream()
            .anyMatch(house -> house.contains(one.cell()) && house.contains(other.cell()));
  }

  private static List<Candidate> inCell(Position position, int cell) {
    return IntStream.of(position.marks().orElseThrow().values(cell))
        .mapToObj(value -> new Candidate(cell, value))
        .toList();
  }

  private static boolean exhaustsAHouse(Position position, Set<Candidate> options, Candidate last) {
    Candidates marks = position.marks().orElseThrow();
    return position.puzzle().layout().houses().stream()
        .filter(house -> house.contains(last.cell()))
        .anyMatch(
            house ->
                IntStream.of(house.cells())
                    .filter(cell -> marks.contains(cell, last.value()))
                    .allMatch(cell -> options.contains(new Candidate(cell, last.value()))));
  }

  private static boolean exhaustsASet(List<Candidate> set, Set<Candidate> options) {
    long cells = set.stream().map(Candidate::cell).distinct().count();
    return set.stream()
            .filter(left -> !options.contains(left))
            .map(Candidate::value)
            .distinct()
            .count()
        < cells;
  }

  static List<Grid> solutions(Puzzle puzzle) {
    List<Grid> solutions = new ArrayList<>();
    Solver.create().forEachSolution(puzzle, 200, solutions::add);
    return solutions;
  }
}
