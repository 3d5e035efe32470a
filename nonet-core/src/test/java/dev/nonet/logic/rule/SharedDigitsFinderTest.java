package dev.nonet.logic.rule;

import static org.assertj.core.api.Assertions.assertThat;

import dev.nonet.engine.SearchBudget;
import dev.nonet.format.Puzzles;
import dev.nonet.logic.board.Board;
import dev.nonet.logic.evidence.DeductionCollector;
import dev.nonet.logic.search.StepSearch;
import dev.nonet.puzzle.Limits;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.Test;

class SharedDigitsFinderTest {
  private static final String KILLER =
      """
      empty 6x6; arrow r3c2 r4c2 r4c3 r5c4; thermo r6c2 r6c3 r6c4 r6c5; whisper r2c6 r3c5 r3c4 r3c3
      cage 13 r1c1 r2c1 r2c2 r2c3; cage 8 r1c2 r1c3; cage 11 r1c4 r1c5 r1c6; cage 7 r2c4 r3c4
      cage 12 r2c5 r2c6 r3c5 r3c6; cage 18 r3c1 r3c2 r3c3 r4c1; cage 3 r4c2 r4c3
      cage 10 r4c4 r4c5 r5c4; cage 20 r4c6 r5c5 r5c6 r6c5 r6c6; cage 13 r5c1 r5c2 r6c1 r6c2
      """;

  private record Outcome(List<String> conclusions, long work) {}

  @Test
  void rememberingHousesChangesNeitherTheFindsNorTheWork() {
    Board board = Board.of(Puzzles.parsePosition(KILLER), true);
    StepSearch steps = StepSearch.usual(Integer.MAX_VALUE);
    int finds = 0;
    while (!board.isFull()) {
      Outcome afresh = search(Board.of(board.toPosition(), true));
      assertThat(search(board)).isEqualTo(afresh);
      finds += afresh.conclusions().size();
      Objects.requireNonNull(steps.easiest(board, new SearchBudget(Limits.NONE)))
          .conclusion()
          .applyTo(board);
    }
    assertThat(finds).isPositive();
  }

  private static Outcome search(Board board) {
    DeductionCollector collector = DeductionCollector.each(new SearchBudget(Limits.NONE));
    SharedDigitsFinder.find(board, collector);
    return new Outcome(
        collector.all().stream().map(it -> Arrays.toString(it.conclusion().literals())).toList(),
        collector.budget().spent());
  }
}
