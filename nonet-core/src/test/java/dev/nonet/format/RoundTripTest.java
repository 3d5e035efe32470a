package dev.nonet.format;

import static dev.nonet.format.SampleInputs.FIRST;
import static dev.nonet.format.SampleInputs.SOLVED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.nonet.format.cells.ImpliedCandidates;
import dev.nonet.puzzle.Alphabet;
import dev.nonet.puzzle.Candidates;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Layout;
import dev.nonet.puzzle.Position;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.RandomPuzzles;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;

class RoundTripTest {
  private static final List<Format> ANY_SIZE =
      List.of(
          Format.LINE,
          Format.SDM,
          Format.GRID,
          Format.BLOCKS,
          Format.PLAIN,
          Format.SDK,
          Format.SS,
          Format.SOLO,
          Format.LISTS,
          Format.SPREADSHEET,
          Format.CANDIDATES);
  private static final List<Format> NINE_ONLY =
      List.of(
          Format.SDX,
          Format.SUKAKU,
          Format.HODOKU,
          Format.OPENSUDOKU,
          Format.SUDOKUEXCHANGE,
          Format.SUDOKUWIKI);

  private static Puzzle random(Layout layout, Random random) {
    int cells = layout.cellCount();
    return RandomPuzzles.solvable(layout, cells * 2 / 5 + random.nextInt(cells / 2 + 1), random);
  }

  private static void assertReadsBack(List<Puzzle> puzzles, Format format) throws IOException {
    StringBuilder text = new StringBuilder();
    try (PuzzleWriter writer = PuzzleWriter.open(text, format)) {
      for (Puzzle puzzle : puzzles) {
        writer.write(Position.of(puzzle));
      }
    }
    assertThat(SampleInputs.read(text.toString()))
        .as("%s%n%s", format, text)
        .map(entry -> entry.position().map(Position::puzzle).orElse(null))
        .isEqualTo(puzzles);
  }

  @Test
  void everySizeReadsBack() throws IOException {
    Random random = new Random(1);
    for (int size = 2; size <= 64; size++) {
      Puzzle puzzle = random(Layout.of(size), random);
      for (Format format : ANY_SIZE) {
        boolean chosen = size <= 16 || Math.sqrt(size) % 1 == 0 || random.nextInt(6) == 0;
        boolean fits =
            format == Format.SOLO ? size <= 31 : size > 2 || format != Format.SPREADSHEET;
        if (chosen && fits) {
          assertReadsBack(List.of(puzzle), format);
        }
      }
    }
  }

  @Property(seed = "2", tries = 40, shrinking = ShrinkingMode.OFF)
  void sequencesOfMixedSizesReadBack(@ForAll Random random) throws IOException {
    List<Puzzle> puzzles = new ArrayList<>();
    for (int index = 0; index < 5; index++) {
      puzzles.add(
          random(Layout.of(new int[] {4, 4, 5, 6, 8, 9, 9, 12, 16}[random.nextInt(9)]), random));
    }
    for (Format format : ANY_SIZE) {
      assertReadsBack(puzzles, format);
    }
  }

  @Property(seed = "3", tries = 30, shrinking = ShrinkingMode.OFF)
  void classicsOfAnyDensityReadBackFromEveryFormat(@ForAll Random random) throws IOException {
    Grid solution = RandomPuzzles.solution(Layout.CLASSIC, random);
    List<Puzzle> puzzles = new ArrayList<>();
    for (int givens : new int[] {random.nextInt(6), 0, 17, random.nextInt(81), 81, 81, 25}) {
      puzzles.add(Puzzle.of(RandomPuzzles.keep(solution, givens, random)));
    }
    for (List<Format> formats : List.of(ANY_SIZE, NINE_ONLY)) {
      for (Format format : formats) {
        assertReadsBack(puzzles, format);
      }
    }
  }

  @Property(seed = "4", tries = 6, shrinking = ShrinkingMode.OFF)
  void lettersReadBack(@ForAll Random random) throws IOException {
    for (String symbols :
        List.of(
            "ABCD",
            "abcdef",
            "AEGILNRST",
            "0123456789ABCDEF",
            "123456789abc",
            "ABCDEFGHIJKLMNOP",
            "ABCDEFGHIJKLMNOPQRSTUVWXY",
            "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ",
            "αβγδ")) {
      Layout layout = Layout.of(symbols.length());
      Alphabet alphabet = Alphabet.of(List.of(symbols.split("")));
      Puzzle puzzle =
          RandomPuzzles.solvable(layout, layout.cellCount() * 4 / 5 + 1, random)
              .withAlphabet(alphabet);
      Puzzle full = puzzle.withGivens(RandomPuzzles.solution(layout, random));
      for (Format format : ANY_SIZE) {
        if (format != Format.SOLO) {
          assertReadsBack(List.of(puzzle, full), format);
        }
      }
    }
  }

