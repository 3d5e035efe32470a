package dev.nonet.puzzle.rules;

import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.Rule;
import java.util.List;

/** Cells a chess piece's move apart differ. */
final class ChessMove extends PairKind {
  static final ChessMove KNIGHT = new ChessMove("knight", Moves.KNIGHT);
  static final ChessMove KING = new ChessMove("king", Moves.KING);

  private final String piece;
  private final Moves moves;

  private ChessMove(String piece, Moves moves) {
    super("anti-" + piece, "anti-" + piece + " rule");
    this.piece = piece;
    this.moves = moves;
  }

  @Override
  void validate(Form form) {
    form.noNumber().noCells();
  }

  @Override
  public String demand(Rule rule) {
    return "values a " + piece + "'s move apart differ";
  }

  @Override
  List<int[]> pairs(Rule rule, Puzzle puzzle) {
    return moves.pairs(rule.size());
  }

  @Override
  boolean breaks(Rule rule, int first, int second) {
    return first == second;
  }

  @Override
  void compile(Rule rule, Compilation out) {
    moves.pairs(rule.size()).forEach(out::distinct);
  }
}
