package dev.nonet.engine.variant;

import dev.nonet.engine.Masks;
import dev.nonet.puzzle.House;
import dev.nonet.puzzle.Layout;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * The law of leftovers. Some rows hold the same values as equally many jigsaw regions, so the cells
 * that only the rows cover hold the same values as those that only the regions cover.
 */
final class Leftovers implements Propagator {
  private final int[] inside;
  private final int[] outside;
  private final int[] cells;

  private Leftovers(int[] inside, int[] outside) {
    this.inside = inside;
    this.outside = outside;
    cells = IntStream.concat(Arrays.stream(inside), Arrays.stream(outside)).toArray();
  }

  /** Returns the short leftovers at each border between two rows or two columns. */
  static List<Leftovers> of(Layout layout) {
    List<Leftovers> found = new ArrayList<>();
    List<House> regions = layout.houses(House.Kind.REGION);
    int size = layout.size();
    for (int lines = 1; lines < size && !regions.isEmpty(); lines++) {
      int border = lines;
      collect(regions, lines, cell -> cell / size < border, found);
      collect(regions, lines, cell -> cell % size < border, found);
    }
    return found;
  }

  private static void collect(
      List<House> regions, int lines, IntPredicate isInside, List<Leftovers> found) {
    int size = regions.size();
    List<int[]> byOverlap = new ArrayList<>();
    regions.forEach(region -> byOverlap.add(region.cells()));
    byOverlap.sort(Comparator.comparingInt(region -> -select(List.of(region), isInside).length));
    int[] inside = select(byOverlap.subList(lines, size), isInside);
    int[] outside = select(byOverlap.subList(0, lines), isInside.negate());
    if (inside.length > 0 && inside.length <= size) {
      found.add(new Leftovers(inside, outside));
    }
  }

  private static int[] select(List<int[]> regions, IntPredicate test) {
    int[] chosen = new int[regions.size() * regions.get(0).length];
    int count = 0;
    for (int[] region : regions) {
      for (int cell : region) {
        if (test.test(cell)) {
          chosen[count++] = cell;
        }
      }
    }
    return Arrays.copyOf(chosen, count);
  }

  @Override
  public int[] cells() {
    return cells;
  }

  @Override
  public boolean isCostly() {
    return true;
  }

  @Override
  public boolean propagate(Domains domains) {
    return domains.keep(cells, domains.union(inside) & domains.union(outside))
        && echo(domains, inside, outside)
        && echo(domains, outside, inside);
  }

  /** A value placed on one side, with one place left on the other, goes there. */
  private static boolean echo(Domains domains, int[] from, int[] to) {
    long placed = 0;
    for (int cell : from) {
      placed |= Masks.isSingle(domains.masks[cell]) ? domains.masks[cell] : 0;
    }
    long once = 0;
    for (int cell : to) {
      placed &= ~(once & domains.masks[cell]);
      once |= domains.masks[cell];
    }
    for (int cell : to) {
      long own = domains.masks[cell] & placed;
      if (own != 0 && !(Masks.isSingle(own) && domains.keep(cell, own))) {
        return false;
      }
    }
    return true;
  }
}
