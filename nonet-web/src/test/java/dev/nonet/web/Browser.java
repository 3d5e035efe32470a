package dev.nonet.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;

/** Headless Chromium on the page of a server of its own. */
final class Browser implements AutoCloseable {
  private static final Duration PATIENCE = Duration.ofSeconds(60);

  final Client client = new Client(4, Duration.ZERO);
  final ChromeDriver driver;

  private Browser(Path chromium, Path chromedriver, Path downloads) {
    ChromeOptions options = new ChromeOptions().setBinary(chromium.toFile());
    options.addArguments(
        "--headless=new",
        "--window-size=1280,900",
        "--disable-gpu",
        "--disable-quic",
        "--disable-dev-shm-usage",
        "--no-first-run",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync");
    if (System.getProperty("user.name").equals("root")) {
      options.addArguments("--no-sandbox"); // Chromium will not start as root with it.
    }
    options.setExperimentalOption(
        "prefs", Map.of("download.default_directory", downloads.toString()));
    driver =
        new ChromeDriver(
            new ChromeDriverService.Builder().usingDriverExecutable(chromedriver.toFile()).build(),
            options);
  }

  /** Skips the tests if there is no browser, unless NONET_REQUIRE_BROWSER is set. */
  static Browser start(Path downloads) {
    Optional<Path> chromium = onPath("chromium").or(() -> onPath("chromium-browser"));
    Optional<Path> chromedriver = onPath("chromedriver");
    if (chromium.isEmpty() || chromedriver.isEmpty()) {
      String cause = "the tests of the page need chromium and chromedriver on the PATH";
      assertThat(System.getenv("NONET_REQUIRE_BROWSER")).as(cause).isNull();
      System.err.println("Skipped: " + cause);
      Assumptions.abort(cause);
    }
    return new Browser(chromium.orElseThrow(), chromedriver.orElseThrow(), downloads);
  }

  private static Optional<Path> onPath(String program) {
    return Stream.of(System.getenv("PATH").split(File.pathSeparator))
        .map(folder -> Path.of(folder, program))
        .filter(Files::isExecutable)
        .findFirst();
  }

  /** Loads the page as someone who has never been there. */
  void visit(String fragment) {
    resize(1280, 900);
    driver.get(client.server.address() + "icon.svg");
    driver.executeScript("localStorage.clear(); sessionStorage.clear()");
    driver.get(client.server.address() + fragment);
    awaitVerdict();
  }

  void visitPuzzle(String text) {
    visit("#puzzle=" + URLEncoder.encode(text, UTF_8));
  }

  /** Opens the dialog for sharing, and returns the link in one of its fields. */
  String link(String field) {
    if (!find("#share-dialog").isDisplayed()) {
      click("#share");
    }
    await("a link", () -> !value(field).isEmpty());
    return value(field);
  }

  /** Takes the link to the puzzle in play, and visits it. */
  void followOwnLink() {
    String link = link("#link-text");
    visit(link.substring(link.indexOf('#')));
  }

  String value(String selector) {
    return find(selector).getDomProperty("value");
  }

  void choose(String list, String option) {
    click(list + " [value='" + option + "']");
  }

  /** Goes by points, since the cells are made anew whenever a rule arrives. */
  void drag(int... cells) {
    Actions mouse = moveTo(cells[0], new Actions(driver)).clickAndHold();
    for (int i = 1; i < cells.length; i++) {
      moveTo(cells[i], mouse);
    }
    mouse.release().perform();
  }

  private Actions moveTo(int cell, Actions mouse) {
    String script =
        """
        const box = document.querySelector(`[data-cell="${arguments[0]}"]`).getBoundingClientRect();
        return [box.x + box.width / 2, box.y + box.height / 2];
        """;
    List<?> centre = (List<?>) Objects.requireNonNull(driver.executeScript(script, cell));
    return mouse.moveToLocation(
        ((Number) centre.get(0)).intValue(), ((Number) centre.get(1)).intValue());
  }

  /** Opens the shelf, and then the game on it whose description has these words. */
  void takeFromShelf(String words) {
    click("#shelf");
    driver.findElements(By.cssSelector("#shelf-list .game")).stream()
        .filter(game -> game.getText().contains(words))
        .findFirst()
        .orElseThrow(() -> new AssertionError(words + " is not in " + text("#shelf-list")))
        .click();
    await("the game", () -> !find("#shelf-dialog").isDisplayed());
  }

  void resize(int width, int height) {
    driver.executeCdpCommand(
        "Emulation.setDeviceMetricsOverride",
        Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", false));
  }

  void reload() {
    driver.navigate().refresh();
    awaitVerdict();
  }

  void awaitVerdict() {
    await(
        "a verdict",
        () ->
            find("#verdict").getDomProperty("textContent").matches("(One|Several|No) solutions?"));
  }

  void paste(String text) {
    driver.executeScript(
        """
        const clipboardData = new DataTransfer();
        clipboardData.setData("text/plain", arguments[0]);
        document.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
        """,
        text);
  }

  WebElement find(String selector) {
    return driver.findElement(By.cssSelector(selector));
  }

  int count(String selector) {
    return driver.findElements(By.cssSelector(selector)).size();
  }

  String text(String selector) {
    return find(selector).getText();
  }

  void click(String selector) {
    driver.executeScript("arguments[0].scrollIntoView({ block: 'nearest' })", find(selector));
    find(selector).click();
  }

  void clickCell(int cell) {
    click("[data-cell='" + cell + "']");
  }

  void type(CharSequence... keys) {
    new Actions(driver).sendKeys(keys).perform();
  }

  void typeWithControl(String key) {
    new Actions(driver).keyDown(Keys.CONTROL).sendKeys(key).keyUp(Keys.CONTROL).perform();
  }

  /** Returns what a screen reader says of a cell. */
  String words(int cell) {
    return find("[data-cell='" + cell + "']").getAccessibleName();
  }

  /** Returns the values as they are drawn, in the form of {@link Grid#toString}. */
  String grid() {
    return (String)
        driver.executeScript(
            """
            const cells = [...document.querySelectorAll("#values > g")];
            const values = cells.map((cell) => cell.querySelector(".given, .entry")?.textContent ?? ".");
            return values.join(cells.length > 81 ? " " : "");
            """);
  }

  void awaitGrid(String expected) {
    await("the grid " + expected, () -> grid().equals(expected));
  }

  void awaitText(String selector, String part) {
    await("'" + part + "' in " + selector, () -> text(selector).contains(part));
  }

  void await(String what, BooleanSupplier condition) {
    long end = System.nanoTime() + PATIENCE.toNanos();
    while (!condition.getAsBoolean()) {
      if (System.nanoTime() > end) {
        throw new AssertionError("the page never had " + what + ":\n" + text("body") + errors());
      }
      LockSupport.parkNanos(20_000_000);
    }
  }

  /** Returns the errors of scripts and the breaches of the content policy since the last call. */
  List<String> errors() {
    return driver.manage().logs().get(LogType.BROWSER).getAll().stream()
        .map(LogEntry::getMessage)
        .filter(message -> !message.contains("Failed to load resource"))
        .toList();
  }

  @Override
  public void close() {
    driver.quit();
    client.close();
  }
}
