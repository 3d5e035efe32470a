package dev.nonet.engine.learning;

import dev.nonet.engine.search.DepthFirstSearch;
import org.jspecify.annotations.Nullable;

/** What is known of a branch: a solution, that it has none, or nothing yet. */
public final class BranchResult {
  /** The branch is proved to have no solution. */
  public static final BranchResult NO_SOLUTION = new BranchResult(true, null);

  /** Nothing is known yet. */
  public static final BranchResult UNDECIDED = new BranchResult(false, null);

  private final boolean decided;
  private final long @Nullable [] solution;

  private BranchResult(boolean decided, long @Nullable [] solution) {
    this.decided = decided;
    this.solution = solution;
  }

  static BranchResult of(long[] solution) {
    return new BranchResult(true, solution);
  }

  /** Tells a stalled search what is known of its branch. */
  public void advise(DepthFirstSearch search) {
    if (solution != null) {
      search.follow(solution);
    } else if (decided) {
      search.abandonBranch();
    }
  }

  /** Returns whether a solution is known, or that there is none. */
  public boolean isDecided() {
    return decided;
  }

  /** Returns the solution, if one is known, as a mask for each cell. */
  public long @Nullable [] solution() {
    return solution;
  }
}
