package dev.nonet.puzzle;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a setter gave: a layout, givens, their symbols, any further rules and, in a Sukaku,
 * candidates. Givens may clash; a solver then says where.
 */
public final class Puzzle {
  /** So many take about 150 MB to solve with. A crowded 64x64 has 20,000 or so. */
  private static final int MAX_CONSTRAINTS = 1_000_000;

  private final Layout layout;
  private final Grid givens;
  private final Alphabet alphabet;
  private final @Nullable Candidates candidates;
  private final List<Rule> rules;

  private Puzzle(
      Layout layout,
      Grid givens,
      Alphabet alphabet,
      @Nullable Candidates candidates,
      List<Rule> rules) {
    this.layout = layout;
    this.givens = givens;
    this.alphabet = alphabet;
    this.candidates = candidates;
    this.rules = rules;
    requireShape("givens", givens.shape());
    requireSize("symbols", alphabet.size());
    if (candidates != null) {
      requireShape("candidates", candidates.shape());
    }
  }

  /** Throws unless the rules suit the layout. Searches change the givens often, and skip this. */
  private Puzzle withRulesChecked() {
    long constraints = 0;
    for (Rule rule : rules) {
      requireShape("rules", rule.shape());
      rule.requireMeaningIn(layout);
      constraints += rule.constraintBound();
      if (constraints > MAX_CONSTRAINTS) {
        throw new IllegalArgumentException(
            "the rules pass the limit of 1,000,000 constraints at " + rule.name());
      }
    }
    return this;
  }

  /** Returns the puzzle with these givens in the usual layout of their size, written in numbers. */
  public static Puzzle of(Grid givens) {
    return of(
        givens.shape().isUsual() ? Layout.of(givens.size()) : Layout.of(givens.shape()), givens);
  }

  /**
   * Returns the puzzle with this layout and these givens, written in numbers.
   *
   * @throws IllegalArgumentException if their sizes differ, as do all methods that take a part
   */
  public static Puzzle of(Layout layout, Grid givens) {
    return new Puzzle(layout, givens, Alphabet.numbers(layout.shape()), null, List.of());
  }

  void requireShape(String part, Shape shape) {
    requireSize(part, shape.valueCount());
    if (!shape.equals(layout.shape())) {
      throw new IllegalArgumentException(
          "the " + part + " are for a " + shape + ", but the layout is a " + layout.shape());
    }
  }

  private void requireSize(String part, int size) {
    if (size != layout.size()) {
      throw new IllegalArgumentException(
          "the " + part + " are for size " + size + ", but the layout has size " + layout.size());
    }
  }

  /** Returns this puzzle with other houses. */
  public Puzzle withLayout(Layout layout) {
    return new Puzzle(layout, givens, alphabet, candidates, rules).withRulesChecked();
  }

  /** Returns this puzzle with other givens. */
  public Puzzle withGivens(Grid givens) {
    return new Puzzle(layout, givens, alphabet, candidates, rules);
  }

  /** Returns this puzzle written in other symbols. */
  public Puzzle withAlphabet(Alphabet alphabet) {
    return new Puzzle(layout, givens, alphabet, candidates, rules);
  }

  /** Returns this puzzle with the rule that each cell, given or not, holds one of these values. */
  public Puzzle withCandidates(Candidates candidates) {
    return new Puzzle(layout, givens, alphabet, Objects.requireNonNull(candidates), rules);
  }

  /**
   * Returns this puzzle with one more rule.
   *
   * @throws IllegalArgumentException if the rule needs boxes or regions, and the layout has none,
   *     or if the rules pass the limit of 1,000,000 constraints
   */
  public Puzzle withRule(Rule rule) {
    List<Rule> more = new ArrayList<>(rules);
    more.add(rule);
    return withRules(more);
  }

  /** Returns this puzzle with these rules in place of those that it has. */
  public Puzzle withRules(List<Rule> rules) {
    return new Puzzle(layout, givens, alphabet, candidates, List.copyOf(rules)).withRulesChecked();
  }

  /** Returns the rules that hold besides those of the houses, in the setter's order. */
  public List<Rule> rules() {
    return rules;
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
    return candidates == null && rules.isEmpty() && layout.equals(Layout.CLASSIC);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Puzzle that
        && givens.equals(that.givens)
        && layout.equals(that.layout)
        && alphabet.equals(that.alphabet)
        && Objects.equals(candidates, that.candidates)
        && rules.equals(that.rules);
  }

  @Override
  public int hashCode() {
    return Objects.hash(givens, alphabet, candidates, rules);
  }

  @Override
  public String toString() {
    return givens + " (" + layout + ")" + (rules.isEmpty() ? "" : " " + rules);
  }
}
