package dev.nonet.web;

import static dev.nonet.web.Samples.KILLER;
import static dev.nonet.web.Samples.NEEDS_A_CHAIN;
import static dev.nonet.web.Samples.SEVERAL;
import static dev.nonet.web.Samples.SOLUTION;
import static dev.nonet.web.Samples.UNIQUE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.nonet.data.Json;
import dev.nonet.format.Format;
import dev.nonet.format.Puzzles;
import dev.nonet.generate.Generated;
import dev.nonet.generate.Generator;
import dev.nonet.logic.Explainer;
import dev.nonet.logic.Explanation;
import dev.nonet.logic.Step;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Layout;
import dev.nonet.puzzle.Position;
import dev.nonet.solve.Solver;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.openqa.selenium.interactions.Actions;

/** Uses the page in a real browser. */
class PageTest extends InBrowser {
  @Test
  void solvesWhatIsPasted() {
    page.visit("");
    page.paste(Puzzles.write(Puzzles.parse(UNIQUE), Format.GRID));
    page.awaitGrid(UNIQUE);
    page.awaitText("#rating", "Easy · SE 1.2 · about 5 min");
    page.click("#solve");
    page.awaitGrid(SOLUTION);
    page.click("#undo");
    assertThat(page.grid()).isEqualTo(UNIQUE);
  }

  @Test
  void pointsOutAWrongEntryByDegrees() {
    page.visitPuzzle(UNIQUE);
    page.clickCell(0);
    page.type("3?");
    page.awaitText("#hint-text", "There is a mistake in box 1.");
    assertThat(page.count("#cells .look")).isEqualTo(9);
    page.type("??");
    assertThat(page.text("#hint-text")).startsWith("The 3 in r1c1 is wrong");
    assertThat(page.words(0)).isEqualTo("row 1 column 1, 3, mistake");
    page.click("#hint-apply");
    assertThat(page.grid()).isEqualTo(UNIQUE);
    page.click("#hint");
    page.awaitText("#hint-text", "Look at box 1.");
    assertThat(page.count("#drawing .house")).isOne();
    assertThat(page.count("#drawing .placement")).isZero();
    page.type("??");
    assertThat(page.count("#drawing .placement")).isOne();
    page.click("#hint-apply");
    assertThat(page.words(9)).isEqualTo("row 2 column 1, 1");
  }

  @Test
  void stepsThroughAChainAndBack() {
    Explanation explanation = Explainer.create().explain(Position.of(Puzzles.parse(NEEDS_A_CHAIN)));
    page.visitPuzzle(NEEDS_A_CHAIN);
    page.click("#explain");
    page.awaitText("#walk-place", "Step 1 of " + explanation.steps().size());
    Position position = explanation.start();
    int index = 0;
    for (; explanation.steps().get(index).links().isEmpty(); index++) {
      position = explanation.steps().get(index).applyTo(position);
      page.type(Keys.ARROW_RIGHT);
    }
    Step chain = explanation.steps().get(index);
    assertThat(page.text("#walk-text")).isEqualTo(chain.text());
    assertThat(page.grid()).isEqualTo(position.filled().toString());
    assertThat(page.count("#drawing .link")).isEqualTo(chain.links().size());
    assertThat(page.text("#key")).contains("supposed", "makes true", "ruled out");
    page.type(Keys.ARROW_DOWN, Keys.ARROW_DOWN);
    assertThat(page.text("#proof-line")).isEqualTo(chain.proof().get(1).strip());
    assertThat(page.count("#drawing .link")).isBetween(1, chain.links().size() - 1);
    int cell = chain.eliminations().get(0).cell();
    assertThat(page.words(cell)).endsWith(candidates(position, cell));
    page.click("#walk-next");
    assertThat(page.words(cell)).endsWith(candidates(chain.applyTo(position), cell));
    page.click("#walk-back");
    page.reload();
    page.awaitText("#walk-text", chain.text());
    page.click("#walk-adopt");
    page.type("?");
    page.awaitText("#hint-text", chain.where());
  }

  private static String candidates(Position position, int cell) {
    return IntStream.of(position.marks().orElseThrow().values(cell))
        .mapToObj(Integer::toString)
        .collect(Collectors.joining(" ", "candidates ", ""));
  }

