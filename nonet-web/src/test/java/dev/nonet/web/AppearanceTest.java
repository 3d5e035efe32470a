package dev.nonet.web;

import static dev.nonet.web.Samples.KILLER;
import static dev.nonet.web.Samples.UNIQUE;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openqa.selenium.Keys;
import org.openqa.selenium.Rectangle;

/** The page can be used on a small screen, and with a screen reader. */
@Tag("heavy")
class AppearanceTest extends InBrowser {
  private static final String AXE = "/axe.min.js";

  private static void assertInView(String selector, int width, int height) {
    Rectangle box = page.find(selector).getRect();
    assertThat(new java.awt.Rectangle(width, height).contains(box.x, box.y, box.width, box.height))
        .as(selector)
        .isTrue();
    assertThat(
            page.driver.executeScript(
                "const at = document.elementFromPoint(arguments[0], arguments[1]); return at.closest('#notice') === null",
                box.x + box.width / 2,
                box.y + 2))
        .isEqualTo(true);
  }

  @ParameterizedTest
  @CsvSource({"360, 640", "740, 340"})
  void aPhoneShowsTheGridWithTheKeypadOrTheStep(int width, int height) {
    page.visitPuzzle(UNIQUE);
    page.resize(width, height);
    page.type("9");
    page.driver.executeScript("document.getElementById('restart').click()");
    page.awaitText("#notice", "cleared");
    assertInView("#board", width, height);
    assertInView("#keypad", width, height);
    page.type("?");
    page.awaitText("#hint-text", "Look");
    assertInView("#board", width, height);
    assertInView("#hint-text", width, height);
  }

  @Test
  void aZoomedGridFollowsTheCursor() {
    page.visitPuzzle("empty 16x16");
    page.resize(360, 640);
    page.type("+++", Keys.ARROW_UP, Keys.ARROW_LEFT);
    assertThat(page.find("#board").getRect().width).isGreaterThan(720);
    assertInView("[data-cell='255']", 360, 640);
  }

  @Test
  void axeFindsNothing() throws IOException {
    page.visitPuzzle(KILLER);
    try (InputStream axe = AppearanceTest.class.getResourceAsStream(AXE)) {
      page.driver.executeScript(new String(axe.readAllBytes(), StandardCharsets.UTF_8));
    }
    List<String> clicks =
        List.of(
            "#mode-colour",
            "#hint",
            "#explain",
            "#theme",
            "#walk-close",
            "#set",
            "#diagnose",
            "#new",
            "#open",
            "#shelf",
            "#share");
    for (String button : clicks) {
      page.click(button);
      page.await("an end of waiting", () -> page.count(".waiting") == 0);
      Object found =
          page.driver.executeAsyncScript(
              "axe.run().then((it) => arguments[0](it.violations.map((one) => one.id + ' ' + one.nodes[0].target)))");
      assertThat(found).as("after %s", button).isEqualTo(List.of());
      page.driver.executeScript("document.querySelector('dialog[open]')?.close()");
    }
  }
}
