package dev.nonet.puzzle.packed;

import static dev.nonet.puzzle.packed.PackedGrids.CELLS;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.api.Test;

class LineCodecTest {
  private final Random random = new Random(1);
  private final LineCodec codec = new LineCodec();
  private final PackedGrids grids = new PackedGrids(LineCodec.BLOCK + 1);

  private byte[] randomLine() {
    byte[] line = new byte[CELLS];
    for (int cell = 0; cell < CELLS; cell++) {
      line[cell] = (byte) ".0123456789".charAt(random.nextInt(11));
    }
    return line;
  }

  @Test
  void linesBecomeTheirValuesAndComeBack() {
    String[] digits = new String[LineCodec.BLOCK];
    for (int i = 0; i < digits.length; i++) {
      byte[] line = randomLine();
      codec.putLine(i, line, 0);
      digits[i] = new String(line, US_ASCII).replace('.', '0');
    }

    assertThat(codec.pack(digits.length, grids, 1, false)).isEqualTo(digits.length);
    codec.spell(digits.length, grids, 1);

    byte[] cells = new byte[CELLS];
    for (int i = 0; i < digits.length; i++) {
      grids.get(i + 1, cells, 0);
      assertThat(cells).containsExactly(digits[i].chars().map(digit -> digit - '0').toArray());
      codec.getLine(i, cells, 0);
      assertThat(cells).asString(US_ASCII).isEqualTo(digits[i]);
    }
  }

  @Test
  void packingStopsAtEveryOtherByteInEveryCell() {
    codec.putLine(0, randomLine(), 0);
    codec.putLine(2, randomLine(), 0);
    for (int cell = 0; cell < CELLS; cell++) {
      for (int character = 0; character < 256; character++) {
        byte[] line = randomLine();
        line[cell] = (byte) character;
        codec.putLine(1, line, 0);
        boolean isCell = character == '.' || (character >= '0' && character <= '9');
        assertThat(codec.pack(3, grids, 0, false))
            .as("byte %d in cell %d", character, cell)
            .isEqualTo(isCell ? 3 : 1);
      }
    }
  }
}
