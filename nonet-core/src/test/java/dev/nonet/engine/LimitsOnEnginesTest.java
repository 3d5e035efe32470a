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
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Layout;
import dev.nonet.puzzle.Limits;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.RandomPuzzles;
import dev.nonet.puzzle.Stop;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class LimitsOnEnginesTest {
  private static final Puzzle ENDLESS = RandomPuzzles.solvable(Layout.of(36), 500, new Random(1));

  static List<Engine> guessing() {
    return List.of(
        new BruteForce(),
        new BruteForceRange(),
        new FewestCandidates(),
        new SearchEngine(),
        new HybridEngine());
  }

  static Stream<Engine> all() {
    return Stream.concat(guessing().stream(), Stream.of(new Elimination(), new Singles()));
  }

  private static SearchRun count(Engine engine, Limits limits) {
    SearchRun run =
        new SearchRun(
            ENDLESS.layout().shape(), new SearchBudget(limits), Long.MAX_VALUE, 0, grid -> {});
    engine.search(ENDLESS, run);
    return run;
  }

  @ParameterizedTest
  @MethodSource("guessing")
  void workRunsOut(Engine engine) {
    SearchRun run = count(engine, Limits.NONE.withWork(3000));
    assertThat(run.stop()).isEqualTo(Stop.OUT_OF_WORK);
    assertThat(run.guesses()).isLessThanOrEqualTo(3001);
  }

  @ParameterizedTest
  @MethodSource("guessing")
  void timeRunsOut(Engine engine) {
    Limits limits = Limits.NONE.withTime(Duration.ofMillis(20));
    assertThat(count(engine, limits).stop()).isEqualTo(Stop.OUT_OF_TIME);
  }

  @ParameterizedTest
  @MethodSource("guessing")
  void aCancellationMidwayIsHeeded(Engine engine) {
    AtomicInteger polls = new AtomicInteger();
    Limits limits = Limits.NONE.withCancellation(() -> polls.incrementAndGet() > 100);
    assertThat(count(engine, limits).stop()).isEqualTo(Stop.CANCELLED);
  }

  @ParameterizedTest
  @MethodSource("all")
  void anInterruptIsHeededAndKept(Engine engine) {
    Thread.currentThread().interrupt();
    Stop stop = count(engine, Limits.NONE).stop();
    assertThat(Thread.interrupted()).isTrue();
    assertThat(stop).isEqualTo(Stop.CANCELLED);
  }

  @ParameterizedTest
  @MethodSource("all")
  void theLargestGridWithNoGivensFitsTheStack(Engine engine) {
    Grid solution = RandomPuzzles.solution(Layout.of(64), new Random(2));
    Candidates only = Candidates.of(64, (cell, value) -> value == solution.value(cell));
    Puzzle puzzle = Puzzle.of(Grid.empty(64)).withCandidates(only);
    assertThat(Outcome.of(engine, puzzle, 2).grids()).containsExactly(solution);
  }
}
