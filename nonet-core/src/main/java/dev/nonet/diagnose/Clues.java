package dev.nonet.diagnose;

import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.Rule;
import dev.nonet.solve.clues.ClueList;
import java.util.BitSet;
import java.util.List;

/** Some of the clues of a puzzle. Its houses are no clues. Immutable. */
public final class Clues {
  private final Grid givens;
  private final List<Rule> rules;
  private final int[] candidateCells;

  Clues(ClueList list, BitSet chosen) {
    Puzzle part = list.puzzle(chosen);
    givens = part.givens();
    rules = part.rules();
    candidateCells = chosen.get(list.ofCandidates(0), list.ofRule(0)).stream().toArray();
  }

  /** Returns a grid with only the givens that are among them. */
  public Grid givens() {
    return givens;
  }

  /** Returns the rules that are among them, in the setter's order. */
  public List<Rule> rules() {
    return rules;
  }

  /** Returns the cells of a Sukaku whose lists of candidates are among them. */
  public int[] candidateCells() {
    return candidateCells.clone();
  }

  /** Returns how many they are. */
  public int size() {
    return givens.filledCount() + rules.size() + candidateCells.length;
  }

  @Override
  public String toString() {
    return givens + " " + rules;
  }
}
