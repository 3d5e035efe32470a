package dev.nonet.format.codec;

import dev.nonet.format.Format;
import dev.nonet.puzzle.Position;
import dev.nonet.puzzle.Puzzle;

/** A document whose records are texts of their own, between a head and a foot. */
public final class TextDocument implements Document {
  private final Codec codec;
  private final Format format;
  private final RoundTrip roundTrip;
  private final String head;
  private final String foot;
  private boolean begun;
  private boolean afterBareCell;

  public TextDocument(Codec codec, RoundTrip roundTrip, String head, String foot) {
    this.codec = codec;
    this.format = codec.format();
    this.roundTrip = roundTrip;
    this.head = head;
    this.foot = foot;
  }

  @Override
  public String add(Item item) {
    Position position = item.position();
    String record = record(item);
    roundTrip.require(position, head + record + foot);
    boolean bare =
        !format.isOneLine()
            && position.puzzle().layout().size() == 1
            && !record.contains("|")
            && format != Format.LISTS
            && format != Format.RULES;
    if (begun && (bare || afterBareCell)) {
      throw RoundTrip.refusal(
          format, "a 1x1 beside other puzzles, where it would pass for a count");
    }
    afterBareCell = bare;
    String before = begun ? separator(position) : head;
    begun = true;
    return before + record;
  }

  private String record(Item item) {
    Puzzle puzzle = item.position().puzzle();
    // A format that respells rules knows best what it can make of a shape.
    if (!puzzle.layout().isRegular()
        && !codec.has(Codec.Trait.HOLDS_SHAPES)
        && !codec.has(Codec.Trait.RESPELLS_RULES)) {
      throw RoundTrip.refusal(format, RoundTrip.lostShape(puzzle.layout()));
    }
    if (!puzzle.rules().isEmpty() && !codec.has(Codec.Trait.HOLDS_RULES)) {
      throw RoundTrip.refusal(format, puzzle.rules().get(0));
    }
    if (puzzle.layout().size() != 9 && codec.has(Codec.Trait.ONLY_9X9)) {
      throw RoundTrip.refusal(format, "a grid other than a 9x9");
    }
    String text = codec.write(item);
    return format.isOneLine() ? text.concat("\n") : text;
  }

  /** Without a title, a full grid could pass for the solution of the puzzle above it. */
  private String separator(Position next) {
    if (format.isOneLine()) {
      return "";
    }
    String gap = format == Format.LISTS ? "" : "\n";
    return next.puzzle().givens().isFull() ? gap + "# next puzzle\n" : gap;
  }

  @Override
  public String end() {
    return begun ? foot : head + foot;
  }
}
