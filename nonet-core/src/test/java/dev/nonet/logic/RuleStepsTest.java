package dev.nonet.logic;

import static org.assertj.core.api.Assertions.assertThat;

import dev.nonet.format.Puzzles;
import dev.nonet.puzzle.Alphabet;
import dev.nonet.puzzle.Checker;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Layout;
import dev.nonet.puzzle.Position;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.RandomPuzzles;
import dev.nonet.puzzle.RandomRules;
import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.Stop;
import dev.nonet.solve.Solver;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

/** Steps under a setter's rules are sound, and name the rule. */
class RuleStepsTest {
  private static final Explainer BY_RULES =
      Explainer.create().withTechniques(Technique.named("rules"));

  private static final List<Technique> EASY =
      Technique.all().stream()
          .filter(it -> it.rating() <= 33 && !it.id().startsWith("direct-"))
          .toList();

  /**
   * The judge lists the solutions of the bare grid and checks each directly, without constraints.
   */
  @Property(seed = "1", tries = 4, shrinking = ShrinkingMode.OFF)
  void noStepRemovesADigitOfASolution(@ForAll long seed) {
    Random random = new Random(seed);
    for (String id : Rule.ids()) {
      Layout layout =
          Layout.of(RandomRules.exist(id, Layout.of(4)) && random.nextBoolean() ? 4 : 6);
      if (!RandomRules.exist(id, layout)) {
        continue;
      }
      Grid solution = RandomPuzzles.solution(layout, random);
      Puzzle bare =
          Puzzle.of(layout, RandomPuzzles.keep(solution, layout.size() == 4 ? 1 : 9, random));
      Puzzle puzzle =
          bare.withRules(
              Stream.of(id, id, "cage", "cage", "sum")
                  .map(kind -> RandomRules.keptBy(solution, layout, kind, random))
                  .filter(rule -> Checker.isSolution(bare.withRule(rule), solution))
                  .toList());
      List<Grid> solutions = new ArrayList<>();
      Solver.create().forEachSolution(bare, 100_000, solutions::add);
      solutions.removeIf(grid -> !Checker.isSolution(puzzle, grid));
      audit(puzzle, solutions);
    }
  }

  /**
   * Clues that meet, and loose grids with many solutions, give chains and counts room to be wrong.
   */
  @Property(seed = "2", tries = 12, shrinking = ShrinkingMode.OFF)
  void everyStepHoldsInAllSolutionsOfMixedRules(@ForAll long seed) {
    Random random = new Random(seed);
    Puzzle puzzle = MixedPuzzles.drawn(Layout.of(6), 10, random);
    List<Grid> solutions = new ArrayList<>();
    while (Solver.create().count(puzzle, 100).count() == 100) {
      Grid solution = Solver.create().solveFirst(puzzle).solution().orElseThrow();
      int cell = random.nextInt(puzzle.layout().cellCount());
      puzzle = puzzle.withGivens(puzzle.givens().with(cell, solution.value(cell)));
    }
    Solver.create().forEachSolution(puzzle, 100, solutions::add);
    Explanation path = Explainer.create().explainBriefly(Position.of(puzzle));
    Position position = path.start();
    for (int i = 0; i < path.steps().size(); i++) {
      for (Step step :
          i % 10 == 0 ? BY_RULES.allHints(position).steps() : path.steps().subList(i, i + 1)) {
        Audit.assertSound(step, position, solutions);
      }
      position = path.steps().get(i).applyTo(position);
    }
  }

  @ParameterizedTest
  @CsvFileSource(resources = "reasons.tsv", delimiter = '\t', numLinesToSkip = 1)
  void givesTheReasonThatASolverWould(String puzzle, String step) {
    Explanation path =
        Explainer.create().withTechniques(EASY).explain(Puzzles.parsePosition(puzzle));

    assertThat(path.steps()).map(Step::toString).contains(step);
  }

  private static void audit(Puzzle puzzle, List<Grid> solutions) {
    Explanation path = Explainer.create().explain(Position.of(puzzle));
    Position position = path.start();
    for (Step step : BY_RULES.allHints(position).steps()) {
      Audit.assertSound(step, position, solutions);
    }
    for (Step step : path.steps()) {
      Audit.assertSound(step, position, solutions);
      assertThat(puzzle.rules().isEmpty() || !step.technique().family().equals("uniqueness"))
          .isTrue();
      position = step.applyTo(position);
    }
    assertThat(path.isSolved()).as("%s", puzzle).isEqualTo(solutions.size() == 1);
  }

  @Test
  void theExampleKillerIsExplainedToTheEnd() throws IOException {
    Puzzle killer = Puzzles.parse(Files.readString(Path.of("../examples/killer.txt")));
    List<Grid> solutions = Audit.solutions(killer);
    assertThat(solutions).hasSize(1);
    audit(killer, solutions);
  }

  @Test
  void aRuleThatTellsTwoSolutionsApartAllowsNoUniquenessArgument() {
    Position swappable =
        Puzzles.parsePosition("..34.4....43.3..; greater r1c2 r1c1; cage 3 r2c3 r3c2");
    assertThat(
            Explainer.create()
                .withTechniques(Technique.named("uniqueness"))
                .allHints(swappable)
                .steps())
        .isEmpty();
  }

  @Test
  void aWrongEntryNamesTheRuleThatItBreaks() {
    Position position = Puzzles.parsePosition("empty 4x4; cage 4 r1c1 r1c2");
    Hint hint = Explainer.create().hint(position.withEntries(Grid.empty(4).with(0, 2)));
    assertThat(hint.mistakes())
        .map(Mistake::text)
        .containsExactly(
            "The 2 in r1c1 is wrong: the cage at r1c1 asks that its values differ and sum to 4.");
  }

  @Test
  void theLastCellOfASumIsNamedByItsLetter() {
    Puzzle killer =
        Puzzles.parse("2...............; cage 5 r1c1 r1c2")
            .withAlphabet(Alphabet.of(List.of("W", "O", "R", "D")));
    assertThat(BY_RULES.hint(Position.of(killer)).steps().get(0).text())
        .endsWith("leaves 3 for r1c2, so r1c2 is R.");
  }

  @Test
  void aStepGivesTheRuleThatItUses() {
    Position position = Puzzles.parsePosition("empty 4x4; cage r4c1 r4c2; cage 3 r1c1 r1c2");
    assertThat(BY_RULES.hint(position).steps().get(0).rules())
        .containsExactly(position.puzzle().rules().get(1));
  }

  @Test
  void aLoosePuzzleEndsStuck() {
    assertThat(
            Explainer.create().explain(Puzzles.parsePosition("empty 4x4; thermo r1c1-r1c3")).stop())
        .isEqualTo(Stop.STUCK);
  }
}
