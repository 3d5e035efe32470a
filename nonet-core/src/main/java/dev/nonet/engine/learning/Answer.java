package dev.nonet.engine.learning;

import dev.nonet.engine.search.Search;
import org.jspecify.annotations.Nullable;

/** What is known of a grid: a solution, that it has none, or nothing yet. */
final class Answer {
  static final Answer NO_SOLUTION = new Answer(true, null);
  static final Answer UNDECIDED = new Answer(false, null);

  private final boolean decided;
  private final int @Nullable [] solution;

  private Answer(boolean decided, int @Nullable [] solution) {
    this.decided = decided;
    this.solution = solution;
  }

  static Answer of(int[] solution) {
    return new Answer(true, solution);
  }

  /** Tells a stalled search what is known of its branch. */
  void advise(Search search) {
    if (solution != null) {
      search.follow(solution);
    } else if (decided) {
      search.abandonBranch();
    }
  }

  boolean isDecided() {
    return decided;
  }

  int @Nullable [] solution() {
    return solution;
  }
}
