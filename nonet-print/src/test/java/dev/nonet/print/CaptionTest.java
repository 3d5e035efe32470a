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

import dev.nonet.format.Puzzles;
import dev.nonet.logic.Explainer;
import dev.nonet.logic.Step;
import dev.nonet.puzzle.Checker;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Position;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.Shape;
import java.io.IOException;
import java.util.List;
import java.util.Random;
import java.util.StringJoiner;
import java.util.regex.Pattern;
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
  void aStepDoesWithoutANameThatTheFontLacks() throws IOException {
    Position start =
        Position.of(Puzzles.parse("........4.1.....; pair \"名: b = a + 1\" r1c1-r1c4"));
    Step step = Explainer.create().explain(start).steps().get(0);
    Picture picture = Picture.of(start).withStep(step);

    assertThat(step.toString()).contains("名");
    assertThat(caption(picture)).doesNotContain("名").contains("The line at r1c1");
    assertThat(pdf(Book.create(), List.of(picture))).isNotEmpty();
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
    assertThat(caption(picture)).endsWith("Rule A: the values, in order, are (1/2, 3, 1/2).");
  }

  @Test
  void statesWhatAnAutomatonForbidsIfThatIsShorter() {
    String noTwoNines = "automaton \"* 1,2,3,4,5,6,7,8->0 9->1 | * 1,2,3,4,5,6,7,8->0\" ";
    assertThat(
            caption(
                withRules(noTwoNines + "r1c1 r1c2", "or (" + noTwoNines + "r3c1-r3c3) (odd r5c5)")))
        .contains("are never (9, 9) or (1–8, 9, 9) or (9, 9, any).");
  }

  @Test
  void theMovesOfAnAutomatonWithManyPatternsComeLast() {
    String evenSum = "\"even sum: * 2,4,6,8->0 1,3,5,7,9->1 | 2,4,6,8->1 1,3,5,7,9->0\"";
    assertThat(caption(withRules("automaton " + evenSum + " r1c1-r1c8", "r2c1 < r3c3")))
        .contains("Rule A (even sum): by the moves below", "lead from state 0 to state 0.")
        .endsWith(
            "In state 0, odd leads to 1, even stays. In state 1, odd leads to 0, even stays.");
  }

  @Test
  void thePatternsOfAnAutomatonSayWhatTheCheckerDoes() {
    Random random = new Random(1);
    for (int round = 0; round < 60; round++) {
      StringJoiner states = new StringJoiner(" | ");
      for (int state = 0; state < 3; state++) {
        states.add(
            IntStream.rangeClosed(1, 3)
                .filter(value -> random.nextInt(5) > 0)
                .mapToObj(value -> value + "->" + random.nextInt(3))
                .collect(Collectors.joining(" ", random.nextBoolean() ? "* " : "", "")));
      }
      Rule rule = Rule.parse(3, "automaton \"" + states + "\" r1c1-r3c3");
      Puzzle puzzle = Puzzle.of(Grid.empty(3)).withRule(rule);
      String words = caption(picture(puzzle)).replaceFirst(".*in order, (.*)\\.", "$1");
      String regex =
          words.replaceAll("are (never )?|, ", "").replace(" or ", "|").replace("any", ".");
      Pattern listed = Pattern.compile(regex.replaceAll("(\\d)/(\\d)", "[$1$2]"));
      for (int line = 0; line < 27; line++) {
        int[] values = {1 + line / 9, 1 + line / 3 % 3, 1 + line % 3};
        boolean isListed = listed.matcher("" + values[0] + values[1] + values[2]).matches();
        Grid diagonal = Grid.of(new int[] {values[0], 0, 0, 0, values[1], 0, 0, 0, values[2]});
        assertThat(Checker.checkGivens(Puzzle.of(diagonal).withRule(rule)).isEmpty())
            .as("%s: %s", rule, words)
            .isEqualTo(isListed != words.matches("are (never|free).*"));
      }
    }
  }

  @Test
  void aStepOpensTheCaptionInBold() {
    Puzzle puzzle = Puzzles.parse("1..4.41.2..3.32.; thermo r1c1 r1c2; r1c1 < r4c1");
    Step step = Explainer.create().explain(Position.of(puzzle)).steps().get(0);
    Picture picture = picture(puzzle).withStep(step);
    assertThat(caption(picture)).startsWith(step.toString());
    assertThat(select(picture, "//g[@class='caption']/text[1]/@font-weight"))
        .containsExactly("700");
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
