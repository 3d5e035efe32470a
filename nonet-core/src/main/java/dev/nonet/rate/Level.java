package dev.nonet.rate;

import java.util.List;
import java.util.Optional;

/** A band of ratings with a name. */
public final class Level {
  /** Below 1.5: last cells, and hidden singles in boxes. */
  public static final Level EASY = new Level("easy", 0, 14);

  /** From 1.5 to 2.4: any singles, without pencil marks. */
  public static final Level MEDIUM = new Level("medium", 15, 24);

  /** From 2.5 to 4.9: intersections, subsets, fish, wings and rectangles. */
  public static final Level HARD = new Level("hard", 25, 49);

  /** From 5.0 to 7.9: mostly chains. */
  public static final Level EXPERT = new Level("expert", 50, 79);

  /** From 8.0: forcing chains with branches. */
  public static final Level EXTREME = new Level("extreme", 80, Integer.MAX_VALUE);

  private static final List<Level> ALL = List.of(EASY, MEDIUM, HARD, EXPERT, EXTREME);

  private final String id;
  private final int lowest;
  private final int highest;

  private Level(String id, int lowest, int highest) {
    this.id = id;
    this.lowest = lowest;
    this.highest = highest;
  }

  /** Returns every level, easiest first. */
  public static List<Level> all() {
    return ALL;
  }

  /** Returns the level with this id, if there is one. */
  public static Optional<Level> byId(String id) {
    for (Level level : ALL) {
      if (level.id.equals(id)) {
        return Optional.of(level);
      }
    }
    return Optional.empty();
  }

  /** Returns the level of a rating in tenths. */
  public static Level of(int tenths) {
    if (tenths < 0) {
      throw new IllegalArgumentException("a rating cannot be negative: " + tenths);
    }
    int index = 0;
    while (tenths > ALL.get(index).highest) {
      index++;
    }
    return ALL.get(index);
  }

  /** Returns a word for it that never changes. */
  public String id() {
    return id;
  }

  /** Returns its lowest rating, in tenths. */
  public int lowest() {
    return lowest;
  }

  /** Returns its highest rating, in tenths; the last level's is the largest {@code int}. */
  public int highest() {
    return highest;
  }

  @Override
  public String toString() {
    return id;
  }
}
