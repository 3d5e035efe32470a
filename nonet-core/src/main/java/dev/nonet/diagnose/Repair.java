package dev.nonet.diagnose;

import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.Rule;
import dev.nonet.solve.clues.ClueList;
import java.util.Optional;

/**
 * A small change that is proved to make a puzzle unique. Immutable.
 *
 * <p>It changes, removes or adds one given, moves one to an adjacent cell, or swaps two adjacent
 * ones; or it removes one rule, or changes one of its numbers. Later releases may try more.
 */
public final class Repair {
  private final ClueList clues;
  private final Edit edit;

  Repair(ClueList clues, Edit edit) {
    this.clues = clues;
    this.edit = edit;
  }

  /** Returns the puzzle after the change. */
  public Puzzle puzzle() {
    return edit.apply(clues);
  }

  /** Returns the cells whose givens change. A given that moves goes from the first. */
  public int[] cells() {
    return edit.cells().clone();
  }

  /** Returns the new value for each of those cells, 0 standing for a blank. */
  public int[] values() {
    return edit.values().clone();
  }

  /** Returns the rule that is removed or changed, if there is one. */
  public Optional<Rule> rule() {
    return edit.kind().isOfRule() ? Optional.of(clues.rule(edit.clue())) : Optional.empty();
  }

  /** Returns what that rule becomes, unless it is removed. */
  public Optional<Rule> replacement() {
    return Optional.ofNullable(edit.replacement(clues));
  }

  /** Returns it in words: {@code change r1c2 from 8 to 6}. */
  public String description() {
    return edit.describe(clues);
  }

  @Override
  public String toString() {
    return description();
  }
}
