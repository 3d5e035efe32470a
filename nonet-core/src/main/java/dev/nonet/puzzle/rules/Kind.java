package dev.nonet.puzzle.rules;

import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Layout;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.Rule;

/**
 * A kind of rule. It gives the meaning twice: as a direct check, and as constraints for the
 * engines. The two are written apart, so that each can judge the other.
 */
public abstract class Kind {
  static final int[] NONE = {};

  private final String id;
  private final String noun;

  Kind(String id, String noun) {
    this.id = id;
    this.noun = noun;
  }

  /** Returns the word that starts a rule's spelling. */
  public final String id() {
    return id;
  }

  /** Returns what a sentence calls it: {@code thermometer}. */
  public final String noun() {
    return noun;
  }

  /** Returns the numbers of a rule that is given none. */
  public int[] defaults(int size) {
    return NONE;
  }

  /** Returns whether its clue stands outside the grid and looks along its cells. */
  public boolean isOutside() {
    return false;
  }

  /** Throws an {@link IllegalArgumentException} with the cause if the rule is malformed. */
  public final void validate(Rule rule) {
    validate(new Form(rule));
  }

  abstract void validate(Form form);

  /** Throws an {@link IllegalArgumentException} if the rule means nothing with these houses. */
  public void requireMeaning(Rule rule, Layout layout) {}

  /** Returns what the rule asks, in words that follow "asks that". */
  public abstract String demand(Rule rule);

  /**
   * Returns cells that break the rule, or no cells. For a full grid that keeps to the houses, the
   * answer is exact; with blanks it may miss a fault, but never invents one.
   */
  public abstract int[] fault(Rule rule, Puzzle puzzle, Grid grid);

  abstract void compile(Rule rule, Compilation out);
}
