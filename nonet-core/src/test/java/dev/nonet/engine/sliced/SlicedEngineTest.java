package dev.nonet.engine.sliced;

import static org.assertj.core.api.Assertions.assertThat;

import dev.nonet.engine.Outcome;
import dev.nonet.engine.search.SearchEngine;
import dev.nonet.puzzle.Checker;
import dev.nonet.puzzle.ClassicPuzzles;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Limits;
import dev.nonet.puzzle.Puzzle;
import java.io.IOException;
import java.io.InputStream;
import java.lang.invoke.MethodHandles;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SlicedEngineTest {
  private record Answer(long count, List<Grid> solutions) {}

  /** Returns an answer for each puzzle, or nothing where the lanes gave up. */
  private static List<Optional<Answer>> answers(
      SlicedEngine engine, List<Puzzle> puzzles, long wanted, int grids) {
    Findings findings = new Findings();
    engine.search(ClassicPuzzles.batchOf(puzzles), wanted, grids, Limits.NONE, findings);
    return IntStream.range(0, puzzles.size())
        .mapToObj(
            i ->
                findings.gaveUp(i)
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
    SlicedEngine engine = new SlicedEngine();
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

  @Property(tries = 3, seed = "2")
  void anAnswerDoesNotDependOnTheOtherPuzzles(@ForAll long seed) {
    List<Puzzle> puzzles = ClassicPuzzles.mixed(150, new Random(seed));
    SlicedEngine engine = new SlicedEngine();
    List<Optional<Answer>> alone = new ArrayList<>();
    puzzles.forEach(puzzle -> alone.addAll(answers(engine, List.of(puzzle), 2, 2)));
    for (int size : new int[] {0, 1, 63, 64, 65, 150}) {
      assertThat(answers(engine, puzzles.subList(0, size), 2, 2)).isEqualTo(alone.subList(0, size));
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {128, 256, 512})
  void everyVectorWidthGivesThePlainAnswers(int lanes) throws Exception {
    List<Puzzle> puzzles = ClassicPuzzles.mixed(lanes + 1, new Random(lanes));
    List<Optional<Answer>> plain = answers(new SlicedEngine(), puzzles, 2, 2);
    Kernel kernel = vectorKernel(lanes);
    assertThat(kernel.width() * Long.SIZE).isEqualTo(lanes);
    SlicedEngine engine = new SlicedEngine(kernel);
    for (int size : new int[] {0, 1, lanes - 1, lanes + 1}) {
      assertThat(answers(engine, puzzles.subList(0, size), 2, 2)).isEqualTo(plain.subList(0, size));
    }
  }
}
