package dev.nonet.photo;

import boofcv.alg.misc.ImageMiscOps;
import boofcv.struct.image.GrayF32;
import com.drew.imaging.jpeg.JpegMetadataReader;
import com.drew.imaging.jpeg.JpegProcessingException;
import com.drew.metadata.Metadata;
import com.drew.metadata.exif.ExifIFD0Directory;
import com.drew.metadata.exif.ExifReader;
import dev.nonet.format.PuzzleFormatException;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.IndexColorModel;
import java.awt.image.Raster;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Objects;
import javax.imageio.IIOException;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import org.jspecify.annotations.Nullable;

/** Decodes a JPEG or PNG file to a {@link Photo} of a few megapixels, in bounded memory. */
final class PhotoDecoder {
  private static final int MOST_MEGABYTES = 40;
  private static final int MOST_MEGAPIXELS = 64;
  private static final int LONGEST_SIDE = 30_000;
  private static final int SHORTEST_SIDE = 48;

  /** Of a larger picture, only every second or third pixel is decoded. */
  private static final double MOST_DECODED = 13e6;

  /** Pixels are averaged until no more are left. */
  private static final double MOST_KEPT = 3.3e6;

  private PhotoDecoder() {}

  static Photo decode(InputStream in) throws IOException {
    byte[] file = in.readNBytes((MOST_MEGABYTES << 20) + 1);
    if (file.length > MOST_MEGABYTES << 20) {
      throw new PuzzleFormatException("the picture is larger than " + MOST_MEGABYTES + " MiB");
    }
    boolean isJpeg = file[0] == (byte) 0xFF;
    ImageReader reader = ImageIO.getImageReadersByFormatName(isJpeg ? "jpeg" : "png").next();
    try (ImageInputStream stream =
        new MemoryCacheImageInputStream(new ByteArrayInputStream(file))) {
      reader.setInput(stream, true, true);
      GrayF32[] channels = channels(reader, isJpeg);
      int orientation = isJpeg ? orientation(file) : 1;
      return new Photo(
          upright(channels[0], orientation),
          upright(channels[1], orientation),
          upright(channels[2], orientation));
    } catch (PuzzleFormatException refusal) {
      throw refusal;
    } catch (IOException | RuntimeException damage) {
      throw new PuzzleFormatException("the picture is damaged or cut short");
    } finally {
      reader.dispose();
    }
  }

  private static GrayF32[] channels(ImageReader reader, boolean isJpeg) throws IOException {
    int width = reader.getWidth(0);
    int height = reader.getHeight(0);
    checkSize(width, height);
    int step = (int) Math.ceil(Math.sqrt(1.0 * width * height / MOST_DECODED));
    ImageReadParam wanted = reader.getDefaultReadParam();
    wanted.setSourceSubsampling(step, step, 0, 0);
    if (!isJpeg) {
      BufferedImage image = reader.read(0, wanted);
      return reduced(image.getRaster(), image.getColorModel());
    }
    // The decoder only warns of missing data, and leaves that part grey.
    boolean[] isDamaged = {false};
    reader.addIIOReadWarningListener(
        (source, warning) -> isDamaged[0] |= warning.matches("(?i).*(truncated|premature|bad ).*"));
    // The raw samples are YCbCr already, and a colour profile would take longer than all else.
    Raster samples = reader.readRaster(0, wanted);
    if (isDamaged[0]) {
      throw new IIOException("data is missing");
    }
    if (samples.getNumBands() > 3) {
      throw new PuzzleFormatException("the picture is in CMYK; save it in RGB");
    }
    return reduced(samples, null);
  }

  private static void checkSize(int width, int height) {
    String size = "the picture has " + width + "x" + height + " pixels";
    if (1.0 * width * height > MOST_MEGAPIXELS * 1.01e6 || Math.max(width, height) > LONGEST_SIDE) {
      throw new PuzzleFormatException(
          size + "; the most are " + MOST_MEGAPIXELS + " million, and " + LONGEST_SIDE + " a side");
    }
    if (Math.min(width, height) < SHORTEST_SIDE) {
      throw new PuzzleFormatException(size + ", too few for a grid");
    }
  }

