package dev.nonet.format.fpuzzles;

import dev.nonet.format.Format;
import dev.nonet.format.PuzzleFormatException;
import dev.nonet.format.ReadOptions;
import dev.nonet.format.cells.EntryBuilder;
import dev.nonet.format.codec.Document;
import dev.nonet.format.codec.JsonCodec;
import dev.nonet.format.codec.OneLineCodec;
import dev.nonet.format.link.JsonValue;
import dev.nonet.format.link.PackedJson;
import dev.nonet.format.link.SudokuPadAddress;
import dev.nonet.format.spi.JsonNode;
import dev.nonet.format.text.WebAddress;
import java.util.List;

/** The JSON of f-puzzles, bare or packed into a link to that site or to SudokuPad. */
public final class FpuzzlesCodec extends OneLineCodec implements JsonCodec {
  private static final List<String> SHORTENERS =
      List.of("tinyurl.com/", "bit.ly/", "t.co/", "git.io/");
  private static final String PACKED_JSON = "N4Ig";

  public FpuzzlesCodec() {
    super(
        Format.FPUZZLES,
        Trait.HOLDS_RULES,
        Trait.VARIED,
        Trait.STORES_VALUES,
        Trait.RESPELLS_RULES);
  }

  @Override
  public boolean recognises(String text) {
    boolean bare =
        text.length() > 40
            && text.indexOf(' ') < 0
            && (text.startsWith(PACKED_JSON) || text.startsWith("fpuz"));
    return bare
        || text.contains("f-puzzles.com/?")
        || text.contains("/fpuz")
        || !SudokuPadAddress.rest(text).isEmpty()
        || isShortened(text);
  }

  @Override
  public boolean recognises(JsonNode object) {
    JsonNode row = object.get("grid").get("0");
    return row.isArray() && row.get("0").isObject();
  }

  @Override
  public void read(EntryBuilder record, String text, ReadOptions options) {
    FpuzzlesReader.read(record, PackedJson.read(format(), payload(text), json -> json), options);
  }

  @Override
  public void read(EntryBuilder record, JsonNode object, ReadOptions options) {
    FpuzzlesReader.read(record, new JsonValue(object.toTree()), options);
  }

  @Override
  public String write(Document.Item item) {
    return FpuzzlesWriter.write(item.position(), item.fields());
  }

  /** In a sentence, such a link may lead anywhere. Alone on its line, it stands for a puzzle. */
  private static boolean isShortened(String text) {
    for (String host : SHORTENERS) {
      if (text.startsWith("https://" + host) || text.startsWith("http://" + host)) {
        return text.indexOf(' ') < 0;
      }
    }
    return false;
  }

  /** Returns the packed f-puzzles JSON in a link, or throws the reason why there is none. */
  private static String payload(String text) {
    String id = WebAddress.valueAt(SudokuPadAddress.rest(text), 0);
    if (id.isEmpty() && (text.contains("/fpuz") || text.startsWith("fpuz"))) {
      id = WebAddress.valueAt(text, text.indexOf("fpuz"));
    }
    if (id.startsWith("fpuz")) {
      return id.substring((id.startsWith("fpuzzles") ? "fpuzzles" : "fpuz").length());
    }
    if (id.startsWith("scf") || (id.length() > 40 && id.matches("(scl|ctc).*"))) {
      throw new PuzzleFormatException("this link is of the format sudokupad, not fpuzzles");
    }
    String packed =
        text.contains("?") ? WebAddress.parameter(text, "load") : WebAddress.valueAt(text, 0);
    if (!id.isEmpty() || isShortened(text) || !WebAddress.parameter(text, "id").isEmpty()) {
      throw new PuzzleFormatException(
          "the link only names a puzzle on a server, and Nonet never goes online;"
              + " use the long link that holds the puzzle itself");
    }
    return packed;
  }
}
