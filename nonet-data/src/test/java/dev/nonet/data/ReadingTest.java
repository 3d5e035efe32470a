package dev.nonet.data;

import static dev.nonet.data.Inputs.outcomes;
import static dev.nonet.data.Inputs.read;
import static org.assertj.core.api.Assertions.assertThat;

import dev.nonet.format.Entry;
import dev.nonet.format.Field;
import dev.nonet.format.Format;
import dev.nonet.format.Puzzles;
import dev.nonet.puzzle.Layout;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReadingTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "puzzle,solution\n%P,%S\n",
        "\uFEFFSOLUTIONS;Quizzes\r\n%S;%P\r\n",
        "My sudoku, part 2\n\nid\tquestion\tanswer\n\t\t\n7\t%P\t%S\n\t\t\n",
        "Sudoku,,\nid,puzzle,solution\n1,%P,%S,\n",
        "sep=;\n\"puzzle\"; \"solution\"\n\"%P\"; \"%S\"",
        "note,puzzle,solution\n\"two, \"\"long\"\"\nlines\",%P,%S\n",
        "puzzle,grid,solution\n12,%P,%S\n",
        "nr,start,end\n1,%P,%S\n",
        "puzzle|solution\n'%P|%S\n",
        "{\"Puzzle\":\"%P\",\"Answer\":\"%S\"}",
        "[\n  {\n    \"solution\": \"%S\",\n    \"sudoku\": \"%P\"\n  }\n]\n",
        "{\"count\":1,\"puzzles\":[{\"puzzle\":\"%P\",\"solution\":%S}],\"more\":{\"a\":[1]}}",
        "{\"data\":{\"puzzle\":\"%P\",\"solution\":\"%S\"}}",
        "{\"mission\":\"%P\",\"solution\":\"%S\"}",
      })
  void findsThePuzzleAndItsSolution(String text) throws IOException {
    List<Entry> entries = read(text);
    assertThat(entries).hasSize(1);
    assertThat(entries.get(0).position().orElseThrow().filled()).hasToString(Inputs.PUZZLE);
    assertThat(entries.get(0).statedSolution().orElseThrow()).hasToString(Inputs.SOLUTION);
  }

  @Test
  void aFieldMayHoldAnyFormat() throws IOException {
    String lists = Puzzles.write(Puzzles.parse(Inputs.PUZZLE), Format.LISTS).strip();
    String grid = Puzzles.write(Puzzles.parse(Inputs.PUZZLE), Format.GRID);
    assertThat(outcomes("{\"board\":" + lists + "}\n{\"puzzle\":\":0000:x:%P:::\"}"))
        .containsExactly("1 ok", "2 ok");
    assertThat(outcomes("puzzle,solution\n\"" + grid + "\",\n\"" + lists + "\","))
        .containsExactly("2 ok", "16 ok");
  }

  @Test
  void diagonalsAreStatedAsSpreadsheetsSayIt() throws IOException {
    assertThat(read("puzzle,diagonals\n%P,TRUE\n%P,Yes\n%P,1\n%P,no\n%P,\n"))
        .map(
            entry ->
                entry
                    .position()
                    .orElseThrow()
                    .puzzle()
                    .layout()
                    .equals(Layout.CLASSIC.withDiagonals()))
        .containsExactly(true, true, true, false, false);
  }

  @Test
  void aBadRowCostsNoOther() throws IOException {
    assertThat(
            outcomes(
                "puzzle,solution,note\n%P,%S,\"open\n%P,%S,\"open\n%P,%S,\"shut\"\n,%S,b\n12,%S,c\npuzzle,id\n%P,1\n"))
        .containsExactly(
            "2 a quote is not closed",
            "3 a quote is not closed",
            "4 ok",
            "5 the puzzle is missing: 'puzzle' is empty",
            "6 the puzzle has 2 cells; a 9x9 needs 81",
            "8 ok");
  }

  @Test
  void aBadRecordKeepsItsFields() throws IOException {
    Entry entry = read("id;puzzle;solution\n7;8,3E+80;%S\n").get(0);
    assertThat(entry.problem().orElseThrow()).contains("scientific");
    assertThat(entry.fields()).containsExactly(Field.ofText("id", "7"));
    assertThat(entry.statedSolutionText()).contains(Inputs.SOLUTION);
  }

  @Test
  void aBrokenJsonLineCostsNoOther() throws IOException {
    String good = "{\"puzzle\":\"%P\"}\n";
    List<String> outcomes =
        outcomes(
            "{\"puzzle\":\"12\n"
                + good
                + "{\"a\":[1,\n"
                + good
                + "oops\n{\"a\" 1}\n{\"solution\":\"%S\"}\n"
                + good);
    assertThat(outcomes)
        .hasSize(8)
        .contains("2 ok", "4 ok", "8 ok", "3 the JSON is broken: the object is not closed");
    assertThat(outcomes.get(6)).contains("no puzzle");
    assertThat(outcomes("[" + good + ",null," + good))
        .containsExactly(
            "1 ok", "2 this is no JSON object", "2 ok", "3 the JSON array is not closed");
  }

  @Test
  void anArrayMayBeLongerThanAnyLine() throws IOException {
    String record = "{\"puzzle\":\"%P\",\"note\":\"" + "a".repeat(10_000) + "\"}";
    assertThat(outcomes("[" + (record + ",").repeat(499) + record + "]"))
        .hasSize(500)
        .containsOnly("1 ok");
  }

  @Test
  void limitsAndUnknownRulesAreNamed() throws IOException {
    assertThat(outcomes("{\"a\":" + "[".repeat(100_000)).get(0)).contains("nested");
    assertThat(outcomes("{\"a\":\"" + "b".repeat(3 << 20) + "\"}\n{\"puzzle\":\"%P\"}"))
        .hasSize(2)
        .endsWith("2 ok");
    assertThat(outcomes("{\"size\":9,\"grid\":[[{\"value\":1}]]}").get(0)).contains("9 rows");
    assertThat(outcomes("{\"puzzle\":\"%P\",\"cages\":[{\"sum\":3}]}").get(0)).contains("'cages'");
  }

  @Test
  void aRecordLacksASolutionIfOneAboveItHasAKeyForThat() throws IOException {
    assertThat(Inputs.read("{\"puzzle\":\"%P\",\"answer\":\"%S\"}\n{\"puzzle\":\"%P\"}"))
        .map(entry -> entry.statedSolutionText().orElseThrow())
        .containsExactly(Inputs.SOLUTION, "");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Nr,Start,Source\n1,%P,\"Times, The\"\n",
        "Nr,Start,Source\n1,%P,\"The \"\"Times\"\",\nLondon\"\n",
        "\"Nr, old\",Start,Source\n1,%P,Times\n",
        "Nr,Start,Source\n1,,Times\n",
        "My puzzles, part two, May\nNr,Start,Source\n1,53..7,\"Times, The\"\n"
      })
  void theFirstRowDoesNotDecideWhetherUnknownNamesAreAHeader(String start) throws IOException {
    List<Entry> entries = read(start + "2,%P,Post\n3,,Post\n");
    assertThat(entries).hasSize(3);
    assertThat(entries.get(1).fields()).hasSize(2).endsWith(Field.ofText("Source", "Post"));
    assertThat(entries.get(2).problem()).contains("the puzzle is missing: 'Start' is empty");
  }
}
