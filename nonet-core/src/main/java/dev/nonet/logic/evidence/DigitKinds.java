package dev.nonet.logic.evidence;

import dev.nonet.model.Bits;
import dev.nonet.puzzle.dimensions.ValueRange;
import java.util.List;

/** The ways in which solvers sort digits into a few kinds, to color cells by them. */
public enum DigitKinds {
  /** Low and high. A middle digit is of neither kind. */
  HALVES("low", "high"),
  PARITY("even", "odd"),
  THIRDS("low", "middle", "high"),
  REMAINDERS("a multiple of 3", "1 above a multiple of 3", "2 above a multiple of 3");

  private static final int NONE = -1;

  @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
  private final List<String> names;

  DigitKinds(String... names) {
    this.names = List.of(names);
  }

  /** Returns what a digit of each kind is called. */
  public List<String> names() {
    return names;
  }

  /** Returns the digits of each kind. */
  public long[] masks(ValueRange values) {
    long[] masks = new long[names.size()];
    for (int digit = 0; digit < values.count(); digit++) {
      int kind = kindOf(digit, values);
      if (kind != NONE) {
        masks[kind] |= Bits.of(digit);
      }
    }
    return masks;
  }

  private int kindOf(int digit, ValueRange values) {
    return switch (this) {
      case HALVES -> 2 * digit + 1 == values.count() ? NONE : 2 * digit / values.count();
      case THIRDS -> 3 * digit / values.count();
      case PARITY, REMAINDERS -> values.value(digit) % names.size();
    };
  }
}
