package dev.nonet.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.nonet.puzzle.PuzzleBatch;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Rules as people type them, and as Interactive Sudoku Solver spells them. */
class RulesFormatTest {
  private static final String LINE = ".".repeat(80) + "5";
  private static final String ROWS = "1 . . .\n. . . .\n. . . .\n. . . 2\n";

  /**
   * Reads as the command line does, through batches where it can, and gives each record's rules.
   */
  private static List<String> read(InputStream in) throws IOException {
    List<String> records = new ArrayList<>();
    try (PuzzleReader reader = PuzzleReader.open(in, ReadOptions.DEFAULT)) {
      while (true) {
        records.addAll(Collections.nCopies(reader.fill(new PuzzleBatch(8)), "[]"));
        Entry entry = reader.next().orElse(null);
        if (entry == null) {
          return records;
        }
        records.add(
            entry
                .position()
                .map(position -> Puzzles.ruleLines(position.puzzle()).toString())
                .orElse(entry.problem().orElse("")));
      }
    }
  }

  private static List<String> read(String text) throws IOException {
    return read(bytes(text));
  }

  private static InputStream bytes(String text) {
    return new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8));
  }

  /** Nothing of a later part is available until the earlier one has been read to its end. */
  private static InputStream slowly(String... parts) {
    return new SequenceInputStream(
        Collections.enumeration(Stream.of(parts).map(RulesFormatTest::bytes).toList()));
  }

  @Test
  void aPersonMayTypeFreely() throws IOException {
    String text =
        ROWS
            + "\nCages:\n  Killer 3: R1C1, R1C2  # top\n// more\nAnti Knight; diagonals\n\nSecond\nEmpty 4\njigsaw\nAAAB\nACBB\nCCDB\nCDDD\n\n"
            + ROWS;
    assertThat(read(text))
        .containsExactly(
            "[diagonals, cage 3 r1c1 r1c2, anti-knight]", "[regions AAAB ACBB CCDB CDDD]", "[]");
  }

  @ParameterizedTest
  @CsvSource({"Puzzle 2:", "# Sudoku #2", "No. 2"})
  void rulesUnderTheNextTitleAreNotGivenToTheGridAbove(String title) throws IOException {
    List<String> records = read(ROWS + "\n" + title + "\ncage 3 r1c2 r1c3\n" + ROWS);
    assertThat(records.get(0)).isEqualTo("[]");
    assertThat(records.get(1)).startsWith("this rule has no puzzle just above it");
    assertThat(records.get(2)).startsWith("line 7 may be a rule of this puzzle");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "\n# Tuesday\nanti-king\n",
        "\nTuesday\nRules: anti-king\n",
        "# Tuesday\nanti-king\n",
        "odd r1c1\nTuesday\nanti-king\n",
        "\ncage 3 r1c2 r1c3\n",
        "odd r1c1\n\nWindoku\n"
      })
  void rulesThatEitherPuzzleMayOwnRefuseBothAndNoOther(String between) throws IOException {
    for (String second : List.of(ROWS, LINE + "\n", "empty 4\n")) {
      List<String> records = read(ROWS + between + second + LINE + "\n");
      assertThat(records).hasSize(3).endsWith("[]");
      assertThat(records.get(0)).containsAnyOf("or to the next", "no rule called 'Tuesday'");
      assertThat(records.get(1)).contains("may be a rule of this puzzle");
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "anti-king\n",
        "\nanti-king\n\n",
        "\n# a remark\nanti-king\n\n",
        "\nTuesday:\n\nanti-king\n\n",
        "\nRules:\nanti-king\n\n",
        "# a remark\nanti-king\n\n",
        "\n# a remark\nanti-king\nend\n",
        "\n# a remark\nanti-king\n\nTuesday\n",
        "\nRules: Normal sudoku rules apply.\nwindoku: no\nanti-king\n\n"
      })
  void otherRulesBelongToThePuzzleAbove(String between) throws IOException {
    assertThat(read(ROWS + between + ROWS)).containsExactly("[anti-king]", "[]");
  }

  @Test
  void aGridBelowTheFirstRulesIsNotAnsweredWithoutThem() throws IOException {
    assertThat(read("anti-king\n\n" + LINE + "\n").get(1)).startsWith("line 1 may be a rule");
  }

  @Test
  void whereLinesAreStatedRulesMayStillStandBelow() {
    String text = LINE + "\nodd r1c1\n" + LINE + "; windoku\nanti-king\n";
    assertThat(SampleInputs.read(text, ReadOptions.DEFAULT.withFormat(Format.LINE)))
        .map(entry -> Puzzles.ruleLines(entry.position().orElseThrow().puzzle()))
        .containsExactly(List.of("odd r1c1"), List.of("windoku", "anti-king"));
  }

  @ParameterizedTest
  @CsvSource({"X:", "V:", "XV:"})
  void aShortHeadingIsNoRowOfCells(String heading) throws IOException {
    assertThat(read(ROWS + heading + "\nv r1c2 r1c3\n")).containsExactly("[v r1c2 r1c3]");
  }

  @Test
  void aLineInABatchKeepsItsRules() throws IOException {
    String lines = (LINE + "\n").repeat(3);
    assertThat(
            read(
                lines
                    + "\n# Rules\nanti-king\n\n"
                    + LINE
                    + "; windoku\n"
                    + LINE
                    + " x r1c1 r1c2\n"
                    + LINE))
        .containsExactly("[]", "[]", "[anti-king]", "[windoku]", "[x r1c1 r1c2]", "[]");
  }

  @Test
  void rulesThatHaveBegunAreWaitedFor() throws IOException {
    assertThat(read(slowly("empty 4\n", "odd r1c1\n", "\n", "even r2c2\n", ROWS, "anti-king\n")))
        .containsExactly("[odd r1c1, even r2c2]", "[anti-king]");
  }

  @Test
  void rulesThatComeAfterTheAnswerAreAnError() throws IOException {
    List<String> records = read(slowly(LINE + "\n", "odd r1c1\neven r2c2\n"));
    assertThat(records).hasSize(2);
    assertThat(records.get(1)).contains("came after that was answered without it");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          kropkis r1c1 r1c2 | line 5 cannot be read: there is no rule called 'kropkis'
          - Ambiguous line r1c1 r1c2 | there is no rule called 'Ambiguous'
          Thermo r1c1r1c2 | 'r1c1r1c2' is not a cell
          anti-queen | there is no rule called 'anti-queen'
          odd r2c1⏎Green whisper: r1c1-r1c3 | there is no rule called 'Green'; did you mean 'whisper'?
          odd r1c1⏎toroidal | line 6 cannot be read: there is no rule called 'toroidal'
          cage 3 r1c1 r5c1 | r5c1 is outside the 4x4 grid
          cage 15 | cage takes at least 1 cell
          regions AAAA BBBB CCCC DDDA | the region 'A' has 5 cells, not 4
          extra-house r1c1 r2c2 | extra-house takes 4 different cells
          no-boxes⏎region-sum r1c1 r1c2 | needs a grid with boxes or regions
          odd r1c1⏎Digits must grow downwards. | a remark starts with #
          odd r1c1⏎It is a killer too! | a remark starts with #
          odd r1c1⏎Grey is even. | a remark starts with #
          """)
  void aBadRuleCostsOnlyItsPuzzle(String lines, String cause) throws IOException {
    List<String> records = read(ROWS + lines.replace('⏎', '\n') + "\n" + ROWS);
    assertThat(records).hasSize(2).endsWith("[]");
    assertThat(records.get(0)).contains(cause);
  }

  @ParameterizedTest
  @CsvSource({
    "German whisper:, whisper",
    "german whispers line, whisper",
    "kropki white, white-dot",
    "Black Kropki dot, black-dot",
    "Region sum line, region-sum"
  })
  void aLongerNameIsARuleOnlyBeforeCells(String name, String id) throws IOException {
    assertThat(read(ROWS + name + " r1c2 r1c3")).isEqualTo(read(ROWS + id + " r1c2 r1c3"));
    assertThat(read(name + "\n" + ROWS)).containsExactly("[]");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          .Cage~0~R1C1~r1c2. Sum~3~R2C1~R2C2 | cage r1c1 r1c2; sum 3 r2c1 r2c2
          .GreaterThan~R2C2~R1C1~R1C2 | greater r2c2 r1c2; greater r1c1 r1c2
          .Shape~6x6.Whisper~R1C1~R1C2 | whisper 5 r1c1 r1c2
          .PillArrow~2~R1C2~R1C1~R2C1 | pill-arrow r1c1 r1c2 / r2c1
          .LittleKiller~8~R9C8.XSum~C2~~7 | little-killer 8 r9c8-r8c9; x-sum 7 r9c2-r1c2
          .Shape~16x16.Quad~RaCf~12.Diagonal~1 | rising-diagonal; quad 12 r10c15 r10c16 r11c15 r11c16
          .AntiKnight | anti-knight
          .Shape~16x16.Skyscraper~C12~3~ | skyscraper 3 r1c12-r16c12
          .Cage~~R1C1~R1C2.ContainAtLeast~1_1~R1C1~R5C5 | cage r1c1 r1c2; quad 1 1 r1c1 r5c5
          .Shape~4x4.Jigsaw~4x4~0100100100000100 | extra-house r1c2 r2c1 r2c4 r4c2
          """)
  void issItemsBecomeRules(String text, String rules) {
    assertThat(String.join("; ", Puzzles.ruleLines(Puzzles.parse(text)))).isEqualTo(rules);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          .FullRank~R1~5~ | the rule 'FullRank' is not supported
          .Doppelganger | the rule 'Doppelganger' is not supported
          .Shape~9x9~~Raw | a Raw grid
          .Renban~R1C1~R1C2~R2C2~R1C1 | it lists a cell twice
          .Shape~4x4.Jigsaw~0001111122222222 | its regions must have 4 cells each
          .Cage~x~R1C1 | 'x' is not a whole number
          .~R1C1_10 | 10 is no value of a 9x9 grid
          .X~R1C1~R2C2 | no two of its cells are adjacent
          2x2k:p,___,10o | the walls of the ID describe 2 edges, not 24
          """)
  void aBadStringNamesItsCause(String text, String cause) {
    assertThatThrownBy(() -> Puzzles.parse(text)).hasMessageContaining(cause);
  }

  @Test
  void aColonBetweenCellsThatLieApartIsWarnedOf() {
    assertThat(SampleInputs.read(ROWS + "thermo R1C1:R1C4").get(0).warnings())
        .containsExactly(
            "R1C1:R1C4 is read as just these two cells; for the run between them, write R1C1-R1C4");
    assertThat(SampleInputs.read(ROWS + "cage 6: r1c1:r1c2:r2c1 # r1c1:r4c4").get(0).warnings())
        .isEmpty();
  }
}
