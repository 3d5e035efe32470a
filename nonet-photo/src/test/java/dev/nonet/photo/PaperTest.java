package dev.nonet.photo;

import static dev.nonet.photo.Samples.PUZZLE;
import static dev.nonet.photo.Samples.SOLUTION;
import static dev.nonet.photo.Samples.entries;
import static dev.nonet.photo.Samples.givens;
import static dev.nonet.photo.Samples.with;
import static org.assertj.core.api.Assertions.assertThat;

import dev.nonet.format.Entry;
import dev.nonet.format.ReadOptions;
import java.awt.Color;
import java.io.IOException;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Photos of print. */
class PaperTest {
  private static byte[] photo(Sheet sheet, int quarters, double blur, long seed)
      throws IOException {
    return Camera.file(Camera.photograph(sheet.image, quarters, blur, new Random(seed)), "jpeg");
  }

  @Tag("heavy")
  @ParameterizedTest
  @CsvSource({
    "Sans, 0, 0.7", "Serif, 1, 1.2", "SansMono, 2, 1.6", "Sans-Bold, 3, 2.2",
    "Serif-Bold, 0, 2", "SansCondensed, 1, 1.8", "SerifCondensed, 2, 1", "Sans-Oblique, 3, 1"
  })
  void readsASpoiledPageAnyWayUp(String font, int quarters, double blur) throws IOException {
    Entry entry =
        Camera.readOne(photo(Sheet.newspaper(PUZZLE, font), quarters, blur, font.hashCode()));
    assertThat(givens(entry)).isEqualTo(PUZZLE);
    assertThat(entries(entry)).isEqualTo(".".repeat(81));
    assertThat(entry.warnings())
        .allMatch(warning -> warning.matches("r\\dc\\d read as \\d, perhaps \\d.*"));
  }

  @Tag("heavy")
  @ParameterizedTest
  @CsvSource({"3, 1", "3.5, 2", "4, 3", "4.5, 4", "5, 5"})
  void isNeverSilentlyWrongUnderHeavyBlur(double blur, long seed) throws IOException {
    Entry entry = Camera.readOne(photo(Sheet.newspaper(PUZZLE, "Serif"), 0, blur, seed));
    assertThat(entry)
        .satisfiesAnyOf(
            read -> assertThat(read.problem()).isPresent(),
            read -> assertThat(givens(read)).isEqualTo(PUZZLE),
            read -> assertThat(read.warnings().toString()).containsPattern("r\\dc\\d"));
  }

  @ParameterizedTest
  @CsvSource({"0x2030A0, 1", "0x101010, 2", "0x808080, 1", "0x101010, 11"})
  void handwritingIsNeverAGiven(int ink, int step) throws IOException {
    String written = Samples.someEntries(step);
    Sheet sheet =
        Sheet.newspaper(PUZZLE, "Sans").handwriting(written, new Color(ink), new Random(step));
    Entry entry = Camera.readOne(photo(sheet, 0, 0.9, ink));
    assertThat(givens(entry)).isEqualTo(PUZZLE);
    assertThat(entry.warnings()).anyMatch(warning -> warning.startsWith("handwriting is taken"));
    List<Integer> missed =
        IntStream.range(0, 81)
            .filter(cell -> entries(entry).charAt(cell) != written.charAt(cell))
            .boxed()
            .toList();
    assertThat(missed).hasSizeLessThan(5);
    for (int cell : missed) {
      assertThat(entry.warnings())
          .anyMatch(warning -> warning.contains("r" + (cell / 9 + 1) + "c" + (cell % 9 + 1) + " "));
    }
  }

  @Test
  void faintLinesAreFoundBetweenHeavyDigits() throws IOException {
    Sheet sheet = new Sheet(700, 700, Color.WHITE).grid(100, 100, 55, new Color(0xC8C8C8));
    sheet.digits(SOLUTION, "Sans-Bold", Color.BLACK);
    assertThat(givens(Camera.readOne(photo(sheet, 0, 1, 2)))).isEqualTo(SOLUTION);
  }

  @Test
  void aGridAllInHandwritingHasNoGivens() throws IOException {
    Sheet sheet = Sheet.newspaper("", "Sans").handwriting(PUZZLE, Color.BLACK, new Random(1));
    Entry entry = Camera.readOne(photo(sheet, 0, 0.9, 1));
    assertThat(givens(entry)).isEqualTo(".".repeat(81));
    assertThat(entry.warnings()).contains("no printed digit was found in the grid");
  }

  @Test
  void aScribbleIsLeftOutAndNamed() throws IOException {
    Sheet sheet = Sheet.newspaper(PUZZLE, "Sans");
    sheet.stroke(PenStrokes.scribble(new Random(3)), 39, new Random(3));
    Entry entry = Camera.readOne(photo(sheet, 0, 0.9, 3));
    assertThat(givens(entry)).isEqualTo(PUZZLE);
    assertThat(entry.warnings()).anyMatch(warning -> warning.matches(".*r5c4 [^;]*is left out.*"));
  }

  @Test
  void aClearMisprintIsKept() throws IOException {
    String misprinted = with(PUZZLE, 1, '5');
    Entry entry = Camera.readOne(photo(Sheet.newspaper(misprinted, "Sans"), 0, 0.8, 4));
    assertThat(givens(entry)).isEqualTo(misprinted);
    assertThat(entry.warnings()).anyMatch(warning -> warning.contains("has no solution"));
  }

  @Test
  void noDigitIsInventedToMakeThePuzzleUnique() throws IOException {
    String loose = ".".repeat(9) + PUZZLE.substring(9);
    Entry entry = Camera.readOne(photo(Sheet.newspaper(loose, "Sans"), 0, 0.8, 5));
    assertThat(givens(entry)).isEqualTo(loose);
    assertThat(entry.warnings()).anyMatch(warning -> warning.contains("just one solution"));
  }

  @Test
  void severalGridsAreSeveralRecordsButASmallAnswerIsNone() throws IOException {
    String reversed = new StringBuilder(PUZZLE).reverse().toString();
    Sheet sheet = new Sheet(1100, 1000, Color.WHITE);
    sheet.grid(110, 110, 46, Color.BLACK).digits(PUZZLE, "Sans", Color.BLACK);
    sheet.grid(570, 110, 46, Color.BLACK).digits(reversed, "Serif", Color.BLACK);
    sheet.grid(400, 600, 27, Color.BLACK).digits(SOLUTION, "Sans", Color.BLACK);
    List<Entry> entries = Camera.read(photo(sheet, 0, 0.8, 6), ReadOptions.DEFAULT);
    assertThat(entries).map(Samples::givens).containsExactly(PUZZLE, reversed);
    assertThat(entries).map(Entry::line).containsExactly(1L, 2L);
    assertThat(entries.get(0).warnings()).anyMatch(warning -> warning.contains("likely an answer"));
  }

  @ParameterizedTest
  @CsvSource({"580, 760", "470, 470", "360, 360"})
  void aPieceOfAGridIsNoPuzzle(int width, int height) throws IOException {
    byte[] piece =
        Camera.file(Sheet.newspaper(PUZZLE, "Sans").image.getSubimage(0, 0, width, height), "png");
    assertThat(Camera.readOne(piece).problem()).isPresent();
  }

  @Test
  void aBorderMayLieOutsideThePicture() throws IOException {
    byte[] tight =
        Camera.file(Sheet.newspaper(PUZZLE, "Sans").image.getSubimage(135, 135, 485, 485), "png");
    assertThat(givens(Camera.readOne(tight))).isEqualTo(PUZZLE);
  }
}
