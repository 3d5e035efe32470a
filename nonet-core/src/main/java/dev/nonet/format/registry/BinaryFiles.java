package dev.nonet.format.registry;

import dev.nonet.format.Format;
import dev.nonet.format.PuzzleFormatException;
import dev.nonet.format.ReadOptions;
import dev.nonet.format.cells.EntryBuilder;
import dev.nonet.format.codec.RecordSource;
import dev.nonet.format.spi.PictureReader;
import dev.nonet.format.spi.WorkbookReader;
import dev.nonet.format.text.Characters;
import dev.nonet.format.text.TextInput;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.ServiceLoader;
import org.jspecify.annotations.Nullable;

/**
 * Knows by their first bytes the files that are no plain text, and opens those that can be read.
 */
final class BinaryFiles {
  /** Bytes at an offset, a character for each, and what an input that has them is. */
  private record Signature(int offset, String mark, String kind) {}

  private static final List<Signature> REFUSED =
      List.of(
          binary("%PDF-", "a PDF document"),
          binary(
              "\u00D0\u00CF\u0011\u00E0",
              "an old or encrypted office document; save it as .xlsx or CSV"),
          binary("\u001F\u008B", "a gzip archive inside another"),
          binary("BZh91AY", "a bzip2 archive"),
          binary("\u00FD7zXZ", "an xz archive"),
          binary("(\u00B5/\u00FD", "a Zstandard archive"),
          binary("7z\u00BC\u00AF", "a 7-Zip archive"),
          binary("SQLite format 3", "an SQLite database"),
          binary("PAR1\u0015", "a Parquet table"),
          image(4, "ftyphei", "HEIC"),
          image(4, "ftypmif1", "HEIC"),
          image(4, "ftypavif", "AVIF"),
          image(8, "WEBPVP8", "WebP"),
          image(0, "GIF87a", "GIF"),
          image(0, "GIF89a", "GIF"),
          image(0, "II*\0", "TIFF"),
          image(0, "MM\0*", "TIFF"),
          new Signature(257, "ustar\0", "binary (a tar archive), not text"),
          new Signature(257, "ustar  \0", "binary (a tar archive), not text"),
          new Signature(0, "{\\rtf", "a rich text document; save it as plain text"),
          new Signature(
              0,
              "SAVEFILE:41:",
              "a saved game of Simon Tatham's; copy the game ID from Game, Specific"));

  private BinaryFiles() {}

  private static Signature binary(String mark, String kind) {
    return new Signature(0, mark, "binary (" + kind + "), not text");
  }

  private static Signature image(int offset, String mark, String format) {
    return new Signature(
        offset, mark, "an image in the format " + format + "; save it as JPEG or PNG");
  }

  /** Returns the reader of a workbook or a picture, or null for text. Throws for any other file. */
  static @Nullable RecordSource open(TextInput input, ReadOptions options) throws IOException {
    String head = input.head();
    if (head.startsWith("PK\u0003\u0004")) {
      String need =
          "(a zip archive or an office document); an .xlsx workbook needs the module nonet-xlsx";
      return new WorkbookRecords(
          service(WorkbookReader.class, need).read(input.takeRest()), options);
    }
    if (head.startsWith("\u0089PNG") || head.startsWith("\u00FF\u00D8\u00FF")) {
      String need = "(an image); a picture needs the module nonet-photo";
      return pictures(service(PictureReader.class, need).read(input.takeRest(), options));
    }
    for (Signature signature : REFUSED) {
      if (head.startsWith(signature.mark(), signature.offset())) {
        throw refusal(signature.kind());
      }
    }
    refuseControlCharacters(head);
    return null;
  }

  private static <T> T service(Class<T> type, String need) {
    return ServiceLoader.load(type, type.getClassLoader())
        .findFirst()
        .orElseThrow(() -> refusal("binary " + need + ", which is missing"));
  }

  /** A grid's number in the picture stands for its line. */
  private static RecordSource pictures(List<PictureReader.Reading> grids) {
    Queue<EntryBuilder> records = new ArrayDeque<>();
    for (PictureReader.Reading grid : grids) {
      EntryBuilder record = new EntryBuilder(records.size() + 1, Format.GRID);
      record.warnings().addAll(grid.warnings());
      record.fields().addAll(grid.fields());
      records.add(record.succeed(grid.position()));
    }
    return records::poll;
  }

  private static void refuseControlCharacters(String head) {
    int controls = 0;
    for (int at = 0; at < head.length(); at++) {
      char character = head.charAt(at);
      controls += character < '\t' || (character > '\r' && character < 0x1A) ? 1 : 0;
    }
    if (controls > 1 && controls == head.length() / 2 && controls == Characters.count('\0', head)) {
      throw refusal("binary, or UTF-16 without a byte-order mark; save it as UTF-8");
    }
    if (32 * controls > head.length()) {
      throw refusal("binary, not text");
    }
  }

  private static PuzzleFormatException refusal(String kind) {
    return new PuzzleFormatException("the input is " + kind);
  }
}
