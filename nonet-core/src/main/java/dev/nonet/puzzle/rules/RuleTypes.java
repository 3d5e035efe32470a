package dev.nonet.puzzle.rules;

import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.rules.borders.BlackDot;
import dev.nonet.puzzle.rules.borders.GreaterThan;
import dev.nonet.puzzle.rules.borders.Quadruple;
import dev.nonet.puzzle.rules.borders.WhiteDot;
import dev.nonet.puzzle.rules.borders.XvSum;
import dev.nonet.puzzle.rules.cages.Cage;
import dev.nonet.puzzle.rules.cages.Clone;
import dev.nonet.puzzle.rules.cages.EqualSums;
import dev.nonet.puzzle.rules.cages.PlainSum;
import dev.nonet.puzzle.rules.cages.SameValues;
import dev.nonet.puzzle.rules.cells.Extremum;
import dev.nonet.puzzle.rules.cells.Indexer;
import dev.nonet.puzzle.rules.cells.Parity;
import dev.nonet.puzzle.rules.global.AntiChess;
import dev.nonet.puzzle.rules.global.NegativeRule;
import dev.nonet.puzzle.rules.lines.Arrow;
import dev.nonet.puzzle.rules.lines.BetweenLine;
import dev.nonet.puzzle.rules.lines.DoubleArrow;
import dev.nonet.puzzle.rules.lines.EntropicLine;
import dev.nonet.puzzle.rules.lines.ModularLine;
import dev.nonet.puzzle.rules.lines.Nabner;
import dev.nonet.puzzle.rules.lines.Palindrome;
import dev.nonet.puzzle.rules.lines.PillArrow;
import dev.nonet.puzzle.rules.lines.RegionSumLine;
import dev.nonet.puzzle.rules.lines.Renban;
import dev.nonet.puzzle.rules.lines.Thermometer;
import dev.nonet.puzzle.rules.lines.Whisper;
import dev.nonet.puzzle.rules.lines.Zipper;
import dev.nonet.puzzle.rules.outside.Sandwich;
import dev.nonet.puzzle.rules.outside.Skyscraper;
import dev.nonet.puzzle.rules.outside.XSum;
import dev.nonet.puzzle.rules.type.RuleType;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The table of all types of rule. */
public final class RuleTypes {
  private static final Map<String, RuleType> BY_ID =
      index(
          Cage.KILLER,
          Cage.PLAIN,
          PlainSum.CAGE,
          PlainSum.LITTLE_KILLER,
          new EqualSums(),
          new Arrow(),
          new PillArrow(),
          new DoubleArrow(),
          new RegionSumLine(),
          new Zipper(),
          Thermometer.STRICT,
          Thermometer.SLOW,
          new BetweenLine(),
          new Palindrome(),
          new Whisper(),
          new Renban(),
          new Nabner(),
          new EntropicLine(),
          new ModularLine(),
          new WhiteDot(),
          new BlackDot(),
          XvSum.X,
          XvSum.V,
          new GreaterThan(),
          Parity.ODD,
          Parity.EVEN,
          Extremum.MINIMUM,
          Extremum.MAXIMUM,
          new Quadruple(),
          new Clone(),
          new SameValues(),
          Indexer.COLUMN,
          Indexer.ROW,
          Indexer.BOX,
          new Sandwich(),
          new XSum(),
          new Skyscraper(),
          AntiChess.KNIGHT,
          AntiChess.KING,
          NegativeRule.CONSECUTIVE,
          NegativeRule.WHITE,
          NegativeRule.BLACK,
          NegativeRule.XV);

  private RuleTypes() {}

  private static Map<String, RuleType> index(RuleType... types) {
    Map<String, RuleType> byId = new LinkedHashMap<>();
    for (RuleType type : types) {
      byId.put(type.id(), type);
    }
    return byId;
  }

  /** Returns all types, in the order in which a manual or a palette lists them. */
  public static List<RuleType> all() {
    return List.copyOf(BY_ID.values());
  }

  /** Returns the type of a rule. */
  public static RuleType of(Rule rule) {
    return byId(rule.id());
  }

  /** Returns the id of each type. */
  public static List<String> ids() {
    return List.copyOf(BY_ID.keySet());
  }

  /** Returns the type with this id, or throws an {@link IllegalArgumentException}. */
  public static RuleType byId(String id) {
    RuleType type = BY_ID.get(id);
    if (type == null) {
      throw new IllegalArgumentException("there is no rule called " + RuleSyntax.quote(id));
    }
    return type;
  }
}
