package dev.nonet.format.codec;

import dev.nonet.format.Format;
import dev.nonet.format.ReadOptions;
import dev.nonet.format.grid.GridFormats;
import dev.nonet.format.grid.LineFormats;
import dev.nonet.format.rules.RulesFormatWriter;
import dev.nonet.puzzle.Position;
import dev.nonet.puzzle.Puzzle;
import java.util.List;

/** A document in any format that needs no CSV or JSON library. */
final class TextDocument implements Document {
  private static final String XML_HEAD =
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<opensudoku>\n";
  private static final String XML_FOOT = "</opensudoku>\n";

  private final Format format;
  private final RoundTrip roundTrip;
  private final String head;
  private final String foot;
  private boolean begun;
  private boolean afterBareCell;

  TextDocument(Format format, ReadOptions stated) {
    this.format = format;
    this.roundTrip = new RoundTrip(format, stated);
    this.head = format == Format.OPENSUDOKU ? XML_HEAD : "";
    this.foot = format == Format.OPENSUDOKU ? XML_FOOT : "";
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
    if (format == Format.RULES) {
      return GridFormats.headers(item.fields()) + RulesFormatWriter.write(puzzle);
    }
    if (!puzzle.rules().isEmpty()
        && !List.of(Format.SOLO, Format.ISS, Format.FPUZZLES).contains(format)) {
      throw RoundTrip.refusal(format, puzzle.rules().get(0));
    }
    return format.isOneLine() ? LineFormats.write(item, format) : GridFormats.write(item, format);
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
