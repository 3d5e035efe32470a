package dev.nonet.puzzle.rules;

import dev.nonet.puzzle.PairPredicate;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.Shape;
import dev.nonet.puzzle.StateMachine;
import dev.nonet.puzzle.dimensions.ValueRange;
import dev.nonet.puzzle.rules.borders.BlackDot;
import dev.nonet.puzzle.rules.borders.GreaterThan;
import dev.nonet.puzzle.rules.borders.WhiteDot;
import dev.nonet.puzzle.rules.borders.XvSum;
import dev.nonet.puzzle.rules.cages.Cage;
import dev.nonet.puzzle.rules.cages.Clone;
import dev.nonet.puzzle.rules.cages.EqualSums;
import dev.nonet.puzzle.rules.cages.EqualityCage;
import dev.nonet.puzzle.rules.cages.PlainSum;
import dev.nonet.puzzle.rules.cages.RellikCage;
import dev.nonet.puzzle.rules.cages.SameValues;
import dev.nonet.puzzle.rules.cells.ConnectedArea;
import dev.nonet.puzzle.rules.cells.Extremum;
import dev.nonet.puzzle.rules.cells.Indexer;
import dev.nonet.puzzle.rules.cells.OneOf;
import dev.nonet.puzzle.rules.cells.Parity;
import dev.nonet.puzzle.rules.counting.Contains;
import dev.nonet.puzzle.rules.counting.Count;
import dev.nonet.puzzle.rules.counting.CountDistinct;
import dev.nonet.puzzle.rules.counting.CountingCircles;
import dev.nonet.puzzle.rules.counting.LookAndSay;
import dev.nonet.puzzle.rules.custom.AutomatonRule;
import dev.nonet.puzzle.rules.custom.Combination;
import dev.nonet.puzzle.rules.custom.Definition;
import dev.nonet.puzzle.rules.custom.Formula;
import dev.nonet.puzzle.rules.custom.PairRule;
import dev.nonet.puzzle.rules.custom.Repeat;
import dev.nonet.puzzle.rules.custom.StateTable;
import dev.nonet.puzzle.rules.global.AntiChess;
import dev.nonet.puzzle.rules.global.AntiTaxicab;
import dev.nonet.puzzle.rules.global.DutchFlatmates;
import dev.nonet.puzzle.rules.global.EverySquare;
import dev.nonet.puzzle.rules.global.NegativeRule;
import dev.nonet.puzzle.rules.global.SameHouseValues;
import dev.nonet.puzzle.rules.lines.Arrow;
import dev.nonet.puzzle.rules.lines.BetweenLine;
import dev.nonet.puzzle.rules.lines.DoubleArrow;
import dev.nonet.puzzle.rules.lines.EntropicLine;
import dev.nonet.puzzle.rules.lines.Lockout;
import dev.nonet.puzzle.rules.lines.ModularLine;
import dev.nonet.puzzle.rules.lines.Nabner;
import dev.nonet.puzzle.rules.lines.Palindrome;
import dev.nonet.puzzle.rules.lines.PillArrow;
import dev.nonet.puzzle.rules.lines.RegionSumLine;
import dev.nonet.puzzle.rules.lines.Renban;
import dev.nonet.puzzle.rules.lines.SumLine;
import dev.nonet.puzzle.rules.lines.Thermometer;
import dev.nonet.puzzle.rules.lines.ValueIndexer;
import dev.nonet.puzzle.rules.lines.Whisper;
import dev.nonet.puzzle.rules.lines.Zipper;
import dev.nonet.puzzle.rules.outside.HiddenSkyscraper;
import dev.nonet.puzzle.rules.outside.NumberedRoom;
import dev.nonet.puzzle.rules.outside.Sandwich;
import dev.nonet.puzzle.rules.outside.Skyscraper;
import dev.nonet.puzzle.rules.outside.XSum;
import dev.nonet.puzzle.rules.type.RuleContext;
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
          Contains.QUADRUPLE,
          new Clone(),
          new SameValues(),
          Indexer.COLUMN,
          Indexer.ROW,
          Indexer.BOX,
          Sandwich.CLUE,
          new XSum(),
          new Skyscraper(),
          AntiChess.KNIGHT,
          AntiChess.KING,
          NegativeRule.CONSECUTIVE,
          NegativeRule.WHITE,
          NegativeRule.BLACK,
          NegativeRule.XV,
          new SumLine(),
          new Lockout(),
          Sandwich.LUNCHBOX,
          new ValueIndexer(),
          new RellikCage(),
          new EqualityCage(),
          Contains.AT_LEAST,
          Contains.EXACTLY,
          new LookAndSay(),
          new Count(),
          new CountDistinct(),
          new CountingCircles(),
          new OneOf(),
          new ConnectedArea(),
          new NumberedRoom(),
          new HiddenSkyscraper(),
          EverySquare.ENTROPY,
          EverySquare.MODULAR,
          new AntiTaxicab(),
          new DutchFlatmates(),
          new SameHouseValues(),
          new Formula(),
          PairRule.SUCCESSIVE,
          PairRule.ALL,
          AutomatonRule.REGEX,
          AutomatonRule.TABLE,
          Combination.OR,
          Combination.AND,
          new Repeat());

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

  /** Returns a new context, in which a puzzle's rules are checked and compiled. */
  public static RuleContext context(Puzzle puzzle) {
    return new RuleContext(puzzle, RuleTypes::of);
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

  /** Returns the definition of a {@code pair} that a program gives. */
  public static String tabulate(Shape shape, String name, PairPredicate test) {
    return new Definition(name, PairRule.table(ValueRange.of(shape), test)).toString();
  }

  /** Returns the definition of an {@code automaton} that a program gives. */
  public static String tabulate(Shape shape, String name, StateMachine<?> machine) {
    return new Definition(name, StateTable.of(ValueRange.of(shape), machine).toString()).toString();
  }
}
