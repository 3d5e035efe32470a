package dev.nonet.web;

import static dev.nonet.web.Samples.NEEDS_A_CHAIN;
import static dev.nonet.web.Samples.SEVERAL;
import static dev.nonet.web.Samples.SOLUTION;
import static dev.nonet.web.Samples.UNIQUE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.nonet.data.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WindowType;

/** No game is lost, whatever is opened, closed or full. */
class ShelfPageTest extends InBrowser {
  private static final String BEGUN = "9" + UNIQUE.substring(1);

  private static void open(String title, String puzzle) {
    page.paste(Json.of(Map.of("puzzle", puzzle, "title", title)));
    page.awaitText("#title", title);
  }

  @Test
  void tabsAgreeAndAClickInOneLosesNothingOfTheOther() {
    page.visitPuzzle(UNIQUE);
    String first = page.driver.getWindowHandle();
    page.driver.switchTo().newWindow(WindowType.TAB).get(page.client.server.address().toString());
    page.awaitVerdict();
    page.type("9", Keys.ARROW_RIGHT, Keys.ARROW_RIGHT, "7");
    String played = page.grid();
    page.driver.close();
    page.driver.switchTo().window(first);
    page.clickCell(3);
    page.awaitGrid(played);
    page.reload();
    assertThat(page.grid()).isEqualTo(played).startsWith("947.");
    page.click("#undo");
    assertThat(page.grid()).isEqualTo(BEGUN);
  }

  @Test
  void keepsEveryGameWhateverIsOpenedAfterIt() throws IOException {
    page.visitPuzzle(UNIQUE);
    page.type("9");
    open("Second", SEVERAL);
    page.type("3");
    Path file =
        Files.writeString(
            folder.resolve("third.json"),
            Json.of(Map.of("puzzle", NEEDS_A_CHAIN, "title", "Untouched")));
    page.find("#open-file").sendKeys(file.toString());
    page.awaitText("#title", "Untouched");
    open("Fourth", "." + SOLUTION.substring(1));
    page.takeFromShelf("Untouched");
    assertThat(page.grid()).isEqualTo(NEEDS_A_CHAIN);
    page.takeFromShelf("Second");
    assertThat(page.grid()).isEqualTo("3" + SEVERAL.substring(1));
    page.paste(UNIQUE);
    page.awaitGrid(BEGUN);
    page.click("#shelf");
    assertThat(page.count("#shelf-list li")).isEqualTo(4);
    page.await("a picture of each", () -> page.count("#shelf-list .values") == 4);
  }

  @Test
  void keepsAGameWhoseLoadFailed() {
    page.visitPuzzle(UNIQUE);
    page.type("9");
    page.driver.executeCdpCommand("Network.enable", Map.of());
    page.driver.executeCdpCommand(
        "Network.setBlockedURLs", Map.of("urls", List.of("*/page/board")));
    page.driver.navigate().refresh();
    page.awaitText("#notice", "Your game is on the shelf, but");
    page.driver.executeCdpCommand("Network.setBlockedURLs", Map.of("urls", List.of()));
    open("Other", SEVERAL);
    page.takeFromShelf("1 of ");
    assertThat(page.grid()).isEqualTo(BEGUN);
  }

  @Test
  void warnsOfAFullStorageUntilThereIsRoom() {
    page.visitPuzzle(UNIQUE);
    page.driver.executeScript(
        """
        for (let size = 1 << 22; size > 0; size >>= 1) {
          try { localStorage.filler = (localStorage.filler ?? "") + "x".repeat(size); } catch {}
        }
        """);
    page.type("9");
    assertThat(page.text("#unsaved")).contains("storage is full");
    page.driver.executeScript("localStorage.removeItem('filler')");
    page.type(Keys.ARROW_RIGHT, Keys.ARROW_RIGHT, "7");
    assertThat(page.find("#unsaved").isDisplayed()).isFalse();
    page.reload();
    assertThat(page.grid()).startsWith("947.");
  }

  @Test
  void exportsDeletesAndImports() {
    page.visitPuzzle(UNIQUE);
    page.type("9");
    page.click("#shelf");
    page.click("#shelf-export");
    Path file = folder.resolve("nonet-shelf.json");
    page.await("a download", () -> Files.exists(file));
    page.click("#shelf-list .delete");
    assertThat(page.count("#shelf-list li")).isZero();
    page.click("#shelf-undo");
    assertThat(page.count("#shelf-list li")).isOne();
    page.visitPuzzle(SEVERAL);
    page.find("#shelf-file").sendKeys(file.toString());
    page.awaitText("#shelf-state", "1 game added");
    page.find("#shelf-file").sendKeys(file.toString());
    page.awaitText("#shelf-state", "0 games added, 1 here already");
    page.click("#shelf-dialog .cancel");
    page.takeFromShelf("1 of ");
    assertThat(page.grid()).isEqualTo(BEGUN);
  }

  /** The page of release 0.1.0 wrote this storage, which every later release must open. */
  @Test
  void takesOverBothGamesOfVersionOne() throws IOException {
    String storage =
        Files.readString(Path.of("src/test/resources/dev/nonet/web/storage-version-1.json"));
    page.driver.get(page.client.server.address() + "icon.svg");
    page.driver.executeScript(
        "localStorage.clear(); sessionStorage.clear(); Object.assign(localStorage, JSON.parse(arguments[0]))",
        storage);
    page.driver.get(page.client.server.address().toString());
    page.awaitText("#title", "Second");
    assertThat(page.words(3)).contains("given 3");
    page.click("#play");
    assertThat(page.grid()).isEqualTo("...3.2..........");
    assertThat(page.words(15)).containsPattern("candidates 1 2(,|$)");
    page.reload();
    page.takeFromShelf("First");
    assertThat(page.grid()).isEqualTo("843" + UNIQUE.substring(3));
    assertThat(page.words(3)).endsWith("candidates 2 3 7");
    page.click("#redo");
    assertThat(page.words(4)).endsWith("candidates 3 6");
    page.type("?");
    page.awaitText("#hint-text", "2 entries are wrong");
    page.type("??");
    assertThat(page.text("#hint-text")).contains("The 3 in r1c3");
  }
}
