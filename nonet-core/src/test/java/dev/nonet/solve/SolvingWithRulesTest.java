package dev.nonet.solve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.nonet.puzzle.Candidates;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Layout;
import dev.nonet.puzzle.Limits;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.RandomPuzzles;
import dev.nonet.puzzle.RandomRules;
import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.Stop;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class SolvingWithRulesTest {
  private static final Puzzle KNIGHTS =
      Puzzle.of(Grid.empty(9)).withRule(Rule.parse(9, "anti-knight"));

  @Test
  void textbookStrategiesDeclineRules() {
    for (Strategy strategy : Strategy.all()) {
      assertThat(strategy.honours(KNIGHTS)).isEqualTo(strategy == Strategy.AUTO);
    }
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Solver.create().withStrategy(Strategy.SINGLES).solve(KNIGHTS))
        .withMessage("the strategy singles cannot honour the anti-knight rule");
  }

  @Test
  void limitsStopASearchUnderRules() {
    Solver solver = Solver.create().withLimits(Limits.NONE.withWork(500));
    assertThat(solver.count(KNIGHTS, Long.MAX_VALUE).stop()).isEqualTo(Stop.OUT_OF_WORK);
    assertThat(solver.withLimits(Limits.NONE.withCancellation(() -> true)).solve(KNIGHTS).verdict())
        .isEqualTo(Verdict.UNKNOWN);
  }

  @Test
  void rulesThatNoGridCanKeepGiveNoSolution() {
    for (String line :
        List.of(
            "cage 2 r1c1 r1c2",
            "cage r1c1-r1c9 r2c1",
            "thermo r1c1 r1c1",
            "clone r1c1 / r1c9",
            "renban r1c1-r1c9 r2c1",
            "sum 44 r1c1-r1c9",
            "sum 3 r1c1 r1c1",
            "arrow r1c1 r1c2 r1c1",
            "skyscraper 10 r1c1-r1c9",
            "x-sum 2 r1c1-r1c9",
            "sandwich 36 r1c1-r1c9")) {
      Puzzle puzzle = KNIGHTS.withRules(List.of(Rule.parse(9, line)));
      assertThat(Solver.create().solve(puzzle).verdict()).as(line).isEqualTo(Verdict.NONE);
    }
  }

  @Property(seed = "3", tries = 40)
  void trueCandidatesAreTheValuesOfAllSolutions(@ForAll long seed) {
    Random random = new Random(seed);
    Puzzle plain = RandomPuzzles.solvable(Layout.of(6), 8 + random.nextInt(6), random);
    Puzzle puzzle =
        random.nextBoolean() ? plain : plain.withRule(RandomRules.any(6, "whisper", random));
    List<Grid> all = new ArrayList<>();
    Solver.create().forEachSolution(puzzle, Long.MAX_VALUE, all::add);
    TrueCandidates found = Solver.create().trueCandidates(puzzle);
    assertThat(found.stop()).isEqualTo(Stop.FINISHED);
    assertThat(found.confirmed())
        .isEqualTo(
            Candidates.of(
                6, (cell, value) -> all.stream().anyMatch(grid -> grid.value(cell) == value)))
        .isEqualTo(found.possible());
  }

  @Test
  void trueCandidatesCutShortRuleOutNothingUnproven() {
    TrueCandidates found =
        Solver.create().withLimits(Limits.NONE.withWork(300)).trueCandidates(KNIGHTS);
    assertThat(found.stop()).isEqualTo(Stop.OUT_OF_WORK);
    assertThat(found.possible())
        .isEqualTo(Candidates.of(9, (cell, value) -> true))
        .isNotEqualTo(found.confirmed());
  }
}
