package dev.nonet.logic;

import dev.nonet.logic.board.Board;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Puzzle;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * A cell's value, given away without a reason to a player for whom no step was found. Immutable.
 */
public final class Reveal {
  private final Candidate candidate;
  private final String text;

  private Reveal(Candidate candidate, Puzzle puzzle, boolean unique) {
    this.candidate = candidate;
    text =
        puzzle.layout().cellName(candidate.cell())
            + " is "
            + puzzle.alphabet().symbol(candidate.value())
            + (unique ? " in the solution." : " in one of the solutions.");
  }

  /** Reveals, of some cells, the open one whose value clears the most candidates off the board. */
  static Optional<Reveal> among(IntStream cells, Board board, Grid solution, boolean unique) {
    return cells
        .filter(board::isOpen)
        .mapToObj(cell -> new Candidate(cell, solution.value(cell)))
        .max(Comparator.comparingInt(candidate -> cleared(candidate, board)))
        .map(best -> new Reveal(best, board.model().puzzle(), unique));
  }

  private static int cleared(Candidate placed, Board board) {
    int digit = board.model().ranks().digit(placed.value());
    return board.count(placed.cell())
        + board.cellsWith(board.peers().of(placed.cell()), digit).size();
  }

  /** Returns the cell and its value. */
  public Candidate candidate() {
    return candidate;
  }

  /** Returns the same in English. */
  public String text() {
    return text;
  }

  @Override
  public String toString() {
    return text;
  }
}
