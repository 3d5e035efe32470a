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
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The ways in which a rule, a puzzle or the right grid could be lost without a word. */
class MisreadTest {
  private static final String OTHER = SOLUTION.replaceAll(".(.).", ".$1.");
  private static final String SIX = "1....6..6....1..4....2..3.........5.";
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
          puzzle,anti_king⏎%P,1.0                                 → anti-king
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
          %R⏎r1c2<>4                                → line 10 names cells
          %R⏎r1c1 = 5                               → line 10 names cells
          r1c3 is even⏎%R                           → line 1 names cells
          %R   <- r9c3 is even                      → 'remark' names cells
          puzzle,notes⏎%P,r1c1+r1c2=12              → 'notes' names cells
          {'puzzle':'%P','even':[[0,2]]}            → 'even' may state a rule
          {'puzzle':'%P','more':{'dots':[[2,3]]}}   → 'more' may state a rule (dots)
          {'puzzle':'%P','inequalities':[[2,3]]}    → may state a rule (inequalities)
          puzzle,variant⏎%P,NC                      → 'variant' holds prose
          No. 4: %P X                               → line 1 may state a rule (sudokux)
          `## Anti-knight⏎%R`                       → line 1 may state a rule (antiknight)
          %R⏎Not used in this one:⏎anti-king        → the heading on line 10 is not understood
          %R⏎Skyscraper on 4 in r1c3, r5c3          → line 10 may state a rule (skyscraper)
          %P⏎....⏎%Q                                → line 2 is neither a puzzle nor its title
          row,col,value⏎1,1,5⏎1,2,3⏎2,1,6⏎3,1,2     → the table lists cells by row and column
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
        "Grid 1000⏎%R",
        "# Killer of a puzzle⏎%R",
        "%P 7.2 hard # not a killer",
        "{'puzzle':'%P','author':'A. Knight','symmetry':'diagonal','killer':false,'x':2}",
        "{'puzzle':'%P','url':'https://sudokuexchange.com/play/?s=%P'}",
        "{'puzzle':'%P','hint':'r1c2 is 2, by a link between r1c2 and r1c3'}",
        "%R⏎Rules: Normal sudoku rules apply.⏎anti-knight: no",
        "puzzle,anti_king,rules,type⏎%P,0.0,NaN,Classic Sudoku",
        "{'puzzle':'%P','sums':[],'box_width':3}",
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

  @ParameterizedTest
  @ValueSource(strings = {"'boxes':'3x2'", "'box_height':3,'box_width':2", "'boxWidth':2"})
  void boxesAreKnownUnderOtherNames(String keys) throws IOException {
    assertThat(result("{'puzzle':'" + SIX + "'," + keys + "}"))
        .isEqualTo(only(SIX + "; boxes 3x2"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"Mini, 3x2⏎%s", "Boxes are 3 high⏎%s", "puzzle,box_height,box_width⏎%s,3,3"})
  void boxesThatAreNotAppliedAreNamed(String text) throws IOException {
    assertThat(result(text.formatted(SIX)).messages()).singleElement().asString().contains("box");
    assertThat(result("Boxes of 2x3⏎" + SIX)).isEqualTo(only(SIX));
  }

  /** Each row is a start, its cells with a separator between them, and an end. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '→',
      quoteCharacter = '`',
      textBlock =
          """
          ``       → `|`       → $0           → ` `        → `|`   → `|.`
          ``       → ``        → $0           → ``         → ` & ` → ` \\\\ \\hline`
          ``       → `|**@**|` → $0           → ` `        → `|`   → `|`
          ``       → ``        → $0.00000e+00 → 0.0000e+00 → ` `   → ``
          ``       → `@  `     → $0.0         → NaN        → `  `  → ``
          `sep=;⏎` → ``        → $0           → ``         → ;     → ``
          """)
  void aGridIsReadAsLatexMarkdownNumpyAndPandasWriteIt(
      String head, String start, String given, String blank, String between, String end)
      throws IOException {
    StringBuilder text = new StringBuilder(head.replace('⏎', '\n'));
    for (int row = 0; row < 9; row++) {
      List<String> cells =
          new ArrayList<>(List.of(PUZZLE.substring(9 * row, 9 * row + 9).split("")));
      cells.replaceAll(cell -> cell.equals(".") ? blank : cell.replaceAll(".", given));
      text.append(start.replace("@", "" + row) + String.join(between, cells) + end + "\n");
    }
    assertThat(result(text.toString())).isEqualTo(only(PUZZLE));
    assertThat(Inputs.read(text.toString()).get(0).fields()).isEmpty();
  }

  @Test
  void rulesMayStandBesideTheFirstRows() throws IOException {
    String rows =
        PUZZLE
            .replaceAll(".{9}", "$0%s\n")
            .formatted(" cage 5 r1c2 r1c3", " windoku", "", "", "", "", "", "", "");
    assertThat(result(rows)).isEqualTo(only(PUZZLE + "; cage 5 r1c2 r1c3; windoku"));
  }

  @Test
  void aDamagedLineIsRefusedByItsCause() throws IOException {
    String start = PUZZLE.substring(0, 60);
    assertThat(Inputs.outcomes("%P\nMonday " + start + "\n%P\n"))
        .containsExactly("1 ok", "2 the puzzle has 60 cells; a 9x9 needs 81", "3 ok");
    assertThat(Inputs.outcomes(start + "\n" + PUZZLE.substring(60) + "\n%P\n"))
        .containsExactly("1 the puzzle seems to go on in line 2; join the two lines", "3 ok");
    assertThat(result("0" + PUZZLE.replaceAll(".", ",$0")).messages())
        .singleElement()
        .asString()
        .contains("index");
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
        "puzzle,solutions,stated_solution\n%P,1,%S\n",
        "{\"puzzle\":\"%P\",\"stated_solution\":\"%S\"}"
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
