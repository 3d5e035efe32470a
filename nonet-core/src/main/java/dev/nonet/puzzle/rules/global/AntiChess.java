package dev.nonet.puzzle.rules.global;

import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.rules.type.ConstraintBuilder;
import dev.nonet.puzzle.rules.type.PairRuleType;
import dev.nonet.puzzle.rules.type.RuleContext;
import dev.nonet.puzzle.rules.type.Signature;
import java.util.List;

/** Cells a chess piece's move apart differ. */
public final class AntiChess extends PairRuleType {
  public static final AntiChess KNIGHT = new AntiChess("knight", Moves.KNIGHT);
  public static final AntiChess KING = new AntiChess("king", Moves.KING);

  private final Moves moves;

  private AntiChess(String piece, Moves moves) {
    super(
        "anti-" + piece,
        "anti-" + piece + " rule",
        Signature.GLOBAL,
        "values a " + piece + "'s move apart differ");

    this.moves = moves;
  }

  @Override
  protected List<int[]> pairs(Rule rule, RuleContext context) {
    return moves.pairs(rule.shape());
  }

  @Override
  protected boolean breaks(Rule rule, int first, int second) {
    return first == second;
  }

  @Override
  public void compile(Rule rule, ConstraintBuilder out) {
    moves.pairs(rule.shape()).forEach(out::distinct);
  }
}
