package dev.nonet.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.nonet.engine.hybrid.HybridEngine;
import dev.nonet.engine.reference.BruteForce;
import dev.nonet.engine.reference.BruteForceRange;
import dev.nonet.engine.reference.Elimination;
import dev.nonet.engine.reference.FewestCandidates;
import dev.nonet.engine.reference.Singles;
import dev.nonet.engine.search.SearchEngine;
import dev.nonet.puzzle.Candidates;
import dev.nonet.puzzle.Checker;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.Stop;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class AgreementTest {
  private static final long ALL = Long.MAX_VALUE;

  @Property(seed = "1", tries = 250)
  void completeEnginesFindTheSameSolutions(@ForAll long seed) {
    Puzzle puzzle = MixedPuzzles.small(new Random(seed));
    List<Grid> expected = Outcome.of(new BruteForce(), puzzle, ALL).grids();
    assertThat(expected).doesNotHaveDuplicates().allMatch(grid -> Checker.isSolution(puzzle, grid));
    for (Engine engine :
        List.of(
            new BruteForceRange(),
            new FewestCandidates(),
            new SearchEngine(),
            new HybridEngine())) {
      Outcome outcome = Outcome.of(engine, puzzle, ALL);
      assertThat(outcome.run().stop()).isEqualTo(Stop.FINISHED);
      assertThat(outcome.grids()).hasSameSizeAs(expected);
      assertThat(new HashSet<>(outcome.grids())).isEqualTo(new HashSet<>(expected));
    }
  }

  @Property(seed = "2", tries = 400)
  void enginesThatNeverGuessLoseNoSolution(@ForAll long seed) {
    Puzzle puzzle = MixedPuzzles.small(new Random(seed));
    List<Grid> expected = Outcome.of(new SearchEngine(), puzzle, ALL).grids();
    for (Engine engine : List.of(new Elimination(), new Singles())) {
      Outcome outcome = Outcome.of(engine, puzzle, ALL);
      Candidates left = outcome.run().remaining();
      assertThat(outcome.run().guesses()).isZero();
      if (left == null) {
        assertThat(outcome.grids()).isEqualTo(expected);
      } else {
        assertThat(outcome.run().stop()).isEqualTo(Stop.STUCK);
        assertThat(expected).allMatch(g -> Checker.isSolution(puzzle.withCandidates(left), g));
      }
    }
  }

  @Property(seed = "3", tries = 400)
  void theSearchGuessesExactlyWhenSinglesAreStuck(@ForAll long seed) {
    Puzzle puzzle = MixedPuzzles.small(new Random(seed));
    boolean stuck = Outcome.of(new Singles(), puzzle, 1).run().remaining() != null;
    assertThat(Outcome.of(new SearchEngine(), puzzle, 1).run().guesses() > 0).isEqualTo(stuck);
  }

  @Property(seed = "4", tries = 100)
  void theBruteForcesTakeTheSameSteps(@ForAll long seed) {
    Puzzle puzzle = MixedPuzzles.small(new Random(seed));
    assertThat(steps(Outcome.of(new BruteForceRange(), puzzle, 2)))
        .isEqualTo(steps(Outcome.of(new BruteForce(), puzzle, 2)));
  }

  private static List<Object> steps(Outcome outcome) {
    return List.of(outcome.grids(), outcome.run().guesses(), outcome.run().backtracks());
  }
}
