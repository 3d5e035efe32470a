package dev.nonet.format;

import dev.nonet.puzzle.Alphabet;
import dev.nonet.puzzle.Layout;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What the user knows about an input that its text does not say. Immutable. */
public final class ReadOptions {
  /** Everything is told from the text. */
  public static final ReadOptions DEFAULT = new ReadOptions(null, null, false, null);

  private final @Nullable Format format;
  private final @Nullable Layout boxes;
  private final boolean diagonals;
  private final @Nullable Alphabet alphabet;

  private ReadOptions(
      @Nullable Format format,
      @Nullable Layout boxes,
      boolean diagonals,
      @Nullable Alphabet alphabet) {
    this.format = format;
    this.boxes = boxes;
    this.diagonals = diagonals;
    this.alphabet = alphabet;
  }

  /** Returns these options with a format that settles every doubt. Other records are problems. */
  public ReadOptions withFormat(Format format) {
    return new ReadOptions(Objects.requireNonNull(format), boxes, diagonals, alphabet);
  }

  /**
   * Returns these options with a box shape, which overrides borders. A puzzle of another size is a
   * problem.
   *
   * @throws IllegalArgumentException unless a box has from 1 to 64 cells
   */
  public ReadOptions withBoxes(int height, int width) {
    return new ReadOptions(format, Layout.ofBoxes(height, width), diagonals, alphabet);
  }

  /** Returns these options with both diagonals as houses of every puzzle. */
  public ReadOptions withDiagonals() {
    return new ReadOptions(format, boxes, true, alphabet);
  }

  /** Returns these options with the symbols in which every puzzle is written. */
  public ReadOptions withAlphabet(Alphabet alphabet) {
    return new ReadOptions(format, boxes, diagonals, Objects.requireNonNull(alphabet));
  }

  /** Returns the format, if one is stated. */
  public Optional<Format> format() {
    return Optional.ofNullable(format);
  }

  /** Returns the layout with the stated box shape, if there is one. */
  public Optional<Layout> boxes() {
    return Optional.ofNullable(boxes);
  }

  /** Returns whether diagonals are stated. */
  public boolean hasDiagonals() {
    return diagonals;
  }

  /** Returns the symbols, if they are stated. */
  public Optional<Alphabet> alphabet() {
    return Optional.ofNullable(alphabet);
  }

  /** Returns whether 81 digits are a classic puzzle under these options. */
  boolean allowsClassicLines() {
    return (format == null || format == Format.LINE || format == Format.SDM)
        && (boxes == null || boxes.equals(Layout.CLASSIC))
        && !diagonals
        && (alphabet == null || alphabet.equals(Alphabet.numbers(9)));
  }
}
