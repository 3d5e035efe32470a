package dev.nonet.puzzle.rules;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The list of all kinds of rule. */
public final class Kinds {
  private static final Map<String, Kind> BY_ID =
      index(
          Cage.KILLER,
          Cage.PLAIN,
          new Total(),
          new LittleKiller(),
          new EqualSums(),
          new Arrow(),
          new PillArrow(),
          new DoubleArrow(),
          new RegionSumLine(),
          new Zipper(),
          Thermometer.STRICT,
          Thermometer.SLOW,
          new Between(),
          new Palindrome(),
          new Whisper(),
          new Renban(),
          new Nabner(),
          new Entropic(),
          new Modular(),
          new WhiteDot(),
          new BlackDot(),
          Numeral.X,
          Numeral.V,
          new Greater(),
          Parity.ODD,
          Parity.EVEN,
          Extreme.MINIMUM,
          Extreme.MAXIMUM,
          new Quadruple(),
          new Clone(),
          new SameValues(),
          Indexer.COLUMN,
          Indexer.ROW,
          Indexer.BOX,
          new Sandwich(),
          new XSum(),
          new Skyscraper(),
          ChessMove.KNIGHT,
          ChessMove.KING,
          Negative.CONSECUTIVE,
          Negative.WHITE,
          Negative.BLACK,
          Negative.XV);

  private Kinds() {}

  private static Map<String, Kind> index(Kind... kinds) {
    Map<String, Kind> byId = new LinkedHashMap<>();
    for (Kind kind : kinds) {
      byId.put(kind.id(), kind);
    }
    return byId;
  }

  /** Returns the id of each kind. */
  public static List<String> ids() {
    return List.copyOf(BY_ID.keySet());
  }

  /** Returns the kind with this id, or throws an {@link IllegalArgumentException}. */
  public static Kind byId(String id) {
    Kind kind = BY_ID.get(id);
    if (kind == null) {
      throw new IllegalArgumentException("there is no rule called " + Spelling.quote(id));
    }
    return kind;
  }
}
