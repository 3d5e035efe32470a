package dev.nonet.diagnose;

import static org.assertj.core.api.Assertions.assertThat;

import dev.nonet.generate.Symmetry;
import dev.nonet.puzzle.Checker;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Limits;
import dev.nonet.puzzle.Position;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.RandomPuzzles;
import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.Shape;
import dev.nonet.puzzle.Stop;
import dev.nonet.puzzle.Violation;
import dev.nonet.puzzle.rules.RuleTypes;
import dev.nonet.solve.Verdict;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * Holds each part of a diagnosis against a search through all grids. {@code -Drounds} draws more.
 */
class BruteForceTest {
  private static final int ROUNDS = Integer.getInteger("rounds", 60);
  private static final Diagnoser DIAGNOSER = Diagnoser.create();

  private static List<SmallPuzzle> samples(int seed, Predicate<Integer> hasSolutions) {
    Random random = new Random(seed);
    return Stream.generate(() -> SmallPuzzle.of(random))
        .filter(sample -> hasSolutions.test(sample.solutions().size()))
        .limit(ROUNDS)
        .toList();
  }

  private static int[] filled(Grid grid) {
    return IntStream.range(0, grid.shape().cellCount()).filter(c -> grid.value(c) != 0).toArray();
  }

  @Test
  void aConflictCannotHoldButDoesWithoutAnyOfItsClues() {
    for (SmallPuzzle sample : samples(1, count -> count == 0)) {
      Clues conflict = DIAGNOSER.diagnose(sample.puzzle()).conflict();
      Grid givens = conflict.givens();
      List<Rule> rules = conflict.rules();
      int[] cells = conflict.candidateCells();
      assertThat(sample.canHold(givens, rules, cells)).as("%s", sample).isFalse();
      for (int cell : filled(givens)) {
        assertThat(givens.value(cell)).isEqualTo(sample.puzzle().givens().value(cell));
        assertThat(sample.canHold(givens.with(cell, 0), rules, cells)).as("%s", sample).isTrue();
      }
      for (Rule rule : rules) {
        List<Rule> others = new ArrayList<>(rules);
        others.remove(rule);
        assertThat(sample.canHold(givens, others, cells)).as("%s", sample).isTrue();
      }
      for (int cell : cells) {
        int[] others = Arrays.stream(cells).filter(other -> other != cell).toArray();
        assertThat(sample.canHold(givens, rules, others)).as("%s", sample).isTrue();
      }
    }
  }

  @Test
  void theRepairsAreExactlyTheSmallChangesWithOneSolution() {
    for (SmallPuzzle sample : samples(2, count -> count != 1)) {
      List<Repair> repairs = DIAGNOSER.diagnose(sample.puzzle()).repairs();
      assertThat(repairs).allMatch(repair -> sample.with(repair.puzzle()).solutions().size() == 1);
      assertThat(repairs.stream().map(repair -> key(repair.puzzle())))
          .as("%s", sample)
          .hasSameElementsAs(
              Stream.concat(changesOfGivens(sample), changesOfRules(sample))
                  .filter(changed -> changed.solutions().size() == 1)
                  .map(changed -> key(changed.puzzle()))
                  .toList());
    }
  }

  /** Of two equal values in a rule's list, it does not matter which changes. */
  private static String key(Puzzle puzzle) {
    return puzzle.givens()
        + " "
        + puzzle.rules().stream()
            .map(rule -> rule.name() + Arrays.stream(rule.numbers()).sorted().boxed().toList())
            .toList();
  }

  private static Stream<SmallPuzzle> changesOfGivens(SmallPuzzle sample) {
    Grid givens = sample.puzzle().givens();
    Shape shape = givens.shape();
    Stream.Builder<SmallPuzzle> changes = Stream.builder();
    for (int cell = 0; cell < shape.cellCount(); cell++) {
      for (int value = 0; value <= shape.valueCount(); value++) {
        changes.add(sample.withGiven(cell, value));
      }
      for (int next : new int[] {shape.step(cell, 0, 1), shape.step(cell, 1, 0)}) {
        if (next != Shape.NO_CELL) {
          changes.add(
              sample.withGiven(cell, givens.value(next)).withGiven(next, givens.value(cell)));
        }
      }
    }
    return changes.build();
  }

  private static Stream<SmallPuzzle> changesOfRules(SmallPuzzle sample) {
    Stream.Builder<SmallPuzzle> changes = Stream.builder();
    for (int index = 0; index < sample.puzzle().rules().size(); index++) {
      Rule rule = sample.puzzle().rules().get(index);
      Shape shape = rule.shape();
      changes.add(sample.withRule(index, List.of()));
      boolean isSetting = !RuleTypes.of(rule).signature(shape).numbers().defaults().isEmpty();
      int highest = shape.lowestValue() + shape.valueCount() - 1;
      int largest = Math.max(shape.valueCount(), isSetting ? 0 : rule.cells().length * highest);
      for (int at = 0; at < rule.numbers().length; at++) {
        for (int number = 0; number <= largest; number++) {
          int[] numbers = rule.numbers();
          numbers[at] = number;
          try {
            changes.add(
                sample.withRule(index, List.of(Rule.of(shape, rule.id(), numbers, rule.groups()))));
          } catch (IllegalArgumentException malformed) {
            // Then it is no change of the stated kinds.
          }
        }
      }
    }
    return changes.build();
  }

  @Test
  void theSuspectsAreTheCluesWithoutWhichThereIsASolution() {
    for (SmallPuzzle sample : samples(3, count -> count == 0)) {
      assertAreThoseWithoutWhich(
          DIAGNOSER.diagnose(sample.puzzle()).suspects(), sample, left -> !left.isEmpty());
    }
  }

