package dev.nonet.data;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.nonet.format.Entry;
import dev.nonet.format.Format;
import dev.nonet.format.Puzzles;
import dev.nonet.puzzle.Puzzle;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * What ISS and Solo make of a text, which reading it back cannot show. Those programs open the
 * texts that are expected here, and find the same solutions.
 */
class OtherProgramsTest {
  private static String write(String text, String format) {
    return Puzzles.write(Puzzles.parse(text), Format.byId(format).orElseThrow()).strip();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          iss | empty 16; sandwich 5 r10c1-r10c16; x-sum 9 r16c16-r1c16 | .Shape~16x16.Sandwich~5~R10.XSum~C16~~9
          iss | empty 16; little-killer 9 r15c1-r16c2 | .Shape~16x16.LittleKiller~9~RfC1
          iss | empty 4; quad 1 r1c1 r1c2 r2c1 r2c2; quad 2 3 r1c1 r1c2 r2c1 r2c2 | .Shape~4x4.Quad~R1C1~1.ContainAtLeast~2_3~R1C1~R1C2~R2C1~R2C2
          iss | empty 4; sandwich 5 r1c1-r1c4; sandwich 5 r1c4-r1c1 | .Shape~4x4.Sandwich~5~R1
          iss | empty 4; x-sum 3 r1c1-r1c4; x-sum 10 r1c4-r1c1 | .Shape~4x4.XSum~R1~3~.XSum~R1~~10
          iss | empty 4; pill-arrow r1c1 / r2c1 r2c2 | .Shape~4x4.Arrow~R1C1~R2C1~R2C2
          iss | empty 4; between r1c1 r1c2 | .Shape~4x4
          iss | empty 4; renban r1c1 r1c2 r2c2 r1c1 | .Shape~4x4.Renban~R1C1~R1C2~R2C2
          iss | empty 4; little-killer 9 r4c4-r1c1 | .Shape~4x4.Sum~9~R4C4~R3C3~R2C2~R1C1
          iss | empty 4; slow-thermo r1c1 r2c2 r3c3 | .Shape~4x4.Pair~vzI~_slow-thermo~R1C1~R2C2~R3C3
          iss | .Shape~4x4.Or.~R1C1_1~R2C3_1.Thermo~R1C1~R1C2.End | .Shape~4x4.Or.And.~R1C1_1.~R2C3_1.End.Thermo~R1C1~R1C2.End
          solo | empty 6; regions AAAAAA BBBBBB CCCCCC DDDDDD EEEEEE FFFFFF | 6j:zj,zd______________________________
          solo | empty 3 | 3x1:i,f______
          """)
  void aPuzzleIsSpeltAsTheProgramReadsIt(String format, String puzzle, String written) {
    assertThat(write(puzzle, format)).isEqualTo(written);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          iss | empty 4; connected 1 2 r1c1-r1c4 | the connected area
          iss | .Shape~4x4.Or.ConnectedValues~~1.~R1C1_1.End | the connected area
          fpuzzles | .Shape~4x4~0-3 | 4x4 with the values 0-3
          fpuzzles | empty 4; lockout 3 r1c1-r1c3 | the lockout line
          fpuzzles | empty 4; white-dot r1c1 r3c3 | the white dot
          fpuzzles | empty 4; white-dot r1c1 r1c2; white-dot 2 r1c2 r1c1 | the white dot
          fpuzzles | empty 4; x r1c1 r1c2; v r1c1 r1c2 | r1c1
          fpuzzles | empty 4; double-arrow r1c1 r2c2 r1c1 | the double arrow
          solo | empty 32 | a grid outside the sizes 2 to 31
          solo | empty 3; diagonals | diagonals on a grid smaller than a 4x4
          solo | empty 2; cage 3 r1c1 r1c2; cage 1 r2c1; cage 2 r2c2 | which has one cell
          solo | empty 2; cage 6 r1c1 r1c2 r2c1 r2c2 | the cage at r1c1
          """)
  void whatTheProgramWouldMisreadIsRefused(String format, String puzzle, String lost) {
    assertThatThrownBy(() -> write(puzzle, format)).hasMessageContainingAll("cannot hold", lost);
  }

  @Test
  void solosLongRunsAreReadAsItWritesThemAndAsItReadsThem() {
    Puzzle rows = Puzzles.parse("empty 6; regions AAAAAA BBBBBB CCCCCC DDDDDD EEEEEE FFFFFF");
    assertThat(Puzzles.parse("6j:zj,zd" + "_".repeat(30))).isEqualTo(rows);
    assertThat(Puzzles.parse("6j:zj,ze" + "_".repeat(30))).isEqualTo(rows);
  }

  @Test
  void aSoloIdWithoutBoxesIsReadWithOrWithoutItsRows() {
    assertThat(Puzzles.parse("5x1:y,t" + "_".repeat(20))).isEqualTo(Puzzles.parse("empty 5"));
    assertThat(Puzzles.parse("5x1:y")).isEqualTo(Puzzles.parse("empty 5"));
  }

  @Test
  void anIdIsReadAtSizesThatSoloDoesNotOpen() {
    assertThat(Puzzles.parse("1x1:1").givens().values()).containsExactly(1);
    assertThat(Puzzles.parse("6x6:" + "z".repeat(49) + "v")).isEqualTo(Puzzles.parse("empty 36"));
  }

  @Test
  void aLaterClueOfIssReplacesAnEarlierOneWithAWarning() throws IOException {
    Entry entry = Inputs.read(".Shape~4x4.Quad~R1C1~1.Quad~R1C1~2~3").get(0);
    assertThat(entry.position().orElseThrow().puzzle())
        .isEqualTo(Puzzles.parse("empty 4; quad 2 3 r1c1 r1c2 r2c1 r2c2"));
    assertThat(entry.warnings()).singleElement().asString().contains("only the last Quad");
  }
}
