package dev.nonet.format.sudokumaker;

import dev.nonet.format.PuzzleFormatException;
import java.util.List;
import java.util.Locale;

/** The types of SudokuMaker's constraints, each with its number and its keys. */
enum ElementType {
  GIVENS(0, ""),
  REGIONS(1, "regions"),
  FALLING_DIAGONAL(10, ""),
  RISING_DIAGONAL(11, ""),
  ANTI_KING(12, ""),
  ANTI_KNIGHT(13, ""),
  DISJOINT_GROUPS(14, ""),
  ANTI_CONSECUTIVE(15, ""),
  GLOBAL_ENTROPY(16, "groups"),
  EVEN(100, "cells"),
  ODD(101, "cells"),
  MAXIMUM(102, "cells"),
  MINIMUM(103, "cells"),
  WHITE_DOT(200, "clues negative overrideNegativeRatios"),
  BLACK_DOT(201, "clues negative overrideNegativeDifferences"),
  XV(202, "clues negative"),
  THERMO(300, "thermometers slow"),
  CAGE(301, "cages"),
  CLONE(302, "groups"),
  QUAD(303, "clues"),
  LOOK_AND_SAY(304, "cages"),
  ALL_DIFFERENT(305, "cells"),
  COUNTING_CIRCLES(306, "cells"),
  RENBAN(400, "lines"),
  WHISPER(401, "lines minDifference"),
  PALINDROME(402, "lines"),
  BETWEEN(403, "lines"),
  REGION_SUM(404, "lines singleRegionTotals"),
  SEQUENCE(405, "lines"),
  ENTROPIC(406, "lines groups"),
  LOCKOUT(407, "lines"),
  ARROW(408, "bulbsWithArrows"),
  DOUBLE_ARROW(409, "lines"),
  LITTLE_KILLER(500, "clues"),
  SANDWICH(501, "clues"),
  X_SUM(502, "clues"),
  SKYSCRAPER(503, "clues"),
  NUMBERED_ROOM(504, "clues"),
  ROW_INDEXER(600, "cells"),
  COLUMN_INDEXER(601, "cells"),
  ROWS_AND_COLUMNS(2003, "");

  private final int number;
  private final String keys;

  ElementType(int number, String keys) {
    this.number = number;
    this.keys = keys;
  }

  static ElementType of(int number) {
    for (ElementType type : values()) {
      if (type.number == number) {
        return type;
      }
    }
    throw new PuzzleFormatException("the constraint of type " + number + " is not supported");
  }

  /** Returns the id of the rule that it usually stands for. */
  String id() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  boolean takes(String key) {
    return List.of((keys + " type name style").split(" ")).contains(key);
  }
}
