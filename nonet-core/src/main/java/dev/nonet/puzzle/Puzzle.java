package dev.nonet.puzzle;

import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a setter gave: a layout, givens, their symbols and, in a Sukaku, candidates. Givens may
 * clash; a solver then says where.
 */
public final class Puzzle {
  private final Layout layout;
  private final Grid givens;
  private final Alphabet alphabet;
  private final @Nullable Candidates candidates;

  private Puzzle(Layout layout, Grid givens, Alphabet alphabet, @Nullable Candidates candidates) {
    this.layout = layout;
    this.givens = givens;
    this.alphabet = alphabet;
    this.candidates = candidates;
    requireSize("givens", givens.size());
    requireSize("symbols", alphabet.size());
    if (candidates != null) {
      requireSize("candidates", candidates.size());
    }
  }

  /** Returns the puzzle with these givens in the usual layout of their size, written in numbers. */
  public static Puzzle of(Grid givens) {
    return of(Layout.of(givens.size()), givens);
  }

  /**
   * Returns the puzzle with this layout and these givens, written in numbers.
   *
   * @throws IllegalArgumentException if their sizes differ, as do all methods that take a part
   */
  public static Puzzle of(Layout layout, Grid givens) {
    return new Puzzle(layout, givens, Alphabet.numbers(layout.size()), null);
  }

  void requireSize(String part, int size) {
    if (size != layout.size()) {
      throw new IllegalArgumentException(
          "the " + part + " are for size " + size + ", but the layout has size " + layout.size());
    }
  }

  /** Returns this puzzle with other houses. */
  public Puzzle withLayout(Layout layout) {
    return new Puzzle(layout, givens, alphabet, candidates);
  }

  /** Returns this puzzle with other givens. */
  public Puzzle withGivens(Grid givens) {
    return new Puzzle(layout, givens, alphabet, candidates);
  }

  /** Returns this puzzle written in other symbols. */
  public Puzzle withAlphabet(Alphabet alphabet) {
    return new Puzzle(layout, givens, alphabet, candidates);
  }

  /** Returns this puzzle with the rule that each cell, given or not, holds one of these values. */
  public Puzzle withCandidates(Candidates candidates) {
    return new Puzzle(layout, givens, alphabet, Objects.requireNonNull(candidates));
  }

  /** Returns the size and the houses. */
  public Layout layout() {
    return layout;
  }

  /** Returns the setter's values. */
  public Grid givens() {
    return givens;
  }

  /** Returns the symbols in which the puzzle was written. */
  public Alphabet alphabet() {
    return alphabet;
  }

  /** Returns the values to which the setter restricted each cell, if there are such clues. */
  public Optional<Candidates> candidates() {
    return Optional.ofNullable(candidates);
  }

  /** Returns whether this is a 9x9 with 3x3 boxes, givens, and no other rule or clue. */
  public boolean isClassic() {
    return candidates == null && layout.equals(Layout.CLASSIC);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Puzzle that
        && givens.equals(that.givens)
        && layout.equals(that.layout)
        && alphabet.equals(that.alphabet)
        && Objects.equals(candidates, that.candidates);
  }

  @Override
  public int hashCode() {
    return Objects.hash(givens, alphabet, candidates);
  }

  @Override
  public String toString() {
    return givens + " (" + layout + ")";
  }
}
