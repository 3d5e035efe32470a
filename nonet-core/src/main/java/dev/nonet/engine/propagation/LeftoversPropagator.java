package dev.nonet.engine.propagation;

import dev.nonet.model.Bits;
import dev.nonet.model.JigsawLeftovers;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Makes the two sides of a jigsaw's {@linkplain JigsawLeftovers leftovers} hold the same digits.
 */
final class LeftoversPropagator extends Propagator {
  private final int[] inside;
  private final int[] outside;

  LeftoversPropagator(int[] inside, int[] outside) {
    super(IntStream.concat(Arrays.stream(inside), Arrays.stream(outside)).toArray(), Cost.COSTLY);
    this.inside = inside;
    this.outside = outside;
  }

  @Override
  public boolean propagate(Domains domains) {
    return domains.keep(cells, domains.union(inside) & domains.union(outside))
        && placeHiddenSingles(domains, inside, outside)
        && placeHiddenSingles(domains, outside, inside);
  }

  /** A value placed on one side, with one place left on the other, goes there. */
  private static boolean placeHiddenSingles(Domains domains, int[] from, int[] to) {
    long placed = 0;
    for (int cell : from) {
      placed |= Bits.isSingle(domains.masks[cell]) ? domains.masks[cell] : 0;
    }
    long once = 0;
    for (int cell : to) {
      placed &= ~(once & domains.masks[cell]);
      once |= domains.masks[cell];
    }
    for (int cell : to) {
      long own = domains.masks[cell] & placed;
      if (own != 0 && !(Bits.isSingle(own) && domains.keep(cell, own))) {
        return false;
      }
    }
    return true;
  }
}
