package dev.nonet.engine.propagation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class BipartiteMatchingTest {
  @Property(seed = "4", tries = 500)
  void aMatchingKeepsExactlyWhatSomePermutationUses(@ForAll long seed) {
    Random random = new Random(seed);
    int size = 1 + random.nextInt(7);
    long[] masks = random.longs(size, 0, 1L << size).toArray();
    long[] used = new long[size];
    boolean possible = markPermutations(masks, 0, 0, used);
    assertThat(new BipartiteMatching(size).narrow(masks)).isEqualTo(possible);
    if (possible) {
      assertThat(masks).isEqualTo(used);
    }
  }

  private static boolean markPermutations(long[] masks, int taker, long taken, long[] used) {
    if (taker == masks.length) {
      return true;
    }
    boolean any = false;
    for (long rest = masks[taker] & ~taken; rest != 0; rest &= rest - 1) {
      long item = Long.lowestOneBit(rest);
      if (markPermutations(masks, taker + 1, taken | item, used)) {
        used[taker] |= item;
        any = true;
      }
    }
    return any;
  }
}
