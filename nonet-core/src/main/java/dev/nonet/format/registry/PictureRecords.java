package dev.nonet.format.registry;

import dev.nonet.format.Format;
import dev.nonet.format.PuzzleFormatException;
import dev.nonet.format.ReadOptions;
import dev.nonet.format.cells.EntryBuilder;
import dev.nonet.format.codec.RecordSource;
import dev.nonet.format.spi.PictureReader;
import dev.nonet.format.spi.PictureReader.Reading;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.ServiceLoader;
import org.jspecify.annotations.Nullable;

/** Makes a record of each grid in a picture. A grid's number stands for its line. */
final class PictureRecords implements RecordSource {
  private final List<Reading> readings;
  private int taken;

  private PictureRecords(List<Reading> readings) {
    this.readings = readings;
  }

  static RecordSource open(InputStream file, ReadOptions options) throws IOException {
    for (PictureReader service :
        ServiceLoader.load(PictureReader.class, PictureReader.class.getClassLoader())) {
      return new PictureRecords(service.read(file, options));
    }
    throw new PuzzleFormatException(
        "the input is binary (an image); a picture needs the module nonet-photo, which is missing");
  }

  @Override
  public @Nullable EntryBuilder next() {
    if (taken == readings.size()) {
      return null;
    }
    Reading reading = readings.get(taken++);
    EntryBuilder record = new EntryBuilder(taken, Format.GRID).succeed(reading.position());
    record.warnings().addAll(reading.warnings());
    record.fields().addAll(reading.fields());
    return record;
  }
}
