package dev.nonet.web;

import static dev.nonet.web.Samples.KILLER;
import static dev.nonet.web.Samples.UNIQUE;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** Draws, changes and shares puzzles as a setter does. */
@Tag("heavy")
class SettingPageTest extends InBrowser {
  private static void startSetting(String puzzle) {
    page.visitPuzzle(puzzle);
    page.click("#set");
  }

  private static void awaitRules(String... lines) {
    String script =
        "return [...document.querySelectorAll('#rule-list li')].map((it) => it.dataset.rule)";
    page.await(
        "the rules " + List.of(lines),
        () -> List.of(lines).equals(page.driver.executeScript(script)));
  }

  @Test
  void drawsChangesDeletesAndUndoes() {
    startSetting("empty 6x6");
    page.choose("#tool", "thermo");
    page.drag(0, 1, 8);
    awaitRules("thermo r1c1 r1c2 r2c3");
    page.choose("#tool", "cage");
    page.drag(20, 21);
    page.type("11", Keys.ENTER);
    awaitRules("thermo r1c1 r1c2 r2c3", "cage 11 r4c3 r4c4");
    page.click("#rule-list li:last-child .line");
    page.find("#rule-numbers").sendKeys(Keys.BACK_SPACE, Keys.BACK_SPACE, "3", Keys.ENTER);
    awaitRules("thermo r1c1 r1c2 r2c3", "cage 3 r4c3 r4c4");
    page.click("#rule-list li:first-child .icon");
    awaitRules("cage 3 r4c3 r4c4");
    page.reload();
    page.click("#undo");
    page.click("#undo");
    awaitRules("thermo r1c1 r1c2 r2c3", "cage 11 r4c3 r4c4");
    assertThat(page.text("#backdrop .cage text")).isEqualTo("11");
  }

  @Test
  void drawsWithKeysAndSaysWhatIsWrong() {
    startSetting("empty 4x4");
    page.choose("#tool", "sandwich");
    page.clickCell(1);
    page.type("5", Keys.ENTER);
    awaitRules("sandwich 5 r1c2-r4c2");
    page.choose("#tool", "white-dot");
    page.clickCell(0);
    page.type(Keys.ENTER);
    page.awaitText("#rule-problem", "takes two cells");
    page.find("[data-cell='0']").sendKeys(Keys.chord(Keys.SHIFT, Keys.ARROW_DOWN), Keys.ENTER);
    awaitRules("sandwich 5 r1c2-r4c2", "white-dot r1c1 r2c1");
    page.choose("#tool", "diagonals");
    page.click("#rule-add");
    awaitRules("diagonals", "sandwich 5 r1c2-r4c2", "white-dot r1c1 r2c1");
  }

  @Test
  void goingOnToOtherCellsNeitherLosesNorReplacesARule() {
    startSetting("empty 6x6");
    page.choose("#tool", "cage");
    page.drag(0, 1);
    page.type("9");
    page.drag(6, 7);
    awaitRules("cage 9 r1c1 r1c2");
    page.type("11", Keys.ENTER);
    awaitRules("cage 9 r1c1 r1c2", "cage 11 r2c1 r2c2");
    page.click("#rule-list li:first-child .line");
    page.drag(20, 21);
    page.type("7", Keys.ENTER);
    awaitRules("cage 9 r1c1 r1c2", "cage 11 r2c1 r2c2", "cage 7 r4c3 r4c4");
    page.click("#rule-list li:first-child .line");
    page.type("8", Keys.ENTER);
    awaitRules("cage 8 r1c1 r1c2", "cage 11 r2c1 r2c2", "cage 7 r4c3 r4c4");
  }

  @Test
  void warnsOfWhatASetterCannotSee() {
    page.visitPuzzle("empty 4x4");
    page.type("2");
    page.click("#set");
    page.click("#undo");
    page.awaitText("#notice-text", "your entry in r1c1");
    page.click("#text-heading");
    page.await("the text", () -> page.value("#rule-text").contains("4x4"));
    page.find("#rule-text").sendKeys("\nthermo r4c1 r4");
    page.awaitText("#text-problem", "r4");
    page.clickCell(5);
    page.type("3");
    page.awaitText("#notice-text", "will replace what you draw");
  }

  @Test
  void aHintLeadsFromABrokenPuzzleToItsDiagnosis() {
    page.visitPuzzle(KILLER.replace("cage 5 ", "cage 6 "));
    page.click("#hint");
    page.awaitText("#hint-apply", "Find the slip");
    page.click("#hint-apply");
    page.awaitText("#diagnosis-text", "no solution");
  }

  @Test
  void redrawsRegions() {
    startSetting("empty 4x4");
    page.choose("#tool", "regions");
    page.clickCell(2);
    page.type("1");
    page.awaitText("#regions-state", "region 1 has 5, region 2 has 3");
    page.clickCell(5);
    page.type("2");
    awaitRules("regions AAAB ABBB CCDD CCDD");
  }

  @Test
  void aChangedRuleKeepsTitleEntriesHistoryAndMode() {
    page.visit("#title=Mine&puzzle=empty+4x4");
    page.type("2");
    page.click("#set");
    page.click("#text-heading");
    page.await("the text", () -> page.value("#rule-text").contains("4x4"));
    page.find("#rule-text").sendKeys("\nthermo r4c1 r4");
    page.awaitText("#text-problem", "r4");
    page.reload();
    page.click("#text-heading");
    page.find("#rule-text").sendKeys("c2");
    awaitRules("thermo r4c1 r4c2");
    page.clickCell(5);
    page.type("3");
    page.await("the text in step", () -> page.value("#rule-text").contains("3"));
    assertThat(page.words(5)).contains("given 3");
    page.click("#play");
    assertThat(page.text("#title")).isEqualTo("Mine");
    assertThat(page.grid()).isEqualTo("2....3..........");
    page.click("#undo");
    page.click("#undo");
    page.click("#undo");
    page.awaitGrid(".".repeat(16));
  }

  @Test
  void drawsADiagnosisAndAcceptsARepair() {
    startSetting(KILLER.replace("cage 5 ", "cage 6 "));
    page.click("#diagnose");
    page.awaitText("#diagnosis-text", "no solution");
    assertThat(page.count("#rule-list .conflict")).isPositive();
    page.click("#repairs button");
    page.awaitText("#verdict", "One solution");
    page.click("#candidates");
    page.await("true candidates", () -> page.words(0).matches(".*candidates \\d,.*"));
  }

  @Test
  void sharesTitleAuthorAndProse() {
    startSetting(KILLER);
    page.click("details:has(#title-field) summary");
    page.find("#title-field").sendKeys("Small <b>");
    page.find("#author-field").sendKeys("A setter");
    page.find("#prose-field").sendKeys("Cages & no more.");
    String pad = page.link("#pad-text");
    page.followOwnLink();
    assertThat(page.text("#names")).contains("Small <b>", "by A setter");
    page.visitPuzzle(UNIQUE);
    page.paste(pad);
    page.awaitText("#prose-text", "Cages & no more.");
    assertThat(page.count("#backdrop .cage text")).isEqualTo(6);
  }
}
