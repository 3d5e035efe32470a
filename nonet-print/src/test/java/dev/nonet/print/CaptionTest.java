package dev.nonet.print;

import static dev.nonet.print.SamplePictures.caption;
import static dev.nonet.print.SamplePictures.marks;
import static dev.nonet.print.SamplePictures.pdf;
import static dev.nonet.print.SamplePictures.picture;
import static dev.nonet.print.SamplePictures.select;
import static dev.nonet.print.SamplePictures.texts;
import static dev.nonet.print.SamplePictures.withRules;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.Shape;
import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.Test;

/** What has no picture must be in the caption, whole. */
class CaptionTest {
  private static Picture withSums(int count) {
    return withRules(
        IntStream.range(0, count)
            .mapToObj(sum -> "or (sum " + sum + " r1c1 r5c5) (thermo r1c1-r1c5)")
            .toArray(String[]::new));
  }

  @Test
  void spellsOutEveryPartOfALongChoice() {
    String parts =
        IntStream.rangeClosed(1, 9)
            .mapToObj(i -> "(x r1c1 r2c" + i + ")")
            .collect(Collectors.joining(" "));
    Picture picture = withRules("or " + parts);
    assertThat(caption(picture)).startsWith("At least one").contains("r1c1 r2c1", "r1c1 r2c9");
    assertThat(texts(picture, "coordinates")).contains("r9", "c9");
  }

  @Test
  void statesANamedTableOnceForAllItsLines() {
    Shape shape = Shape.of(9, 9);
    Rule drawn = Rule.pair(shape, "unequal", (a, b) -> a != b, 0, 1, 2);
    Rule apart = Rule.pair(shape, "unequal", (a, b) -> a != b, 40, 80);
    Picture picture = picture(Puzzle.of(Grid.empty(9)).withRules(List.of(drawn, apart)));
    assertThat(texts(picture, "rule pair")).containsExactly("A");
    assertThat(caption(picture))
        .containsOnlyOnce("9→1,2,3,4,5,6,7,8")
        .contains("Rule A (unequal)", "Rule A holds along r5c5 r9c9.");
  }

  @Test
  void statesAnAutomatonWithoutANameThatTheFontLacks() {
    Picture picture = withRules("automaton \"数: 1,2->1 | * 3->0\" r1c1-r1c3");
    assertThat(caption(picture))
        .contains("start in state 0", "Rule A: an automaton. State 0: 1,2→1. State 1: * 3→0.");
  }

  @Test
  void listsLinesThatMeetOnTheirWay() {
    Picture picture = withRules("regex \"1.*\" r2c1-r2c4 / r1c2 r2c2 r3c3");
    assertThat(marks(picture, "rule regex")).isEmpty();
    assertThat(caption(picture)).contains("“1.*”", "along r2c1–r2c4; r1c2 r2c2 r3c3.");
  }

  @Test
  void listsLinesThatWouldFillTheGrid() {
    String pairs =
        IntStream.range(0, 64)
            .mapToObj(i -> "r%sc%s r%sc%2$s".formatted(i / 8 + 1, i % 8 + 1, i / 8 + 2))
            .collect(Collectors.joining(" / "));
    Picture picture = withRules("pair \"a != 2*b\" " + pairs);
    assertThat(marks(picture, "rule pair")).isEmpty();
    assertThat(caption(picture)).contains("along r1c1 r2c1;").endsWith("; r8c8 r9c8.");
  }

  @Test
  void drawsAFewCopiesAndDescribesMany() {
    assertThat(marks(withRules("repeat r1c1 r4c4 (thermo r1c1 r1c2)"), "rule thermo"))
        .isEqualTo(marks(withRules("thermo r1c1 r1c2", "thermo r4c4 r4c5"), "rule thermo"));
    Picture everywhere = withRules("repeat (thermo r1c1 r2c2)");
    assertThat(marks(everywhere, "rule thermo")).isEmpty();
    assertThat(caption(everywhere)).contains("thermometer at r1c1 r2c2", "wherever it fits");
    assertThat(caption(withRules("repeat r4c4 r7c1 (r1c1 < r1c2)")))
        .contains("r1c1 moved to each of r4c4 r7c1");
  }

  @Test
  void aLongCaptionRunsOnInAnSvgAndIsRefusedForAPng() {
    String sizes = "//g[@class='caption']/text/@font-size";
    Picture picture = withSums(400);
    assertThat(caption(picture)).contains("sum to 399");
    assertThat(select(picture, sizes)).containsOnly(select(withSums(1), sizes).get(0));
    assertThatIllegalArgumentException().isThrownBy(picture::png).withMessageContaining("too long");
  }

  @Test
  void aLongCaptionRunsOnToFurtherPagesOfABook() throws IOException {
    try (PDDocument book =
        Loader.loadPDF(pdf(Book.create().withPerPage(4), List.of(withSums(200))))) {
      String text = new PDFTextStripper().getText(book).replaceAll("\\s+", " ");
      assertThat(book.getNumberOfPages()).isGreaterThan(2);
      assertThat(text).contains("More rules follow", "■ Puzzle 1");
      assertThat(IntStream.range(0, 200))
          .allSatisfy(sum -> assertThat(text).containsOnlyOnce("sum to " + sum + ")"));
    }
  }
}
