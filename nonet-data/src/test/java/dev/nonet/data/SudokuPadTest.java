package dev.nonet.data;

import static org.assertj.core.api.Assertions.assertThat;

import dev.nonet.format.Entry;
import dev.nonet.format.Field;
import dev.nonet.format.Format;
import dev.nonet.format.Puzzles;
import dev.nonet.format.link.JsonValue;
import dev.nonet.format.link.LzString;
import dev.nonet.format.link.PackedJson;
import dev.nonet.format.spi.DataSyntax;
import dev.nonet.puzzle.Puzzle;
import java.io.IOException;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SudokuPadTest {
  private static final String SITE = "https://sudokupad.app/";
  private static final String GRID =
      "ce:[[{v:1},,,],[,,,],[,,,],[,,,{v:'2'}]],re:[[[0,0],[0,1],[1,0],[1,1]],"
          + "[[0,2],[0,3],[1,2],[1,3]],[[2,0],[2,1],[3,0],[3,1]],[[2,2],[2,3],[3,2],[3,3]]]";

  private static Entry read(String json) throws IOException {
    return Inputs.read(SITE + "scl" + LzString.pack(json)).get(0);
  }

  private static JsonValue written(String puzzle) {
    String link = Puzzles.write(Puzzles.parse(puzzle), Format.SUDOKUPAD).strip();
    return PackedJson.read(Format.SUDOKUPAD, link.substring((SITE + "scl").length()), json -> json);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          metadata:{t:'It\\'s a:b,c',antiking:t,antiknight:f} | anti-king
          ca:[{ce:[[0,1],[0,2]],v:5},{ce:[[1,0]]},{ce:[[2,0],[3,1]],v:4,unique:f}] | cage 5 r1c2 r1c3; cage r2c1; sum 4 r3c1 r4c2
          ca:[{v:'rules: Normal sudoku rules apply. Cages show their sums.'},{ce:[[1,1]],v:3}] | cage 3 r2c2
          metadata:{rules:'In cages, digits must sum to the small clue in the top left corner of the cage (if given).\\nDigits cannot repeat within a cage.'} | ``
          metaData:{rules:['Normal 4x4 rules.','Identical digits cannot be a knight\\'s move apart.']} | anti-knight
          foglight:[[0,0]],ca:[{ce:[[0,0]],v:'FOW'}],metadata:{solution:'1234342121434312'} | ``
          """)
  void givensRegionsCagesAndSwitchesAreRead(String members, String rules) throws IOException {
    Entry entry = read("{" + GRID + "," + members + "}");
    assertThat(entry.position().orElseThrow().puzzle())
        .isEqualTo(Puzzles.parse("1..............2; " + rules));
    assertThat(entry.warnings()).isEmpty();
  }

  @Test
  void plainJsonIsReadToo() throws IOException {
    Entry entry =
        read("{\"cells\":[[{\"value\":2},{}],[{},{}]],\"metadata\":{\"title\":\"Tiny\"}}");
    assertThat(entry.position().orElseThrow().puzzle())
        .isEqualTo(Puzzles.parse(".Shape~2x2.~R1C1_2"));
    assertThat(entry.fields()).containsExactly(Field.ofText("title", "Tiny"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          l:[{wp:[[0.5,0.5],[1.5,0.5]],c:CFCFCF}],metadata:{rules:'Lines rise.'} | drawings, which may hold a rule; ask for its SudokuMaker or f-puzzles link, or type its rules: "Lines rise."
          metadata:{rules:'Normal sudoku rules apply. Digits may repeat in cages.'} | prose that may hold a rule
          metadata:{rules:'Normal sudoku rules do not apply.'} | prose that may hold a rule
          metadata:{rules:'Digits in cages sum to the clue or 10.'} | prose that may hold a rule
          ca:[{ce:[[1,1]],v:'<5'}] | a cage at r2c2 that is no killer cage
          ca:[{ce:[[1,4]]}] | [1, 4] is no cell
          metadata:{norowcol:t} | rows and columns that may repeat
          metadata:{nonconsecutive:t} | the switch 'nonconsecutive'
          metadata:{antiking:t,solution:'1234342121434312'} | a solution that breaks the rules
          thermos:[1] | the key 'thermos'
          """)
  void whatMayHoldARuleIsRefused(String members, String cause) throws IOException {
    assertThat(read("{" + GRID + "," + members + "}").problem().orElseThrow()).contains(cause);
  }

  @Test
  void anScfHasGivensSwitchesAndTexts() throws IOException {
    Entry entry = Inputs.read(SITE + "scf1C3*xwtTwo%20**stars*aNobody").get(0);
    assertThat(entry.position().orElseThrow().puzzle())
        .isEqualTo(Puzzles.parse("12.3" + ".".repeat(77) + "; diagonals; windoku"));
    assertThat(entry.fields())
        .containsExactly(Field.ofText("title", "Two *stars"), Field.ofText("author", "Nobody"));
    assertThat(Puzzles.parse(SITE + "scf" + "o".repeat(13) + "Kx"))
        .isEqualTo(Puzzles.parse("empty 9; diagonals"));
    assertThat(Inputs.read(SITE + "scf1*k").get(0).problem().orElseThrow())
        .contains("'k' cannot stand");
  }

  @Test
  void aPlayerGetsDrawingsAndWords() {
    JsonValue json =
        written(
            "1...............; thermo r2c1 r2c2; cage 5 r3c1 r3c2; renban r1c1 r4c4; anti-king");
    assertThat(json.get("cells").items().get(0).items().get(0).get("value").number()).isEqualTo(1);
    assertThat(json.get("regions").items()).hasSize(4);
    assertThat(json.get("lines").items())
        .singleElement()
        .extracting(line -> line.get("wayPoints").value())
        .hasToString("[[1.5, 0.5], [1.5, 1.5]]");
    assertThat(json.get("cages").items().get(0).get("value").number()).isEqualTo(5);
    assertThat(json.get("metadata").get("antiking").isTrue()).isTrue();
    assertThat(json.get("metadata").get("rules").text())
        .contains(
            "Thermometer (grey line from a bulb): its values rise",
            "[renban r1c1 r4c4]",
            "king's move");
  }

  @Test
  void anyShapeReadsBack() {
    Puzzle puzzle = Puzzles.parse(".Shape~2x4~0-4.Var~S~~2x2.~R1C1_0~VS1_1_2.Thermo~R1C2~VS2");
    assertThat(Puzzles.parse(Puzzles.write(puzzle, Format.SUDOKUPAD))).isEqualTo(puzzle);
  }

  @Test
  void theSpellingIsNotTrustedOnceTheDrawingsHaveChanged() throws IOException {
    String json =
        DataSyntax.load(Format.SUDOKUPAD)
            .jsonTree(Objects.requireNonNull(written("empty 4; thermo r2c1 r2c2").value()));
    assertThat(read(json).position().orElseThrow().puzzle().rules()).hasSize(1);
    assertThat(read(json.replace("\"1.5\",\"1.5\"", "\"2.5\",\"1.5\"")).problem().orElseThrow())
        .contains("drawings");
  }
}
