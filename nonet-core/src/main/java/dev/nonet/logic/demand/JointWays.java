package dev.nonet.logic.demand;

import dev.nonet.engine.IntList;
import dev.nonet.model.Bits;
import dev.nonet.model.Peers;
import dev.nonet.puzzle.constraint.Constraint;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.IntStream;

/** Lists the ways to meet several constraints, by joining the ways of one after another. */
final class JointWays {
  private static final int BLANK = -1;

  private JointWays() {}

  /** Returns a digit for each cell in each way, or no ways if at any point they are too many. */
  static List<int[]> of(
      Demand demand,
      long[] digits,
      Peers peers,
      BiFunction<Constraint, long[], List<int[]>> waysOf) {
    IntList cells = new IntList();
    IntStream.of(demand.cells()).forEach(cells::add);
    int[] blank = new int[digits.length];
    Arrays.fill(blank, BLANK);
    List<int[]> ways = List.of(blank);
    for (Constraint part : demand.parts()) {
      int[] indexes = IntStream.of(part.cells()).map(cells::indexOf).toArray();
      List<int[]> own =
          waysOf.apply(part, IntStream.of(indexes).mapToLong(i -> digits[i]).toArray());
      List<int[]> joined = new ArrayList<>();
      for (int[] way : ways) {
        long[] allowed = allowedBeside(way, indexes, demand.cells(), peers);
        for (int[] more : own) {
          if (fits(more, allowed)) {
            joined.add(with(way, indexes, more));
          }
        }
        if (joined.size() > RuleDemands.MOST_WAYS) {
          return List.of();
        }
      }
      if (joined.isEmpty()) {
        return List.of();
      }
      ways = joined;
    }
    return ways;
  }

  private static long[] allowedBeside(int[] way, int[] indexes, int[] cells, Peers peers) {
    long[] allowed = new long[indexes.length];
    for (int i = 0; i < indexes.length; i++) {
      allowed[i] = way[indexes[i]] == BLANK ? -1L : Bits.of(way[indexes[i]]);
      for (int other = 0; other < way.length; other++) {
        if (way[other] != BLANK && peers.sees(cells[other], cells[indexes[i]])) {
          allowed[i] &= ~Bits.of(way[other]);
        }
      }
    }
    return allowed;
  }

  private static boolean fits(int[] digits, long[] allowed) {
    for (int i = 0; i < digits.length; i++) {
      if (!Bits.has(allowed[i], digits[i])) {
        return false;
      }
    }
    return true;
  }

  private static int[] with(int[] way, int[] indexes, int[] digits) {
    int[] longer = way.clone();
    for (int i = 0; i < indexes.length; i++) {
      longer[indexes[i]] = digits[i];
    }
    return longer;
  }
}
