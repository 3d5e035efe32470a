package dev.nonet.bench;

import dev.nonet.diagnose.Diagnoser;
import dev.nonet.diagnose.Repair;
import dev.nonet.generate.Generator;
import dev.nonet.generate.Symmetry;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.Shape;
import dev.nonet.solve.Solver;
import dev.nonet.solve.Verdict;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;

/**
 * Makes one slip in each of 1,000 symmetric puzzles, and reports where the diagnosis ranks its
 * undoing and how long it takes. Cells, values and directions are drawn evenly, so the ranking
 * gains nothing from what it assumes of look-alike digits. A slip that leaves the puzzle unique is
 * drawn again.
 */
public final class Slips {
  private static final int COUNT = 1000;
  private static final int TIMING_ROUNDS = 5;
  private static final int[][] STEPS = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};

  private enum Kind {
    CHANGED,
    LEFT_OUT,
    ADDED,
    MOVED,
    SWAPPED
  }

  private record Slip(Kind kind, Puzzle meant, Puzzle typed) {}

  private final Random random;
  private int unnoticeable;

  private Slips(long seed) {
    random = new Random(seed);
  }

  /** Takes the seed, which is 1 by default. */
  public static void main(String[] args) {
    long seed = args.length == 0 ? 1 : Long.parseLong(args[0]);
    Slips maker = new Slips(seed);
    List<Slip> slips = new ArrayList<>();
    Generator.create(seed)
        .withSymmetry(Symmetry.ROTATE_180)
        .generate(
            COUNT,
            made ->
                slips.add(
                    maker.slip(Kind.values()[slips.size() % Kind.values().length], made.puzzle())));
    System.out.println("slip      count  listed  first  first three  right cell first");
    for (Kind kind : Kind.values()) {
      report(kind.toString(), slips.stream().filter(slip -> slip.kind == kind).toList());
    }
    report("all", slips);
    System.out.println(maker.unnoticeable + " more slips left their puzzle unique");
    List<Puzzle> typed = slips.stream().map(Slip::typed).toList();
    time("none", typed.stream().filter(puzzle -> verdict(puzzle) == Verdict.NONE).toList());
    time("several", typed.stream().filter(puzzle -> verdict(puzzle) != Verdict.NONE).toList());
    time("unique", slips.stream().map(Slip::meant).toList());
  }

  private static Verdict verdict(Puzzle puzzle) {
    return Solver.create().count(puzzle, 2).verdict();
  }

  private Slip slip(Kind kind, Puzzle meant) {
    while (true) {
      Puzzle typed = meant.withGivens(attempt(kind, meant.givens()));
      if (verdict(typed) != Verdict.UNIQUE) {
        return new Slip(kind, meant, typed);
      }
      unnoticeable += typed.equals(meant) ? 0 : 1;
    }
  }

  /** Returns the givens as they are if the cell that is drawn does not suit the kind. */
  private Grid attempt(Kind kind, Grid givens) {
    int cell = random.nextInt(givens.shape().cellCount());
    int value = givens.value(cell);
    int[] step = STEPS[random.nextInt(STEPS.length)];
    int next = givens.shape().step(cell, step[0], step[1]);
    if ((value == 0) != (kind == Kind.ADDED)) {
      return givens;
    }
    return switch (kind) {
      case CHANGED, ADDED -> givens.with(cell, 1 + random.nextInt(givens.size()));
      case LEFT_OUT -> givens.with(cell, 0);
      case MOVED, SWAPPED ->
          next != Shape.NO_CELL && (givens.value(next) == 0) == (kind == Kind.MOVED)
              ? givens.with(cell, givens.value(next)).with(next, value)
              : givens;
    };
  }

  private static void report(String name, List<Slip> slips) {
    int listed = 0;
    int first = 0;
    int firstThree = 0;
    int rightCell = 0;
    for (Slip slip : slips) {
      List<Repair> repairs = Diagnoser.create().diagnose(slip.typed).repairs();
      int rank = repairs.stream().map(Repair::puzzle).toList().indexOf(slip.meant);
      if (rank >= 0) {
        listed++;
        first += rank == 0 ? 1 : 0;
        firstThree += rank < 3 ? 1 : 0;
        rightCell += Arrays.equals(repairs.get(0).cells(), repairs.get(rank).cells()) ? 1 : 0;
      }
    }
    System.out.printf(
        Locale.ROOT,
        "%-8s %6d %7d %6d %12d %17d%n",
        name.toLowerCase(Locale.ROOT),
        slips.size(),
        listed,
        first,
        firstThree,
        rightCell);
  }

  /** The earlier rounds warm the JVM up. */
  private static void time(String verdict, List<Puzzle> puzzles) {
    long[] nanos = new long[puzzles.size()];
    for (int round = 0; round < TIMING_ROUNDS; round++) {
      for (int i = 0; i < nanos.length; i++) {
        long start = System.nanoTime();
        Diagnoser.create().diagnose(puzzles.get(i));
        nanos[i] = System.nanoTime() - start;
      }
    }
    Arrays.sort(nanos);
    System.out.printf(
        Locale.ROOT,
        "%-8s %4d puzzles, warm: median %.2f ms, 99th percentile %.2f ms%n",
        verdict,
        nanos.length,
        nanos[nanos.length / 2] / 1e6,
        nanos[nanos.length * 99 / 100] / 1e6);
  }
}
