package dev.nonet.engine.search;

import dev.nonet.engine.Engine;
import dev.nonet.engine.SearchRun;
import dev.nonet.model.Model;
import dev.nonet.puzzle.Puzzle;

/** The depth-first search by itself, with which the tests compare the other engines. */
public final class SearchEngine implements Engine {
  @Override
  public void search(Puzzle puzzle, SearchRun run) {
    if (run.poll()) {
      new DepthFirstSearch(Model.of(puzzle), run).advance(Long.MAX_VALUE);
    }
  }
}
