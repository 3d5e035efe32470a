package dev.nonet.logic.forcing;

import static dev.nonet.logic.forcing.ForcingShortcutsTest.RATED_9_2;
import static dev.nonet.logic.forcing.ForcingShortcutsTest.findAll;
import static org.assertj.core.api.Assertions.assertThat;

import dev.nonet.engine.SearchBudget;
import dev.nonet.logic.board.Board;
import dev.nonet.logic.evidence.Deduction;
import dev.nonet.logic.evidence.Finder;
import dev.nonet.puzzle.Limits;
import dev.nonet.puzzle.Position;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.rate.scale.ScaleSolver;
import dev.nonet.transform.Transformation;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class HelperCacheTest {
  private final HelperCache cache = new HelperCache();

  /**
   * One cache serves several levels of nesting and one step after another, as it does in a rating.
   */
  @Tag("heavy")
  @Test
  void cachedAndUncachedSearchesAgree() {
    Puzzle shuffled = Transformation.random(RATED_9_2, 14, 0).apply(RATED_9_2);
    List<Board> boards = hardBoards(shuffled);
    for (Board board : boards.subList(boards.size() - 2, boards.size())) {
      for (ForcingChainFinder nested : ForcingChainFinder.NESTED.subList(0, 3)) {
        assertThat(findAll((same, collector) -> nested.find(same, cache, collector), board))
            .isNotEmpty()
            .isEqualTo(findAll(nested, board));
      }
    }
  }

  @Test
  void keepsResultsUntilTheirBoardCannotComeUpAgain() {
    List<Board> boards = hardBoards(RATED_9_2);
    List<Deduction> found = ask(ForcingChainFinder.DYNAMIC, boards.get(1), Limits.NONE);
    cache.narrowTo(boards.get(1));
    assertThat(ask(ForcingChainFinder.DYNAMIC, boards.get(1).copy(), Limits.NONE))
        .isNotEmpty()
        .isSameAs(found);
    cache.narrowTo(boards.get(2));
    assertThat(ask(ForcingChainFinder.DYNAMIC, boards.get(1), Limits.NONE)).isNotSameAs(found);
  }

  @Test
  void keptResultsCountAsTheWorkThatTheySpare() {
    Board board = hardBoards(RATED_9_2).get(0);
    SearchBudget searching = new SearchBudget(Limits.NONE);
    SearchBudget recalling = new SearchBudget(Limits.NONE);
    cache.resultsFor(board).of(ForcingChainFinder.DYNAMIC, board, searching);
    cache.resultsFor(board).of(ForcingChainFinder.DYNAMIC, board, recalling);
    assertThat(recalling.spent()).isPositive().isEqualTo(searching.spent());
  }

  @Test
  void keepsNeitherASearchCutShortNorNestedChains() {
    Board board = hardBoards(RATED_9_2).get(0);
    List<Deduction> some = ask(ForcingChainFinder.DYNAMIC, board, Limits.NONE.withWork(1));
    assertThat(ask(ForcingChainFinder.DYNAMIC, board, Limits.NONE)).hasSizeGreaterThan(some.size());
    Finder nested = ForcingChainFinder.NESTED.get(0);
    assertThat(ask(nested, board, Limits.NONE))
        .isNotEmpty()
        .isNotSameAs(ask(nested, board, Limits.NONE));
  }

  private List<Deduction> ask(Finder helper, Board board, Limits limits) {
    return cache.resultsFor(board).of(helper, board, new SearchBudget(limits));
  }

  /** Returns the boards on which the scale needs a dynamic forcing chain, in its order. */
  private static List<Board> hardBoards(Puzzle puzzle) {
    List<Board> boards = new ArrayList<>();
    Board board = Board.of(Position.of(puzzle), true);
    ScaleSolver.solve(
        board,
        Integer.MAX_VALUE,
        new SearchBudget(Limits.NONE),
        step -> {
          if (step.rating() > ForcingChainFinder.DYNAMIC.rating()) {
            boards.add(board.copy());
          }
        });
    return boards;
  }
}
