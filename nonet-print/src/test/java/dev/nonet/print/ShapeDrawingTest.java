package dev.nonet.print;

import static dev.nonet.print.SamplePictures.caption;
import static dev.nonet.print.SamplePictures.marks;
import static dev.nonet.print.SamplePictures.picture;
import static dev.nonet.print.SamplePictures.select;
import static dev.nonet.print.SamplePictures.texts;
import static dev.nonet.print.SamplePictures.withRules;
import static org.assertj.core.api.Assertions.assertThat;

import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Layout;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.Shape;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;

class ShapeDrawingTest {
  private static final Shape TWODOKU = Shape.overlapping(9, new int[] {0, 0}, new int[] {6, 6});

  @Test
  void writesTrueValuesIntoAnOblong() {
    Shape shape = Shape.of(6, 9).withValues(0, 8);
    Rule quad = Rule.parse(shape, "quad 0 8 r1c1 r1c2 r2c1 r2c2");
    Picture picture = picture(Puzzle.of(Grid.empty(shape).with(53, 1)).withRule(quad));
    assertThat(texts(picture, "given r6c9")).containsExactly("0");
    assertThat(texts(picture, "rule quad")).containsExactly("0 8");
    assertThat(texts(picture.withCandidates(), "candidates r1c1")).hasSize(9).startsWith("0");
    assertThat(texts(picture.withCandidates(), "candidates r6c1")).hasSize(8).startsWith("1");
    assertThat(caption(picture)).startsWith("Fill in 0 to 8,").doesNotContain("Symbols");
  }

  @Test
  void leavesTheGapsBetweenGridsBlank() throws IOException {
    Picture picture = withRules(Layout.of(TWODOKU));
    BufferedImage image = ImageIO.read(new ByteArrayInputStream(picture.png()));
    int width = image.getWidth();
    int side = width / 5;
    assertThat(image.getRGB(width - 3 * side / 2, side / 2, side, side, null, 0, side))
        .containsOnly(-1);
    assertThat(image.getRGB(side, side / 2, side, side, null, 0, side)).contains(0xff000000);
    assertThat(caption(picture)).contains("Each 9x9 grid is a Sudoku of its own.");
    assertThat(texts(picture, "coordinates")).isEmpty();
    assertThat(caption(withRules(Layout.of(TWODOKU), "r1c1 < r2c2")))
        .contains("grid 2 starts at r7c7");
  }

  @Test
  void framesGridsOnlyWhereTheirOutlinesRunTogether() {
    Shape sideBySide = Shape.overlapping(9, new int[] {0, 0}, new int[] {0, 3});
    assertThat(marks(withRules(Layout.of(sideBySide)), "frame")).hasSize(2);
    assertThat(marks(withRules(Layout.of(TWODOKU)), "frame")).isEmpty();
  }

  @Test
  void showsTheHousesOfEachGrid() {
    Layout layout = Layout.of(TWODOKU);
    assertThat(marks(withRules(layout.withDiagonals()), "house diagonal"))
        .hasSize(4)
        .doesNotHaveDuplicates();
    assertThat(caption(withRules(layout.withDisjointGroups())))
        .contains("differ within a grid")
        .doesNotContain("capital");
  }

  @Test
  void spellsOutAClueThatWouldStandInAnotherGrid() {
    Picture picture =
        withRules(
            Layout.of(TWODOKU),
            "sandwich 5 r7c1-r7c9",
            "sandwich 6 r1c1-r1c9",
            "sandwich 7 r7c7-r7c15");
    assertThat(texts(picture, "rule sandwich")).containsExactly("6");
    assertThat(caption(picture)).contains("from r7c1 to r7c9", "from r7c7 to r7c15");
  }

  @Test
  void marksCellsInNoRegionAndPromisesNoMoreThanAShortHouseHolds() {
    Layout layout =
        Layout.of(Shape.of(2, 2).withValues(1, 4)).withRegions(List.of(new int[] {0, 1, 2}));
    Picture picture = withRules(layout.withDiagonals());
    assertThat(texts(picture, "house none")).containsExactly("∅");
    assertThat(caption(picture)).contains("diagonal holds no value twice");
  }

  @Test
  void givesEveryExtraCellAPlaceOfItsOwnUnderItsName() {
    Shape shape =
        Shape.of(4, 4)
            .withLayer("shade", 16, 4)
            .withLayer("sum", 3, 3)
            .withLayer("skyscrapers", 7, 5);
    Grid full = Grid.of(shape, IntStream.generate(() -> 1).limit(shape.cellCount()).toArray());
    Picture picture = picture(Puzzle.of(full)).withAnswer(full);
    assertThat(texts(picture, "layer")).containsExactly("shade", "sum", "skyscrapers");
    List<String> xs = select(picture, "//g[starts-with(@class, 'given')]/text/@x");
    List<String> ys = select(picture, "//g[starts-with(@class, 'given')]/text/@y");
    assertThat(IntStream.range(0, 42).mapToObj(i -> xs.get(i) + " " + ys.get(i)))
        .doesNotHaveDuplicates();
  }

  @Test
  void drawsRulesWithinALayerButNoLineIntoOne() {
    Layout layout = Layout.of(Shape.of(4, 4).withLayer("shade", 16, 4));
    Picture picture = withRules(layout, "x shade.r1c1 shade.r1c2", "thermo r1c4 shade.r1c1");
    assertThat(texts(picture, "rule x")).containsExactly("X");
    assertThat(marks(picture, "rule thermo")).isEmpty();
    assertThat(caption(picture)).contains("thermometer at r1c4 shade.r1c1");
  }
}
