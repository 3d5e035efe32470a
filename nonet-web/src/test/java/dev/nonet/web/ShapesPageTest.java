package dev.nonet.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.nonet.format.Format;
import dev.nonet.format.Puzzles;
import dev.nonet.puzzle.Candidates;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.Shape;
import dev.nonet.solve.Solver;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.openqa.selenium.Rectangle;

/** Plays puzzles that are not one square in a real browser. */
@Tag("heavy")
class ShapesPageTest extends InBrowser {
  private static final Shape SAMURAI =
      Shape.overlapping(
          9,
          new int[] {0, 0},
          new int[] {0, 12},
          new int[] {6, 6},
          new int[] {12, 0},
          new int[] {12, 12});

  private static final String WITH_EXTRA_CELLS =
      """
      .234341221434321
      extra-cells shade 2x2
      extra-cells sum 1
      clone r1c1 r1c2 r2c1 r2c2 / shade.all
      r1c1 + r1c2 = sum.1
      """;

  /** Opens a full grid of a shape less some cells, and returns the full grid. */
  private static Grid visitWithBlanks(Shape shape, int... blanks) {
    Grid full = Solver.create().solve(Puzzle.of(Grid.empty(shape))).solution().orElseThrow();
    int[] givens = full.values();
    Arrays.stream(blanks).forEach(cell -> givens[cell] = 0);
    page.visitPuzzle(Puzzles.write(Puzzle.of(Grid.of(shape, givens)), Format.RULES));
    return full;
  }

  private static String after(Keys... keys) {
    page.type(keys);
    return page.driver.switchTo().activeElement().getAccessibleName();
  }

  private static void applyHint() {
    page.type("?");
    page.awaitText("#hint-degree", "1 of 3");
    page.type("??");
    page.click("#hint-apply");
  }

  @Test
  void playsASamurai() {
    int shared = SAMURAI.cellAt(8, 8);
    Grid full = visitWithBlanks(SAMURAI, 8, shared, 368);
    assertThat(page.text("#verdict")).isEqualTo("One solution");
    assertThat(page.count("#cells td")).isEqualTo(369);
    page.clickCell(8);
    assertThat(after(Keys.ARROW_RIGHT)).startsWith("row 1 column 13,");
    assertThat(after(Keys.ARROW_UP)).startsWith("row 21 column 13,");
    assertThat(after(Keys.END)).startsWith("row 21 column 21,");
    page.clickCell(SAMURAI.cellAt(8, 0));
    assertThat(after(Keys.ARROW_DOWN)).startsWith("row 13 column 1,");

    // Only the middle grid joins these two cells.
    int inMiddle = SAMURAI.cellAt(8, 10);
    page.clickCell(shared);
    page.type(Integer.toString(full.value(inMiddle)));
    assertThat(page.words(inMiddle)).endsWith("clashes");
    page.typeWithControl("z");
    assertThat(page.count("#cells .clash")).isZero();
    applyHint();
    page.reload();
    assertThat(page.count("#values .entry")).isOne();
    page.click("#solve");
    page.await("the solution", () -> page.grid().replace(" ", "").equals(full.toString()));
  }

  @Test
  void takesZeroForAValueInAnOblong() {
    Shape shape = Shape.of(6, 9).withValues(0, 8);
    String full = visitWithBlanks(shape, IntStream.range(45, 54).toArray()).toString();
    int zero = full.lastIndexOf('0');
    assertThat(page.text("#title")).isEqualTo("6×9 Sudoku");
    assertThat(page.text("#keypad :first-child")).isEqualTo("0");
    page.clickCell(zero);
    page.type("  08  ");
    assertThat(page.words(zero)).contains("empty, candidates 0 8");
    page.type("0");
    page.reload();
    assertThat(page.grid().charAt(zero)).isEqualTo('0');
    page.clickCell(zero);
    page.type(".");
    assertThat(page.grid().charAt(zero)).isEqualTo('.');
    assertThat(after(Keys.HOME, Keys.ARROW_DOWN)).startsWith("row 1 column 1,");
  }

  @Test
  void playsExtraCells() {
    page.visitPuzzle(WITH_EXTRA_CELLS);
    assertThat(page.text("#notes")).contains("r1c1 + r1c2 = sum.1");
    page.clickCell(13);
    assertThat(after(Keys.ARROW_DOWN)).startsWith("shade row 1 column 2, empty");
    page.type("3?");
    page.awaitText("#hint-text", "mistake");
    assertThat(page.words(17)).contains("look here");
    page.type("??");
    page.click("#hint-apply");
    for (int hints = 0; page.grid().contains("."); hints++) {
      assertThat(hints).as("each hint changes something").isLessThan(40);
      applyHint();
    }
    page.awaitText("#notice", "Solved. Well done!");
    assertThat(page.grid()).isEqualTo("1234341221434321" + "1234" + "3");
    assertThat(page.words(20)).startsWith("sum 1, 3");
  }

  @Test
  void showsASettersCandidatesInExtraCells() {
    Shape shape = Shape.of(2, 2).withValues(0, 3).withLayer("a", 1, 1);
    Candidates low = Candidates.of(shape, (cell, rank) -> cell < 4 || rank <= 2);
    page.visitPuzzle(Puzzles.write(Puzzle.of(Grid.empty(shape)).withCandidates(low), Format.RULES));
    assertThat(page.words(4)).startsWith("a 1, empty, candidates 0 1");
  }

  @Test
  void laysEachCellUnderItsValue() {
    page.visitPuzzle(WITH_EXTRA_CELLS);
    page.click("#solve");
    page.awaitText("#finished", "Solution shown");
    for (int cell : List.of(0, 15, 19, 20)) {
      Rectangle box = page.find("[data-cell='" + cell + "']").getRect();
      Rectangle value = page.find("#values > :nth-child(" + (cell + 1) + ") text").getRect();
      assertThat(value.x + value.width / 2 - box.x - box.width / 2).isBetween(-3, 3);
      assertThat(value.y + value.height / 2 - box.y - box.height / 2).isBetween(-5, 5);
    }
  }

  @Test
  void sharesExtraCellsAsPdfAndLink() throws IOException {
    page.visitPuzzle(WITH_EXTRA_CELLS);
    page.click("#set");
    page.clickCell(20);
    page.type("3");
    String set = page.grid();
    page.click("#share");
    page.click("#pdf");
    page.await("a download", () -> Files.exists(folder.resolve("sudoku.pdf")));
    assertThat(Files.readAllBytes(folder.resolve("sudoku.pdf")))
        .startsWith("%PDF-".getBytes(UTF_8));
    page.followOwnLink();
    assertThat(page.grid()).isEqualTo(set).endsWith("3");
  }
}
