package dev.nonet.cli.convert;

import dev.nonet.answer.Answer;
import dev.nonet.answer.ExitStatus;
import dev.nonet.answer.InputRecord;
import dev.nonet.cli.convert.Equivalents.Canonical;
import dev.nonet.cli.io.Failures;
import dev.nonet.cli.pipeline.Chunk;
import dev.nonet.cli.pipeline.Job;
import dev.nonet.cli.pipeline.OutputPage;
import dev.nonet.format.Entry;
import dev.nonet.format.Field;
import dev.nonet.format.Format;
import dev.nonet.format.PuzzleFormatException;
import dev.nonet.format.PuzzleWriter;
import dev.nonet.format.Puzzles;
import dev.nonet.format.ReadOptions;
import dev.nonet.puzzle.Alphabet;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Position;
import dev.nonet.solve.Solver;
import dev.nonet.solve.Verdict;
import dev.nonet.transform.Transformation;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The work of {@code convert}. Threads prepare their chunks side by side. The writer keeps the
 * state of its document, so they take turns at that.
 */
public final class ConvertJob implements Job {
  private final ReadOptions stated;
  private final boolean givensOnly;
  private final @Nullable Alphabet symbols;
  private final @Nullable Solver filter;
  private final @Nullable ClueRemoval removal;
  private final Equivalents equivalents;
  private final StringBuilder text = new StringBuilder();
  private @Nullable Format format;
  private @Nullable PuzzleWriter writer;

  /** The fields of the first record, once there has been one. */
  private @Nullable List<Field> firstFields;

  /**
   * Without a format, the shape of the first record decides.
   *
   * @param filter the solver that tells which puzzles are unique, if only those are to be written
   */
  public ConvertJob(
      @Nullable Format format,
      ReadOptions stated,
      boolean givensOnly,
      @Nullable Alphabet symbols,
      @Nullable Solver filter,
      @Nullable ClueRemoval removal,
      Equivalents equivalents) {
    this.format = format;
    this.stated = stated;
    this.givensOnly = givensOnly;
    this.symbols = symbols;
    this.filter = filter;
    this.removal = removal;
    this.equivalents = equivalents;
  }

  /** A record with what could be worked out before its turn. One to drop has no position. */
  private record Prepared(
      InputRecord item,
      @Nullable Position position,
      @Nullable Canonical canonical,
      @Nullable NotConverted refusal) {}

