package dev.nonet.web;

import static dev.nonet.web.Samples.SEVERAL;
import static dev.nonet.web.Samples.UNIQUE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.nonet.format.Puzzles;
import dev.nonet.print.Picture;
import dev.nonet.puzzle.Position;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Pictures, as the page opens them. */
@Tag("heavy")
class PicturePageTest extends InBrowser {
  private static byte[] picture(String puzzle) {
    return Picture.of(Position.of(Puzzles.parse(puzzle))).png();
  }

  @Test
  void opensAPastedPictureAndShowsItsWarnings() {
    page.visit("");
    page.driver.executeScript(
        """
        const bytes = Uint8Array.from(atob(arguments[0]), (letter) => letter.charCodeAt(0));
        const clipboardData = new DataTransfer();
        clipboardData.items.add(new File([bytes], "grid.png", { type: "image/png" }));
        clipboardData.setData("text/plain", "grid.png");
        document.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
        """,
        Base64.getEncoder().encodeToString(picture(SEVERAL)));
    page.awaitGrid(SEVERAL);
    page.awaitText("#notice-text", "a digit may be misread");
  }

  @Test
  void shrinksAPhotoThatIsTooLargeForARequest() throws IOException {
    byte[] padded = Arrays.copyOf(picture(UNIQUE), 3 << 20);
    page.visit("");
    page.click("#open");
    page.find("#open-camera").sendKeys(Files.write(folder.resolve("photo.png"), padded).toString());
    page.awaitGrid(UNIQUE);
    page.awaitText("#photo-text", "Compare the grid with the picture");
  }

  @Test
  void theRouteTellsWhereTheGridIsAndWhatIsInDoubt() {
    String base64 = Base64.getEncoder().encodeToString(picture(UNIQUE));
    Object records = page.client.post("/page/open", Map.of("base64", base64)).key("records");
    Map<?, ?> record = (Map<?, ?>) ((List<?>) records).get(0);
    assertThat((List<?>) record.get("corners")).hasSize(4);
    assertThat((List<?>) record.get("doubtful")).isEmpty();
  }

  @Test
  void aFileThatWasCutKeepsItsProblem() {
    String base64 = Base64.getEncoder().encodeToString(Arrays.copyOf(picture(UNIQUE), 900));
    assertThat(page.client.post("/page/open", Map.of("base64", base64, "cut", true)).body())
        .contains("the picture is damaged or cut short");
  }
}
