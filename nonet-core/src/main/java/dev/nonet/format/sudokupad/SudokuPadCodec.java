package dev.nonet.format.sudokupad;

import dev.nonet.format.Format;
import dev.nonet.format.ReadOptions;
import dev.nonet.format.cells.EntryBuilder;
import dev.nonet.format.codec.Document;
import dev.nonet.format.codec.OneLineCodec;
import dev.nonet.format.codec.Registry;
import dev.nonet.format.link.JsonValue;
import dev.nonet.format.link.LzString;
import dev.nonet.format.link.PackedJson;
import dev.nonet.format.link.SudokuPadAddress;
import dev.nonet.format.text.WebAddress;

/** SudokuPad's own links: {@code scl}, which was called {@code ctc}, and {@code scf}. */
public final class SudokuPadCodec extends OneLineCodec {
  /** What is no longer than this, after {@code scl}, is the name of a puzzle on a server. */
  private static final int LONGEST_NAME = 40;

  private static final int KIND_LENGTH = 3;

  private final Registry registry;

  public SudokuPadCodec(Registry registry) {
    super(
        Format.SUDOKUPAD, Trait.HOLDS_RULES, Trait.HOLDS_SHAPES, Trait.VARIED, Trait.STORES_VALUES);
    this.registry = registry;
  }

  @Override
  public boolean recognises(String text) {
    String rest = SudokuPadAddress.rest(text);
    return rest.startsWith("scf")
        || isPacked(rest)
        || (isPacked(text) && text.startsWith("N4", KIND_LENGTH));
  }

  private static boolean isPacked(String id) {
    return id.length() > LONGEST_NAME && (id.startsWith("scl") || id.startsWith("ctc"));
  }

  @Override
  public void read(EntryBuilder record, String text, ReadOptions options) {
    String rest = SudokuPadAddress.rest(text);
    String id = WebAddress.valueAt(rest.isEmpty() ? text : rest, 0);
    if (id.startsWith("scf")) {
      ScfReader.read(record, id.substring(KIND_LENGTH), options);
    } else if (isPacked(id)) {
      JsonValue json = PackedJson.read(format(), id.substring(KIND_LENGTH), ShortenedJson::expand);
      new SclReader(record, json).read(registry, options);
    } else {
      ((OneLineCodec) registry.codec(Format.FPUZZLES)).read(record, text, options);
    }
  }

  @Override
  public String write(Document.Item item) {
    return "https://sudokupad.app/scl" + LzString.pack(SclWriter.write(item));
  }
}
