package dev.nonet.engine.learning;

import dev.nonet.engine.search.DepthFirstSearch;
import org.jspecify.annotations.Nullable;

/**
 * What is known of a branch: a solution, that it has none, or nothing yet.
 *
 * @param solution a mask for each cell
 */
@SuppressWarnings("ArrayRecordComponent") // Nothing compares them.
public record BranchResult(boolean isDecided, long @Nullable [] solution) {
  /** The branch is proved to have no solution. */
  public static final BranchResult NO_SOLUTION = new BranchResult(true, null);

  /** Nothing is known yet. */
  public static final BranchResult UNDECIDED = new BranchResult(false, null);

  static BranchResult of(long[] solution) {
    return new BranchResult(true, solution);
  }

  /** Tells a stalled search what is known of its branch. */
  public void advise(DepthFirstSearch search) {
    if (solution != null) {
      search.follow(solution);
    } else if (isDecided) {
      search.abandonBranch();
    }
  }
}
