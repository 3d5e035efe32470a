package dev.nonet.format;

import static dev.nonet.format.SampleInputs.FIRST;
import static dev.nonet.format.SampleInputs.SECOND;
import static dev.nonet.format.SampleInputs.outcomes;
import static dev.nonet.format.SampleInputs.read;
import static dev.nonet.format.SampleInputs.rows;
import static org.assertj.core.api.Assertions.assertThat;

import dev.nonet.puzzle.Puzzle;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Which puzzle a line belongs to, and whether it is a rule or a title. */
class LinesAroundGridsTest {
  private static final String FROM_ZERO = "0..3\n.3..\n..3.\n3..0\n";
  private static final String SOLVED_FROM_ZERO = "0123\n2301\n1032\n3210\n";

  private static Puzzle puzzle(Entry entry) {
    return entry.position().orElseThrow().puzzle();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "GRID\nFULLvalues 0-3\n",
        "GRIDSolution:\nFULL\nvalues 0-3\n",
        "GRID\nFULL\nRules:\nodd r1c2\n\n# why\nvalues 0-3\n",
        "GRID\nFULLregions\nAABB\nAABB\nCCDD\nCCDD\nvalues 0-3\n",
        "values 0-3\nGRID\nFULL",
        "0..3.3....3.3..0\n0123230110323210\nvalues 0-3\n",
        "0..3.3....3.3..0\n\nSolution:\n0123230110323210\nvalues 0-3\n",
        "values 0-3\n0..3.3....3.3..0\n0123230110323210\n",
        "GRID\n0123230110323210\nvalues 0-3\n"
      })
  void aSolutionDoesNotTakeTheValuesOfItsPuzzle(String layout) {
    List<Entry> entries = read(layout.replace("GRID", FROM_ZERO).replace("FULL", SOLVED_FROM_ZERO));

    assertThat(entries).hasSize(1);
    assertThat(puzzle(entries.get(0)).givens()).hasToString(FROM_ZERO.replace("\n", ""));
    assertThat(entries.get(0).statedSolution().orElseThrow())
        .hasToString(SOLVED_FROM_ZERO.replace("\n", ""));
    assertThat(entries.get(0).warnings()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"1...\n....\n....\n...2\n", "1256\n....\n3...\n...2\n"})
  void norThoseOfAPuzzleWithValuesToSpare(String grid) {
    List<Entry> entries = read(grid + "\n1256\n5613\n3461\n6532\nvalues 1-6\n");

    assertThat(entries).hasSize(1);
    assertThat(puzzle(entries.get(0))).isEqualTo(Puzzles.parse(grid + "values 1-6"));
    assertThat(entries.get(0).statedSolution()).isPresent();
  }

  @ParameterizedTest
  @ValueSource(strings = {"GRIDRULES\nFULL", "GRID\nFULLRULES"})
  void aSolutionIsNoPuzzleWhereverTheShapeStands(String layout) {
    String rules = "values 0-3\nextra-cells shade 2\ngiven 1 shade.1\n";
    String text = layout.replace("GRID", FROM_ZERO).replace("FULL", SOLVED_FROM_ZERO);

    assertThat(read(text.replace("RULES", rules)))
        .map(LinesAroundGridsTest::puzzle)
        .containsExactly(Puzzles.parse(FROM_ZERO + rules));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Title: Winter Garden\nAuthor: Sam\n",
        "author: Sam\nWinter Garden\n",
        "Winter Garden\nby Sam\n",
        "# Winter Garden\n#Author: Sam\n",
        "Winter Garden\n#ASam\nNormal sudoku rules apply.\n",
        "Title: Winter Garden\nSetter: Sam\nHave fun with it\n"
      })
  void aTitleAndAnAuthorAreKeptApart(String heading) {
    List<Entry> entries = read(heading + rows(FIRST) + "\n" + rows(SECOND));

    assertThat(entries.get(0).fields())
        .containsExactlyInAnyOrder(
            Field.ofText("title", "Winter Garden"), Field.ofText("author", "Sam"));
    assertThat(entries.get(0).warnings()).isEmpty();
    assertThat(entries.get(1).fields()).isEmpty();
  }

  @Test
  void aLabelledTitleIsKeptByALineAndSearchedForRules() {
    Entry entry = read("Title: Killer of the week\n" + FIRST).get(0);

    assertThat(entry.fields()).containsExactly(Field.ofText("title", "Killer of the week"));
    assertThat(entry.warnings()).singleElement().asString().contains("may state a rule (killer)");
  }

  @Test
  void zerosAmongOtherBlanksGetAWarningUnlessTheHighestValueAppears() {
    String notItsSolution = "1023\n2310\n0132\n3201\n";

    assertThat(read(FROM_ZERO + "\n" + notItsSolution + "values 0-3\n").get(0).warnings())
        .singleElement()
        .asString()
        .contains("0 is read as a blank", "'values 0-3'");
    assertThat(read(FROM_ZERO.replace('3', '4')).get(0).warnings()).isEmpty();
  }

  @Test
  void theValuesOfALaterPuzzleMakeNoSolutionOfAGrid() {
    assertThat(read(FROM_ZERO + "\n" + SOLVED_FROM_ZERO + "\nvalues 0-3\n" + FROM_ZERO))
        .map(entry -> puzzle(entry).layout().shape().lowestValue())
        .containsExactly(1, 1, 0);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"Dutch flatmates", "Global entropy", "count all", "odd all", "killer no.2"})
  void aRuleInEverydayWordsAboveAGridIsItsTitleAndGetsAWarning(String title) {
    List<Entry> entries = read(title + "\n" + rows(FIRST) + "\n" + title + "\n" + rows(SECOND));

    assertThat(outcomes(entries)).containsExactly(FIRST, SECOND);
    for (Entry entry : entries) {
      assertThat(puzzle(entry).rules()).isEmpty();
      assertThat(entry.fields()).map(Field::value).containsExactly(title);
      assertThat(entry.warnings()).singleElement().asString().contains("is not applied");
    }
  }

  @Test
  void betweenPuzzlesItIsATitleIfItCannotBeARule() {
    List<Entry> entries = read(FIRST + "\ncount all\n" + SECOND);

    assertThat(outcomes(entries)).containsExactly(FIRST, SECOND);
    assertThat(entries.get(1).warnings()).singleElement().asString().contains("is not applied");
  }

  @ParameterizedTest
  @ValueSource(strings = {"Thanks!", "Good luck, and have fun.", "Any ideas?"})
  void aCourtesyBelowTheRulesIsSkippedWithAWarning(String words) {
    Entry entry = read(rows(FIRST) + "anti-king\n" + words).get(0);

    assertThat(Puzzles.ruleLines(puzzle(entry))).containsExactly("anti-king");
    assertThat(entry.warnings()).containsExactly("line 11 is no rule, and is skipped");
  }

  @ParameterizedTest
  @ValueSource(strings = {"anti-king", "values 0-8"})
  void rulesBelowASolutionAreNotKeptFromItsPuzzleInSilence(String rule) {
    String solution =
        rule.contains("0") ? SampleInputs.fromZero(SampleInputs.SOLVED) : SampleInputs.SOLVED;
    String text = FIRST.replace('9', '.') + "\n%s" + solution + "\n" + rule;

    assertThat(read(text.formatted("")).get(1).warnings())
        .singleElement()
        .asString()
        .contains("not applied to the puzzle above");
    assertThat(read(text.formatted("# another\n")).get(1).warnings()).isEmpty();
  }

  @Test
  void belowAGridItIsARule() {
    Entry entry = read("Dutch flatmates\n" + rows(FIRST) + "\nDutch flatmates\n").get(0);

    assertThat(Puzzles.ruleLines(puzzle(entry))).containsExactly("dutch-flatmates");
    assertThat(entry.warnings()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"\n", "\n\n"})
  void midwayBetweenPuzzlesItIsARuleWithAWarning(String gap) {
    Entry entry = read(FIRST + gap + "Dutch flatmates" + gap + SECOND).get(0);

    assertThat(Puzzles.ruleLines(puzzle(entry))).containsExactly("dutch-flatmates");
    assertThat(entry.warnings()).singleElement().asString().contains("a title starts with #");
    assertThat(read(FIRST + "\nDutch flatmates\n\n" + SECOND).get(0).warnings()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"anti-taxicab", "odd shade.all", "odd all, even r1c1"})
  void whatIsSurelyARuleStillRefusesTheGridBelow(String rule) {
    assertThat(read(rule + "\n" + rows(FIRST))).allMatch(entry -> entry.problem().isPresent());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '§',
      textBlock =
          """
          .Shape~4x4⏎.Cage~3~R1C1~R1C2⏎.~R2C1_3~R4C4_1 § .Shape~4x4.Cage~3~R1C1~R1C2.~R2C1_3~R4C4_1
          .~R1C1_1⏎.~R2C2_2 # why⏎# and⏎.AntiKing § .~R1C1_1~R2C2_2.AntiKing
          .Or⏎  .V~R1C1~R1C2⏎  .X~R1C1~R1C2⏎.End § .Or.V~R1C1~R1C2.X~R1C1~R1C2.End
          .AntiKing⏎.Shape~6x6⏎.V~R1C1~R1C2.~R3C3_1 § .Shape~6x6.AntiKing.V~R1C1~R1C2.~R3C3_1
          """)
  void anIssStringMayHaveAnItemOnEachLine(String lines, String string) {
    String text = lines.replace('⏎', '\n');
    Puzzle whole = Puzzles.parse(string);

    assertThat(read(text + "\n\n" + text + "\n" + FIRST))
        .map(LinesAroundGridsTest::puzzle)
        .containsExactly(whole, whole, Puzzles.parse(FIRST));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        ".~R1C1_1~R2C2_2\n.~R1C1_3~R2C2_4",
        ".Shape~4x4\n.Shape~6x6",
        ".AntiKing.~R1C1_1\n.AntiKnight",
        ".AntiKnight\n.AntiKing.~R1C1_1"
      })
  void aListOfIssStringsStaysOne(String text) {
    assertThat(read(text))
        .map(LinesAroundGridsTest::puzzle)
        .isEqualTo(text.lines().map(Puzzles::parse).toList());
  }
}
