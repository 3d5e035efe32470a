package dev.nonet.format;

import static dev.nonet.format.SampleInputs.FIRST;
import static dev.nonet.format.SampleInputs.SOLVED;
import static dev.nonet.format.SampleInputs.read;
import static dev.nonet.format.SampleInputs.rows;
import static org.assertj.core.api.Assertions.assertThat;

import dev.nonet.puzzle.Position;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A plus before a digit makes it a player's entry. */
class TypedEntriesTest {
  private static Entry only(String text) {
    List<Entry> entries = read(text);
    assertThat(entries).as(text).hasSize(1);
    assertThat(entries.get(0).problem()).as(text).isEmpty();
    return entries.get(0);
  }

  @ParameterizedTest
  @CsvSource({
    "., '', '', '', ''",
    "0, '', '', '', ''",
    "., '', '', '', ' id7'",
    "., '', '', '', '; anti-king'",
    "., '', '', ⏎, ''",
    "0, '', '', ⏎, ''",
    "-, '', ' ', ⏎, ''",
    "., ' ', ' ', ⏎, ''",
    "0, ' ', ' ', ⏎, ''",
    "., '', |, ⏎, ''",
    "., ' ', ' | ', ⏎, 'cage r1c1 r1c2'",
    "'', ',', ',', ⏎, ''"
  })
  void entriesAreReadAtEveryStageOfAGame(
      String blank, String gap, String bar, String rowEnd, String rest) {
    Random random = new Random(1);
    for (int percent = 4; percent <= 100; percent += 2) {
      StringBuilder text = new StringBuilder();
      StringBuilder filled = new StringBuilder();
      for (int cell = 0; cell < 81; cell++) {
        boolean isGiven = FIRST.charAt(cell) != '.';
        boolean isEntry = !isGiven && (cell == FIRST.indexOf('.') || random.nextInt(100) < percent);
        filled.append(isGiven || isEntry ? SOLVED.charAt(cell) : '.');
        text.append(isEntry ? "+" : "").append(isGiven || isEntry ? SOLVED.charAt(cell) : blank);
        text.append(cell % 9 == 8 ? rowEnd.replace('⏎', '\n') : cell % 3 == 2 ? bar : gap);
      }
      Entry entry = only(text + rest);
      Position position = entry.position().orElseThrow();

      assertThat(position.puzzle().givens()).as("%s", text).hasToString(FIRST);
      assertThat(position.marks()).isEmpty();
      assertThat(position.filled()).hasToString(filled.toString());
      assertThat(entry.warnings()).isEmpty();
    }
  }

  @ParameterizedTest
  @CsvSource({
    "1.+34⏎....⏎....⏎...2, 1..4...........2, 1",
    "+1+2..⏎....⏎....⏎....⏎cage 3 r1c1 r1c2, ................, 2",
    "1.+34⏎..+1.⏎2.+4.⏎4.+..,1.34..1.2.4.4..., 0",
    "1+34⏎+412⏎2+43⏎43+1, 1.34.4122.4343.1, 0"
  })
  void mostRowsDecideWhetherAPlusIsASignABarOrABlank(String text, String givens, int entries) {
    Entry entry = only(text.replace('⏎', '\n'));

    assertThat(entry.position().orElseThrow().puzzle().givens()).hasToString(givens);
    assertThat(entry.position().orElseThrow().entries().filledCount()).isEqualTo(entries);
    assertThat(entry.warnings()).isEmpty();
  }

  @Test
  void anotherShapeTakesEntriesToo() {
    Entry entry = only("shape 4x6\n1 +2 . . . .\n" + ". . . . . .\n".repeat(3));

    assertThat(entry.position().orElseThrow().entries().value(1)).isEqualTo(2);
  }

  @Test
  void aPlusInDoubtGetsAWarning() {
    assertThat(only(rows(FIRST).replaceFirst("\\.", "+.")).warnings())
        .singleElement()
        .asString()
        .startsWith("a + in line 1 is ignored");
    assertThat(only("+1+" + ".".repeat(80)).warnings())
        .singleElement()
        .asString()
        .startsWith("each + is ignored");
  }

  @Test
  void anSdxHasMarksEvenIfAllAreBlank() {
    Entry entry = SampleInputs.read("1 u2 0 4\n0 4 1 0\n2 0 0 3\n0 3 2 0\n").get(0);

    assertThat(entry.position().orElseThrow().marks()).isPresent();
  }
}
