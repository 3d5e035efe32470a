package dev.nonet.puzzle;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import org.junit.jupiter.api.Test;

class PuzzleBatchTest {
  private final PuzzleBatch batch = new PuzzleBatch(1);

  @Test
  void takesDigitsAndDotsAndNoOtherByteInAnyCell() {
    for (int cell = 0; cell < 81; cell++) {
      for (int character = 0; character < 256; character++) {
        byte[] line = "9.0".repeat(27).getBytes(US_ASCII);
        line[cell] = (byte) character;
        int value = ".123456789".indexOf(character == '0' ? '.' : character);
        batch.clear();
        assertThat(batch.addLine(line, 0)).isEqualTo(value >= 0);
        assertThat(batch.size() == 0 ? -1 : batch.get(0).givens().value(cell)).isEqualTo(value);
      }
    }
  }

  @Test
  void refusesWhatItCannotHold() {
    Puzzle classic = Puzzle.of(Grid.empty(9));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> batch.add(classic.withLayout(Layout.CLASSIC.withDiagonals())));
    batch.add(classic);
    assertThatIllegalStateException().isThrownBy(() -> batch.add(classic));
  }
}