  @Test
  void theRedundantCluesAreThoseWithoutWhichTheSolutionIsStillTheOnlyOne() {
    for (SmallPuzzle sample : samples(4, count -> count == 1)) {
      assertAreThoseWithoutWhich(
          DIAGNOSER.diagnose(sample.puzzle()).redundant(), sample, sample.solutions()::equals);
    }
  }

  private static void assertAreThoseWithoutWhich(
      Clues found, SmallPuzzle sample, Predicate<List<Grid>> holds) {
    Puzzle puzzle = sample.puzzle();
    assertThat(filled(found.givens()))
        .as("%s", sample)
        .isEqualTo(
            Arrays.stream(filled(puzzle.givens()))
                .filter(cell -> holds.test(sample.withGiven(cell, 0).solutions()))
                .toArray());
    assertThat(found.rules())
        .as("%s", sample)
        .isEqualTo(
            IntStream.range(0, puzzle.rules().size())
                .filter(index -> holds.test(sample.withRule(index, List.of()).solutions()))
                .mapToObj(puzzle.rules()::get)
                .toList());
    for (int cell : found.candidateCells()) {
      assertThat(holds.test(sample.withoutCandidates(cell).solutions())).isTrue();
    }
  }

  @Test
  void severalSolutionsAreCountedLocatedAndMadeOne() {
    for (SmallPuzzle sample : samples(5, count -> count > 1)) {
      List<Grid> all = sample.solutions();
      Diagnosis found = DIAGNOSER.diagnose(sample.puzzle());
      assertThat(found.count()).isEqualTo(Math.min(1000, all.size()));
      assertThat(found.isCountExact()).isEqualTo(all.size() < 1000);
      assertThat(found.looseCells())
          .isEqualTo(
              IntStream.range(0, sample.puzzle().layout().cellCount())
                  .filter(
                      cell -> all.stream().anyMatch(g -> g.value(cell) != all.get(0).value(cell)))
                  .toArray());
      Grid added = found.additions().orElseThrow();
      SmallPuzzle completed = sample;
      for (int cell : filled(added)) {
        completed = completed.withGiven(cell, added.value(cell));
      }
      assertThat(completed.solutions()).as("%s", sample).hasSize(1);
      for (int cell : filled(added)) {
        Puzzle fewer = completed.puzzle().withGivens(completed.puzzle().givens().with(cell, 0));
        assertThat(sample.with(fewer).solutions()).as("%s", sample).hasSizeGreaterThan(1);
      }
    }
  }

  @Test
  void aMinimizedPuzzleKeepsItsSolutionAndNeedsEachClue() {
    for (SmallPuzzle sample : samples(6, count -> count == 1)) {
      SmallPuzzle least = sample.with(DIAGNOSER.minimize(sample.puzzle(), Symmetry.NONE).puzzle());
      assertThat(least.solutions()).as("%s", sample).isEqualTo(sample.solutions());
      assertThat(DIAGNOSER.diagnose(least.puzzle()).redundant().size()).as("%s", sample).isZero();
    }
  }

  @Test
  void violationsCannotHoldAndIncludeWhatTheCheckerSees() {
    Random random = new Random(7);
    for (SmallPuzzle sample : samples(7, count -> true)) {
      Puzzle puzzle = sample.puzzle();
      for (int i = random.nextInt(6); i > 0; i--) {
        puzzle = RandomPuzzles.miswritten(puzzle, random);
      }
      List<Violation> violations = DIAGNOSER.checkEntries(Position.of(puzzle)).violations();
      assertThat(violations.isEmpty() && Checker.checkGivens(puzzle).isPresent()).isFalse();
      for (Violation violation : violations) {
        Grid part = Grid.empty(puzzle.layout().shape());
        for (int cell : violation.cells()) {
          part = part.with(cell, puzzle.givens().value(cell));
        }
        assertThat(sample.with(puzzle.withGivens(part)).solutions()).as("%s", violation).isEmpty();
      }
    }
  }

  @Test
  void whateverIsFoundBeforeALimitIsTrueAndTheRestIsNamed() {
    Random random = new Random(8);
    for (SmallPuzzle sample : samples(8, count -> true)) {
      Diagnosis whole = DIAGNOSER.diagnose(sample.puzzle());
      Limits limits = Limits.NONE.withWork(random.nextInt(120));
      Diagnosis part = DIAGNOSER.withLimits(limits).diagnose(sample.puzzle());
      assertThat(part.stop())
          .isEqualTo(part.unfinished().isEmpty() ? Stop.FINISHED : Stop.OUT_OF_WORK);
      assertPartOf(part, whole, "repairs", found -> found.repairs().stream().map(Repair::puzzle));
      assertPartOf(part, whole, "loose", found -> Arrays.stream(found.looseCells()).boxed());
      assertPartOf(part, whole, "backdoors", found -> Arrays.stream(found.backdoors()).boxed());
      assertPartOf(part, whole, "redundant", found -> found.redundant().rules().stream());
      assertPartOf(part, whole, "suspects", found -> found.suspects().rules().stream());
      if (part.verdict() == Verdict.NONE) {
        Clues conflict = part.conflict();
        assertThat(sample.canHold(conflict.givens(), conflict.rules(), conflict.candidateCells()))
            .isFalse();
      }
    }
  }

  private static <T> void assertPartOf(
      Diagnosis part, Diagnosis whole, String id, Function<Diagnosis, Stream<T>> contents) {
    List<T> all = contents.apply(whole).toList();
    if (part.unfinished().contains(id) || part.unfinished().contains("verdict")) {
      assertThat(contents.apply(part)).isSubsetOf(all);
    } else {
      assertThat(contents.apply(part)).containsExactlyElementsOf(all);
    }
  }
}
