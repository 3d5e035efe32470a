package dev.nonet.format.codec;

import dev.nonet.format.Format;
import dev.nonet.format.PuzzleFormatException;
import dev.nonet.format.ReadOptions;
import java.util.Set;

/**
 * One format: what it holds, and how it is written. A format that announces itself is recognised
 * and read as a {@link OneLineCodec}, a {@link DocumentCodec} or a {@link JsonCodec}. Any other is
 * left to the reader of free-form text. Stateless.
 */
public abstract class Codec {
  /** What writers must know of a format, beyond what reading its text back shows. */
  public enum Trait {
    /** It holds rules, and its writer refuses those that it cannot spell. */
    HOLDS_RULES,
    /** Some of its records have rules, candidates or progress, though the first may not. */
    VARIED,
    /** It stores values, so its symbols are 1 to N by definition. */
    STORES_VALUES,
    /** It lists rules in an order of its own. */
    REORDERS_RULES,
    /** It spells some houses and rules by others. */
    RESPELLS_RULES,
    /** It may hold a layout that is not regular. Reading it back shows whether it does. */
    HOLDS_SHAPES,
    /** It holds no other size. */
    ONLY_9X9
  }

  private final Format format;
  private final Set<Trait> traits;

  protected Codec(Format format, Trait... traits) {
    this.format = format;
    this.traits = Set.of(traits);
  }

  public final Format format() {
    return format;
  }

  public final boolean has(Trait trait) {
    return traits.contains(trait);
  }

  /**
   * Returns the text of a record, or throws a refusal. Rows end in line breaks; a lone line does
   * not.
   */
  public String write(Document.Item item) {
    throw new PuzzleFormatException("the format " + format() + " can only be read");
  }

  /** Returns an empty document, which may leave out what the options state. */
  public Document document(Registry registry, ReadOptions stated) {
    return new TextDocument(this, new RoundTrip(this, registry, stated), "", "");
  }
}
