package dev.nonet.format.text;

import dev.nonet.format.cells.Row;
import dev.nonet.format.cells.RowKinds;
import dev.nonet.format.rules.RuleStatement;
import dev.nonet.puzzle.Alphabet;
import org.jspecify.annotations.Nullable;

/** A line of input. It remembers its tokens, since readers look at it more than once. */
public final class InputLine {
  private final long number;
  private final String raw;
  private final int bytes;
  private final boolean overlong;
  private @Nullable String text;
  private @Nullable Row row;
  private final boolean rule;

  InputLine(long number, String raw, int bytes, boolean overlong) {
    this.number = number;
    this.raw = raw;
    this.bytes = bytes;
    this.overlong = overlong;
    this.rule = startsWithLetter() && RuleStatement.startsWithRule(text());
  }

  private boolean startsWithLetter() {
    String start = Characters.plain(raw.substring(0, Math.min(raw.length(), 32))).strip();
    start = start.startsWith("- ") || start.startsWith("* ") ? start.substring(2) : start;
    return !start.isEmpty() && Character.isLetter(start.charAt(0));
  }

  public long number() {
    return number;
  }

  /** Returns the line as it came, without its ending. */
  public String raw() {
    return raw;
  }

  /** Returns the line with typography undone and no space at either end. Tabs stay. */
  public String text() {
    if (text == null) {
      text = Characters.plain(raw);
    }
    return text;
  }

  public Row row(@Nullable Alphabet stated) {
    if (row == null) {
      row = Row.of(overlong || rule ? "no row of a grid" : text(), stated);
    }
    return row;
  }

  /** Returns its length in the input, ending included. */
  int bytes() {
    return bytes;
  }

  /** Returns whether this is only the start of a line beyond the limit. */
  public boolean isOverlong() {
    return overlong;
  }

  /** Returns whether it spells a rule, well or badly, such as {@code cage 15 r1c1 r1c2}. */
  public boolean isRule() {
    return rule;
  }

  public boolean isBlank() {
    return text().isBlank();
  }

  public boolean isComment() {
    return RowKinds.isComment(text());
  }
}
