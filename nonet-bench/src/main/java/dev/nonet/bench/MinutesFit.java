package dev.nonet.bench;

import dev.nonet.engine.SearchBudget;
import dev.nonet.format.Puzzles;
import dev.nonet.logic.board.Board;
import dev.nonet.puzzle.Limits;
import dev.nonet.puzzle.Position;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.Stop;
import dev.nonet.rate.scale.PathRating;
import dev.nonet.rate.scale.ScaleSolver;
import dev.nonet.rate.time.TimeModel;
import dev.nonet.rate.time.Workload;
import dev.nonet.solve.Solver;
import dev.nonet.solve.Verdict;
import dev.nonet.transform.Transformation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/**
 * Fits the weights of {@link TimeModel} to people's times, and cross-validates the fit. It takes a
 * file of tab-separated columns, among them {@code puzzle} and {@code mean_seconds}.
 */
public final class MinutesFit {
  private static final int FOLDS = 10;

  /** Errors in the logarithm count as squares below this, and above it only by their size. */
  private static final double SMALL_ERROR = 0.1;

  private static final double FINEST_CHANGE = 1e-4;

  /** A puzzle that people were timed on. */
  record Sample(Workload workload, int er, double seconds, int fold) {}

  private MinutesFit() {}

  /** Prints the weights, and how well they predict puzzles that they were not fitted to. */
  public static void main(String[] args) throws IOException {
    if (args.length != 1) {
      System.err.println("Usage: MinutesFit TIMES.tsv");
      System.exit(2);
    }
    List<Sample> samples = read(Files.readAllLines(Path.of(args[0])));
    double[] weights = fit(samples);
    System.out.printf(
        Locale.ROOT,
        "%d records. Seconds for cells %.2f, care %.2f, search %.3f, steps %.2f%n",
        samples.size(),
        weights[0],
        weights[1],
        weights[2],
        weights[3]);
    List<double[]> withoutFold =
        IntStream.range(0, FOLDS)
            .mapToObj(fold -> fit(samples.stream().filter(it -> it.fold() != fold).toList()))
            .toList();
    report("Cross-validated", samples, it -> predict(withoutFold.get(it.fold()), it));
    report("TimeModel", samples, it -> 60 * TimeModel.minutes(it.workload()));
    System.out.printf(Locale.ROOT, "ER alone: Spearman %.3f%n", spearman(samples, Sample::er));
  }

  private static List<Sample> read(List<String> lines) throws IOException {
    List<String> header = lines.isEmpty() ? List.of() : List.of(lines.get(0).split("\t", -1));
    int puzzleColumn = header.indexOf("puzzle");
    int secondsColumn = header.indexOf("mean_seconds");
    if (puzzleColumn < 0 || secondsColumn < 0) {
      throw new IOException("line 1 must name the columns puzzle and mean_seconds");
    }
    List<Sample> samples = new ArrayList<>();
    Map<Puzzle, Integer> folds = new HashMap<>();
    for (String line : lines.subList(1, lines.size())) {
      String[] fields = line.split("\t", -1);
      Puzzle puzzle = Puzzles.parse(fields[puzzleColumn]);
      SearchBudget budget = new SearchBudget(Limits.NONE);
      PathRating path = new PathRating();
      Board board = Board.of(Position.of(puzzle), true);
      if (!puzzle.isClassic()
          || Solver.create().solve(puzzle).verdict() != Verdict.UNIQUE
          || ScaleSolver.solve(board, Integer.MAX_VALUE, budget, path) != Stop.FINISHED) {
        throw new IOException("line " + (samples.size() + 2) + " has no classic puzzle to rate");
      }
      // Copies of a puzzle share a fold, even mirrored or relabelled ones.
      Puzzle canonical =
          Transformation.toCanonical(puzzle, Limits.NONE).orElseThrow().apply(puzzle);
      folds.putIfAbsent(canonical, folds.size() % FOLDS);
      samples.add(
          new Sample(
              Objects.requireNonNull(Workload.of(puzzle, path, budget)),
              path.er(),
              Double.parseDouble(fields[secondsColumn]),
              Objects.requireNonNull(folds.get(canonical))));
    }
    return samples;
  }

  /** Moves one weight at a time while that helps, by ever finer changes, and never to 0. */
  static double[] fit(List<Sample> samples) {
    double[] weights = {1, 1, 1, 1};
    double least = loss(weights, samples);
    double change = 1;
    while (change > FINEST_CHANGE) {
      double before = least;
      for (int term = 0; term < weights.length; term++) {
        for (double signed : new double[] {change, -change}) {
          double[] tried = weights.clone();
          tried[term] = Math.max(FINEST_CHANGE, tried[term] + signed);
          double loss = loss(tried, samples);
          if (loss < least) {
            least = loss;
            weights = tried;
          }
        }
      }
      change /= least < before ? 1 : 2;
    }
    return weights;
  }

  /** One player who leaves the clock running inflates a mean, so large errors must weigh little. */
  private static double loss(double[] weights, List<Sample> samples) {
    return samples.stream()
        .mapToDouble(it -> Math.hypot(SMALL_ERROR, Math.log(predict(weights, it) / it.seconds())))
        .sum();
  }

  private static double predict(double[] weights, Sample sample) {
    double[] terms = sample.workload().terms();
    double seconds = 0;
    for (int term = 0; term < terms.length; term++) {
      seconds += weights[term] * terms[term];
    }
    return seconds;
  }

  private static void report(String name, List<Sample> samples, ToDoubleFunction<Sample> seconds) {
    double[] ratios =
        samples.stream().mapToDouble(it -> it.seconds() / seconds.applyAsDouble(it)).toArray();
    Arrays.sort(ratios);
    System.out.printf(
        Locale.ROOT,
        "%s: Spearman %.3f; time over estimate has the median %.2f, and 80%% in %.2f to %.2f%n",
        name,
        spearman(samples, seconds),
        ratios[ratios.length / 2],
        ratios[ratios.length / 10],
        ratios[ratios.length * 9 / 10]);
  }

  /** Returns the rank correlation of a measure with the times. */
  static double spearman(List<Sample> samples, ToDoubleFunction<Sample> measure) {
    double[] xs = centredRanks(samples.stream().mapToDouble(measure).toArray());
    double[] ys = centredRanks(samples.stream().mapToDouble(Sample::seconds).toArray());
    return dot(xs, ys) / Math.sqrt(dot(xs, xs) * dot(ys, ys));
  }

  /** How many are less, minus how many are more: ties share a rank, and the mean is 0. */
  private static double[] centredRanks(double[] values) {
    return Arrays.stream(values)
        .map(value -> Arrays.stream(values).map(other -> Math.signum(value - other)).sum())
        .toArray();
  }

  private static double dot(double[] xs, double[] ys) {
    return IntStream.range(0, xs.length).mapToDouble(i -> xs[i] * ys[i]).sum();
  }
}
