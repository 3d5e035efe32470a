package dev.nonet.xlsx;

import de.siegmar.fastcsv.writer.CsvWriter;
import dev.nonet.format.PuzzleFormatException;
import dev.nonet.format.spi.WorkbookReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipException;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.Row;
import org.jspecify.annotations.Nullable;

/** Gives each sheet of an {@code .xlsx} file as a spreadsheet would save it with tabs. */
public final class XlsxReader implements WorkbookReader {
  /** A workbook is held in memory, so this bounds the file, its unpacked parts and their text. */
  private static final int MAX_BYTES = 64 << 20;

  /** Creates the service. */
  public XlsxReader() {}

  @Override
  public List<Sheet> read(InputStream file) throws IOException {
    byte[] bytes = file.readNBytes(MAX_BYTES + 1);
    requireSmall(bytes.length);
    try {
      requireWorkbook(bytes);
      return sheets(bytes);
    } catch (PuzzleFormatException refused) {
      throw refused;
    } catch (IOException | RuntimeException broken) {
      // The library throws what its parsers and lists happen to throw.
      throw new PuzzleFormatException("the workbook or zip archive is damaged or cut short");
    }
  }

  private static void requireSmall(long bytes) {
    if (bytes > MAX_BYTES) {
      throw new PuzzleFormatException("the workbook unpacks to more than 64 MiB; save it as CSV");
    }
  }

  /** The library checks neither the sizes that an archive states nor its checksums. */
  private static void requireWorkbook(byte[] bytes) throws IOException {
    try (ZipFile zip =
        ZipFile.builder().setSeekableByteChannel(new SeekableInMemoryByteChannel(bytes)).get()) {
      List<ZipArchiveEntry> parts = Collections.list(zip.getEntries());
      if (parts.stream().noneMatch(part -> part.getName().matches("(?i)xl/workbook.*\\.xml"))) {
        throw new PuzzleFormatException(
            "the input is binary (a zip archive or an office document), and no .xlsx workbook");
      }
      long unpacked = 0;
      byte[] buffer = new byte[1 << 16];
      for (ZipArchiveEntry part : parts) {
        try (CheckedInputStream content =
            new CheckedInputStream(zip.getInputStream(part), new CRC32())) {
          for (int count = 0; count >= 0; count = content.read(buffer)) {
            unpacked += count;
            requireSmall(unpacked);
          }
          if (content.getChecksum().getValue() != part.getCrc()) {
            throw new ZipException(part.getName());
          }
        }
      }
    }
  }

  private static List<Sheet> sheets(byte[] bytes) throws IOException {
    List<Sheet> sheets = new ArrayList<>();
    long length = 0;
    try (ReadableWorkbook workbook = new ReadableWorkbook(new ByteArrayInputStream(bytes))) {
      for (org.dhatim.fastexcel.reader.Sheet sheet : workbook.getSheets().toList()) {
        List<List<String>> rows = new ArrayList<>();
        try (Stream<Row> stream = sheet.openStream()) {
          for (Row row : (Iterable<Row>) stream::iterator) {
            length += addRow(rows, row);
            requireSmall(length);
          }
        }
        int width = rows.stream().mapToInt(List::size).max().orElse(0);
        length += (long) width * rows.size();
        requireSmall(length);
        if (width > 0) {
          sheets.add(sheet(sheet.getName(), rows, width));
        }
      }
    }
    return sheets;
  }

  /**
   * Adds a row up to its last value, after any empty rows, and returns the memory that it takes.
   */
  private static long addRow(List<List<String>> rows, Row row) {
    List<String> cells = row.stream().map(XlsxReader::text).toList();
    int end = cells.size();
    while (end > 0 && cells.get(end - 1).isEmpty()) {
      end--;
    }
    int gap = end == 0 ? 0 : Math.max(0, row.getRowNum() - 1 - rows.size());
    requireSmall(16L * gap);
    if (end > 0) {
      rows.addAll(Collections.nCopies(gap, List.of()));
      rows.add(List.copyOf(cells.subList(0, end)));
    }
    return 4L * gap + cells.stream().mapToLong(cell -> 4 + cell.length()).sum();
  }

  /** A formula that was saved without its result must not pass for a blank. */
  private static String text(@Nullable Cell cell) {
    if (cell == null) {
      return "";
    }
    return cell.getFormula() != null && cell.getRawValue() == null
        ? "=" + cell.getFormula()
        : cell.getText().strip();
  }

  /** A sheet ends at its last value, so a grid at A1 may lack its last row or column. */
  private static Sheet sheet(String name, List<List<String>> rows, int width) throws IOException {
    int side = Math.max(width, rows.size());
    boolean isShort =
        Math.abs(width - rows.size()) == 1
            && WorkbookReader.isUsualSize(side)
            && !rows.get(0).isEmpty()
            && rows.stream().anyMatch(row -> !row.isEmpty() && !row.get(0).isEmpty())
            && rows.stream().flatMap(List::stream).allMatch(cell -> cell.length() <= 2);
    StringWriter text = new StringWriter();
    // No comment character, or the writer would put a comment in quotes.
    try (CsvWriter out =
        CsvWriter.builder().fieldSeparator('\t').commentCharacter('\0').build(text)) {
      for (int row = 0; row < (isShort ? side : rows.size()); row++) {
        List<String> cells = new ArrayList<>(row < rows.size() ? rows.get(row) : List.of());
        cells.addAll(Collections.nCopies((isShort ? side : width) - cells.size(), ""));
        out.writeRecord(cells);
      }
    }
    String missing = (width < side ? "column " : "row ") + side;
    return new Sheet(
        name,
        text.toString(),
        isShort ? List.of(missing + " has no value, and is taken as the grid's last") : List.of());
  }
}
