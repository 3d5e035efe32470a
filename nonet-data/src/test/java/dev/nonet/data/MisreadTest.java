package dev.nonet.data;

import static dev.nonet.data.Inputs.PUZZLE;
import static dev.nonet.data.Inputs.SOLUTION;
import static org.assertj.core.api.Assertions.assertThat;

import dev.nonet.format.Entry;
import dev.nonet.format.Field;
import dev.nonet.format.Format;
import dev.nonet.format.Puzzles;
import dev.nonet.puzzle.Position;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The ways in which a rule, a puzzle or the right grid could be lost without a word. */
class MisreadTest {
  private static final String OTHER = SOLUTION.replaceAll(".(.).", ".$1.");
  private static final String MAP =
      "111122222111112222333334444333344444555556666555566666777778888777788888999999999";

  /** Reads a text with ⏎ for a line break, ' for a quote, %R for rows and %Q for another puzzle. */
  private static Inputs.Result result(String text) throws IOException {
    return Inputs.result(
        text.replace('\'', '"')
            .replace("⏎", "\n")
            .replace("%R", PUZZLE.replaceAll(".{9}", "$0\n").strip())
            .replace("%M", MAP.replaceAll(".{9}", "$0\n"))
            .replace("%Q", OTHER));
  }

  private static Inputs.Result only(String... puzzles) {
    return new Inputs.Result(
        Arrays.stream(puzzles).map(Puzzles::parsePosition).toList(), List.of());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '→',
      quoteCharacter = '`',
      textBlock =
          """
          %R⏎diagonals, anti-knight                               → diagonals; anti-knight
          %R⏎anti-knight anti-king                                → anti-knight; anti-king
          %R⏎Diagonals and Anti Knight                            → diagonals; anti-knight
          %R⏎Rules: anti-knight                                   → anti-knight
          %R⏎Rules:⏎- windoku⏎- even r1c2                         → windoku; even r1c2
          p1 %P anti-knight                                       → anti-knight
          %P 1.2 anti-knight                                      → anti-knight
          %P\tanti-knight                                         → anti-knight
          %P,anti-knight                                          → anti-knight
          %P,%S,cage 5 r1c2 r1c3                                  → cage 5 r1c2 r1c3
          https://sudokuexchange.com/play/?s=%P;windoku           → windoku
          puzzle,rules⏎%P,even r1c2,r2c3                          → even r1c2 r2c3
          puzzle;rules⏎%P;even r1c2;anti-knight                   → even r1c2; anti-knight
          puzzle,id⏎%P,1,anti-knight                              → anti-knight
          puzzle,diagonal⏎%P,true                                 → diagonals
          {'puzzle':'%P','x':true}                                → diagonals
          {'puzzle':'%P','anti_king':true,'anti_knight':false}    → anti-king
          {'puzzle':'%P','variant':'Windoku'}                     → windoku
          {'rules':'anti-knight','puzzles':[{'puzzle':'%P'}]}     → anti-knight
          {'puzzles':[{'puzzle':'%P'}],'rules':['anti-knight']}   → anti-knight
          """)
  void aRuleIsAppliedWhereverItIsSpelt(String text, String rules) throws IOException {
    assertThat(result(text)).isEqualTo(only(PUZZLE + "; " + rules));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '→',
      quoteCharacter = '`',
      textBlock =
          """
          %R⏎cage 3 A1 A2                           → 'a1' is not a cell
          %R⏎windokku                               → line 10 may state a rule (windokku)
          %R⏎X                                      → line 10 may state a rule
          %R⏎r1c2 < r1c3                            → line 10 names cells
          %R⏎Thanks for reading                     → line 10 is neither a puzzle nor its title
          Killer sudoku⏎%R                          → line 1 may state a rule (killer)
          %P (even r1c2)                            → line 1 may state a rule (even)
          %P 2x2:1b4a4_1a2b3a3_2a                   → line 1 holds another puzzle
          id,puzzle (diagonals)⏎1,%P                → may state a rule (diagonals)
          rules,puzzle⏎even r1c2,r2c3,%P            → put the rules in quotes
          puzzle,spare⏎%P,%Q                        → 'spare' holds another puzzle
          {'killers':[{'puzzle':'%P'}]}             → may state a rule (killers)
          {'puzzle':'%P','cages':[[3,0,1]]}         → the rule 'cages' is not supported
          {'puzzle':'%P','rules':'Mind the gaps'}   → 'rules' holds prose
          {'puzzle':'%P','rules':'odd r1c3','note':'odd r2c2'}  → 'note' may state a rule (odd)
          """)
  void whatIsNotAppliedIsNamed(String text, String message) throws IOException {
    assertThat(result(text).messages()).singleElement().asString().contains(message);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "%P no diagonals",
        "%P,not anti-knight",
        "%P 7.2 backdoor r1c2 r4c5",
        "%P Naked Pair: 2,7 in r1c23 => r1c5<>2",
        "2021-03-14 12:00:01, 15 min, diagonals⏎%R"
      })
  void aPhraseIsNeitherAppliedNorRefused(String text) throws IOException {
    assertThat(result(text).positions()).isEqualTo(only(PUZZLE).positions());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Sunday's puzzle⏎%R",
        "# Killer of a puzzle⏎%R",
        "%P 7.2 hard # not a killer",
        "{'puzzle':'%P','author':'A. Knight','symmetry':'diagonal','killer':false,'x':2}",
        "{'puzzle':'%P','url':'https://sudokuexchange.com/play/?s=%P'}",
        "{'puzzle':'%P','text':'r1c2 is 2, by a link between r1c2 and r1c3'}",
        "{'grid':'%S','task':'%P'}",
        "grid,task⏎%S,%P"
      })
  void whatHidesNothingGetsNoWarning(String text) throws IOException {
    assertThat(result(text)).isEqualTo(only(PUZZLE));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{'easy':'%P','hard':'%Q'}",
        "{'0':{'puzzle':'%P','level':1},'1':{'puzzle':'%Q','level':2}}",
        "{'puzzle':{'0':'%P','1':'%Q'},'level':{'0':1,'1':2}}",
        "{'puzzle':['%P','%Q'],'level':[1,2]}",
        "{'columns':['puzzle','level'],'index':[0,1],'data':[['%P',1],['%Q',2]]}",
        "{'easy':[{'puzzle':'%P'}],'hard':[{'puzzle':'%Q'}]}"
      })
  void aCollectionOfAnyShapeGivesAllItsPuzzles(String text) throws IOException {
    assertThat(result(text)).isEqualTo(only(PUZZLE, OTHER));
  }

  @Test
  void eachPuzzleOfAColumnGetsItsOwnFields() throws IOException {
    assertThat(Inputs.read("{\"puzzle\":{\"7\":\"%P\",\"9\":\"%P\"},\"level\":{\"7\":1,\"9\":2}}"))
        .map(Entry::fields)
        .containsExactly(
            List.of(Field.ofText("key", "7"), Field.ofJson("level", "1")),
            List.of(Field.ofText("key", "9"), Field.ofJson("level", "2")));
  }

  @ParameterizedTest
  @ValueSource(strings = {"%R⏎⏎%M", "9⏎%R⏎Regions⏎%M", "puzzle,layout⏎%P," + MAP, "%P " + MAP})
  void aMapOfRegionsIsNoSecondPuzzle(String text) throws IOException {
    assertThat(result(text)).isEqualTo(only(PUZZLE + "; regions " + MAP));
  }

  @ParameterizedTest
  @ValueSource(strings = {"1.3.5.4.6.2..3.5.15.4.3..1.6.56.5..2", "1..4.41.2..3.32."})
  void aSheetMayStartAnywhere(String line) throws IOException {
    int size = (int) Math.sqrt(line.length());
    for (int place = 0; place < 16; place++) {
      String left = ",".repeat(place % 4);
      StringBuilder sheet =
          new StringBuilder((left + ",".repeat(size - 1) + "\n").repeat(place / 4));
      for (String row : line.split("(?<=\\G.{" + size + "})")) {
        sheet.append(left).append(String.join(",", row.split("")).replace(".", "")).append('\n');
      }
      assertThat(result(sheet.toString()).positions())
          .as("%s", sheet)
          .containsExactly(Puzzles.parsePosition(line));
    }
  }

  @Test
  void numbersAboveTheColumnsAreNoRow() throws IOException {
    String header = "1,2,3,4,5,6,7,8,9\n";
    String sheet = PUZZLE.replaceAll(".", "$0,").replaceAll("(.{17}),", "$1\n").replace(".", "");
    assertThat(result(header + sheet)).isEqualTo(only(PUZZLE));
    assertThat(result(header + sheet.substring(sheet.indexOf('\n') + 1)).messages())
        .singleElement()
        .asString()
        .startsWith("row 1 may be a header");
  }

  @Test
  void gameIdsWithCommasAreNoTable() throws IOException {
    Position killer =
        Puzzles.parsePosition(
            "empty 4; cage 10 r1c1-r1c4; cage 10 r2c1-r2c4; cage 10 r3c1-r3c4; cage 10 r4c1-r4c4");
    String id = Puzzles.write(killer, Format.SOLO);
    assertThat(result(id + id).positions()).containsExactly(killer, killer);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "puzzle,er,stated_solution\n%P,1.2,%S\n",
        "puzzle,solution,stated_solution\n%P,,%S\n",
        "{\"puzzle\":\"%P\",\"solution\":null,\"stated_solution\":\"%S\"}"
      })
  void aSolutionThatACommandPassedOnIsStillStated(String text) throws IOException {
    Entry entry = Inputs.read(text).get(0);
    assertThat(entry.statedSolution().orElseThrow()).hasToString(SOLUTION);
    assertThat(entry.fields()).extracting(Field::name).doesNotContain("stated_solution");
  }

  @Test
  void digitsThatASpreadsheetRoundedAreNamed() throws IOException {
    String rounded = PUZZLE.replace('.', '0').substring(0, 15) + "0".repeat(66);
    for (String text :
        List.of(rounded, "id,puzzle⏎1," + rounded, "puzzle,solution⏎%P," + rounded)) {
      assertThat(result(text).messages()).singleElement().asString().contains("15th digit");
    }
  }
}