  /** Averages squares of pixels. Without a model, the samples are Y or YCbCr. */
  private static GrayF32[] reduced(Raster raster, @Nullable ColorModel model) {
    int side = (int) Math.ceil(Math.sqrt(1.0 * raster.getWidth() * raster.getHeight() / MOST_KEPT));
    int width = raster.getWidth() / side;
    int height = raster.getHeight() / side;
    GrayF32[] channels = {
      new GrayF32(width, height), new GrayF32(width, height), new GrayF32(width, height)
    };
    int bands = raster.getNumBands();
    int[] samples = new int[width * side * bands];
    int[] converted = model == null && bands == 3 ? samples : new int[width * side * 3];
    for (int y = 0; y < height * side; y++) {
      raster.getPixels(0, y, width * side, 1, samples);
      if (model != null || bands != 3) {
        convert(samples, bands, model, converted);
      }
      for (int channel = 0; channel < 3; channel++) {
        addRow(converted, channel, side, channels[channel], y / side);
      }
    }
    return channels;
  }

  private static void addRow(int[] samples, int channel, int side, GrayF32 image, int y) {
    float share = 1f / (side * side);
    for (int x = 0; x < image.width; x++) {
      int sum = 0;
      for (int part = 0; part < side; part++) {
        sum += samples[3 * (x * side + part) + channel];
      }
      image.data[y * image.stride + x] += share * sum;
    }
  }

  /** Turns a row of grey, RGB or indexed samples into YCbCr, as they would look on white. */
  private static void convert(int[] samples, int bands, @Nullable ColorModel model, int[] to) {
    int shift = model == null ? 0 : Math.max(0, model.getComponentSize(0) - 8);
    int nextColour = bands < 3 ? 0 : 1;
    for (int pixel = 0; pixel < samples.length / bands; pixel++) {
      int at = pixel * bands;
      int argb =
          model instanceof IndexColorModel palette
              ? palette.getRGB(samples[at])
              : (bands % 2 == 0 ? samples[at + bands - 1] >> shift : 255) << 24
                  | (samples[at] >> shift) << 16
                  | (samples[at + nextColour] >> shift) << 8
                  | samples[at + 2 * nextColour] >> shift;
      int red = onWhite(argb >> 16, argb >>> 24);
      int blue = onWhite(argb, argb >>> 24);
      int light = (77 * red + 150 * onWhite(argb >> 8, argb >>> 24) + 29 * blue) >> 8;
      to[3 * pixel] = light;
      to[3 * pixel + 1] = 128 + ((144 * (blue - light)) >> 8);
      to[3 * pixel + 2] = 128 + ((183 * (red - light)) >> 8);
    }
  }

  private static int onWhite(int lowByte, int alpha) {
    return 255 - (255 - (lowByte & 0xFF)) * alpha / 255;
  }

  /** Returns the EXIF orientation. Where that is damaged, the digits will show which way is up. */
  private static int orientation(byte[] file) {
    try {
      InputStream in = new ByteArrayInputStream(file);
      Metadata metadata = JpegMetadataReader.readMetadata(in, List.of(new ExifReader()));
      ExifIFD0Directory exif = metadata.getFirstDirectoryOfType(ExifIFD0Directory.class);
      return exif == null
          ? 1
          : Objects.requireNonNullElse(exif.getInteger(ExifIFD0Directory.TAG_ORIENTATION), 1);
    } catch (IOException | JpegProcessingException | RuntimeException damage) {
      return 1;
    }
  }

  private static Plane upright(GrayF32 stored, int orientation) {
    GrayF32 image = stored;
    if (orientation >= 5 && orientation <= 8) {
      image = new GrayF32(stored.height, stored.width);
      ImageMiscOps.rotateCW(stored, image);
    }
    if (List.of(2, 3, 5, 8).contains(orientation)) {
      ImageMiscOps.flipHorizontal(image);
    }
    if (List.of(3, 4, 7, 8).contains(orientation)) {
      ImageMiscOps.flipVertical(image);
    }
    return new Plane(image);
  }
}