  @Property(seed = "5", tries = 10, shrinking = ShrinkingMode.OFF)
  void tallBoxesReadBackWhereTheyAreDrawn(@ForAll Random random) throws IOException {
    for (Layout layout :
        List.of(
            Layout.ofBoxes(3, 2),
            Layout.ofBoxes(4, 2),
            Layout.ofBoxes(4, 3),
            Layout.ofBoxes(2, 6))) {
      for (Format format :
          List.of(Format.GRID, Format.BLOCKS, Format.SS, Format.SOLO, Format.CANDIDATES)) {
        assertReadsBack(List.of(random(layout, random)), format);
      }
    }
  }

  @Property(seed = "6", tries = 30, shrinking = ShrinkingMode.OFF)
  void entriesAndMarksReadBack(@ForAll Random random) {
    Grid solution = RandomPuzzles.solution(Layout.CLASSIC, random);
    Grid filled = RandomPuzzles.keep(solution, 35, random);
    Puzzle puzzle = Puzzle.of(RandomPuzzles.keep(filled, 50, random));
    int[] entries = filled.values();
    for (int cell = 0; cell < 81; cell++) {
      entries[cell] -= puzzle.givens().value(cell);
    }
    Candidates implied = ImpliedCandidates.candidates(Layout.CLASSIC, filled);
    Position entered = Position.of(puzzle).withEntries(Grid.of(entries));
    Position marked =
        entered.withMarks(
            Candidates.of(
                9,
                (cell, value) ->
                    filled.value(cell) == 0
                        && implied.contains(cell, value)
                        && (value == solution.value(cell) || random.nextInt(3) > 0)));
    assertThat(Puzzles.parsePosition(Puzzles.write(entered, Format.SDK))).isEqualTo(entered);
    assertThat(Puzzles.parsePosition(Puzzles.write(marked, Format.HODOKU))).isEqualTo(marked);
    assertThat(Puzzles.parsePosition(Puzzles.write(marked, Format.SUDOKUWIKI))).isEqualTo(marked);
    Position sdx = Puzzles.parsePosition(Puzzles.write(marked, Format.SDX));
    assertThat(sdx.withMarks(ImpliedCandidates.marks(sdx)))
        .isEqualTo(marked.withMarks(ImpliedCandidates.marks(marked)));
  }

  @Property(seed = "7", tries = 10, shrinking = ShrinkingMode.OFF)
  void candidatesAsCluesReadBack(@ForAll Random random) throws IOException {
    for (int size : new int[] {4, 6, 8, 9, 16}) {
      Candidates clues =
          Candidates.of(size, (cell, value) -> (value + cell) % size < 2 || random.nextBoolean());
      Puzzle puzzle = Puzzle.of(Grid.empty(size)).withCandidates(clues);
      assertReadsBack(List.of(puzzle), Format.CANDIDATES);
      Alphabet letters = Alphabet.of(List.of("123456789ABCDEFG".substring(0, size).split("")));
      assertReadsBack(List.of(puzzle.withAlphabet(letters)), Format.SUKAKU);
    }
  }

  @Test
  void aLineThatLooksLikeARowReadsBackInCompany() throws IOException {
    assertReadsBack(
        List.of(
            Puzzles.parse("W....O....R....D # 4x4"),
            Puzzles.parse("A..D.DA.B..C.CB."),
            Puzzles.parse("W....O....R....D # 4x4")),
        Format.LINE);
  }

  @Test
  void theSmallestGridReadsBack() throws IOException {
    for (Format format : List.of(Format.LINE, Format.GRID, Format.PLAIN, Format.LISTS)) {
      assertReadsBack(List.of(Puzzle.of(Grid.of(0))), format);
      assertReadsBack(List.of(Puzzle.of(Grid.of(1))), format);
    }
  }

