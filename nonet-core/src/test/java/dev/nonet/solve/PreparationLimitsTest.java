package dev.nonet.solve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.nonet.format.Puzzles;
import dev.nonet.logic.Explainer;
import dev.nonet.logic.Hint;
import dev.nonet.model.Model;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Limits;
import dev.nonet.puzzle.Position;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.Stop;
import dev.nonet.puzzle.constraint.Pair;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Limits hold before the first guess too, while rules are compiled and tables built. */
class PreparationLimitsTest {
  private static final Puzzle EMPTY = Puzzle.of(Grid.empty(64));
  private static final List<Rule> INDEXERS =
      IntStream.rangeClosed(1, 64)
          .mapToObj(row -> Rule.parse(64, "column-indexer r" + row + "c1-r" + row + "c64"))
          .toList();

  private static Limits cancelledAfter(int polls) {
    AtomicInteger count = new AtomicInteger();
    return Limits.NONE.withCancellation(() -> count.incrementAndGet() > polls);
  }

  @Test
  void compilingCanBeCancelled() {
    Result result =
        Solver.create().withLimits(cancelledAfter(100)).solve(EMPTY.withRules(INDEXERS));
    assertThat(result.stop()).isEqualTo(Stop.CANCELLED);
    assertThat(result.verdict()).isEqualTo(Verdict.UNKNOWN);
    assertThat(result.effort().orElseThrow().guesses()).isZero();
  }

  @Test
  void rulesShareTheirTables() {
    List<Pair> pairs = Model.of(EMPTY.withRules(INDEXERS)).constraints(Pair.class);
    assertThat(pairs).hasSize(64 * 64 * 63);
    assertThat(pairs.stream().map(Pair::relation).distinct().count()).isLessThanOrEqualTo(64 * 64);
  }

  @Test
  void tooManyConstraintsAreRefusedWithoutCompiling() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> EMPTY.withRules(Collections.nCopies(250, INDEXERS.get(0))))
        .withMessageContaining("1,000,000 constraints");
  }

  @Test
  void whereverAHintIsCancelledItSaysSoOrIsWhole() {
    Puzzle puzzle = Puzzles.parse("1.....2......3..; cage 7 r1c2 r2c2; cage 5 r3c3 r3c4");
    for (Grid entries : List.of(Grid.empty(4), Grid.empty(4).with(1, 2))) {
      Position position = Position.of(puzzle).withEntries(entries);
      Hint whole = Explainer.create().hint(position);
      for (int polls = 0; polls < 200; polls++) {
        Hint hint = Explainer.create().withLimits(cancelledAfter(polls)).hint(position);
        if (hint.stop() != Stop.CANCELLED) {
          assertThat(hint.text(3)).isEqualTo(whole.text(3));
        }
      }
    }
  }
}
