package dev.nonet.rate.time;

import dev.nonet.engine.SeededRandom;
import dev.nonet.logic.board.Board;
import dev.nonet.logic.board.Literal;
import dev.nonet.model.Bits;
import dev.nonet.model.Geometry;
import dev.nonet.rate.scale.PathStep;
import java.util.Iterator;
import java.util.List;

/**
 * Solves a puzzle once, in an order that a person might take. It plays a random hidden single; if
 * there is none, a naked single; and if there is none either, the next step of the rater's path.
 */
final class SimulatedPlayer {
  /** How much likelier a single is played if it is in a box, and again if it is near the last. */
  private static final int PREFERENCE = 5;

  /** What other techniques are worth in singles, so that a search without any has an end. */
  private static final double OTHER_WAYS = 0.5;

  /** About a minute. People then turn to other techniques, however large the grid is. */
  private static final double LONGEST_SEARCH = 60;

  private static final int NONE = -1;

  private final Board board;
  private final Geometry geometry;
  private final Iterator<PathStep> path;
  private final SeededRandom random;

  /** The placements still to be made, as literals, in the first {@code openCount} entries. */
  private final int[] open;

  /** For each of those, the sum of the chances to be played of it and of all before it. */
  private final int[] chancesUpTo;

  private int openCount;
  private int lastPlacement = NONE;
  private boolean hasPencilMarks;
  private double search;
  private int stepTenths;

  /** Takes the placements that solve the board, and a path that makes them. */
  SimulatedPlayer(Board start, int[] placements, List<PathStep> path, SeededRandom random) {
    this.board = start.copy();
    this.geometry = start.geometry();
    this.path = path.iterator();
    this.random = random;
    this.open = placements.clone();
    this.chancesUpTo = new int[placements.length];
    this.openCount = placements.length;
  }

  /** Fills one more cell. */
  void move() {
    int nakedSingles = hasPencilMarks ? weighNakedSingles() : 0;
    int singles = nakedSingles + weighHiddenSingles();
    search += Math.min(LONGEST_SEARCH, openCount / (singles + OTHER_WAYS));
    int chosen = chooseSingle();
    while (chosen == NONE) {
      PathStep step = path.next();
      if (step.isPlacement()) {
        chosen = indexOf(step.literals()[0]);
        stepTenths += chosen == NONE ? 0 : step.rating();
      } else if (eliminate(step.literals())) {
        hasPencilMarks = true;
        stepTenths += step.rating();
        weighHiddenSingles();
        chosen = chooseSingle();
      }
    }
    lastPlacement = open[chosen];
    open[chosen] = open[--openCount];
    board.apply(lastPlacement);
  }

  /** Returns the open cells for each single on offer, summed over the moves so far. */
  double search() {
    return search;
  }

  /** Returns the sum of the ratings of the steps that were needed besides singles, in tenths. */
  int stepTenths() {
    return stepTenths;
  }

  /** Returns their number. One that shows in two houses is easier to find, and counts twice. */
  private int weighHiddenSingles() {
    int count = 0;
    int chances = 0;
    for (int i = 0; i < openCount; i++) {
      for (int house : geometry.housesOf(Literal.cell(open[i]))) {
        if (Bits.count(board.places(house, Literal.digit(open[i]))) == 1) {
          count++;
          chances += (geometry.isBox(house) ? PREFERENCE : 1) * (isNear(open[i]) ? PREFERENCE : 1);
        }
      }
      chancesUpTo[i] = chances;
    }
    return count;
  }

  /** People stay with the digit that they have just placed, or with its houses. */
  private boolean isNear(int placement) {
    return lastPlacement != NONE
        && (Literal.digit(placement) == Literal.digit(lastPlacement)
            || geometry.peers().sees(Literal.cell(placement), Literal.cell(lastPlacement)));
  }

  private int chooseSingle() {
    if (chancesUpTo[openCount - 1] == 0) {
      weighNakedSingles();
    }
    if (chancesUpTo[openCount - 1] == 0) {
      return NONE;
    }
    int drawn = random.below(chancesUpTo[openCount - 1]);
    int chosen = 0;
    while (chancesUpTo[chosen] <= drawn) {
      chosen++;
    }
    return chosen;
  }

  /** Returns their number. Without pencil marks, people hardly see them. */
  private int weighNakedSingles() {
    int chances = 0;
    for (int i = 0; i < openCount; i++) {
      chances += board.count(Literal.cell(open[i])) == 1 ? 1 : 0;
      chancesUpTo[i] = chances;
    }
    return chances;
  }

  private int indexOf(int placement) {
    for (int i = 0; i < openCount; i++) {
      if (open[i] == placement) {
        return i;
      }
    }
    return NONE;
  }

  /** Returns whether any of these candidates was still there. */
  private boolean eliminate(int[] literals) {
    boolean isNew = false;
    for (int literal : literals) {
      isNew |= board.has(Literal.cell(literal), Literal.digit(literal));
      board.apply(literal);
    }
    return isNew;
  }
}
