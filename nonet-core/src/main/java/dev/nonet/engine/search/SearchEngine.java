package dev.nonet.engine.search;

import dev.nonet.engine.Engine;
import dev.nonet.engine.SearchRun;
import dev.nonet.model.Model;
import dev.nonet.puzzle.Puzzle;

/** Candidates as bit masks, naked and hidden singles, and the fewest candidates first (MRV). */
public final class SearchEngine implements Engine {
  @Override
  public void search(Puzzle puzzle, SearchRun run) {
    if (run.poll()) {
      new DepthFirstSearch(Model.of(puzzle), run).advance(Long.MAX_VALUE);
    }
  }
}
