package dev.nonet.engine.sliced;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.nonet.engine.Outcome;
import dev.nonet.engine.search.SearchEngine;
import dev.nonet.puzzle.Checker;
import dev.nonet.puzzle.ClassicPuzzles;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Limits;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.solve.Result;
import dev.nonet.solve.Solver;
import java.io.IOException;
import java.io.InputStream;
import java.lang.invoke.MethodHandles;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SlicedEngineTest {
  private record Answer(long count, List<Grid> solutions) {}

  /** Returns an answer for each puzzle, or nothing where the lanes gave up. */
  private static List<Optional<Answer>> answers(
      SlicedEngine engine, List<Puzzle> puzzles, long wanted, int grids) {
    BatchFindings findings = new BatchFindings();
    findings.reset(puzzles.size(), grids);
    engine.search(ClassicPuzzles.batchOf(puzzles), wanted, Limits.NONE, findings);
    return IntStream.range(0, puzzles.size())
        .mapToObj(
            i ->
                findings.count(i) == BatchFindings.GIVEN_UP
                    ? Optional.<Answer>empty()
                    : Optional.of(new Answer(findings.count(i), findings.solutions(i))))
        .toList();
  }

  /** Widths that the processor lacks are emulated by the Vector API, slowly but faithfully. */
  private static Kernel vectorKernel(int bits) throws IOException, ReflectiveOperationException {
    try (InputStream code = Kernel.class.getResourceAsStream("VectorKernel.class")) {
      return MethodHandles.lookup()
          .defineHiddenClassWithClassData(code.readAllBytes(), bits, true)
          .lookupClass()
          .asSubclass(Kernel.class)
          .getDeclaredConstructor()
          .newInstance();
    }
  }

  @Property(tries = 6, seed = "1")
  void agreesWithTheGeneralEngine(@ForAll long seed) {
    List<Puzzle> puzzles = ClassicPuzzles.mixed(200, new Random(seed));
    SlicedEngine engine = new SlicedEngine(new LongKernel());
    for (int wanted : new int[] {1, 2, 50}) {
      int grids = wanted > 2 ? 0 : wanted;
      List<Optional<Answer>> answers = answers(engine, puzzles, wanted, grids);
      assertThat(answers).filteredOn(Optional::isPresent).hasSizeGreaterThan(170);
      for (int i = 0; i < puzzles.size(); i++) {
        Puzzle puzzle = puzzles.get(i);
        long expected = Outcome.of(new SearchEngine(), puzzle, wanted).run().solutions();
        answers
            .get(i)
            .ifPresent(
                answer -> {
                  assertThat(answer.count()).as("%s", puzzle).isEqualTo(expected);
                  assertThat(answer.solutions())
                      .hasSize((int) Math.min(grids, expected))
                      .doesNotHaveDuplicates()
                      .allMatch(grid -> Checker.isSolution(puzzle, grid));
                });
      }
    }
  }

  /** The band search is written apart from the circuits, so it checks each of their guesses. */
  @Property(tries = 6, seed = "2")
  void findsTheSolutionsOfTheBandSearchInAnyCompany(@ForAll long seed) {
    List<Puzzle> puzzles = ClassicPuzzles.mixed(300, new Random(seed));
    SlicedEngine engine = new SlicedEngine(new LongKernel());
    for (int size : new int[] {0, 1, 63, 64, 65, 300}) {
      assertAsSingly(engine, puzzles.subList(0, size));
    }
  }

  private static void assertAsSingly(SlicedEngine engine, List<Puzzle> puzzles) {
    List<Optional<Answer>> answers = answers(engine, puzzles, 2, 2);
    assertThat(answers).filteredOn(Optional::isEmpty).hasSizeLessThanOrEqualTo(puzzles.size() / 5);
    for (int i = 0; i < puzzles.size(); i++) {
      Result single = Solver.create().solve(puzzles.get(i));
      List<Grid> solutions =
          Stream.concat(single.solution().stream(), single.secondSolution().stream()).toList();
      answers
          .get(i)
          .ifPresent(it -> assertThat(it).isEqualTo(new Answer(single.count(), solutions)));
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {128, 256, 512})
  void everyVectorWidthGivesTheSameAnswers(int lanes) throws Exception {
    assertAsSinglyAtAnyLoad(vectorKernel(lanes), lanes);
  }

  @ParameterizedTest
  @ValueSource(ints = {128, 256, 512})
  void everyNativeWidthGivesTheSameAnswers(int lanes) {
    assumeFalse(NativeBuild.PLATFORM.isEmpty(), "built without a C compiler");
    assertThat(Kernels.describe()).startsWith("native");
    assumeTrue(lanes <= NativeKernel.widest() * Long.SIZE, "the processor lacks this width");
    assertAsSinglyAtAnyLoad(new NativeKernel(lanes / Long.SIZE), lanes);
  }

  private static void assertAsSinglyAtAnyLoad(Kernel kernel, int lanes) {
    List<Puzzle> puzzles = ClassicPuzzles.mixed(lanes + 1, new Random(lanes));
    assertThat(kernel.width() * Long.SIZE).isEqualTo(lanes);
    SlicedEngine engine = new SlicedEngine(kernel);
    for (int size : new int[] {0, 1, lanes - 1, lanes + 1}) {
      assertAsSingly(engine, puzzles.subList(0, size));
    }
  }
}
