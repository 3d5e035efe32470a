package dev.nonet.format;

import dev.nonet.format.cells.StatedSolutions;
import dev.nonet.format.codec.Document;
import dev.nonet.format.registry.Codecs;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Position;
import java.io.Closeable;
import java.io.Flushable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Writes puzzles one after another, with the header, separators and footer of their format. What it
 * writes reads back as the same positions. One that would not is refused, and leaves no trace in
 * the output. Not thread-safe.
 */
public final class PuzzleWriter implements Closeable {
  private final Appendable out;
  private final Document document;
  private boolean closed;

  private PuzzleWriter(Appendable out, Document document) {
    this.out = Objects.requireNonNull(out);
    this.document = document;
  }

  /**
   * Returns a writer whose output needs no options to be read.
   *
   * @throws PuzzleFormatException if the format cannot be written
   */
  public static PuzzleWriter open(Appendable out, Format format) {
    return open(out, format, ReadOptions.DEFAULT);
  }

  /**
   * Returns a writer whose output will be read with these options, so that it may leave out what
   * they state. This is how a puzzle with diagonals or tall boxes becomes a plain line on purpose.
   *
   * @param stated the box shape, diagonals and symbols that go without saying; a format is ignored
   * @throws PuzzleFormatException if the format cannot be written
   */
  public static PuzzleWriter open(Appendable out, Format format, ReadOptions stated) {
    if (!format.canWrite()) {
      throw new PuzzleFormatException("the format " + format + " can only be read");
    }
    return new PuzzleWriter(out, Codecs.REGISTRY.codec(format).document(Codecs.REGISTRY, stated));
  }

  /**
   * Writes a position.
   *
   * @throws PuzzleFormatException if the format cannot hold it
   */
  public void write(Position position) throws IOException {
    write(position, null, List.of());
  }

  /**
   * Writes an entry's position, with its fields and stated solution where the format has room.
   *
   * @throws PuzzleFormatException if the entry has a problem, or the format cannot hold it
   */
  public void write(Entry entry) throws IOException {
    if (entry.problem().isPresent()) {
      throw new PuzzleFormatException(entry.problem().get());
    }
    write(entry, entry.position().orElseThrow());
  }

  /**
   * Writes an entry with another position in place of its own, such as its givens alone. The stated
   * solution goes along only if the puzzle is still the same.
   *
   * @throws PuzzleFormatException if the format cannot hold the position
   */
  public void write(Entry entry, Position position) throws IOException {
    requireOpen();
    boolean same =
        entry.position().isPresent() && entry.position().get().puzzle().equals(position.puzzle());
    String solution = same ? entry.statedSolutionText().orElse(null) : null;
    out.append(document.add(new Document.Item(position, solution, entry.fields(), entry.format())));
  }

  /**
   * Writes a position, with a solution and fields where the format has room.
   *
   * @param solution the grid to state as its solution, or null. If it has extra cells, they are
   *     written as the field {@code extra}, in place of any other of that name
   * @throws PuzzleFormatException if the format cannot hold the position
   */
  public void write(Position position, @Nullable Grid solution, List<Field> fields)
      throws IOException {
    requireOpen();
    String line =
        solution == null ? null : Puzzles.display(position.puzzle(), solution, Format.LINE).strip();
    List<Field> all = new ArrayList<>(List.copyOf(fields));
    if (solution != null && !solution.shape().layers().isEmpty()) {
      Field extra = StatedSolutions.extraCells(solution, position.puzzle().alphabet());
      all.removeIf(field -> field.name().equals(extra.name()));
      all.add(0, extra);
    }
    out.append(document.add(new Document.Item(position, line, all, Format.LINE)));
  }

  /**
   * Keeps the place, the stated solution and the fields of an entry that has a problem or was
   * refused, in CSV and JSON. Its puzzle is written as {@code invalid: CAUSE}, which reads back as
   * that problem. In other formats this writes nothing.
   */
  public void writeProblem(Entry entry, String cause) throws IOException {
    requireOpen();
    String solution = entry.statedSolutionText().orElse(null);
    out.append(
        document.addProblem(
            Objects.requireNonNull(cause), solution, entry.fields(), entry.format()));
  }

  /** Returns which fields were left out because the CSV header, once written, lacked them. */
  public List<String> warnings() {
    return document.warnings();
  }

  private void requireOpen() throws IOException {
    if (closed) {
      throw new IOException("the writer is closed");
    }
  }

  /** Writes the footer and flushes the output, which stays open. */
  @Override
  public void close() throws IOException {
    if (!closed) {
      closed = true;
      out.append(document.end());
      if (out instanceof Flushable flushable) {
        flushable.flush();
      }
    }
  }
}
