package dev.nonet.logic.demand;

import dev.nonet.model.CellSet;
import dev.nonet.puzzle.constraint.Counts;
import dev.nonet.puzzle.constraint.Counts.Quota;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongPredicate;
import java.util.stream.IntStream;

/**
 * What counting shows about quotas. A quota that is used up keeps its digits out of the other
 * cells, and digits that are still missing fill the cells that can take them, if none is to spare.
 *
 * @param digits what each of the constraint's cells can hold
 */
@SuppressWarnings("ArrayRecordComponent") // Nothing compares them.
public record QuotaCount(Counts counts, long[] digits) {
  /** Returns the cells that count towards a quota whatever they hold. */
  public CellSet certain(Quota quota) {
    return cells(mask -> isCertain(quota, mask));
  }

  /** Returns the cells that may or may not count towards some quotas. */
  public CellSet undecided(List<Quota> quotas) {
    return cells(mask -> isUndecided(quotas, mask));
  }

  /** Returns how many more cells a quota needs. */
  public int missing(Quota quota) {
    return Math.max(0, quota.least() - count(mask -> isCertain(quota, mask)));
  }

  /** Returns how many more cells a quota can take. */
  public int room(Quota quota) {
    return quota.most() - count(mask -> isCertain(quota, mask));
  }

  /** Returns each quota that needs more cells alone, and then all of them together. */
  public List<List<Quota>> shortfalls() {
    List<Quota> unmet = counts.quotas().stream().filter(quota -> missing(quota) > 0).toList();
    List<List<Quota>> shortfalls = new ArrayList<>();
    unmet.forEach(quota -> shortfalls.add(List.of(quota)));
    if (unmet.size() > 1) {
      shortfalls.add(unmet);
    }
    return shortfalls;
  }

  /** Returns by how many the cells that could make up a shortfall outnumber those that it needs. */
  public int spare(List<Quota> shortfall) {
    return count(mask -> isUndecided(shortfall, mask))
        - shortfall.stream().mapToInt(this::missing).sum();
  }

  /** Returns the digits of some quotas. */
  public static long digitsOf(List<Quota> quotas) {
    long digits = 0;
    for (Quota quota : quotas) {
      digits |= quota.mask();
    }
    return digits;
  }

  /** Returns the digits that counting leaves to each cell: none, if the quotas cannot be met. */
  long[] supported() {
    long[] left = digits.clone();
    boolean canMeet = true;
    for (Quota quota : counts.quotas()) {
      int room = room(quota);
      canMeet &= room >= 0;
      keep(List.of(quota), room == 0 ? ~quota.mask() : -1L, left);
    }
    for (List<Quota> shortfall : shortfalls()) {
      int spare = spare(shortfall);
      canMeet &= spare >= 0;
      keep(shortfall, spare == 0 ? digitsOf(shortfall) : -1L, left);
    }
    return canMeet && Arrays.stream(left).allMatch(mask -> mask != 0)
        ? left
        : new long[left.length];
  }

  private void keep(List<Quota> quotas, long kept, long[] left) {
    for (int i = 0; i < left.length && kept != -1L; i++) {
      left[i] &= isUndecided(quotas, digits[i]) ? kept : -1L;
    }
  }

  private static boolean isCertain(Quota quota, long mask) {
    return (mask & ~quota.mask()) == 0;
  }

  private static boolean isUndecided(List<Quota> quotas, long mask) {
    for (Quota quota : quotas) {
      if ((mask & quota.mask()) != 0) {
        return !isCertain(quota, mask);
      }
    }
    return false;
  }

  private int count(LongPredicate test) {
    int count = 0;
    for (long mask : digits) {
      count += test.test(mask) ? 1 : 0;
    }
    return count;
  }

  private CellSet cells(LongPredicate test) {
    return CellSet.of(
        IntStream.range(0, digits.length)
            .filter(i -> test.test(digits[i]))
            .map(i -> counts.cells()[i])
            .toArray());
  }
}
