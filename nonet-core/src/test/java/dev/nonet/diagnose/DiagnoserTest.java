package dev.nonet.diagnose;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.nonet.format.Puzzles;
import dev.nonet.generate.Generator;
import dev.nonet.generate.Symmetry;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Layout;
import dev.nonet.puzzle.Limits;
import dev.nonet.puzzle.Position;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.RandomPuzzles;
import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.Shape;
import dev.nonet.puzzle.Stop;
import dev.nonet.solve.Solver;
import dev.nonet.solve.Strategy;
import dev.nonet.solve.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DiagnoserTest {
  private static final Diagnoser DIAGNOSER = Diagnoser.create();
  private static final Puzzle SYMMETRIC =
      Puzzles.parse(
          ".4.....51.2...4...56...13.....6.5..87...2...54..9.8.....14...97...8...4.89.....3.");

  private static List<Puzzle> generated(int count) {
    List<Puzzle> puzzles = new ArrayList<>();
    Generator.create(3).generate(count, made -> puzzles.add(made.puzzle()));
    return puzzles;
  }

  private static Puzzle edited(Puzzle puzzle, String cellsAndValues) {
    Grid givens = puzzle.givens();
    for (String change : cellsAndValues.split(" ")) {
      int cell = Rule.parse(9, "odd " + change.split("=")[0]).cells()[0];
      givens = givens.with(cell, Integer.parseInt(change.split("=")[1]));
    }
    return puzzle.withGivens(givens);
  }

  @ParameterizedTest
  @CsvSource({
    "r1c9=7, change r1c9 from 7 to 1, 1",
    "r9c6=9, remove the 9 at r9c6, 1",
    "r2c6=0 r2c7=4, move the 4 from r2c7 to r2c6, 1",
    "r1c8=1 r1c9=5, swap the 1 at r1c8 with the 5 at r1c9, 3"
  })
  void theSlipIsAmongTheLikeliestRepairs(String slip, String description, int within) {
    assertThat(DIAGNOSER.diagnose(edited(SYMMETRIC, slip)).repairs().stream().limit(within))
        .filteredOn(repair -> repair.puzzle().equals(SYMMETRIC))
        .map(Repair::description)
        .containsExactly(description);
  }

  /** A rule that asks nothing takes a puzzle out of the batch solver. */
  @Test
  void aClassicPuzzleGetsWhatTheGeneralSearchFinds() {
    Random random = new Random(1);
    for (Puzzle puzzle : generated(8)) {
      Puzzle slipped = RandomPuzzles.miswritten(puzzle, random);
      int blanked = IntStream.range(0, 81).filter(c -> puzzle.givens().value(c) > 0).sum() % 81;
      for (Puzzle classic : List.of(slipped, puzzle.withGivens(puzzle.givens().with(blanked, 0)))) {
        Diagnosis quick = DIAGNOSER.diagnose(classic);
        Diagnosis general = DIAGNOSER.diagnose(classic.withRule(Rule.parse(9, "cage r1c1")));
        assertThat(quick.repairs().toString()).isEqualTo(general.repairs().toString());
        assertThat(quick.suspects().givens()).isEqualTo(general.suspects().givens());
        assertThat(quick.redundant().givens()).isEqualTo(general.redundant().givens());
      }
    }
  }

  @Test
  void backdoorsAreTheCellsAfterWhichTheStrategyOfSinglesSolves() {
    Solver singles = Solver.create().withStrategy(Strategy.SINGLES);
    List<Boolean> kinds = new ArrayList<>();
    for (Puzzle puzzle : generated(12)) {
      Diagnosis found = DIAGNOSER.diagnose(puzzle);
      Grid solution = found.result().solution().orElseThrow();
      Grid givens = puzzle.givens();
      assertThat(found.needsOnlySingles()).isEqualTo(singles.solve(puzzle).count() == 1);
      assertThat(found.backdoors())
          .isEqualTo(
              IntStream.range(0, 81)
                  .filter(cell -> givens.value(cell) == 0)
                  .filter(
                      cell ->
                          singles
                              .solve(puzzle.withGivens(givens.with(cell, solution.value(cell))))
                              .solution()
                              .isPresent())
                  .toArray());
      kinds.add(found.needsOnlySingles());
    }
    assertThat(kinds).contains(true, false);
  }

  @Test
  void aDotStillSparesItsEdgeWhenItIsNoPartOfTheConflict() {
    Puzzle puzzle =
        Puzzles.parse("12" + ".".repeat(79) + "; white-dot r1c1 r1c2; negative-white; odd r1c2");
    Clues conflict = DIAGNOSER.diagnose(puzzle).conflict();
    assertThat(conflict.rules()).hasToString("[odd r1c2]");
    assertThat(conflict.size()).isEqualTo(2);
  }

  @Test
  void aDraftWithTooManySolutionsToListHasItsLooseCellsAndIsCompleted() {
    Puzzle draft = Puzzles.parse("12345678." + ".".repeat(72));
    Diagnosis found = DIAGNOSER.diagnose(draft);
    assertThat(found.isCountExact()).isFalse();
    assertThat(found.looseCells()).isEqualTo(IntStream.range(9, 81).toArray());
    Puzzle completed =
        draft.withGivens(Position.of(draft).withEntries(found.additions().orElseThrow()).filled());
    assertThat(Solver.create().solve(completed).verdict()).isEqualTo(Verdict.UNIQUE);
  }

  @Test
  void minimizingKeepsEachSymmetry() {
    Puzzle full = Puzzle.of(RandomPuzzles.solution(Layout.CLASSIC, new Random(2)));
    for (Symmetry symmetry : Symmetry.all()) {
      Puzzle least = DIAGNOSER.minimize(full, symmetry).puzzle();
      assertThat(Symmetry.of(least.givens())).isEqualTo(symmetry);
      assertThat(least.givens().filledCount()).isLessThan(40);
      assertThat(Solver.create().solve(least).verdict()).isEqualTo(Verdict.UNIQUE);
      assertThat(DIAGNOSER.minimize(least, symmetry).puzzle()).isEqualTo(least);
    }
    assertThatIllegalArgumentException()
        .isThrownBy(() -> DIAGNOSER.minimize(SYMMETRIC, Symmetry.MIRROR));
  }

  @Test
  void anOblongHasNoDiagonalSymmetry() {
    Grid corner = Grid.empty(Shape.of(4, 6)).with(0, 1);
    assertThat(Symmetry.of(corner)).isEqualTo(Symmetry.NONE);
    assertThat(Symmetry.of(corner.with(23, 2))).isEqualTo(Symmetry.ROTATE_180);
  }

  @ParameterizedTest
  @CsvSource({
    "cage 3 r1c1 r1c2, r1c1=9, '[0]'",
    "cage 8 r1c1 r1c2 r1c3, r1c1=1 r1c2=9 r5c5=4, '[1]'",
    "cage 20 r1c1-r1c4, r1c1=1 r1c2=2 r1c3=3, '[0, 1, 2]'",
    "thermo r1c1-r1c5, r1c2=5 r1c3=3 r1c4=4, '[1, 2, 3]'",
    "thermo r1c1-r1c5, r1c2=3 r1c4=5, '[]'",
    "anti-knight, r1c3=1 r2c5=1 r3c2=2 r5c3=2, '[2, 13, 19, 38]'",
    "anti-knight, r1c1=7 r1c5=7 r1c9=7, '[0, 4, 8]'",
    "negative-xv; x r1c1 r1c2, r1c1=4 r1c2=6 r2c1=1, '[0, 9]'"
  })
  void entriesThatBreakAHouseOrARuleAreFound(String rules, String entries, String cells) {
    Puzzle puzzle = Puzzles.parse("empty 9x9; " + rules);
    EntryCheck check =
        DIAGNOSER.checkEntries(Position.of(puzzle).withEntries(edited(puzzle, entries).givens()));
    assertThat(IntStream.of(check.cells()).boxed().toList()).hasToString(cells);
  }

  @Test
  void aWrongEntryThatBreaksNothingIsNotGivenAway() {
    Grid entries = Grid.empty(9).with(0, 3);
    Puzzle puzzle = SYMMETRIC.withRule(Rule.parse(9, "connected 1 2 3 4 5 6 7 8 9 all"));
    assertThat(DIAGNOSER.checkEntries(Position.of(puzzle).withEntries(entries)).cells()).isEmpty();
  }

  @Test
  void aCancelledCallClaimsNothing() {
    Diagnoser cancelled = DIAGNOSER.withLimits(Limits.NONE.withCancellation(() -> true));
    Diagnosis found = cancelled.diagnose(SYMMETRIC);
    assertThat(found.unfinished()).containsExactly("verdict");
    assertThat(found.stop()).isEqualTo(Stop.CANCELLED);
    assertThat(cancelled.minimize(SYMMETRIC, Symmetry.NONE).stop()).isEqualTo(Stop.CANCELLED);
    Position ruled = Position.of(SYMMETRIC.withRule(Rule.parse(9, "anti-king")));
    assertThat(cancelled.checkEntries(ruled).stop()).isEqualTo(Stop.CANCELLED);
  }
}
