package dev.nonet.bench;

import dev.nonet.puzzle.PuzzleBatch;
import dev.nonet.solve.BatchSolver;
import dev.nonet.solve.ResultBatch;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/**
 * Microseconds for each classic puzzle, solved and proved unique in batches. The variable {@code
 * NONET_KERNEL} picks the kernel.
 */
@Fork(
    value = 1,
    jvmArgsAppend = {"--enable-native-access=ALL-UNNAMED", "--add-modules=jdk.incubator.vector"})
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@OperationsPerInvocation(BatchBenchmark.SIZE)
@Warmup(iterations = 7, time = 1)
@Measurement(iterations = 5, time = 1)
@State(Scope.Thread)
public class BatchBenchmark {
  /** Enough to keep the lanes full nearly all the time. A shorter file is repeated. */
  static final int SIZE = 1 << 15;

  private final BatchSolver solver = BatchSolver.create();
  private final ResultBatch results = new ResultBatch();
  private final List<PuzzleBatch> batches = new ArrayList<>();
  private int calls;

  @Setup
  public void fill(PuzzleFile file) {
    while (batches.size() * SIZE < file.size()) {
      PuzzleBatch batch = new PuzzleBatch(SIZE);
      while (!batch.isFull()) {
        batch.add(file.next());
      }
      batches.add(batch);
    }
  }

  @Benchmark
  public ResultBatch solve() {
    solver.solve(batches.get(calls++ % batches.size()), results);
    return results;
  }
}
