package dev.nonet.print;

import static dev.nonet.print.SamplePictures.caption;
import static dev.nonet.print.SamplePictures.marks;
import static dev.nonet.print.SamplePictures.pdf;
import static dev.nonet.print.SamplePictures.picture;
import static dev.nonet.print.SamplePictures.select;
import static dev.nonet.print.SamplePictures.texts;
import static dev.nonet.print.SamplePictures.withRules;
import static org.assertj.core.api.Assertions.assertThat;

import dev.nonet.print.canvas.Typeface;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Layout;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.Rule;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RuleDrawingTest {
  private static final List<String> DRAWN =
      List.of(
          "cage 15 r1c1 r1c2",
          "all-different r2c1 r2c2",
          "sum 15 r3c1 r3c2",
          "little-killer 12 r1c3-r3c1",
          "equal-sums r4c1 r4c2 / r5c5 r5c6",
          "arrow r1c1-r1c3",
          "pill-arrow r1c1 r1c2 / r2c1 r3c1",
          "double-arrow r2c1-r2c4",
          "region-sum r3c2-r3c5",
          "zipper r4c1-r4c5",
          "thermo r5c1-r5c4",
          "slow-thermo r6c1-r6c4",
          "between r7c1-r7c4",
          "palindrome r8c1-r8c4",
          "whisper r9c1-r9c4",
          "renban r1c6-r1c9",
          "nabner r2c6-r2c9",
          "entropic r3c6-r3c9",
          "modular r4c6-r4c9",
          "white-dot r1c1 r1c2",
          "black-dot r1c1 r2c1",
          "x r5c1 r5c2",
          "v r6c1 r6c2",
          "greater r7c1 r7c2",
          "odd r1c1",
          "even r5c5",
          "minimum r5c5",
          "maximum r7c7",
          "quad 1 2 2 r3c3 r3c4 r4c3 r4c4",
          "clone r1c1 r1c2 / r5c5 r5c6",
          "same-values r8c1 r8c2 / r9c5 r9c6",
          "column-indexer r1c1",
          "row-indexer r1c2",
          "box-indexer r1c3",
          "sandwich 15 r3c1-r3c9",
          "x-sum 20 r3c9-r3c1",
          "skyscraper 3 r1c4-r9c4");
  private static final List<String> CAPTIONED =
      List.of(
          "anti-knight",
          "anti-king",
          "anti-consecutive",
          "negative-white",
          "negative-black",
          "negative-xv");

  private static String id(String rule) {
    return Rule.parse(9, rule).id();
  }

  @Test
  void everyKindOfRuleIsDrawnAndExplainedOrElseCaptioned() {
    assertThat(Stream.concat(DRAWN.stream(), CAPTIONED.stream()).map(RuleDrawingTest::id))
        .containsExactlyInAnyOrderElementsOf(Rule.ids());
    for (String rule : DRAWN) {
      assertThat(marks(withRules(rule), "rule " + id(rule))).as(rule).isNotEmpty();
      assertThat(caption(withRules(rule))).as(rule).endsWith(".").doesNotContain("#", "@");
    }
    assertThat(CAPTIONED.stream().map(rule -> caption(withRules(rule))))
        .doesNotHaveDuplicates()
        .allMatch(caption -> caption.endsWith("."));
  }

  @Test
  void everyLookReachesPngAndPdf() throws IOException {
    Picture all =
        withRules(Stream.concat(DRAWN.stream(), CAPTIONED.stream()).toArray(String[]::new));
    assertThat(Typeface.problemWith(caption(all))).isEmpty();
    assertThat(all.png()).startsWith(0x89, 'P', 'N', 'G');
    assertThat(pdf(Book.create().withPerPage(6), List.of(all))).startsWith('%', 'P', 'D', 'F');
  }

  @Test
  void linesOfDifferentKindsDifferWithoutColour() {
    String kinds =
        "thermo slow-thermo arrow between double-arrow whisper renban nabner palindrome region-sum zipper entropic modular";
    assertThat(
            Arrays.stream(kinds.split(" ", -1))
                .map(
                    id ->
                        select(
                            withRules(id + " r1c1-r1c4"),
                            "//g[@class='rule "
                                + id
                                + "']/path/@*[name()='d' or starts-with(name(), 'stroke-')]")))
        .doesNotHaveDuplicates();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "x r1c1 r9c9",
        "thermo r1c1 r1c2 r9c9",
        "renban r1c1 r9c9",
        "sum 9 r9c9 r9c9",
        "quad 1 r9c8 r9c9",
        "little-killer 9 r8c8 r9c9",
        "pill-arrow r9c9 r9c8 / r8c8"
      })
  void spellsOutARuleWhosePictureWouldMislead(String rule) {
    Picture picture = withRules(rule);
    assertThat(marks(picture, "rule " + id(rule))).isEmpty();
    assertThat(caption(picture)).contains("asks that", "r9c9");
  }

  @Test
  void joinsARenbanWhoseCellsAreListedOutOfOrder() {
    assertThat(marks(withRules("renban r1c1 r1c3 r1c2"), "rule renban"))
        .isEqualTo(marks(withRules("renban r1c1-r1c3"), "rule renban"));
  }

  @Test
  void keepsOneLineFromHidingAnother() {
    Picture both = withRules("whisper r1c1-r1c3", "renban r1c1-r1c3");
    assertThat(marks(both, "rule whisper")).doesNotContainAnyElementsOf(marks(both, "rule renban"));
  }

  @Test
  void movesTheSumOfACageFromUnderAQuadruple() {
    String sum = "//g[@class='rule cage']/text/@x";
    assertThat(select(withRules("cage 9 r2c2 r2c3", "quad 1 r1c1 r1c2 r2c1 r2c2"), sum))
        .isEqualTo(select(withRules("cage 9 r2c3"), sum));
  }

  @Test
  void lettersThePiecesOfASplitCage() {
    assertThat(texts(withRules("cage 9 r1c1 r5c5", "cage 8 r2c1 r2c2"), "rule cage"))
        .containsExactly("9A", "9A", "8");
  }

  @Test
  void showsNumbersThatAreNotTheUsualOnes() {
    Picture picture =
        withRules("white-dot 3 r1c1 r1c2", "whisper 4 r2c1-r2c3", "whisper r3c1-r3c3");
    assertThat(texts(picture, "rule")).containsExactly("3", "4", "5");
    assertThat(caption(picture)).contains("differ by 3", "marked 4", "at least 5");
  }

  @Test
  void makesRoomForCluesThatWantOnePlace() {
    Picture picture =
        withRules("sandwich 5 r2c1-r2c9", "x-sum 9 r2c1-r2c9", "little-killer 7 r3c1-r9c7");
    assertThat(select(picture, "//g[starts-with(@class, 'rule')]/text/@x"))
        .hasSize(3)
        .doesNotHaveDuplicates()
        .allMatch(x -> Double.parseDouble(x) > 20);
  }

  @Test
  void showsEveryKindOfHouse() {
    Puzzle empty = Puzzle.of(Grid.empty(9));
    Layout layout = empty.layout();
    assertThat(marks(picture(empty.withLayout(layout.withRisingDiagonal())), "house diagonal"))
        .containsExactly("M18 558L558 18");
    assertThat(select(picture(empty.withLayout(layout.withWindows())), "//g[@class='house extra']"))
        .hasSize(4);
    assertThat(caption(picture(empty.withLayout(layout.withDisjointGroups()))))
        .isEqualTo("Cells in the same place of their boxes differ.");
    Layout scattered = Layout.of(2).withRegions(0, 1, 1, 0);
    assertThat(texts(picture(Puzzle.of(scattered, Grid.empty(2))), "house region"))
        .containsExactly("A", "A", "B", "B");
  }
}
