package dev.nonet.solve;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.nonet.puzzle.ClassicPuzzles;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Limits;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.PuzzleBatch;
import dev.nonet.puzzle.Stop;
import java.lang.management.ManagementFactory;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class BatchSolverTest {
  private final BatchSolver solver = BatchSolver.create();
  private final ResultBatch results = new ResultBatch();

  @Property(tries = 3, seed = "3")
  void givesTheAnswersOfTheSolver(@ForAll long seed) {
    List<Puzzle> puzzles = ClassicPuzzles.mixed(130, new Random(seed));
    PuzzleBatch batch = ClassicPuzzles.batchOf(puzzles);
    solver.solve(batch, results);
    assertSameAs(puzzles, Solver.create()::solve);
    solver.count(batch, 20, results);
    assertSameAs(puzzles, puzzle -> Solver.create().count(puzzle, 20));
    solver.solveFirst(batch, results);
    assertSameAs(puzzles, Solver.create()::solveFirst);
  }

  private void assertSameAs(List<Puzzle> puzzles, Function<Puzzle, Result> single) {
    assertThat(results.size()).isEqualTo(puzzles.size());
    byte[] line = new byte[81];
    for (int i = 0; i < puzzles.size(); i++) {
      Result expected = single.apply(puzzles.get(i));
      assertThat(results.verdict(i)).isEqualTo(expected.verdict());
      assertThat(results.count(i)).isEqualTo(expected.count());
      assertThat(results.stop(i)).isEqualTo(expected.stop());
      assertThat(results.get(i).solution()).isEqualTo(expected.solution());
      assertThat(results.get(i).secondSolution()).isEqualTo(expected.secondSolution());
      assertThat(results.copySolutionLine(i, line, 0) ? new String(line, US_ASCII) : "")
          .isEqualTo(expected.solution().map(Grid::toString).orElse(""));
    }
  }

  @Test
  void allocatesLessThanOneByteForEachPuzzle() {
    Puzzle puzzle = ClassicPuzzles.unique(new Random(4));
    PuzzleBatch batch = ClassicPuzzles.batchOf(Collections.nCopies(20_000, puzzle));
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    long least = Long.MAX_VALUE;
    for (int run = 0; run < 4; run++) {
      long before = threads.getCurrentThreadAllocatedBytes();
      solver.solve(batch, results);
      least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
    }
    assertThat(least).isLessThan(batch.size());
  }

  @Test
  void cancellationLeavesEveryResultUnknown() {
    PuzzleBatch batch = ClassicPuzzles.batchOf(ClassicPuzzles.mixed(70, new Random(5)));
    BatchSolver.create(Limits.NONE.withCancellation(() -> true)).solve(batch, results);
    for (int i = 0; i < batch.size(); i++) {
      assertThat(results.stop(i)).isEqualTo(Stop.CANCELLED);
      assertThat(results.verdict(i)).isEqualTo(Verdict.UNKNOWN);
    }
  }
}
