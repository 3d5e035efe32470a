package dev.nonet.format.solo;

import dev.nonet.format.Format;
import dev.nonet.format.ReadOptions;
import dev.nonet.format.cells.EntryBuilder;
import dev.nonet.format.codec.Document;
import dev.nonet.format.codec.OneLineCodec;
import dev.nonet.format.text.Characters;

/** A game ID of Simon Tatham's Solo. */
public final class SoloCodec extends OneLineCodec {
  public SoloCodec() {
    super(Format.SOLO, Trait.HOLDS_RULES, Trait.VARIED, Trait.STORES_VALUES, Trait.REORDERS_RULES);
  }

  @Override
  public boolean recognises(String text) {
    return Characters.isDigit(text.charAt(0)) && SoloReader.isOne(text);
  }

  @Override
  public void read(EntryBuilder record, String text, ReadOptions options) {
    record.succeed(SoloReader.read(record, text, options));
  }

  @Override
  public String write(Document.Item item) {
    return SoloWriter.write(item.position().puzzle());
  }
}
