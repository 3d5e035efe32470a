package dev.nonet.format.text;

import org.jspecify.annotations.Nullable;

/** A line of input. */
public final class InputLine {
  private final long number;
  private final String raw;
  private final int units;
  private final boolean overlong;
  private @Nullable String text;

  InputLine(long number, String raw, int units, boolean overlong) {
    this.number = number;
    this.raw = raw;
    this.units = units;
    this.overlong = overlong;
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

  /** Returns its length in the input, ending included. */
  int units() {
    return units;
  }

  /** Returns whether this is only the start of a line beyond the limit. */
  public boolean isOverlong() {
    return overlong;
  }
}