  @Test
  void losesNothingOnReload() {
    page.visitPuzzle(UNIQUE);
    page.clickCell(0);
    page.type("9", Keys.ARROW_RIGHT, Keys.ARROW_RIGHT, "  378");
    page.typeWithControl("z");
    page.reload();
    assertThat(page.grid()).isEqualTo("9" + UNIQUE.substring(1));
    assertThat(page.words(2)).endsWith("empty, candidates 3 7");
    page.click("#redo");
    page.click("#keypad :nth-child(3)");
    assertThat(page.words(2)).endsWith("empty, candidates 7 8");
  }

  @Test
  void drawsAKillerAndKeepsItsCagesApart() {
    page.visitPuzzle(KILLER);
    assertThat(page.text("#verdict")).isEqualTo("One solution");
    assertThat(page.count("#backdrop .cage text")).isEqualTo(6);
    page.awaitText("#rating", " · estimated ");
    assertThat(page.text("#rating")).contains(" · perhaps ");
    page.click("#auto");
    page.clickCell(5);
    page.type("1");
    // Only the cage joins r2c2 and r3c3.
    assertThat(page.words(10)).contains("candidates 2 3 4", "cage");
    page.click("#solve");
    page.awaitGrid(
        Solver.create().solve(Puzzles.parse(KILLER)).solution().orElseThrow().toString());
  }

  @Test
  void solvesAKillerByApplyingHints() {
    page.visitPuzzle(KILLER);
    for (int hints = 0; page.grid().contains("."); hints++) {
      assertThat(hints).as("each hint changes something").isLessThan(64);
      page.type("?");
      page.awaitText("#hint-degree", "1 of 3");
      assertThat(page.count("#cells .look, #drawing .house"))
          .as(page.text("#hint-text"))
          .isPositive();
      page.type("??");
      page.click("#hint-apply");
    }
    page.awaitText("#notice", "Solved. Well done!");
  }

  @Test
  void revealsACellWhereNoStepIsFound() {
    page.visitPuzzle(".".repeat(16));
    page.click("#hint");
    page.awaitText("#hint-apply", "Reveal a cell");
    page.click("#hint-apply");
    assertThat(page.grid().replace(".", "")).hasSize(1);
  }

  @Test
  void takesCentreMarksForCandidatesAndCornerNotesForNotes() {
    page.visitPuzzle(UNIQUE);
    page.type(" 1?");
    page.awaitText("#hint-text", "Look at box 1.");
    page.type(" 1?");
    page.awaitText("#hint-text", "There is a mistake");
    assertThat(page.words(0)).contains("notes 1, candidates 1");
  }

  @Test
  void countsWrongEntriesAndShowsTheOldestFirst() {
    page.visitPuzzle(UNIQUE);
    page.clickCell(80);
    page.type("2");
    page.clickCell(0);
    page.type("3?");
    page.awaitText(
        "#hint-text", "2 entries are wrong, and this is the oldest. There is a mistake in box 9.");
  }

  @Test
  void leadsToOneCell() {
    page.visitPuzzle(UNIQUE);
    page.clickCell(80);
    page.click("#hint-cell");
    page.awaitText("#walk-place", "Step 1 of");
    page.click("#walk-list :last-child");
    assertThat(page.words(80)).isEqualTo("row 9 column 9, 6");
    assertThat(page.grid()).contains(".");
  }

  @Test
  void arrowsAndSpaceIgnoreTheLastButton() {
    page.visitPuzzle(UNIQUE);
    page.click("#mode-centre");
    page.type(Keys.ARROW_RIGHT, Keys.ARROW_RIGHT, "7");
    page.click("#undo");
    page.click("#redo");
    page.click("#undo");
    page.type(" 4");
    assertThat(page.words(2)).isEqualTo("row 1 column 3, empty, green");
    assertThat(page.grid()).isEqualTo(UNIQUE);
  }

  @Test
  void writesInSeveralCellsAndHighlightsAValue() {
    page.visitPuzzle(UNIQUE);
    page.drag(2, 3, 4);
    page.type(" 9", Keys.ESCAPE, "9");
    assertThat(page.words(3)).endsWith("notes 9");
    assertThat(page.count("#values .twin")).isEqualTo(3);
    assertThat(page.count("#cells .twin")).isEqualTo(3);
  }

  @Test
  void aDoubleClickAsksOnce() {
    page.visitPuzzle(UNIQUE);
    new Actions(page.driver).doubleClick(page.find("#hint")).perform();
    page.awaitText("#hint-degree", "1 of 3");
    new Actions(page.driver).doubleClick(page.find("#explain")).perform();
    page.awaitText("#walk-place", "Step 1 of");
  }