  @Test
  void whatAFormatCannotHoldIsRefusedByName() {
    Puzzle puzzle = Puzzles.parse(FIRST);
    Puzzle crossed = puzzle.withLayout(Layout.CLASSIC.withDiagonals());
    assertThatThrownBy(() -> Puzzles.write(crossed, Format.GRID)).hasMessageContaining("diagonals");
    assertThat(Puzzles.parse(Puzzles.write(crossed, Format.SOLO))).isEqualTo(crossed);
    assertThatThrownBy(
            () ->
                Puzzles.write(puzzle.withLayout(Layout.CLASSIC.withRisingDiagonal()), Format.SOLO))
        .hasMessageContaining("single diagonal");
    assertThatThrownBy(
            () -> Puzzles.write(Puzzle.of(Layout.ofBoxes(3, 2), Grid.empty(6)), Format.LINE))
        .hasMessageContaining("boxes of 3x2");
    assertThatThrownBy(
            () ->
                Puzzles.write(
                    Position.of(puzzle).withEntries(Grid.empty(9).with(0, 1)), Format.LINE))
        .hasMessageContaining("entries");
    Candidates odd = Candidates.of(9, (cell, value) -> cell > 0 || value == 1);
    assertThatThrownBy(() -> Puzzles.write(Position.of(puzzle).withMarks(odd), Format.SDK))
        .hasMessageContaining("marks");
    assertThatThrownBy(
            () -> Puzzles.write(Puzzle.of(Grid.empty(9)).withCandidates(odd), Format.HODOKU))
        .hasMessageContaining("candidates");
    assertThatThrownBy(() -> Puzzles.write(Puzzle.of(Grid.empty(4)), Format.OPENSUDOKU))
        .hasMessageContaining("9x9");
    assertThatThrownBy(() -> assertReadsBack(List.of(puzzle, Puzzle.of(Grid.of(1))), Format.PLAIN))
        .hasMessageContaining("1x1");
    assertThatThrownBy(() -> Puzzles.write(Puzzle.of(Grid.of(1)), Format.SUKAKU))
        .hasMessageContaining("4x4");
    assertThatThrownBy(() -> Puzzles.write(puzzle, Format.DIGITS))
        .hasMessageContaining("only be read");
    assertThatThrownBy(() -> Puzzles.write(puzzle, Format.CSV)).hasMessageContaining("nonet-data");
  }

  @Test
  void statedRulesMayBeLeftOut() throws IOException {
    StringBuilder text = new StringBuilder();
    try (PuzzleWriter writer =
        PuzzleWriter.open(text, Format.LINE, ReadOptions.DEFAULT.withDiagonals().withBoxes(3, 2))) {
      writer.write(
          Position.of(Puzzle.of(Layout.ofBoxes(3, 2).withDiagonals(), Grid.empty(6).with(0, 4))));
    }
    assertThat(text).hasToString("4" + ".".repeat(35) + "\n");
  }

  @Test
  void aRefusalLeavesTheDocumentWellFormed() throws IOException {
    StringBuilder text = new StringBuilder();
    try (PuzzleWriter writer = PuzzleWriter.open(text, Format.OPENSUDOKU)) {
      assertThatThrownBy(() -> writer.write(Position.of(Puzzle.of(Grid.empty(4)))))
          .isInstanceOf(PuzzleFormatException.class);
      writer.write(Puzzles.parsePosition(SOLVED));
    }
    assertThat(SampleInputs.outcomes(text.toString())).containsExactly(SOLVED);
  }

  @Test
  void displayShapes() {
    Puzzle puzzle = Puzzles.parse("1..4.41.2..3.32.");
    assertThat(Puzzles.display(puzzle, puzzle.givens(), Format.BLOCKS))
        .isEqualTo("10 04\n04 10\n\n20 03\n03 20\n");
    assertThat(Puzzles.display(puzzle, puzzle.givens(), Format.PLAIN))
        .isEqualTo("1 . . 4\n. 4 1 .\n2 . . 3\n. 3 2 .\n");
    assertThat(Puzzles.display(puzzle, puzzle.givens(), Format.GRID))
        .startsWith("+-----+-----+\n| 1 . | . 4 |\n| . 4 | 1 . |\n+-----+-----+\n");
    assertThat(Puzzles.display(puzzle, Candidates.of(4, (cell, value) -> value <= cell % 4)))
        .contains("| () 1 | 12 123 |\n");
    Puzzle large = Puzzle.of(Grid.empty(10).with(0, 1).with(1, 10));
    assertThat(Puzzles.display(large, large.givens(), Format.PLAIN)).startsWith(" 1 10  .  .");
    assertThat(Puzzles.display(large, large.givens(), Format.LINE)).startsWith("1 10 . .");
  }
}
