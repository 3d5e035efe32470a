package dev.nonet.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Layout;
import dev.nonet.puzzle.Position;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.PuzzleBatch;
import dev.nonet.puzzle.RandomPuzzles;
import dev.nonet.puzzle.RandomRules;
import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.Shape;
import dev.nonet.solve.Solver;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Other shapes, overlapping grids and rules of one's own, as people type them. */
class ShapesFormatTest {
  private static final String ROWS = "1 . . .\n. . . .\n. . . .\n. . . 2\n";
  private static final String LINE = "1..............2";
  private static final Puzzle SAMURAI = sample("samurai");

  private static Puzzle sample(String shape) {
    Puzzle empty = Puzzles.parse(shape);
    Grid full = Solver.create().solveFirst(empty).solution().orElseThrow();
    int[] values = full.values();
    Random random = new Random(1);
    Arrays.setAll(values, cell -> random.nextInt(5) < 2 ? values[cell] : 0);
    return empty.withGivens(Grid.of(full.shape(), values));
  }

  private static String symbol(Puzzle puzzle, int cell, String blank) {
    return puzzle.givens().value(cell) == 0 ? blank : "" + puzzle.givens().value(cell);
  }

  private static String picture(Puzzle puzzle, String blank, String gap, String between) {
    Shape shape = puzzle.layout().shape();
    StringBuilder text = new StringBuilder();
    for (int row = 0; row < shape.rowCount(); row++) {
      StringJoiner line = new StringJoiner(between);
      for (int column = 0; column < shape.columnCount(); column++) {
        int cell = shape.cellAt(row, column);
        line.add(cell == Shape.NO_CELL ? gap : symbol(puzzle, cell, blank));
      }
      text.append(line.toString().stripTrailing()).append('\n');
    }
    return text.toString();
  }

  private static List<String> grids(Puzzle puzzle) {
    return puzzle.layout().shape().grids().stream()
        .map(grid -> Arrays.stream(grid.cells()).mapToObj(cell -> symbol(puzzle, cell, ".")))
        .map(cells -> cells.collect(Collectors.joining()))
        .toList();
  }

  private static String blocks(List<String> grids, String label) {
    return IntStream.range(0, grids.size())
        .mapToObj(at -> label.replace("%s", "" + (at + 1)) + SampleInputs.rows(grids.get(at)))
        .collect(Collectors.joining());
  }

  private static String rules(String text) {
    return String.join("; ", Puzzles.ruleLines(Puzzles.parse(text)));
  }