  @Test
  void aNoticeGoesWithTheNextMoveAndTheFinishStays() {
    page.visitPuzzle("." + SOLUTION.substring(1));
    page.click("#solve");
    page.awaitText("#notice", "Undo");
    page.type(Keys.DELETE);
    assertThat(page.find("#notice").isDisplayed()).isFalse();
    page.type("9");
    page.awaitText("#finished", "Solved");
    page.reload();
    assertThat(page.text("#finished")).contains("Solved");
  }

  @Test
  void opensItsOwnLinkAndSaysThatItCarriesEntries() {
    page.visitPuzzle(UNIQUE);
    page.type("9");
    String bare = page.link("#link-text");
    page.click("#share-work");
    page.await("another link", () -> !List.of("", bare).contains(page.value("#link-text")));
    String link = page.value("#link-text");
    page.visitPuzzle(SEVERAL);
    page.paste(link);
    page.awaitText("#notice", "It came with 1 entry");
    assertThat(page.grid()).isEqualTo("9" + UNIQUE.substring(1));
  }

  @Test
  void takesTwoKeysForAValueOfALargeGrid() {
    List<Generated> made = new ArrayList<>();
    Generator.create(1).withLayout(Layout.of(16)).withClues(150, 200).generate(1, made::add);
    Grid givens = made.get(0).puzzle().givens();
    int open =
        IntStream.range(0, 256).filter(cell -> givens.value(cell) == 0).findFirst().orElseThrow();
    page.visitPuzzle(givens.toString());
    assertThat(page.count("#keypad button")).isEqualTo(16);
    page.clickCell(open);
    page.type("12");
    assertThat(page.grid()).isEqualTo(givens.with(open, 12).toString());
    page.typeWithControl("z");
    assertThat(page.grid()).isEqualTo(givens.toString());
    page.click("#solve");
    page.awaitGrid(made.get(0).solution().toString());
  }

  @Test
  void showsATitleAsText() {
    String title = "<script>window.isHacked = true</script><img src=x>";
    page.visitPuzzle(SEVERAL);
    page.paste(Json.of(Map.of("puzzle", UNIQUE, "title", title)));
    page.awaitText("#title", title);
    page.reload();
    assertThat(page.text("#title")).isEqualTo(title);
    assertThat(page.count("#title *")).isZero();
    assertThat(page.driver.executeScript("return window.isHacked")).isNull();
  }

  @Test
  void judgesGivensAsTheyAreTyped() {
    page.visitPuzzle(UNIQUE);
    page.click("#new");
    page.find("[name=size]").sendKeys(Keys.BACK_SPACE, Keys.DELETE, "4");
    page.click("#new-empty");
    page.awaitGrid(".".repeat(16));
    page.type("1", Keys.ARROW_RIGHT, "1");
    page.awaitText("#verdict", "No solution");
    assertThat(page.words(0)).isEqualTo("row 1 column 1, given 1, clashes");
    page.type("2", Keys.ARROW_RIGHT, "3");
    page.awaitText("#verdict", "Several solutions");
    page.await("loose cells", () -> page.words(4).endsWith("differs between solutions"));
    assertThat(page.words(3)).endsWith("empty");
  }

  @Test
  void opensAFileWithGoodAndBadRecordsAndKeepsTheGameBefore() throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("two.txt"),
            UNIQUE.substring(1) + "\n" + SEVERAL + "\n",
            StandardCharsets.UTF_16);
    page.visitPuzzle(UNIQUE);
    page.type("9");
    page.find("#open-file").sendKeys(file.toString());
    page.awaitText("#open-list", "Line 1: the puzzle has 80 cells");
    page.click("#open-submit");
    page.awaitGrid(SEVERAL);
    page.click("#notice-action");
    page.awaitGrid("9" + UNIQUE.substring(1));
  }

  @Test
  void makesAPuzzleAndSharesItAsPdfAndLink() throws IOException {
    page.visitPuzzle(KILLER);
    page.click("#new");
    page.await("the variants", () -> page.count("[value=jigsaw]") > 0);
    page.click("[value=jigsaw]");
    page.click("#new-submit");
    page.awaitText("#title", "9×9");
    page.awaitText("#rating", "Medium");
    String made = page.grid();
    page.click("#share");
    page.click("#pdf");
    page.await("a download", () -> Files.exists(folder.resolve("sudoku.pdf")));
    assertThat(Files.readAllBytes(folder.resolve("sudoku.pdf")))
        .startsWith("%PDF-".getBytes(UTF_8));
    page.followOwnLink();
    assertThat(page.grid()).isEqualTo(made);
    assertThat(page.text("#verdict")).isEqualTo("One solution");
  }
}