  @Override
  public Worker newWorker() {
    return new Worker() {
      private final List<Prepared> prepared = new ArrayList<>();

      @Override
      public void take(InputRecord item, OutputPage page) {
        page.warnOf(item);
        prepared.add(prepare(item, page));
      }

      @Override
      public void answer(Chunk chunk, OutputPage page) {
        Worker.super.answer(chunk, page);
        page.awaitTurn();
        for (Prepared next : prepared) {
          try {
            convert(next, page);
          } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
          }
          drainTo(page);
        }
        prepared.clear();
      }
    };
  }

  private Prepared prepare(InputRecord item, OutputPage page) {
    String problem = problemOf(item);
    if (problem != null) {
      return new Prepared(item, null, null, new NotConverted(problem, ExitStatus.ERROR));
    }
    try {
      if (isFilteredOut(item, page)) {
        return new Prepared(item, null, null, null);
      }
      Position position =
          removal == null ? position(item) : removal.apply(item, position(item), page);
      Canonical canonical = equivalents.needsForms() ? equivalents.find(position.puzzle()) : null;
      return new Prepared(item, position, canonical, null);
    } catch (NotConverted refusal) {
      return new Prepared(item, null, null, refusal);
    }
  }

  private boolean isFilteredOut(InputRecord item, OutputPage page) throws NotConverted {
    Verdict verdict = filter == null ? Verdict.UNIQUE : filter.solve(item.puzzle()).verdict();
    switch (verdict) {
      case NONE -> page.warning(item, "it is left out, as it has no solution");
      case SEVERAL -> page.warning(item, "it is left out, as it has several solutions");
      case SOLVABLE, UNKNOWN -> throw NotConverted.outOfTime();
      case UNIQUE -> {}
    }
    return verdict != Verdict.UNIQUE;
  }

  private @Nullable String problemOf(InputRecord item) {
    if (item.problem() != null || symbols == null) {
      return item.problem();
    }
    int size = item.puzzle().layout().size();
    return size == symbols.size()
        ? null
        : "the puzzle takes " + size + " symbols, not " + symbols.size();
  }

  private void convert(Prepared prepared, OutputPage page) throws IOException {
    InputRecord item = prepared.item();
    if (firstFields == null) {
      Entry entry = item.entry();
      firstFields = entry == null ? List.of() : entry.fields();
    }
    try {
      if (format == null && problemOf(item) == null) {
        format = formatFor(item);
      }
      if (prepared.refusal() != null) {
        throw prepared.refusal();
      }
      if (prepared.position() != null && equivalents.admits(prepared.canonical())) {
        writeChanged(prepared, writer(Objects.requireNonNull(format)), page);
      }
    } catch (PuzzleFormatException cannotHold) {
      refuse(item, cannotHold.getMessage() + advice(item), ExitStatus.ERROR, page);
    } catch (NotConverted refusal) {
      refuse(item, refusal.reason, refusal.status, page);
    } catch (OutOfMemoryError tooLarge) {
      refuse(item, Failures.describe(tooLarge), ExitStatus.ERROR, page);
    }
  }

  /** Returns the plainest format that holds the record, in its own shape if possible. */
  private Format formatFor(InputRecord item) throws IOException {
    if (equivalents.addsColumn()) {
      return Format.JSONL;
    }
    Format plain = item.format().isOneLine() ? Format.LINE : Format.GRID;
    // In a setter's format, later puzzles are likely to have rules even if the first has none.
    boolean ofSetter =
        List.of(Format.ISS, Format.FPUZZLES, Format.SUDOKUPAD, Format.SUDOKUMAKER, Format.RULES)
            .contains(item.format());
    if (!ofSetter && holds(plain, item)) {
      return plain;
    }
    return holds(Format.RULES, item) ? Format.RULES : Format.JSONL;
  }

  private boolean holds(Format candidate, InputRecord item) throws IOException {
    try (PuzzleWriter trial = PuzzleWriter.open(new StringBuilder(), candidate, stated)) {
      write(item, trial);
      return true;
    } catch (PuzzleFormatException cannotHold) {
      return false;
    }
  }

  private PuzzleWriter writer(Format chosen) {
    if (writer == null) {
      writer = PuzzleWriter.open(text, chosen, stated);
    }
    return writer;
  }

  private void writeChanged(Prepared prepared, PuzzleWriter to, OutputPage page)
      throws IOException, NotConverted {
    InputRecord item = prepared.item();
    Position position = Objects.requireNonNull(prepared.position());
    Entry entry = item.entry();
    boolean hasFewerClues = !position.puzzle().equals(position(item).puzzle());
    if (!equivalents.changesPuzzles() && !hasFewerClues && symbols == null) {
      if (!equivalents.addsColumn()) {
        write(item, to);
      } else if (entry == null) {
        to.write(position, null, withColumn(List.of(), prepared.canonical()));
      } else {
        to.write(entry.withFields(withColumn(entry.fields(), prepared.canonical())), position);
      }
      return;
    }
    Optional<Grid> solution = entry == null ? Optional.empty() : entry.statedSolution();
    StaleFields stale =
        new StaleFields(item.puzzle().layout().size(), equivalents.changesPuzzles(), hasFewerClues);
    List<Field> fields =
        withColumn(
            entry == null ? List.of() : stale.emptied(entry, text -> page.warning(item, text)),
            prepared.canonical());
    if (!equivalents.changesPuzzles()) {
      to.write(position, solution.orElse(null), fields);
      return;
    }
    for (long copy = 0; copy < equivalents.copies(); copy++) {
      Transformation change = equivalents.next(position.puzzle(), prepared.canonical());
      to.write(change.apply(position), solution.map(change::apply).orElse(null), fields);
      drainTo(page);
      page.sendIfLong();
    }
  }

  /** The canonical form replaces an earlier column of its name. */
  private List<Field> withColumn(List<Field> fields, @Nullable Canonical canonical) {
    if (!equivalents.addsColumn()) {
      return fields;
    }
    List<Field> all = new ArrayList<>(fields);
    all.removeIf(field -> field.name().equalsIgnoreCase(Equivalents.COLUMN));
    all.add(Field.ofText(Equivalents.COLUMN, canonical == null ? "" : canonical.form()));
    return all;
  }

  private void write(InputRecord item, PuzzleWriter to) throws IOException {
    Entry entry = item.entry();
    if (entry == null) {
      to.write(position(item));
    } else {
      to.write(entry, position(item));
    }
  }

  private Position position(InputRecord item) {
    Position read = givensOnly ? Position.of(item.puzzle()) : item.position();
    if (symbols == null) {
      return read;
    }
    Position relabelled =
        Position.of(read.puzzle().withAlphabet(symbols)).withEntries(read.entries());
    return read.marks().map(relabelled::withMarks).orElse(relabelled);
  }

  private String advice(InputRecord item) {
    return item.isPlayed() && !givensOnly ? "; --givens leaves out entries and marks" : "";
  }

  /**
   * Unfiltered lines and tables stay in step with their records. Other formats have no way to say
   * so.
   */
  private void refuse(InputRecord item, String cause, ExitStatus status, OutputPage page)
      throws IOException {
    page.fail(item, status, cause);
    if (filter != null) {
      return;
    }
    Entry entry = item.entry();
    if (format == Format.LINE || (format == null && item.format().isOneLine())) {
      text.append(status == ExitStatus.OUT_OF_TIME ? "timeout\n" : Answer.invalid(cause).text());
    } else if (format != null && entry != null) {
      writer(format).writeProblem(entry.withFields(withColumn(entry.fields(), null)), cause);
    }
  }

  @Override
  public void finish(OutputPage page) {
    try {
      if (writer == null && firstFields != null) {
        openEmptyTable(firstFields);
      }
      if (writer != null) {
        writer.close();
        writer.warnings().forEach(page::warning);
      }
    } catch (IOException impossible) {
      throw new UncheckedIOException(impossible);
    }
    drainTo(page);
  }

  /** With every record dropped, JSON still needs its brackets, and CSV its header. */
  private void openEmptyTable(List<Field> fields) throws IOException {
    if (format == Format.JSON) {
      writer = PuzzleWriter.open(text, Format.JSON, stated);
    } else if (format == Format.CSV) {
      // A header comes only with a row, so a blank one is written and taken back.
      List<Field> blank = fields.stream().map(field -> Field.ofText(field.name(), "")).toList();
      writer(Format.CSV)
          .write(Position.of(Puzzles.parse("empty 4")), null, withColumn(blank, null));
      text.setLength(text.lastIndexOf("\n", text.length() - 2) + 1);
    }
  }

  private void drainTo(OutputPage page) {
    page.write(text.toString());
    text.setLength(0);
  }
}
