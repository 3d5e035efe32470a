package dev.nonet.format.registry;

import dev.nonet.format.Format;
import dev.nonet.format.ReadOptions;
import dev.nonet.format.apps.GnomeSudokuCodec;
import dev.nonet.format.apps.HodokuCodec;
import dev.nonet.format.apps.KsudokuCodec;
import dev.nonet.format.apps.OpenSudokuCodec;
import dev.nonet.format.apps.SudokuExchangeCodec;
import dev.nonet.format.apps.SudokuWikiCodec;
import dev.nonet.format.cells.EntryBuilder;
import dev.nonet.format.codec.Codec;
import dev.nonet.format.codec.Codec.Trait;
import dev.nonet.format.codec.JsonCodec;
import dev.nonet.format.codec.OneLineCodec;
import dev.nonet.format.codec.Registry;
import dev.nonet.format.fields.SingleLine;
import dev.nonet.format.fpuzzles.FpuzzlesCodec;
import dev.nonet.format.grid.FreeFormCodec;
import dev.nonet.format.iss.IssCodec;
import dev.nonet.format.rules.RuleText;
import dev.nonet.format.solo.SoloCodec;
import dev.nonet.format.spi.JsonNode;
import dev.nonet.format.sudokumaker.SudokuMakerCodec;
import dev.nonet.format.sudokupad.SudokuPadCodec;
import dev.nonet.format.table.TableCodec;
import dev.nonet.format.text.ByteWindow;
import dev.nonet.format.text.Characters;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The registry of formats. A new format needs a constant in {@link Format} and a codec here. */
public final class Codecs implements Registry {
  public static final Codecs REGISTRY = new Codecs();

  /** A class of its own, so that an input of digits and dots loads no codec. */
  private static final class All {
    /** Of two codecs that recognise a text, the earlier reads it. */
    static final List<Codec> CODECS =
        List.of(
            new IssCodec(),
            new SudokuMakerCodec(),
            new SudokuPadCodec(REGISTRY),
            new FpuzzlesCodec(),
            new HodokuCodec(),
            new SoloCodec(),
            new SudokuWikiCodec(),
            new SudokuExchangeCodec(),
            new GnomeSudokuCodec(),
            new OpenSudokuCodec(),
            new KsudokuCodec(),
            new TableCodec(Format.JSONL),
            new TableCodec(Format.JSON),
            new TableCodec(Format.CSV),
            new FreeFormCodec(Format.LINE, Trait.HOLDS_SHAPES),
            new FreeFormCodec(Format.SDM, Trait.HOLDS_SHAPES),
            new FreeFormCodec(Format.GRID, Trait.HOLDS_SHAPES),
            new FreeFormCodec(Format.BLOCKS, Trait.HOLDS_SHAPES),
            new FreeFormCodec(Format.PLAIN, Trait.HOLDS_SHAPES),
            new FreeFormCodec(Format.SPREADSHEET, Trait.HOLDS_SHAPES),
            new FreeFormCodec(Format.SUKAKU, Trait.VARIED),
            new FreeFormCodec(Format.RULES, Trait.HOLDS_RULES, Trait.VARIED, Trait.HOLDS_SHAPES));
  }

  private Codecs() {}

  /** A format that is not listed announces nothing and has no traits. */
  @Override
  public Codec codec(Format format) {
    for (Codec codec : All.CODECS) {
      if (codec.format() == format) {
        return codec;
      }
    }
    return new FreeFormCodec(format);
  }

  /** Returns the codecs that may recognise a line. Cells and borders announce nothing. */
  static List<Codec> candidates(String line) {
    for (int at = 0; at < line.length(); at++) {
      if ("0123456789._-+*|,; \t".indexOf(line.charAt(at)) < 0) {
        return All.CODECS;
      }
    }
    return List.of();
  }

  @Override
  public @Nullable OneLineCodec announcedBy(String text) {
    for (Codec codec : candidates(text)) {
      if (codec instanceof OneLineCodec oneLine && oneLine.recognises(text)) {
        return oneLine;
      }
    }
    return null;
  }

  @Override
  public @Nullable JsonCodec announcedBy(JsonNode object) {
    for (Codec codec : All.CODECS) {
      if (codec instanceof JsonCodec json && json.recognises(object)) {
        return json;
      }
    }
    return null;
  }

  @Override
  public EntryBuilder only(String text, ReadOptions options) {
    return only(text, options, false);
  }

  @Override
  public void readField(EntryBuilder record, String text, ReadOptions options) {
    boolean isOneLine =
        text.indexOf('\n') < 0
            && text.indexOf('[') < 0
            && !text.startsWith("empty")
            && RuleText.startInLine(text) < 0;
    String plain = Characters.plain(text);
    record.adopt(
        isOneLine
            ? SingleLine.read(this, record.line(), plain, options)
            : only(text, options, true));
  }

  private static EntryBuilder only(String text, ReadOptions options, boolean embedded) {
    RecordReader records = new RecordReader(ByteWindow.of(text), options, embedded);
    try {
      EntryBuilder first = Objects.requireNonNull(records.next());
      EntryBuilder second = first.problem() == null ? records.next() : null;
      if (second != null) {
        return second.fail("one puzzle was expected, but a second record starts here");
      }
      first.warnings().addAll(records.warnings());
      return first;
    } catch (IOException impossible) {
      throw new UncheckedIOException(impossible);
    }
  }
}
