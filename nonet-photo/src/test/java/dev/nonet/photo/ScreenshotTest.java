package dev.nonet.photo;

import static dev.nonet.photo.Samples.PUZZLE;
import static dev.nonet.photo.Samples.entries;
import static dev.nonet.photo.Samples.givens;
import static dev.nonet.photo.Samples.position;
import static org.assertj.core.api.Assertions.assertThat;

import dev.nonet.format.Entry;
import dev.nonet.format.Field;
import dev.nonet.format.Puzzles;
import dev.nonet.format.ReadOptions;
import dev.nonet.print.Picture;
import dev.nonet.puzzle.Alphabet;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Layout;
import dev.nonet.puzzle.Position;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.solve.Solver;
import java.awt.Color;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The screens of apps, and Nonet's own pictures. */
class ScreenshotTest {
  @Test
  void recolouredGivensAreNamed() throws IOException {
    Sheet sheet = new Sheet(720, 1280, Color.WHITE).grid(18, 200, 76, Color.BLACK);
    sheet.digits(PUZZLE.replaceAll("[89]", "."), "Sans", Color.BLACK);
    sheet.digits(PUZZLE.replaceAll("[^89]", "."), "Sans", Color.RED);
    Entry entry = Camera.readOne(Camera.file(sheet.image, "png"));
    assertThat(entry.warnings().get(0)).contains("read as the entry 8, perhaps a given");
  }

  private static byte[] printed(Puzzle puzzle) {
    return Picture.of(Position.of(puzzle)).png();
  }

  /** Returns a puzzle in which two cells of three are given. */
  private static Puzzle mostlyGiven(Layout layout) {
    Grid full =
        Solver.create()
            .solveFirst(Puzzle.of(layout, Grid.empty(layout.size())))
            .solution()
            .orElseThrow();
    Random random = new Random(1);
    return Puzzle.of(
        layout,
        Grid.of(
            Arrays.stream(full.values())
                .map(value -> random.nextInt(3) > 0 ? value : 0)
                .toArray()));
  }

  @ParameterizedTest
  @CsvSource({
    "0xFFFFFF, 0x344861, 0x344861, Sans, 0x0072E3, 0xBBDEFB, png",
    "0xFFFFFF, 0x000000, 0x000000, Sans-Bold, 0x000000, 0xFFF3A0, png",
    "0xFAF6EE, 0x706050, 0x101010, Sans, 0x808080, 0xE0D8C8, jpeg",
    "0x15171C, 0x808890, 0xE8E8E8, Sans, 0x6CB0FF, 0x28405C, png",
    "0x30343C, 0x000000, 0xD0D0D0, Sans, 0x70D080, 0x484E5A, jpeg"
  })
  void entriesAndPencilMarksAreNoGivens(
      int paper, int lines, int given, String font, int entered, int selected, String format)
      throws IOException {
    String played = Samples.someEntries(2);
    Sheet sheet = new Sheet(720, 1280, new Color(paper)).grid(18, 200, 76, new Color(lines));
    List.of(0, 1, 3, 9, 10).forEach(cell -> sheet.shade(cell, new Color(selected)));
    sheet.digits(PUZZLE, font, new Color(given)).digits(played, "Sans", new Color(entered));
    sheet.text("1 2 3 4 5 6 7 8 9", "Sans", 360, 1000, 50);
    sheet
        .pencilMarks(3, "237", Color.GRAY)
        .pencilMarks(5, "5", Color.GRAY)
        .pencilMarks(9, "123456789", Color.GRAY);
    Entry entry = Camera.readOne(Camera.file(sheet.image, format));
    assertThat(givens(entry)).isEqualTo(PUZZLE);
    assertThat(entries(entry)).isEqualTo(played);
    assertThat(entry.warnings())
        .hasSize(2)
        .last()
        .asString()
        .contains("are not read", "r1c4, r1c6, r2c1");
  }

