package dev.nonet.photo;

import boofcv.alg.filter.blur.BlurImageOps;
import boofcv.struct.image.GrayF32;
import dev.nonet.format.Entry;
import dev.nonet.format.PuzzleReader;
import dev.nonet.format.ReadOptions;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import javax.imageio.ImageIO;

/** Spoils pictures as photographing does, and hands them to the reader. */
final class Camera {
  private Camera() {}

  /** Returns a page under perspective, curl, a shadow, blur and noise, turned by some quarters. */
  static BufferedImage photograph(BufferedImage page, int quarters, double blur, Random random) {
    int side = Math.max(page.getWidth(), page.getHeight()) * 11 / 10;
    double angle = quarters * Math.PI / 2 + random.nextDouble(-0.2, 0.2);
    double tiltX = random.nextDouble(-0.3, 0.3) / side;
    double tiltY = random.nextDouble(-0.3, 0.3) / side;
    double curl = random.nextDouble(-0.015, 0.015) * side;
    double shadowEdge = random.nextDouble(0.3, 0.7) * side;
    BufferedImage photo = new BufferedImage(side, side, BufferedImage.TYPE_INT_RGB);
    for (int band = 0; band < 3; band++) {
      GrayF32 flat = new GrayF32(page.getWidth(), page.getHeight());
      page.getRaster().getSamples(0, 0, flat.width, flat.height, band, flat.data);
      Plane source = new Plane(flat);
      GrayF32 seen = new GrayF32(side, side);
      for (int at = 0; at < side * side; at++) {
        double x = at % side - side / 2.0;
        double y = at / side - side / 2.0;
        double depth = 1 + tiltX * x + tiltY * y;
        double across = (x * Math.cos(angle) + y * Math.sin(angle)) / depth;
        double down =
            (y * Math.cos(angle) - x * Math.sin(angle)) / depth
                + curl * Math.sin(7 * across / side);
        double light = 0.9 - 0.4 * Math.max(0, Math.min(1, (at % side + y / 3 - shadowEdge) / 50));
        seen.data[at] =
            (float) light * source.at(across + flat.width / 2.0, down + flat.height / 2.0);
      }
      float[] blurred = BlurImageOps.gaussian(seen, null, blur, -1, null).data;
      for (int at = 0; at < blurred.length; at++) {
        blurred[at] = Math.max(0, blurred[at] + random.nextFloat(-6, 6));
      }
      photo.getRaster().setSamples(0, 0, side, side, band, blurred);
    }
    return photo;
  }

  static byte[] file(BufferedImage image, String format) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    if (!ImageIO.write(image, format, out)) {
      throw new IOException("cannot write this image as " + format);
    }
    return out.toByteArray();
  }

  static List<Entry> read(byte[] file, ReadOptions options) throws IOException {
    List<Entry> entries = new ArrayList<>();
    try (PuzzleReader reader = PuzzleReader.open(new ByteArrayInputStream(file), options)) {
      for (Optional<Entry> entry = reader.next(); entry.isPresent(); entry = reader.next()) {
        entries.add(entry.get());
      }
    }
    return entries;
  }

  static Entry readOne(byte[] file) throws IOException {
    List<Entry> entries = read(file, ReadOptions.DEFAULT);
    if (entries.size() != 1) {
      throw new AssertionError("not one record: " + entries);
    }
    return entries.get(0);
  }
}
