package dev.nonet.format.sudokumaker;

import dev.nonet.format.Format;
import dev.nonet.format.ReadOptions;
import dev.nonet.format.cells.EntryBuilder;
import dev.nonet.format.codec.JsonCodec;
import dev.nonet.format.codec.OneLineCodec;
import dev.nonet.format.link.JsonValue;
import dev.nonet.format.link.PackedJson;
import dev.nonet.format.spi.JsonNode;
import dev.nonet.format.text.WebAddress;

/** The JSON of SudokuMaker, as its saved file or packed into a link. It is only read. */
public final class SudokuMakerCodec extends OneLineCodec implements JsonCodec {
  public SudokuMakerCodec() {
    super(Format.SUDOKUMAKER, Trait.HOLDS_RULES, Trait.VARIED, Trait.STORES_VALUES);
  }

  @Override
  public boolean recognises(String text) {
    return text.contains("sudokumaker.app/?") || text.contains("sudokumaker.app?");
  }

  @Override
  public boolean recognises(JsonNode object) {
    return object.get("puzzle").get("constraints").isArray()
        && object.get("puzzle").get("cells").isArray()
        && object.get("puzzle").get("constraints").get("0").isObject();
  }

  /** The link is packed in the alphabet that lz-string has for addresses. */
  @Override
  public void read(EntryBuilder record, String text, ReadOptions options) {
    String packed = WebAddress.parameter(text, "puzzle").replace('-', '/').replace('$', '=');
    SudokuMakerReader.read(record, PackedJson.read(format(), packed, json -> json), options);
  }

  @Override
  public void read(EntryBuilder record, JsonNode object, ReadOptions options) {
    SudokuMakerReader.read(record, new JsonValue(object.toTree()), options);
  }
}
