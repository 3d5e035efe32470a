package dev.nonet.diagnose;

import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Stop;
import dev.nonet.puzzle.Violation;
import dev.nonet.solve.Result;
import dev.nonet.solve.Verdict;
import java.util.List;
import java.util.Optional;

/**
 * What is wrong with a puzzle, and what would mend it. Immutable.
 *
 * <p>Each part is for one verdict or two, and empty for the others. Whatever a part holds is
 * proved, but one that is {@linkplain #unfinished() unfinished} may not be the whole.
 */
public final class Diagnosis {
  private final Findings found;

  Diagnosis(Findings found) {
    this.found = found;
  }

  /** Returns what is known about the number of solutions. */
  public Verdict verdict() {
    return found.result.verdict();
  }

  /** Returns the result of the search for two solutions, which comes first. */
  public Result result() {
    return found.result;
  }

  /**
   * Returns why work ended: {@link Stop#FINISHED} if the verdict and all its parts are complete.
   */
  public Stop stop() {
    return found.stop;
  }

  /**
   * Returns the parts that a limit cut short, by ids that never change: {@code verdict}, {@code
   * violations}, {@code conflict}, {@code suspects}, {@code repairs}, {@code loose}, {@code
   * additions}, {@code redundant} and {@code backdoors}.
   */
  public List<String> unfinished() {
    return List.copyOf(found.unfinished);
  }

  /** Returns the number of solutions found. It counts up to 1,000, and fewer above 9x9. */
  public long count() {
    return found.count;
  }

  /** Returns whether those are all. */
  public boolean isCountExact() {
    return found.isCountExact;
  }

  /** Without a solution: returns where givens break a house or a rule. See {@link EntryCheck}. */
  public List<Violation> violations() {
    return found.violations;
  }

  /**
   * Without a solution: returns clues that cannot all hold and, unless this is unfinished, of which
   * none can be left out. They are few, but not always the fewest, and none if the houses alone
   * have no solution. A rule among them means what it does in the whole puzzle, so a negative one
   * still spares each edge with a dot.
   */
  public Clues conflict() {
    return found.conflict;
  }

  /** Without a solution: returns the clues of which any one, if left out, leaves a solution. */
  public Clues suspects() {
    return found.suspects;
  }

  /** With no solution or several: returns every {@link Repair}, the likeliest first. */
  public List<Repair> repairs() {
    return found.repairs;
  }

  /** With several solutions: returns the cells in which they differ. */
  public int[] looseCells() {
    return found.looseCells.clone();
  }

  /**
   * With several solutions: returns a grid of few more givens that together make the puzzle unique
   * and, unless this is unfinished, of which each is needed. It has only one if a repair adds one.
   */
  public Optional<Grid> additions() {
    return Optional.ofNullable(found.additions);
  }

  /**
   * If unique: returns the clues of which any one could go, and leave the same only solution. If
   * this is finished and there are none, the puzzle is minimal.
   */
  public Clues redundant() {
    return found.redundant;
  }

  /**
   * If unique: returns the blank cells whose value leaves only naked and hidden singles. Of the
   * rules, singles know only which cells they keep apart.
   */
  public int[] backdoors() {
    return found.backdoors.clone();
  }

  /** If unique: returns whether singles were found to solve it, so that any blank is a backdoor. */
  public boolean needsOnlySingles() {
    return found.needsOnlySingles;
  }

  @Override
  public String toString() {
    return verdict() + " (" + repairs().size() + " repairs, " + stop() + ")";
  }
}
