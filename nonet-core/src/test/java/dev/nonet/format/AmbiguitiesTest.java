package dev.nonet.format;

import static dev.nonet.format.SampleInputs.FIRST;
import static dev.nonet.format.SampleInputs.SECOND;
import static dev.nonet.format.SampleInputs.SOLVED;
import static dev.nonet.format.SampleInputs.outcomes;
import static dev.nonet.format.SampleInputs.read;
import static dev.nonet.format.SampleInputs.rows;
import static org.assertj.core.api.Assertions.assertThat;

import dev.nonet.puzzle.Alphabet;
import dev.nonet.puzzle.Layout;
import dev.nonet.puzzle.Position;
import dev.nonet.puzzle.Puzzle;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AmbiguitiesTest {
  private static Entry only(String text, ReadOptions options) {
    List<Entry> entries = read(text, options);
    assertThat(entries).hasSize(1);
    return entries.get(0);
  }

  private static Entry only(String text) {
    return only(text, ReadOptions.DEFAULT);
  }

  @ParameterizedTest
  @CsvSource({
    "12345679, 9, ., 123456789, false",
    "123456789ABCDEF, 16, ., 123456789ABCDEFG, false",
    "123456789ABCDEF, 16, 0, 123456789ABCDEFG, false",
    "0123456789abcde, 16, ., 0123456789abcdef, false",
    "BCDEFGHIJKLMNOP, 16, ., ABCDEFGHIJKLMNOP, false",
    "ABCDEFGHIJKLMNOPQRSTUVWX, 25, ., ABCDEFGHIJKLMNOPQRSTUVWXY, false",
    "WORDGAMES, 9, ., ADEGMORSW, false",
    "WORDGMES, 9, ., ADEGMORSW, true",
    "WORDGAME, 9, ., ABDEGMORW, true",
    "567, 4, ., 1567, true",
    "157, 4, ., 1257, true",
    "ABCDEFGHIJKLMNOPQRSTUVWXYZ, 27, ., ABCDEFGHIJKLMNOPQRSTUVWXYZ*, true"
  })
  void theAlphabetIsCompleted(String used, int size, String blank, String symbols, boolean warns) {
    Entry entry = only(used + blank.repeat(size * size - used.length() - 1) + used.charAt(0));
    assertThat(entry.position().orElseThrow().puzzle().alphabet().symbols())
        .containsExactly(symbols.split(""));
    assertThat(entry.warnings()).hasSize(warns ? 1 : 0);
  }

  @Test
  void statedSymbolsOverride() {
    ReadOptions zeroToThree =
        ReadOptions.DEFAULT.withAlphabet(Alphabet.of(List.of("0", "1", "2", "3")));
    assertThat(only("0..3............", zeroToThree).position().orElseThrow().filled().values())
        .startsWith(1, 0, 0, 4);
    ReadOptions words =
        ReadOptions.DEFAULT.withAlphabet(Alphabet.of(List.of("Red", "Green", "Blue", "Pink")));
    assertThat(
            only("Red . . Pink\n. . . .\nBlue Red Pink Green\n. . . .", words)
                .position()
                .orElseThrow()
                .filled()
                .filledCount())
        .isEqualTo(6);
    assertThat(outcomes(read(FIRST, zeroToThree)))
        .containsExactly("4 symbols are stated, but the grid is 9x9");
  }

  @Test
  void emptyGridsParse() {
    for (int size : new int[] {1, 2, 3, 4, 5, 6, 7, 8, 9, 16, 27, 64}) {
      assertThat(Puzzles.parse(".".repeat(size * size)).layout()).isEqualTo(Layout.of(size));
      assertThat(Puzzles.parse("0".repeat(size * size)).layout()).isEqualTo(Layout.of(size));
    }
  }

  @Test
  void sixteenLinesOfSixteenAreToldApartByTheirSymbols() {
    assertThat(read("1....2....3....4\n".repeat(16))).hasSize(16);
    assertThat(
            only("1....2....3....4\n".repeat(15) + "5...............")
                .position()
                .orElseThrow()
                .filled()
                .size())
        .isEqualTo(16);
    assertThat(read("1....2....3....4\n".repeat(16), ReadOptions.DEFAULT.withFormat(Format.GRID)))
        .hasSize(1);
    assertThat(
            read(
                "1....2....3....5\n".repeat(15) + "6...............",
                ReadOptions.DEFAULT.withFormat(Format.LINE)))
        .hasSize(16);
  }

  @Test
  void twoDigitsMakeACellAboveNine() {
    assertThat(Puzzles.parse("0116--00" + "..".repeat(252)).givens().values())
        .startsWith(1, 16, 0, 0)
        .hasSize(256);
  }

  @Test
  void sukakuIsToldFromALargerGrid() {
    assertThat(Puzzles.parse("12.." + "1234".repeat(15)).candidates().orElseThrow().values(0))
        .containsExactly(1, 2);
    assertThat(Puzzles.parse("21.." + "1234".repeat(15)).layout().size()).isEqualTo(8);
  }

  @Test
  void markersInAPencilMarkGridAreIgnored() {
    String grid =
        "| *12 #34 | 1234 1234 |\n"
            + "| 1234 1234 | 1234 13* |\n".repeat(2)
            + "| 4 123 | 123 123 |\n";
    Puzzle puzzle = Puzzles.parse(grid);
    assertThat(puzzle.candidates().orElseThrow().values(1)).containsExactly(3, 4);
    assertThat(puzzle.givens().value(12)).isEqualTo(4);
  }

  @Test
  void aSolutionBesideOrBelowIsNoPuzzle() {
    for (String text :
        List.of(
            SOLVED + "," + FIRST,
            FIRST + ":1:" + SOLVED,
            rows(FIRST) + rows(SOLVED),
            rows(FIRST) + "\nSolution:\n" + rows(SOLVED) + "Number of Givens: 38\n")) {
      Entry entry = only(text);
      assertThat(outcomes(List.of(entry))).containsExactly(FIRST);
      assertThat(entry.statedSolution().orElseThrow()).hasToString(SOLVED);
    }
    assertThat(outcomes(rows(SECOND) + "\n" + rows(SOLVED))).containsExactly(SECOND, SOLVED);
    assertThat(outcomes(rows(FIRST) + "Grid 02\n" + rows(SOLVED))).containsExactly(FIRST, SOLVED);
    assertThat(outcomes(FIRST + "\n" + SOLVED)).containsExactly(FIRST, SOLVED);
  }

  @Test
  void emptyRowsAroundASheetAreNoPuzzle() {
    String sheet = rows(FIRST, row -> SampleInputs.parted(row, ";")).replace(".", "");
    for (int count = 1; count < 30; count++) {
      String empty = ";;;;;;;;\n".repeat(count);
      assertThat(outcomes(sheet + empty)).containsExactly(FIRST);
      assertThat(outcomes(count < 9 ? empty + sheet + empty + sheet : sheet + empty + sheet))
          .as("%d", count)
          .containsExactly(FIRST, FIRST);
    }
  }

  @Test
  void aDamagedSolutionSparesThePuzzle() {
    Entry entry = only(FIRST + "," + SOLVED.substring(1));
    assertThat(entry.position()).isPresent();
    assertThat(entry.statedSolutionProblem().orElseThrow()).contains("80 cells");
  }

  @Test
  void boxesAreAssumedOnlyWhereNothingSays() {
    String line = "123456" + "4".repeat(2) + ".".repeat(28);
    assertThat(only(line).boxesAssumed()).isTrue();
    assertThat(only(line, ReadOptions.DEFAULT.withBoxes(2, 3)).boxesAssumed()).isFalse();
    assertThat(only(FIRST).boxesAssumed()).isFalse();
    assertThat(only("12|34|56\n".repeat(6)).position().orElseThrow().puzzle().layout())
        .isEqualTo(Layout.ofBoxes(3, 2));
    assertThat(outcomes(read(FIRST, ReadOptions.DEFAULT.withBoxes(2, 3))))
        .containsExactly("boxes of 2x3 do not fit a 9x9 grid");
  }

  @Test
  void simpleSudokuStacksAreOnePosition() {
    String frame = "*-----------*\n";
    String state = SOLVED.charAt(0) + FIRST.substring(1);
    String marks =
        rows(state, row -> "| " + SampleInputs.parted(row, " ").replace(".", "12") + " |");
    Position position =
        Puzzles.parsePosition(
            frame
                + rows(FIRST)
                + frame
                + "\n"
                + frame
                + rows(state)
                + frame
                + "\n"
                + frame
                + marks
                + frame);
    assertThat(position.puzzle()).isEqualTo(Puzzles.parse(FIRST));
    assertThat(position.filled()).hasToString(state);
    assertThat(position.marks().orElseThrow().values(state.indexOf('.'))).containsExactly(1, 2);
  }

  @Test
  void shortLinkFormsAreDecoded() {
    assertThat(Puzzles.parse("?s=B" + "o".repeat(13) + "7&d=2").givens())
        .hasToString("1" + ".".repeat(79) + "7");
    Position wiki = Puzzles.parsePosition("?bd=030g0c" + "00".repeat(78));
    assertThat(wiki.puzzle().givens().values()).startsWith(1, 0, 0);
    assertThat(wiki.entries().values()).startsWith(0, 4, 0);
    assertThat(wiki.marks().orElseThrow().values(2)).containsExactly(2, 3);
  }

  @Test
  void headersAndCommentsAreFields() {
    assertThat(only("#ANobody\n#LEasy\n% Monday\n" + rows(FIRST)).fields())
        .containsExactly(
            Field.ofText("title", "Monday"),
            Field.ofText("author", "Nobody"),
            Field.ofText("level", "Easy"));
    assertThat(only(FIRST + " ED=1.2/1.2/1.2 # a note").fields())
        .containsExactly(Field.ofText("ED", "1.2/1.2/1.2"), Field.ofText("comment", "a note"));
  }

  @Test
  void aWrongCountIsAWarning() throws IOException {
    byte[] text = ("3\n" + FIRST + "\n").getBytes(StandardCharsets.UTF_8);
    try (PuzzleReader reader =
        PuzzleReader.open(new ByteArrayInputStream(text), ReadOptions.DEFAULT)) {
      assertThat(reader.next().orElseThrow().line()).isEqualTo(2);
      assertThat(reader.next()).isEmpty();
      assertThat(reader.warnings())
          .containsExactly("the first line announces 3 puzzles, but the input has 1");
    }
  }

  @Test
  void aForcedFormatTakesNothingElse() {
    String scattered = "cells: " + SampleInputs.parted(FIRST.replace('.', '0'), " and ");
    assertThat(outcomes(read(scattered, ReadOptions.DEFAULT.withFormat(Format.DIGITS))))
        .containsExactly(FIRST);
    assertThat(only(FIRST, ReadOptions.DEFAULT.withFormat(Format.SOLO)).problem()).isPresent();
    assertThat(only(FIRST, ReadOptions.DEFAULT.withFormat(Format.GRID)).problem()).isPresent();
    assertThat(only(FIRST, ReadOptions.DEFAULT.withFormat(Format.SUKAKU)).problem()).isPresent();
  }
}
