package dev.nonet.engine.propagation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.constraint.Automaton;
import dev.nonet.puzzle.constraint.Line;
import dev.nonet.puzzle.dimensions.ValueRange;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Only lines of very large grids are propagated lazily, so the engine's tests never meet one. */
class LazyAutomatonPropagatorTest {
  private static final ValueRange VALUES = new ValueRange(1, 9);
  private static final int LENGTH = 12;

  private static final Propagator ALL_EQUAL =
      new LazyAutomatonPropagator(
          new Line(
              Rule.parse(9, "anti-king"),
              IntStream.range(0, LENGTH).toArray(),
              (last, position, value) -> position == 0 || value == last ? value : Automaton.REJECT),
          VALUES);

  /** Returns a line that starts with these values, and is open after them. */
  private static Domains startingWith(int... values) {
    long[] masks = new long[LENGTH];
    Arrays.setAll(masks, cell -> cell < values.length ? VALUES.mask(values[cell]) : VALUES.all());
    return new Domains(masks) {
      @Override
      protected boolean narrow(int cell, long mask) {
        masks[cell] = mask;
        return mask != 0;
      }
    };
  }

  @Test
  void waitsWhileMoreThanTenCellsAreOpen() {
    Domains line = startingWith(7);
    assertThat(ALL_EQUAL.propagate(line)).isTrue();
    assertThat(line.masks).isEqualTo(startingWith(7).masks);
  }

  @Test
  void narrowsOnceTenAreOpen() {
    Domains line = startingWith(7, 7);
    assertThat(ALL_EQUAL.propagate(line)).isTrue();
    assertThat(line.masks).containsOnly(VALUES.mask(7));
  }

  @Test
  void rejectsADecidedLineThatBreaksTheRule() {
    assertThat(ALL_EQUAL.propagate(startingWith(7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 8))).isFalse();
  }
}
