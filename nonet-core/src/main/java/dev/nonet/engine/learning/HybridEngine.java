package dev.nonet.engine.learning;

import dev.nonet.engine.Engine;
import dev.nonet.engine.Run;
import dev.nonet.engine.search.SearchEngine;
import dev.nonet.puzzle.Puzzle;

/** The engine for a puzzle of any size. */
public final class HybridEngine implements Engine {
  @Override
  public void search(Puzzle puzzle, Run run) {
    new SearchEngine().search(puzzle, run);
  }
}
