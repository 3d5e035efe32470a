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
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RuleDrawingTest {
  /** Returns the manual's example of every type of rule, and whether it promises a picture. */
  private static Map<String, Boolean> examples() throws IOException {
    Map<String, Boolean> examples = new LinkedHashMap<>();
    String manual = Files.readString(Path.of("../docs/variants.md"));
    for (String line : manual.split("\n## ", -1)[1].lines().toList()) {
      if (line.matches("\\| `[a-z].*")) {
        examples.put(
            line.split("`", -1)[1].replaceAll("\\[(\\d+)]", "$1"), !line.contains("Caption only"));
      }
    }
    return examples;
  }

  private static String id(String rule) {
    return Rule.parse(9, rule).id();
  }

  @Test
  void everyTypeOfRuleIsDrawnAndExplainedOrElseCaptioned() throws IOException {
    Map<String, Boolean> examples = examples();
    assertThat(examples.keySet()).map(RuleDrawingTest::id).hasSameElementsAs(Rule.ids());
    examples.forEach(
        (rule, isDrawn) -> {
          Picture picture = withRules(rule);
          String marks = "//g[starts-with(@class, 'rule ')]/*";
          assertThat(!select(picture, marks).isEmpty()).as(rule).isEqualTo(isDrawn);
          assertThat(caption(picture)).as(rule).endsWith(".").doesNotContain("#");
          if (isDrawn) {
            // A rule that is not drawn after all is spelt out with these words.
            assertThat(caption(picture)).as(rule).doesNotContain("asks that", "holds along");
          }
        });
    assertThat(examples.keySet().stream().filter(rule -> !id(rule).equals("repeat")))
        .map(rule -> caption(withRules(rule)))
        .doesNotHaveDuplicates();
  }

  @Test
  void oneSentenceExplainsAllCages() {
    assertThat(caption(withRules("cage 9 r1c1 r1c2", "cage 8 r2c1 r2c2")))
        .isEqualTo("A dashed cage: its values differ and sum to its number.");
  }

  @Test
  void aCaptionSaysWhatAMissingMarkMeans() {
    assertThat(caption(withRules("white-dot r1c1 r1c2")))
        .isEqualTo(
            "A white dot between two cells: their values differ by 1. A missing dot says nothing.");
    assertThat(caption(withRules("white-dot r1c1 r1c2", "negative-white", "v r2c1 r2c2")))
        .contains("without a dot", "A missing X or V says nothing.")
        .doesNotContain("missing dot");
  }

  /** In grey, a plain band is the tube of a thermometer. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "whisper",
        "renban",
        "nabner",
        "palindrome",
        "region-sum",
        "zipper",
        "entropic",
        "modular"
      })
  void noLineIsAPlainBand(String id) {
    String pattern = "//g[@class='rule " + id + "']/path[position() > 1 or @stroke-dasharray]";

    assertThat(select(withRules(id + " r1c1-r1c4"), pattern)).isNotEmpty();
  }

  @Test
  void everyPictureReachesPngAndPdf() throws IOException {
    Picture all = withRules(examples().keySet().toArray(String[]::new));
    assertThat(Typeface.problemWith(caption(all), null)).isEmpty();
    assertThat(all.png()).startsWith(0x89, 'P', 'N', 'G');
    assertThat(pdf(Book.create().withPerPage(6), List.of(all))).startsWith('%', 'P', 'D', 'F');
  }

  @Test
  void linesOfDifferentKindsDifferWithoutColour() {
    String kinds =
        "thermo slow-thermo arrow between double-arrow whisper renban nabner palindrome region-sum zipper entropic modular"
            + " sum-line lockout value-indexer count-distinct";
    assertThat(
            Arrays.stream(kinds.split(" ", -1))
                .map(
                    id ->
                        select(
                            withRules(id + (id.equals("sum-line") ? " 9" : "") + " r1c1-r1c4"),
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
        "lunchbox 5 r7c7 r9c9",
        "look-and-say 1 3 r8c8 r9c9",
        "look-and-say 12 3 r9c8 r9c9",
        "contains 1 2 3 4 5 6 7 8 r9c1-r9c9",
        "one-of 1 2 3 4 r9c8 r9c9",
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
  void closesALoop() {
    assertThat(marks(withRules("renban r1c1 r1c2 r2c2 r1c1"), "rule renban"))
        .isNotEmpty()
        .isNotEqualTo(marks(withRules("renban r1c1 r1c2 r2c2"), "rule renban"));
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
        .containsExactly("M558 18L18 558");
    assertThat(select(picture(empty.withLayout(layout.withWindows())), "//g[@class='house extra']"))
        .hasSize(4);
    assertThat(caption(picture(empty.withLayout(layout.withDisjointGroups()))))
        .isEqualTo("Cells in the same place of their boxes differ.");
    Layout scattered = Layout.of(2).withRegions(0, 1, 1, 0);
    assertThat(texts(picture(Puzzle.of(scattered, Grid.empty(2))), "house region"))
        .containsExactly("A", "A", "B", "B");
  }
}
