package dev.nonet.bench;

import dev.nonet.rate.Rater;
import dev.nonet.rate.Rating;
import dev.nonet.solve.Result;
import dev.nonet.solve.Solver;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Warmup;

/** Microseconds for one call of the solver or the rater, on puzzles of any size. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(1)
public class SingleCallBenchmark {
  @Benchmark
  public Result solve(PuzzleFile file) {
    return Solver.create().solve(file.next());
  }

  @Benchmark
  public Result solveFirst(PuzzleFile file) {
    return Solver.create().solveFirst(file.next());
  }

  @Benchmark
  public Result countToMillion(PuzzleFile file) {
    return Solver.create().count(file.next(), 1_000_000);
  }

  @Benchmark
  public Rating rate(PuzzleFile file) {
    return Rater.create().rate(file.next());
  }
}