  @Test
  void aCellInReverseIsReadAndNamed() throws IOException {
    Sheet sheet = new Sheet(600, 600, Color.WHITE).grid(30, 30, 60, Color.BLACK);
    sheet
        .digits(PUZZLE, "Sans", Color.BLACK)
        .shade(1, Color.BLUE)
        .digits(".4", "Sans", Color.WHITE);
    Entry entry = Camera.readOne(Camera.file(sheet.image, "png"));
    assertThat(position(entry).filled().toString()).isEqualTo(PUZZLE);
    assertThat(entry.warnings().get(0)).matches("r1c2 read as the \\w+ 4, perhaps an? \\w+");
    assertThat(entry.fields()).contains(Field.ofJson("doubtful", "[1]"));
  }

  @Test
  void nonetReadsItsOwnPictures() throws IOException {
    Position plain = Position.of(Puzzles.parse(PUZZLE));
    Entry entry = Camera.readOne(Picture.of(plain).withTitle("Number 12").png());
    assertThat(position(entry)).isEqualTo(plain);
    assertThat(entry.warnings()).isEmpty();
    Position played = plain.withEntries(Puzzles.parse(Samples.someEntries(3)).givens());
    assertThat(position(Camera.readOne(Picture.of(played).withCandidates().png())))
        .isEqualTo(played);
  }

  @Tag("heavy")
  @ParameterizedTest
  @CsvSource({
    "2, 2,",
    "2, 3,",
    "3, 2,",
    "4, 4,",
    "4, 4, 123456789ABCDEFG",
    "4, 4, 0123456789ABCDEF"
  })
  void readsOtherSizes(int height, int width, String symbols) throws IOException {
    Puzzle puzzle = mostlyGiven(Layout.ofBoxes(height, width));
    puzzle =
        puzzle.withAlphabet(
            symbols == null
                ? Alphabet.numbers(height * width)
                : Alphabet.of(List.of(symbols.split(""))));
    assertThat(position(Camera.readOne(printed(puzzle)))).isEqualTo(Position.of(puzzle));
  }

  @ParameterizedTest
  @CsvSource({"2, 4", "2, 5", "3, 4"})
  void noPartOfAnotherSizeIsTakenForAPuzzle(int height, int width) throws IOException {
    assertThat(Camera.readOne(printed(mostlyGiven(Layout.ofBoxes(height, width)))).problem())
        .isPresent();
  }

  @Test
  void readsTheRegionsOfAJigsaw() throws IOException {
    int[] regions =
        "000011001111222233223333444455445555".chars().map(symbol -> symbol - '0').toArray();
    Puzzle puzzle =
        Puzzle.of(Layout.of(6).withRegions(regions), mostlyGiven(Layout.of(6)).givens());
    assertThat(position(Camera.readOne(printed(puzzle))).puzzle()).isEqualTo(puzzle);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "cage 15 r1c3 r1c4 r1c5",
        "thermo r3c3 r3c4 r3c5",
        "arrow r8c1 r8c2 r8c3",
        "diagonals",
        "black-dot r1c3 r1c4",
        "white-dot r1c3 r1c4",
        "x r1c3 r1c4"
      })
  void aRuleThatIsDrawnGetsAWarning(String rule) throws IOException {
    Entry entry = Camera.readOne(printed(Puzzles.parse(PUZZLE + "\n" + rule)));
    assertThat(givens(entry)).isEqualTo(PUZZLE);
    assertThat(entry.warnings()).anyMatch(warning -> warning.contains("are not read"));
  }

  @Test
  void whatIsStatedHolds() throws IOException {
    byte[] picture = printed(Puzzles.parse(PUZZLE));
    assertThat(
            position(Camera.read(picture, ReadOptions.DEFAULT.withDiagonals()).get(0))
                .puzzle()
                .layout())
        .isEqualTo(Layout.CLASSIC.withDiagonals());
    assertThat(Camera.read(picture, ReadOptions.DEFAULT.withBoxes(2, 3)).get(0).problem())
        .contains("the grid in the picture has 9 rows, but the stated boxes are for 6");
  }
}
