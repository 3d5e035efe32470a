package dev.nonet.engine.search;

import dev.nonet.engine.Engine;
import dev.nonet.engine.Houses;
import dev.nonet.engine.Masks;
import dev.nonet.engine.Run;
import dev.nonet.puzzle.Puzzle;

/** Candidates as bit masks, naked and hidden singles, and the fewest candidates first. */
public final class SearchEngine implements Engine {
  @Override
  public void search(Puzzle puzzle, Run run) {
    if (run.poll()) {
      new Search(new Houses(puzzle.layout()), Masks.allowedBy(puzzle), run).advance(Long.MAX_VALUE);
    }
  }
}
