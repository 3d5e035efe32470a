package dev.nonet.format;

import static dev.nonet.format.SampleInputs.FIRST;
import static dev.nonet.format.SampleInputs.SECOND;
import static dev.nonet.format.SampleInputs.SOLVED;
import static dev.nonet.format.SampleInputs.outcomes;
import static dev.nonet.format.SampleInputs.read;
import static dev.nonet.format.SampleInputs.rows;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.nonet.puzzle.Layout;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.RandomPuzzles;
import java.io.ByteArrayInputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class BadInputTest {
  private static final String STRIPPED =
      "00" + FIRST.substring(2).replace('.', '0').replaceFirst(".", "5");

  static Stream<Arguments> badRecords() {
    return Stream.of(
        Arguments.of(FIRST.substring(1), "80 cells; a 9x9 needs 81"),
        Arguments.of(FIRST + "1", "82 cells"),
        Arguments.of(FIRST.substring(0, 40), "40 cells"),
        Arguments.of("12", "2 cells"),
        Arguments.of(FIRST + " " + SECOND, "more than one puzzle"),
        Arguments.of("$" + FIRST.substring(1), "'$' at r1c1"),
        Arguments.of("." + "A" + SOLVED.substring(2), "A at r1c2 is not one of 1-9"),
        Arguments.of("8.3E+80", "scientific notation"),
        Arguments.of("8.3E+80," + SOLVED, "scientific notation"),
        Arguments.of(STRIPPED.substring(2) + "," + SOLVED, "2 leading zeros"),
        Arguments.of(FIRST.substring(0, 64) + "," + SOLVED, "64 cells"),
        Arguments.of("," + SOLVED, "0 cells"),
        Arguments.of(rows(FIRST).substring(10), "8 rows of 9 cells"),
        Arguments.of(rows(FIRST) + "123456789\n", "10 rows of 9 cells"),
        Arguments.of(
            rows(FIRST).substring(0, 42) + rows(FIRST).substring(43), "row 5 (line 7) has 8 cells"),
        Arguments.of(
            rows(FIRST, row -> SampleInputs.parted(row, " ")).replaceFirst("\\.", "12"),
            "12 at r1c1 is outside 1-9"),
        Arguments.of(
            (". ".repeat(65) + "\n").repeat(65), "65x65, and the largest possible is 64x64"),
        Arguments.of("1" + ".".repeat(64), "a row has at most 64"),
        Arguments.of(("99" + " .".repeat(99) + "\n").repeat(100), "100x100"),
        Arguments.of("1" + ".".repeat(65 * 65 - 1), "65x65"),
        Arguments.of("213456789" + "123456789".repeat(80), "candidate 2 of r1c1"),
        Arguments.of("3x3#1234", "seed"),
        Arguments.of("3x3:a1b", "4 cells"),
        Arguments.of("2x2:5o", "5 at r1c1 is outside 1-4"),
        Arguments.of("6j:zj,a_b", "5 edges, not 60"),
        Arguments.of("3x3k:zzzc,a_b", "3 parts between commas"),
        Arguments.of(":0000:x:" + FIRST + ":12::", "deleted candidate '12'"),
        Arguments.of("https://sudokuexchange.com/play/?s=12z", "'z'"),
        Arguments.of("?bd=S9B" + "zz".repeat(81), "'zz' at r1c1"),
        Arguments.of("https://www.f-puzzles.com/?load=N4Ig", "needs the module nonet-data"),
        Arguments.of(".~R1C1_5.Doppelganger", "'Doppelganger' is not supported"),
        Arguments.of(rows(FIRST) + "cave 15 r1c1 r1c2\nthermo r2c1 r2c2", "no rule called 'cave'"),
        Arguments.of("[[1,2,3,4],[1,2,3],[1,2,3,4],[1,2,3,4]]", "row 2 has 3 cells"),
        Arguments.of("[".repeat(100_000), "nested more than"),
        Arguments.of("1".repeat(5 << 20), "longer than 2 MiB"));
  }

  @ParameterizedTest(name = "{1}")
  @MethodSource("badRecords")
  void aBadRecordNamesItsCauseAndCostsNoOther(String record, String cause) {
    List<Entry> entries = read(FIRST + "\n\n" + record + "\n" + SECOND + "\n");
    List<String> outcomes = outcomes(entries);
    assertThat(outcomes).hasSize(3).startsWith(FIRST).endsWith(SECOND);
    assertThat(outcomes.get(1)).contains(cause);
    assertThat(entries.get(1).line()).isEqualTo(3);
    assertThat(entries.get(2).line()).isEqualTo((record + "\n").lines().count() + 3);
  }

  @Property(seed = "8", tries = 400, shrinking = ShrinkingMode.OFF)
  void aDamagedGridNeverShiftsItsNeighbours(@ForAll Random random) {
    Format format =
        List.of(Format.GRID, Format.BLOCKS, Format.PLAIN, Format.SDK, Format.SS, Format.SPREADSHEET)
            .get(random.nextInt(6));
    Layout layout = Layout.of(new int[] {6, 9, 9, 12, 16}[random.nextInt(5)]);
    List<Puzzle> puzzles =
        Stream.generate(() -> RandomPuzzles.solvable(layout, layout.cellCount() / 2, random))
            .limit(3)
            .toList();
    List<String> lines = new ArrayList<>(Puzzles.write(puzzles.get(1), format).lines().toList());
    List<String> rows = lines.stream().filter(line -> line.matches(".*[1-9].*")).toList();
    String row = rows.get(random.nextInt(rows.size()));
    int at = lines.indexOf(row);
    switch (random.nextInt(3)) {
      case 0 -> lines.remove(at);
      case 1 -> lines.add(at, row);
      default ->
          lines.set(
              at,
              row.replaceFirst(
                  format == Format.SPREADSHEET ? ",[0-9]*" : layout.size() > 9 ? "[0-9]+" : "[0-9]",
                  ""));
    }
    String text =
        Puzzles.write(puzzles.get(0), format)
            + "\n"
            + String.join("\n", lines)
            + "\n\n"
            + Puzzles.write(puzzles.get(2), format);
    List<Entry> entries = read(text);
    assertThat(outcomes(entries))
        .as(text)
        .hasSize(3)
        .startsWith(SampleInputs.line(puzzles.get(0)))
        .endsWith(SampleInputs.line(puzzles.get(2)));
    assertThat(entries.get(1).problem()).as(text).isPresent();
  }

  @ParameterizedTest
  @ValueSource(strings = {"about 8", "#DIV/0!", "inf", "n/a"})
  void textInACellOfASheetIsNamedOnce(String text) {
    // In the first and the last column, it is rather a comment or a remark.
    for (int cell : new int[] {1, 4, 7, 38, 40, 74, 78}) {
      String line = FIRST.substring(0, cell) + "@" + FIRST.substring(cell + 1);
      String sheet = rows(line, row -> SampleInputs.parted(row, ",")).replace(".", "");
      assertThat(outcomes(sheet.replace("@", text)))
          .containsExactly(
              "'"
                  + text
                  + "' at "
                  + Layout.CLASSIC.cellName(cell)
                  + " is neither a symbol nor a blank");
    }
  }

  @Test
  void aBrokenListCostsNoOther() {
    String list = Puzzles.write(Puzzles.parse(FIRST), Format.LISTS);
    assertThat(outcomes(list.substring(0, 50) + "\n" + list))
        .containsExactly("the list is not closed", FIRST);
    assertThat(outcomes("[1, 2,\n" + FIRST)).containsExactly("the list is not closed", FIRST);
    assertThat(outcomes((FIRST.substring(0, 40) + "\n").repeat(40)))
        .hasSize(40)
        .allMatch(problem -> problem.contains("40 cells"));
  }

  @Test
  void anInputWithoutPuzzlesIsOneProblem() {
    assertThat(outcomes("")).containsExactly("the input is empty");
    assertThat(outcomes("\uFEFF \n\n")).containsExactly("the input is empty");
    assertThat(outcomes("Dear all,\nsee page 12 (not 13).\n-----\n"))
        .containsExactly("no puzzle was found in the text");
    byte[] picture = {(byte) 0x89, 'P', 'N', 'G', '\r', '\n', 0x1A, '\n', '1', '\n'};
    assertThat(outcomes(read(new ByteArrayInputStream(picture), ReadOptions.DEFAULT)))
        .containsExactly(
            "the input is binary (an image); a picture needs the module nonet-photo, which is missing");
  }

  @Test
  void parseWantsExactlyOneRecord() {
    assertThatThrownBy(() -> Puzzles.parse(FIRST + "\n" + SECOND))
        .isInstanceOf(PuzzleFormatException.class)
        .hasMessageStartingWith("line 2: one puzzle");
  }

  @Test
  void dataFormatsNameTheirModule() {
    assertThat(outcomes("puzzle,solution\n" + FIRST + "," + SOLVED))
        .singleElement()
        .asString()
        .contains("nonet-data");
    assertThat(outcomes("{\"puzzle\":\"" + FIRST + "\"}"))
        .singleElement()
        .asString()
        .contains("nonet-data");
  }

  @Test
  void xmlExpandsNoEntity() {
    String xml =
        "<?xml version=\"1.0\"?><!DOCTYPE opensudoku [<!ENTITY a \""
            + FIRST
            + "\">]><opensudoku><game data=\"&a;\"/></opensudoku>";
    assertThat(outcomes(xml)).singleElement().asString().contains("entities");
  }

  @Test
  void xmlKeepsTheGamesAroundABadOneAndBeforeABreak() {
    String game = "<game data=\"" + FIRST.replace('.', '0') + "\"/>\n";
    List<Entry> entries =
        read(
            "<opensudoku version=\"2\">\n<folder name=\"A &amp; B\">\n<game data=\"1\"/>\n"
                + game
                + "<game <");
    assertThat(outcomes(entries).subList(0, 2))
        .containsExactly("the game has 1 cell; a 9x9 needs 81", FIRST);
    assertThat(entries).extracting(Entry::line).containsExactly(3L, 4L, 5L);
    assertThat(entries.get(1).fields()).containsExactly(Field.ofText("folder", "A & B"));
    assertThat(entries.get(2).problem().orElseThrow()).contains("not well formed");
    assertThat(outcomes("<opensudoku>" + "<a>".repeat(1000)))
        .singleElement()
        .asString()
        .contains("nested");
    assertThat(outcomes("<opensudoku><!--" + "a".repeat(3 << 20)))
        .singleElement()
        .asString()
        .contains("2 MiB");
  }
}
