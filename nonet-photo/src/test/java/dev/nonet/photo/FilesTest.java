package dev.nonet.photo;

import static dev.nonet.photo.Samples.PUZZLE;
import static dev.nonet.photo.Samples.givens;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.nonet.format.Entry;
import java.awt.Color;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The kinds of file, good and bad. */
class FilesTest {
  private static final BufferedImage PAGE = Sheet.newspaper(PUZZLE, "Sans").image;

  private static String problem(byte[] file) throws IOException {
    return Camera.readOne(file).problem().orElseThrow();
  }

  @ParameterizedTest
  @CsvSource({"png, 6", "png, 10", "png, 11", "png, 12", "png, 13", "jpeg, 10"})
  void readsEveryTypeOfPixel(String format, int type) throws IOException {
    BufferedImage image = new BufferedImage(PAGE.getWidth(), PAGE.getHeight(), type);
    Sheet sheet = new Sheet(760, 760, Color.WHITE).grid(20, 20, 80, Color.BLACK);
    image.createGraphics().drawImage(sheet.digits(PUZZLE, "Sans", Color.BLACK).image, 0, 0, null);
    assertThat(givens(Camera.readOne(Camera.file(image, format)))).isEqualTo(PUZZLE);
  }

  /** The numbers are the matrix that takes the picture as it is seen to the stored one. */
  @ParameterizedTest
  @CsvSource({
    "2, -1, 0, 0, 1",
    "3, -1, 0, 0, -1",
    "4, 1, 0, 0, -1",
    "5, 0, 1, 1, 0",
    "6, 0, -1, 1, 0",
    "7, 0, -1, -1, 0",
    "8, 0, 1, -1, 0"
  })
  void obeysTheExifOrientation(int orientation, int a, int b, int c, int d) throws IOException {
    Sheet stored = new Sheet(760, 760, Color.WHITE);
    AffineTransform store = new AffineTransform(a, b, c, d, 380, 380);
    store.translate(-380, -380);
    stored.pen.drawImage(PAGE, store, null);
    byte[] plain = Camera.file(stored.image, "jpeg");
    byte[] exif =
        HexFormat.of()
            .parseHex(
                "ffe100224578696600004d4d002a00000008000101120003000000010"
                    + "00"
                    + orientation
                    + "000000000000");
    ByteBuffer file = ByteBuffer.allocate(plain.length + exif.length);
    file.put(plain, 0, 20).put(exif).put(plain, 20, plain.length - 20);
    Entry entry = Camera.readOne(file.array());
    assertThat(givens(entry)).isEqualTo(PUZZLE);
    assertThat(entry.fields().get(0).value())
        .as("the first corner")
        .matches("\\[\\[0\\.1[67]\\d+,0\\.1[67]\\d+],.*");
  }

  @Test
  void readsAPictureOfMorePixelsThanAreDecoded() throws IOException {
    BufferedImage large = new BufferedImage(4400, 3300, BufferedImage.TYPE_BYTE_GRAY);
    large.createGraphics().drawImage(PAGE, 500, 0, 3300, 3300, null);
    assertThat(givens(Camera.readOne(Camera.file(large, "jpeg")))).isEqualTo(PUZZLE);
  }

  @ParameterizedTest
  @ValueSource(strings = {"png", "jpeg"})
  void aFileThatIsCutShortIsRefused(String format) throws IOException {
    byte[] file = Camera.file(PAGE, format);
    for (int length : new int[] {4, 30, 300, file.length / 2, file.length * 9 / 10}) {
      assertThat(problem(Arrays.copyOf(file, length)))
          .isEqualTo("the picture is damaged or cut short");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"png", "jpeg"})
  void damageGivesAProblemOrAReadingButNoException(String format) throws IOException {
    Random random = new Random(1);
    byte[] file = Camera.file(PAGE.getSubimage(100, 100, 300, 300), format);
    for (int round = 0; round < 20; round++) {
      byte[] damaged = file.clone();
      damaged[4 + random.nextInt(round < 15 ? 600 : file.length - 4)] = (byte) random.nextInt();
      assertThat(problem(damaged)).contains("picture");
    }
  }

  @Test
  void tooManyPixelsAreRefusedByTheHeader() throws IOException {
    byte[] file = Camera.file(PAGE, "png");
    ByteBuffer.wrap(file).putInt(16, 20_000).putInt(20, 10_000);
    assertThat(problem(file))
        .startsWith("the picture has 20000x10000 pixels; the most are 64 million");
    assertThat(problem(Arrays.copyOf(file, 41 << 20)))
        .isEqualTo("the picture is larger than 40 MiB");
  }

  @Test
  void otherFormatsAreNamed() throws IOException {
    assertThat(problem("\0\0\0\030ftypheic\0\0\0\0mif1heic".getBytes(ISO_8859_1)))
        .isEqualTo("the input is an image in the format HEIC; save it as JPEG or PNG");
    assertThat(problem(Camera.file(PAGE, "gif"))).contains("GIF");
    assertThat(problem(Camera.file(PAGE, "tiff"))).contains("TIFF");
  }

  @Test
  void aPictureWithoutASudokuSaysSo() throws IOException {
    assertThat(problem(Camera.file(PAGE.getSubimage(0, 0, 760, 125), "png")))
        .startsWith("no grid was found");
    Sheet squared = new Sheet(900, 900, Color.WHITE);
    squared.pen.setColor(Color.GRAY);
    for (int at = 0; at < 900; at += 20) {
      squared.pen.drawLine(at, 0, at, 900);
      squared.pen.drawLine(0, at, 900, at);
    }
    assertThat(problem(Camera.file(squared.image, "png"))).startsWith("no grid was found");
    String letters = "WHY.NUMPK".repeat(9);
    assertThat(problem(Camera.file(Sheet.newspaper(letters, "Sans").image, "png")))
        .contains("no Sudoku's digits");
  }
}
