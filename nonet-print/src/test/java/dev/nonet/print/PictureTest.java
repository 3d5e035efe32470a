package dev.nonet.print;

import static dev.nonet.print.SamplePictures.picture;
import static dev.nonet.print.SamplePictures.select;
import static dev.nonet.print.SamplePictures.texts;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.nonet.format.Puzzles;
import dev.nonet.logic.Explainer;
import dev.nonet.logic.Explanation;
import dev.nonet.logic.Step;
import dev.nonet.print.canvas.Typeface;
import dev.nonet.puzzle.Alphabet;
import dev.nonet.puzzle.Candidates;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Position;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.solve.Solver;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import javax.imageio.ImageIO;
import org.apache.fontbox.ttf.TTFParser;
import org.apache.fontbox.ttf.TrueTypeFont;
import org.apache.pdfbox.io.RandomAccessReadBuffer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PictureTest {
  private static final Picture CLASSIC = picture(SamplePictures.CLASSIC);

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 6, 7, 16, 64})
  void drawsEverySize(int size) {
    Picture picture = picture(Puzzle.of(Grid.empty(size).with(size * size - 1, size)));
    assertThat(texts(picture, "given r" + size + "c" + size)).containsExactly("" + size);
  }

  @Test
  void tellsGivensEntriesAndCandidatesApart() {
    Position position = Position.of(SamplePictures.CLASSIC).withEntries(Grid.empty(9).with(0, 9));
    Picture picture = Picture.of(position).withCandidates();
    assertThat(texts(picture, "given")).hasSize(SamplePictures.CLASSIC.givens().filledCount());
    assertThat(texts(picture, "entry r1c1")).containsExactly("9");
    assertThat(texts(picture, "candidates r1c3")).containsExactly("3", "7", "8");
    assertThat(texts(Picture.of(position), "candidates")).isEmpty();
  }

  @Test
  void showsTheCandidatesOfASukakuWhereTheySaySomething() {
    Candidates odd = Candidates.of(4, (cell, value) -> cell > 0 || value % 2 == 1);
    Picture picture = picture(Puzzle.of(Grid.empty(4)).withCandidates(odd));
    assertThat(texts(picture, "candidates")).containsExactly("1", "3");
  }

  @Test
  void marksAllThatEachStepConcludes() {
    Puzzle hard =
        Puzzles.parse(
            "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..");
    Grid solution = Solver.create().solve(hard).solution().orElseThrow();
    Explanation explanation =
        Explainer.create()
            .explain(
                Position.of(
                    hard.withGivens(
                        hard.givens()
                            .with(1, solution.value(1))
                            .with(2, solution.value(2))
                            .with(9, solution.value(9))
                            .with(80, solution.value(80)))));
    Position position = explanation.start();
    int links = 0;
    for (Step step : explanation.steps()) {
      String svg = Picture.of(position).withStep(step).svg();
      assertThat(count(svg, "step elimination")).isEqualTo(step.eliminations().size());
      assertThat(count(svg, "step placement")).isEqualTo(step.placements().size());
      assertThat(count(svg, "step house")).isEqualTo(step.houses().size());
      assertThat(Typeface.problemWith(step.toString(), null)).isEmpty();
      links += count(svg, "step link");
      position = step.applyTo(position);
    }
    assertThat(links).isPositive();
  }

  private static int count(String svg, String classes) {
    return svg.split("class=\"" + classes, -1).length - 1;
  }

  @Test
  void keepsATitleAsText() {
    String title = "</text><b a=\"1\">&amp; ]]>";
    assertThat(texts(CLASSIC.withTitle(title), "heading")).containsExactly(title);
    assertThat(texts(CLASSIC.withTitle(" e\u0301\n\tx"), "heading")).containsExactly("é x");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> CLASSIC.withTitle("a\u0001"))
        .withMessageContaining("U+0001");
  }

  @Test
  void leavesSymbolsThatTheFontLacksToSvg() {
    Alphabet han = Alphabet.of(List.of("一", "二"));
    Picture picture = picture(Puzzle.of(Grid.of(2, 0, 0, 0)).withAlphabet(han));
    assertThat(texts(picture, "given")).containsExactly("二");
    assertThatIllegalArgumentException().isThrownBy(picture::png).withMessageContaining("U+4E00");
  }

  @Test
  void embedsTheLettersOfAnSvg() throws IOException {
    String style = select(CLASSIC, "//style").get(0);
    String data = style.substring(style.indexOf("base64,") + 7, style.indexOf(')'));
    try (TrueTypeFont font =
        new TTFParser().parse(new RandomAccessReadBuffer(Base64.getDecoder().decode(data)))) {
      assertThat(font.getUnicodeCmapLookup().getGlyphId('7')).isPositive();
      assertThat(font.getNumberOfGlyphs()).isEqualTo(10);
    }
  }

  @Test
  void inksTheCellsOfAPngThatHoldAValue() throws IOException {
    BufferedImage image = ImageIO.read(new ByteArrayInputStream(CLASSIC.png()));
    for (int cell = 0; cell < 81; cell++) {
      int[] pixels = image.getRGB(56 + cell % 9 * 120, 56 + cell / 9 * 120, 80, 80, null, 0, 80);
      assertThat(Arrays.stream(pixels).anyMatch(pixel -> pixel != -1))
          .isEqualTo(SamplePictures.CLASSIC.givens().value(cell) != 0);
    }
  }

  @Test
  void refusesAnAnswerToAnotherPuzzle() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> CLASSIC.withAnswer(SamplePictures.SOLUTION.with(1, 5)))
        .withMessageContaining("r1c2");
    assertThatIllegalArgumentException().isThrownBy(() -> CLASSIC.withAnswer(Grid.empty(9)));
  }
}
