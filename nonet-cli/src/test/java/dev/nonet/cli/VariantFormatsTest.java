package dev.nonet.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.nonet.format.Puzzles;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Rules reach every command, and come out of it again. */
class VariantFormatsTest {
  private static final String CAGED = "empty 4x4; cage 3 r1c1 r1c2";

  @ParameterizedTest
  @ValueSource(
      strings = {
        CAGED,
        "empty 6; boxes 3x2; diagonals",
        "empty 4; allow 1 2 r1c1; odd r2c2",
        ".AntiKing"
      })
  void aResultReadsBackAsItsPuzzle(String text) {
    for (String format : List.of("csv", "jsonl")) {
      assertThat(Puzzles.parse(Nonet.run("solve", "--format", format, text).out()))
          .isEqualTo(Puzzles.parse(text));
    }
  }

  @Test
  void aTableWithoutAColumnForRulesStillKeepsThem() {
    List<String> rows = Nonet.run("check", "--format", "csv", Nonet.UNIQUE, CAGED).outLines();
    assertThat(Puzzles.parse(Nonet.lines(rows.get(0), rows.get(2))))
        .isEqualTo(Puzzles.parse(CAGED));
  }

  @Test
  void convertPicksAFormatThatHoldsThePuzzle() {
    assertThat(Nonet.run("convert", ".Shape~4x4.Cage~3~R1C1~R1C2").out())
        .isEqualTo(Nonet.lines("empty 4x4", "cage 3 r1c1 r1c2"));
    assertThat(Nonet.run("convert", "--format", "grid", CAGED).err())
        .contains("cannot hold the cage at r1c1; rules and jsonl can");
  }

  @Test
  void aDamagedStringIsNoFileName() {
    assertThat(Nonet.run("solve", ".FullRank~R1~5").err()).contains("'FullRank' is not supported");
  }

  /** The pipe has nothing available between its parts, and yields the next only to a read. */
  @Test
  void rulesFromASlowPipeAreNotMissed() {
    InputStream slow = new SequenceInputStream(bytes(Nonet.UNIQUE + "\n"), bytes("cage 1 r1c1\n"));
    Nonet run = Nonet.run(slow, new ByteArrayOutputStream(), "count");
    assertThat(run.outLines()).containsExactly("0");
  }

  private static InputStream bytes(String text) {
    return new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8));
  }

  @Test
  void hintNamesTheRule() {
    assertThat(Nonet.run("hint", CAGED).out())
        .contains("The cage at r1c1 sums to 3, so it holds 1 and 2.");
  }
}
