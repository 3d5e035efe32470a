package dev.nonet.format.registry;

import dev.nonet.format.Format;
import dev.nonet.format.PuzzleFormatException;
import dev.nonet.format.ReadOptions;
import dev.nonet.format.cells.EntryBuilder;
import dev.nonet.format.codec.Codec;
import dev.nonet.format.codec.DocumentCodec;
import dev.nonet.format.codec.JsonCodec;
import dev.nonet.format.codec.ReadContext;
import dev.nonet.format.codec.RecordSource;
import dev.nonet.format.fields.LeftoverCheck;
import dev.nonet.format.grid.FreeFormReader;
import dev.nonet.format.text.ByteWindow;
import dev.nonet.format.text.InputLine;
import dev.nonet.format.text.TextInput;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Puzzle;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads the records of an input. Each line that starts something is offered to the codecs that
 * frame their own records, and else goes to the reader of free-form text. What a record has left
 * over is judged last, when its puzzle is whole.
 */
public final class RecordReader implements RecordSource {
  private static final String DAMAGED_ARCHIVE = "the gzip archive is damaged or cut short";
  private static final int MAX_WARNINGS = 32;
  private static final int SIDE_OF_BUTTERFLY = 12;

  private final ByteWindow window;
  private final ReadContext context;
  private final FreeFormReader freeForm;
  private final List<String> warnings = new ArrayList<>();

  /** Whether the text is a field of a record, and so cannot be a collection of records. */
  private final boolean embedded;

  /** The reader of the table, list or file that is under way, if one is. */
  private @Nullable RecordSource document;

  private boolean begun;
  private boolean stopped;
  private boolean foundNothing;

  /** Creates a reader of what the window has not yet given to a batch. */
  public RecordReader(ByteWindow window, ReadOptions options) {
    this(window, options, false);
  }

  RecordReader(ByteWindow window, ReadOptions options, boolean embedded) {
    this.window = window;
    this.context = new ReadContext(new TextInput(window), options, Codecs.REGISTRY);
    this.freeForm =
        new FreeFormReader(context, embedded ? null : options.format().orElse(null), this::open);
    this.embedded = embedded;
  }

  /** Returns the next record, or null at the end. An input without any yields one problem. */
  @Override
  public @Nullable EntryBuilder next() throws IOException {
    if (stopped) {
      return null;
    }
    boolean first = !begun;
    begun = true;
    try {
      if (first && !embedded) {
        open(BinaryFiles.open(context.input(), context.options()));
      }
      EntryBuilder record = read();
      if (record != null) {
        // The record around a field may yet add rules, so it judges what the field left over.
        return embedded ? record : withWarnings(record);
      }
    } catch (PuzzleFormatException unreadable) {
      return stop(context.input().lineNumber(), unreadable.getMessage());
    }
    if (window.isCutShort()) {
      return stop(context.input().lineNumber(), DAMAGED_ARCHIVE);
    }
    stopped = true;
    foundNothing = first;
    String problem = freeForm.anyText() ? "no puzzle was found in the text" : "the input is empty";
    return first ? stop(1, problem) : null;
  }

  private EntryBuilder withWarnings(EntryBuilder record) {
    if (!record.leftovers().isEmpty()) {
      new LeftoverCheck(context.registry()).report(record);
    }
    Puzzle puzzle = record.puzzle();
    if (puzzle != null && mayOverlap(puzzle.givens())) {
      record.warn(
          "it is read as one %s, but has no value above 9; 9x9s that overlap need a line such as 'twodoku'",
          puzzle.layout().shape());
    }
    return record;
  }

  /** Without its gaps shown, a Twodoku is a 15x15 whose many givens all happen to be low. */
  private static boolean mayOverlap(Grid givens) {
    return givens.size() >= SIDE_OF_BUTTERFLY
        && givens.size() % 3 == 0
        && givens.shape().isUsual()
        && givens.filledCount() > 2 * SIDE_OF_BUTTERFLY
        && Arrays.stream(givens.values()).allMatch(value -> value <= 9);
  }

  /** Returns whether its only record says that the input has none. */
  boolean foundNothing() {
    return foundNothing;
  }

  private EntryBuilder stop(long line, String problem) {
    stopped = true;
    return new EntryBuilder(line, Format.LINE).fail(problem);
  }

  private void open(@Nullable RecordSource source) {
    document = source;
    if (source != null) {
      freeForm.noteDocument();
    }
  }

  private @Nullable EntryBuilder read() throws IOException {
    while (true) {
      EntryBuilder record;
      if (document != null) {
        record = document.next();
        if (record == null) {
          warnings.addAll(warnings.size() < MAX_WARNINGS ? document.warnings() : List.of());
          document = null;
        }

      } else {
        InputLine line = freeForm.nextText();
        if (line == null) {
          return null;
        }
        open(embedded ? null : documentAt(line));
        record = document == null ? freeForm.read() : null;
      }
      if (record != null && freeForm.accept(record, document)) {
        return record;
      }
    }
  }

  private @Nullable RecordSource documentAt(InputLine line) throws IOException {
    Format stated = context.options().format().orElse(null);
    List<Codec> codecs =
        stated == null || stated == Format.RULES
            ? Codecs.candidates(line.text())
            : List.of(context.registry().codec(stated));
    for (Codec codec : codecs) {
      // A program's JSON objects are framed as any others are.
      Codec framer =
          codec.format() == stated && codec instanceof JsonCodec
              ? context.registry().codec(Format.JSONL)
              : codec;
      RecordSource source =
          framer instanceof DocumentCodec documents
              ? documents.open(context, line, framer.format() == stated)
              : null;
      if (source != null) {
        return source;
      }
    }
    return null;
  }

  /** Returns whether a line of 81 digits that came next would be a record of its own. */
  public boolean isBetweenLines() {
    return document == null && !freeForm.needsNextPuzzle() && !stopped;
  }

  /** Counts records that went into a batch. */
  public void countBatched(long records) {
    begun |= records > 0;
    freeForm.countBatched(records);
  }

  @Override
  public List<String> warnings() {
    List<String> all = new ArrayList<>(freeForm.warnings());
    all.addAll(warnings);
    return all;
  }
}
