package dev.nonet.logic.forcing;

import dev.nonet.engine.Budget;
import dev.nonet.engine.Ints;
import dev.nonet.logic.board.Bits;
import dev.nonet.logic.board.Board;
import dev.nonet.logic.board.Geometry;
import dev.nonet.logic.board.Literal;
import dev.nonet.logic.evidence.Deduction;
import dev.nonet.logic.evidence.Finder;
import dev.nonet.logic.evidence.Finds;

/**
 * Follows a premise until it stalls or contradicts itself. A true candidate turns off its rivals; a
 * false one turns on the last rival left in its cell or in a house. Pending "on" claims go first,
 * and otherwise the order is first in, first out, which decides the chains that the scale counts.
 */
final class Propagator {
  private final Board original;
  private final Board board;
  private final Geometry geometry;
  private final Reach reach;
  private final Budget budget;
  private final Trail trail = new Trail();

  /** For each {@link Literal}, one more than its entry in the trail, or 0 if it is not there. */
  private final int[] known;

  private final Ints pendingOn = new Ints();
  private final Ints pendingOff = new Ints();

  Propagator(Board original, Reach reach, Budget budget) {
    this.original = original;
    this.board = original.copy();
    this.geometry = original.geometry();
    this.reach = reach;
    this.budget = budget;
    known = new int[Literal.limit(geometry)];
  }

  Trail follow(int premise) {
    board.restoreCandidates(original);
    pendingOn.clear();
    pendingOff.clear();
    record(premise, Trail.SUPPOSED);
    int nextOn = 0;
    int nextOff = 0;
    while (!trail.isContradictory()) {
      if (nextOn < pendingOn.size()) {
        turnOffRivals(pendingOn.get(nextOn++));
      } else if (nextOff < pendingOff.size()) {
        turnOnLastRivals(pendingOff.get(nextOff++));
      } else if (!consultHelpers()) {
        break;
      }
    }
    for (int entry = 0; entry < trail.size(); entry++) {
      known[trail.literal(entry)] = 0;
    }
    return trail.take();
  }

  private boolean isNew(int literal) {
    return known[literal] == 0 && !trail.isContradictory();
  }

  private void record(int literal, int reason) {
    (Literal.isOn(literal) ? pendingOn : pendingOff).add(trail.size());
    trail.add(literal, reason);
    known[literal] = trail.size();
    if (known[Literal.not(literal)] != 0) {
      trail.endInClashWith(known[Literal.not(literal)] - 1);
    }
  }

  private void turnOffRivals(int entry) {
    int cell = Literal.cell(trail.literal(entry));
    int digit = Literal.digit(trail.literal(entry));
    if (reach.changesDigit()) {
      for (long rest = board.candidates(cell) & ~Bits.of(digit); rest != 0; rest &= rest - 1) {
        turnOff(Literal.off(cell, Bits.first(rest)), entry, Trail.IN_CELL);
      }
    }
    int[] houses = geometry.housesOf(cell);
    int[] slots = geometry.slotsOf(cell);
    for (int i = 0; i < houses.length; i++) {
      long rivals = board.places(houses[i], digit) & ~Bits.of(slots[i]);
      for (long rest = rivals; rest != 0; rest &= rest - 1) {
        turnOff(Literal.off(geometry.cell(houses[i], Bits.first(rest)), digit), entry, houses[i]);
      }
    }
  }

  private void turnOff(int literal, int cause, int reason) {
    if (isNew(literal)) {
      trail.addCause(cause);
      record(literal, reason);
    }
  }

  private void turnOnLastRivals(int entry) {
    int literal = trail.literal(entry);
    int cell = Literal.cell(literal);
    int digit = Literal.digit(literal);
    long digitsLeft = board.candidates(cell) & ~Bits.of(digit);
    if (reach.changesDigit() && Bits.count(digitsLeft) == 1) {
      turnOnInCell(cell, Bits.first(digitsLeft));
    }
    int[] houses = geometry.housesOf(cell);
    int[] slots = geometry.slotsOf(cell);
    for (int i = 0; i < houses.length; i++) {
      long placesLeft = board.places(houses[i], digit) & ~Bits.of(slots[i]);
      if (Bits.count(placesLeft) == 1) {
        turnOnInHouse(houses[i], Bits.first(placesLeft), digit);
      }
    }
    if (reach.dynamic()) {
      board.apply(literal);
    }
  }

  private void turnOnInCell(int cell, int digit) {
    if (isNew(Literal.on(cell, digit))) {
      for (long rest = original.candidates(cell) & ~Bits.of(digit); rest != 0; rest &= rest - 1) {
        trail.addCause(known[Literal.off(cell, Bits.first(rest))] - 1);
      }
      record(Literal.on(cell, digit), Trail.IN_CELL);
    }
  }

  private void turnOnInHouse(int house, int slot, int digit) {
    int literal = Literal.on(geometry.cell(house, slot), digit);
    if (isNew(literal)) {
      for (long rest = original.places(house, digit) & ~Bits.of(slot);
          rest != 0;
          rest &= rest - 1) {
        trail.addCause(known[Literal.off(geometry.cell(house, Bits.first(rest)), digit)] - 1);
      }
      record(literal, house);
    }
  }

  /** Takes every elimination of the first helper that has any, and returns whether one had. */
  private boolean consultHelpers() {
    int before = trail.size();
    for (Finder helper : reach.helpers()) {
      if (trail.size() > before || !budget.spend(1)) {
        break;
      }
      Finds finds = Finds.each(budget);
      helper.find(board, finds);
      for (Deduction deduction : finds.all()) {
        adopt(deduction);
      }
    }
    return trail.size() > before;
  }

  private void adopt(Deduction deduction) {
    Ints causes = Reliance.of(deduction, original, board);
    if (causes.size() == 0) {
      return;
    }
    for (int conclusion : deduction.conclusions()) {
      int cell = Literal.cell(conclusion);
      long digit = Bits.of(Literal.digit(conclusion));
      long lost = Literal.isOn(conclusion) ? board.candidates(cell) & ~digit : digit;
      for (int loser : Bits.each(lost)) {
        if (isNew(Literal.off(cell, loser))) {
          for (int i = 0; i < causes.size(); i++) {
            trail.addCause(known[causes.get(i)] - 1);
          }
          record(Literal.off(cell, loser), Trail.NESTED);
          trail.attach(deduction);
        }
      }
    }
  }
}