  @Test
  void aTwodokuWithoutItsGapsOrItsNameGetsAWarning() throws IOException {
    String text = picture(sample("twodoku"), ".", ".", " ");

    try (PuzzleReader reader =
        PuzzleReader.open(
            new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8)), ReadOptions.DEFAULT)) {
      assertThat(reader.next().orElseThrow().warnings()).anyMatch(it -> it.contains("'twodoku'"));
    }
  }

  @Test
  void aZeroAmongTheGivensOfALayerIsNoBlank() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Puzzles.parse("empty 4; extra-cells shade 4; given shade 0110"))
        .withMessageContaining("0 is no value");
  }

  @Test
  void everyShapeAndRuleReadsBack() {
    Random random = new Random(2);
    for (Layout layout : RandomPuzzles.irregularLayouts()) {
      for (String id : Rule.ids()) {
        int[] values = new int[layout.cellCount()];
        int givens = random.nextInt(3);
        Arrays.setAll(
            values, cell -> random.nextInt(3) < givens ? 1 + random.nextInt(layout.size()) : 0);
        Puzzle puzzle = Puzzle.of(layout, Grid.of(layout.shape(), values));
        puzzle =
            RandomRules.exist(id, layout)
                ? puzzle.withRule(RandomRules.any(layout, id, random))
                : puzzle;
        assertThat(Puzzles.parse(Puzzles.write(puzzle, Format.RULES))).isEqualTo(puzzle);
      }
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '§',
      textBlock =
          """
          empty 6x9 § shape 6x9
          1....3; shape 2x3 § shape 2x3
          empty 6x6⏎cage 17 r1c1 r1c2⏎Values: 1-9 § values 1-9; cage 17 r1c1 r1c2
          empty 4⏎sum 3 sum.1 sum.2⏎extra-cells sum 2⏎given 1 sum.2 § extra-cells sum 2; given sum .1; sum 3 sum.1 sum.2
          empty 4; extra-cells shade 2x2⏎given shade⏎..⏎12 § extra-cells shade 2x2; given shade .. 12
          empty 4; extra-cells path 5 2; one-of 1 2 path.all § extra-cells path 5 2; one-of 1 2 path.all
          empty 9x9⏎twodoku § twodoku
          grids r1c1 r7c7⏎diagonals § twodoku; diagonals
          empty 4x4⏎grids r1c1 r3c3 § grids 4x4 r1c1 r3c3
          empty 6x6⏎boxes 2x2 § boxes 2x2
          empty 4⏎regions⏎AA..⏎AB..⏎....⏎BBB. § small-regions AA.. AB.. .... BBB.
          empty 4⏎regions AAA. ACC. DC.. DDDC § regions AAAB ACCB DCBB DDDC
          12.|...⏎...|...⏎---+---⏎...|...⏎...|..4⏎shape 4x6 § shape 4x6
          12|..|..⏎..|..|..⏎--+--+--⏎..|..|..⏎..|..|.4⏎shape 4x6 § shape 4x6; boxes 2x2
          shape 8x4⏎1...⏎....⏎....⏎....⏎⏎....⏎....⏎....⏎...8 § shape 8x4
          1...⏎....⏎....⏎....⏎⏎....⏎....⏎....⏎...8⏎odd r8c1⏎shape 8x4 § shape 8x4; odd r8c1
          empty 4⏎- formula r1c1 + 2*r1c2 = r3c3 # why § formula r1c1 + 2*r1c2 = r3c3
          empty 4⏎anti-king, r1c3 < r1c4; odd r2c2 § anti-king; formula r1c3 < r1c4; odd r2c2
          empty 4⏎pair "a; b: 1->2,3" r1c1 r1c2; odd r2c2 § pair "a; b: 1->2,3" r1c1 r1c2; odd r2c2
          empty 4⏎(odd r1c1) or (r1c2 = 2) § or (odd r1c1) (formula r1c2 = 2)
          empty 4⏎(or⏎  (odd r1c1) # first⏎  (odd r1c2))⏎x r1c1 r2c1 § or (odd r1c1) (odd r1c2); x r1c1 r2c1
          empty 4⏎repeat (⏎greater r1c1 r2c2⏎) § repeat (greater r1c1 r2c2)
          empty 9⏎Lockout line r1c1 r1c2⏎Rellik cage 7 r2c1 r2c2 § lockout r1c1 r1c2; rellik 7 r2c1 r2c2
          empty 4⏎diagonals and anti-knight § diagonals; anti-knight
          """)
  void statementsMayComeInAnyOrder(String text, String expected) {
    assertThat(rules(text.replace('⏎', '\n'))).isEqualTo(expected);
  }

  @ParameterizedTest
  @ValueSource(strings = {"; ", "\n", " "})
  void aFormulaMayFollowALine(String between) throws IOException {
    String text = SampleInputs.FIRST + between + "2*r1c2 = r1c3\n";
    try (PuzzleReader reader =
        PuzzleReader.open(
            new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8)), ReadOptions.DEFAULT)) {
      assertThat(reader.fill(new PuzzleBatch(8))).isZero();
    }
    assertThat(rules(text)).isEqualTo("formula 2*r1c2 = r1c3");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "0..............3; values 0-3",
        "0...\n....\n....\n...3\nanti-king\nvalues 0-3",
        "Values 0 to 3\n0,.,.,.\n,,,\n,,,\n,,,3",
        "values 0-3\n[[0,null,null,null],[null,null,null,null],[null,null,null,null],[null,null,null,3]]"
      })
  void aZeroIsAValueWhereThatIsStated(String text) {
    assertThat(Puzzles.parse(text).givens()).hasToString("0..............3");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "values 0-3\nLINE\nLINE\n",
        "Digits 0-3\nROWS",
        "ROWS\nr2c2<>4\n",
        "ROWS\nr1c3=3\n",
        "LINE; r1c3=3"
      })
  void whatIsAmbiguousIsNotAppliedAndGetsAWarning(String text) {
    List<Entry> entries = SampleInputs.read(text.replace("ROWS", ROWS).replace("LINE", LINE));
    Entry last = entries.get(entries.size() - 1);
    assertThat(last.position().orElseThrow().puzzle()).isEqualTo(Puzzles.parse(LINE));
    assertThat(last.warnings()).isNotEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "count",
        "count 5",
        "pair",
        "repeat (twice)",
        "Connected",
        "Flower",
        "flower",
        "Samurai",
        "one of 3",
        "Killer No.2",
        "formula 1",
        "given clues",
        "Shape 3",
        "shape: 9x9",
        "values 81",
        "extra cells are nice",
        "(or not)"
      })
  void everydayWordsAreStillTitles(String title) {
    assertThat(SampleInputs.outcomes(title + "\n" + SampleInputs.rows(SampleInputs.FIRST)))
        .containsExactly(SampleInputs.FIRST);
  }

  @Test
  void aHeadingIsForTheGridBelowIt() {
    assertThat(SampleInputs.read(ROWS + "\nshape 4x6\n" + ROWS.replace("\n", " . .\n")))
        .map(entry -> entry.position().orElseThrow().entries().shape())
        .containsExactly(Shape.of(4, 4), Shape.of(4, 6));
  }

  @Test
  void aSamuraiIsKnownInEveryLayout() {
    List<String> grids = grids(SAMURAI);
    String sideBySide =
        IntStream.range(0, 9)
            .mapToObj(row -> grids.stream().map(grid -> grid.substring(9 * row, 9 * row + 9)))
            .map(row -> row.collect(Collectors.joining("  ", "", "\n")))
            .collect(Collectors.joining());
    for (String text :
        List.of(
            picture(SAMURAI, "0", ".", ""),
            picture(SAMURAI, "*", "", ""),
            picture(SAMURAI, ".", " ", " "),
            "Monday\n" + picture(SAMURAI, ".", " ", "").replaceAll("((.*\n){3})", "$1\n"),
            picture(SAMURAI, "", "", ";"),
            picture(SAMURAI, "0", "", "").replace("\n", ""),
            picture(SAMURAI, ".", ".", "").replace("\n", ""),
            picture(SAMURAI, ".", " ", "") + "samurai\n",
            Puzzles.write(SAMURAI, Format.GRID),
            Puzzles.write(SAMURAI, Format.BLOCKS),
            Puzzles.write(SAMURAI, Format.SPREADSHEET),
            "samurai\n" + String.join("\n", grids),
            "Samurai Sudoku\n\n"
                + String.join("\n# next\n", grids).replaceAll("([.\\d]{9})", "$1\n"),
            "samurai\n" + sideBySide,
            "samurai\n" + blocks(grids, "Grid %s:\n"),
            "Samurai\n" + blocks(grids, "\nGrid %s\n"),
            "samurai\n" + blocks(grids, "The next part:\n"),
            blocks(grids, "\n") + "samurai\n",
            blocks(grids, "\n") + "Samurai\n",
            blocks(grids, "\n") + "Samurai Sudoku\n",
            blocks(grids, "Grid %s:\n") + "samurai\n",
            sideBySide + "samurai\n")) {
      assertThat(SampleInputs.read(text + "\n\n" + text + "\n\n" + SampleInputs.FIRST))
          .as(text)
          .map(entry -> entry.position().<Object>map(Position::puzzle).orElse(entry.problem()))
          .containsExactly(SAMURAI, SAMURAI, Puzzles.parse(SampleInputs.FIRST));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"twodoku", "flower", "butterfly", "grids r1c7 r7c1 r13c7"})
  void otherGridsAreStatedOrDrawn(String shape) {
    Puzzle puzzle = sample(shape);
    String picture = picture(puzzle, ".", " ", " ");
    assertThat(Puzzles.parse(picture + shape)).isEqualTo(puzzle);
    assertThat(Puzzles.parse(shape + "\n" + picture)).isEqualTo(puzzle);
    assertThat(Puzzles.parse(shape + "\n" + String.join("\n", grids(puzzle)))).isEqualTo(puzzle);
    assertThat(Puzzles.parse(picture).layout())
        .isEqualTo(shape.equals("butterfly") ? Layout.of(12) : puzzle.layout());
  }

  @Test
  void gridsThatDisagreeWhereTheyWouldOverlapStayPuzzlesOfTheirOwn() {
    List<String> grids = Collections.nCopies(5, SampleInputs.FIRST);
    String numbered = blocks(grids, "Grid %s\n");

    assertThat(SampleInputs.outcomes("Samurai\n" + numbered)).isEqualTo(grids);
    assertThat(SampleInputs.outcomes(numbered + "samurai\n")).isEqualTo(grids);
    assertThat(SampleInputs.outcomes(numbered + "Samurai\n")).isEqualTo(grids);
    assertThatThrownBy(() -> Puzzles.parse("samurai\n" + numbered)).hasMessageContaining("share");
  }

  @Test
  void labelsOnTheLinesOfItsGridsMakeNoEmptySamurai() {
    assertThat(SampleInputs.outcomes("samurai\nGrid 1: " + SampleInputs.FIRST).get(0))
        .contains("put a label above its grid");
  }

  @Test
  void aShortRowOfASamuraiIsNamed() {
    assertThatThrownBy(() -> Puzzles.parse(picture(SAMURAI, ".", "", "").substring(1)))
        .hasMessageContaining("row 1 has 17 cells, but needs 18");
  }

  @Test
  void aSquareOf21StaysOne() {
    String samurai = picture(SAMURAI, ".", ".", " ");
    for (String text : List.of(samurai.replaceFirst("\\d", "21"), samurai.replaceAll("\\d", "."))) {
      assertThat(Puzzles.parse(text).layout()).isEqualTo(Layout.of(21));
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '§',
      textBlock =
          """
          grids 2x2 r1c1 r2c2⏎...1⏎2... § grids 1 and 2 share r2c2, but give it 1 and 2
          1.....⏎.....⏎......⏎......⏎shape 4x6 § row 2 has 5 cells, but needs 6
          0...⏎....⏎....⏎...4⏎values 0-3 § 4 at r4c4 is outside 0-3
          empty 4⏎values 0 3 § values 0-8
          empty 4⏎values 0-3⏎values 1-5 § stated to be both
          empty 4⏎r1c1=3 § put 'formula' before a rule
          empty 4⏎or (odd r1c1 § never closed
          empty 4⏎thermo r1c1-r1c3 or thermo r2c1-r2c3 § beside an 'or' stand in brackets
          empty 4⏎r1c1 < r1c2 or odd r2c1 § beside an 'or' stand in brackets
          empty 4⏎(odd r1c1) or r1c2 = 1 § beside an 'or' stand in brackets
          empty 4⏎anti-king or anti-knight § beside an 'or' stand in brackets
          empty 4⏎extra cells shade § like 'extra-cells shade 9x9'
          1...⏎....⏎....⏎....⏎extra cells shade § like 'extra-cells shade 9x9'
          1...⏎....⏎....⏎....⏎extra-cells shade § like 'extra-cells shade 9x9'
          empty 4⏎values § like 'values 0-8'
          empty 4⏎pair "1->2, 2->3" r1c1 r1c2 § a space parts the entries
          empty 4⏎automaton "* 1->0,2->0" r1c1 r1c2 § a space parts the entries
          empty 9⏎r1c1*r1c2*r1c3*r1c4*r1c5*r1c6*r1c7*r1c8 * r1c9 = 362880 § multiplies at most 8 cells
          empty 4⏎regions EAAB ACBB CCDB CDDD § the region 'E' has 1 cell
          """)
  void aFaultIsNamed(String text, String cause) {
    assertThatThrownBy(() -> Puzzles.parse(text.replace('⏎', '\n')))
        .isInstanceOf(PuzzleFormatException.class)
        .hasMessageContaining(cause);
  }
}
