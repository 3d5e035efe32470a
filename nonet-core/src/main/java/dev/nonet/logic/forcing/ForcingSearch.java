package dev.nonet.logic.forcing;

import dev.nonet.logic.board.Bits;
import dev.nonet.logic.board.Board;
import dev.nonet.logic.board.Geometry;
import dev.nonet.logic.board.Literal;
import dev.nonet.logic.evidence.Chain;
import dev.nonet.logic.evidence.Deduction;
import dev.nonet.logic.evidence.Finds;
import dev.nonet.logic.evidence.Inference.InCell;
import dev.nonet.logic.evidence.Inference.InHouse;
import dev.nonet.logic.evidence.Inference.Reason;
import dev.nonet.logic.evidence.Inference.Supposed;
import dev.nonet.logic.evidence.Rank;
import dev.nonet.logic.evidence.Tactic;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Looks for what is forced on one board. A premise that contradicts itself is false; and what
 * follows from every case of a candidate, a cell or a house is true.
 */
final class ForcingSearch {
  /** Trails are shared between a candidate's cell and houses, until they hold so many entries. */
  private static final int MOST_ENTRIES_KEPT = 1 << 20;

  /** The shapes of the argument, in the order in which the scale prefers them. */
  private enum Form {
    ON_OR_OFF,
    CELL,
    HOUSE,
    CONTRADICTION
  }

  private final Board board;
  private final Geometry geometry;
  private final Tactic tactic;
  private final int rating;
  private final Reach reach;
  private final Finds finds;
  private final Propagator propagator;
  private final Map<Integer, Trail> trails = new HashMap<>();
  private int entriesKept;

  // By literal: how many of the cases in hand reach it, and the sum of its depths in them.
  private final int[] votes;
  private final int[] depths;

  ForcingSearch(Board board, Tactic tactic, int rating, Reach reach, Finds finds) {
    this.board = board;
    this.geometry = board.geometry();
    this.tactic = tactic;
    this.rating = rating;
    this.reach = reach;
    this.finds = finds;
    propagator = new Propagator(board, reach, finds.budget());
    votes = new int[Literal.limit(geometry)];
    depths = new int[votes.length];
  }

  /** Tries the arguments that start in a cell, and returns whether the search may go on. */
  boolean from(int cell) {
    int[] digits = Bits.each(board.candidates(cell));
    Trail[] cases = new Trail[digits.length];
    for (int i = 0; i < digits.length; i++) {
      if (!finds.mayContinue()) {
        return false;
      }
      cases[i] = supposing(cell, digits[i]);
      if (reach.dynamic()) {
        Trail denied = propagator.follow(Literal.off(cell, digits[i]));
        refute(cases[i]);
        refute(denied);
        if (reach.changesDigit() && digits.length > 2) {
          compare(new Trail[] {cases[i], denied}, Form.ON_OR_OFF, new Supposed());
        }
      }
      if (reach.changesDigit()) {
        compareInHouses(cell, digits[i]);
      }
    }
    if (reach.changesDigit()) {
      compare(cases, Form.CELL, new InCell());
    }
    return true;
  }

  private Trail supposing(int cell, int digit) {
    int premise = Literal.on(cell, digit);
    Trail trail = trails.get(premise);
    if (trail == null) {
      trail = propagator.follow(premise);
      if (entriesKept < MOST_ENTRIES_KEPT) {
        entriesKept += trail.size();
        trails.put(premise, trail);
      }
    }
    return trail;
  }

  private void compareInHouses(int cell, int digit) {
    for (int house : geometry.housesOf(cell)) {
      long places = board.places(house, digit);
      if (Bits.count(places) > 1 && geometry.cell(house, Bits.first(places)) == cell) {
        int[] slots = Bits.each(places);
        Trail[] cases = new Trail[slots.length];
        for (int i = 0; i < slots.length; i++) {
          cases[i] = supposing(geometry.cell(house, slots[i]), digit);
        }
        compare(cases, Form.HOUSE, new InHouse(house));
      }
    }
  }

  private void refute(Trail trail) {
    if (trail.isContradictory()) {
      int last = trail.size() - 1;
      int[] ends =
          Literal.isOn(trail.literal(last))
              ? new int[] {last, trail.clashesWith()}
              : new int[] {trail.clashesWith(), last};
      int conclusion = Literal.not(trail.literal(0));
      offer(conclusion, new Trail[] {trail, trail}, ends, Form.CONTRADICTION, new Supposed());
    }
  }

  /** Offers what all the cases agree on, placements first. */
  private void compare(Trail[] cases, Form form, Reason ofCases) {
    Trail first = cases[0];
    int agreed = 0;
    for (int round = 0; round < cases.length && (round == 0 || agreed > 0); round++) {
      agreed = vote(cases[round], round);
    }
    for (int on = 1; on >= 0 && agreed > 0; on--) {
      for (int entry = 0; entry < first.consistentSize(); entry++) {
        int literal = first.literal(entry);
        if (votes[literal] == cases.length && Literal.isOn(literal) == (on == 1)) {
          offerAgreed(literal, cases, form, ofCases);
        }
      }
    }
    for (int entry = 0; entry < first.size(); entry++) {
      votes[first.literal(entry)] = 0;
      depths[first.literal(entry)] = 0;
    }
  }

  /** Returns how many literals this case shares with all those before it. */
  private int vote(Trail trail, int round) {
    int agreed = 0;
    for (int entry = trail.consistentSize() - 1; entry >= 0; entry--) {
      int literal = trail.literal(entry);
      if (votes[literal] == round) {
        votes[literal]++;
        depths[literal] += trail.depth(entry);
        agreed++;
      }
    }
    return agreed;
  }

  private void offerAgreed(int literal, Trail[] cases, Form form, Reason ofCases) {
    boolean isNews = !Literal.isOn(literal) || board.count(Literal.cell(literal)) > 1;
    if (isNews && rank(depths[literal], form) < finds.rankToBeat(literal)) {
      int[] ends = new int[cases.length];
      for (int i = 0; i < cases.length; i++) {
        ends[i] = cases[i].entryOf(literal);
      }
      offer(literal, cases, ends, form, ofCases);
    }
  }

  private void offer(int conclusion, Trail[] cases, int[] ends, Form form, Reason ofCases) {
    long rank = rank(Complexity.of(cases, ends), form);
    Tactic name = form == Form.HOUSE && !reach.dynamic() ? Tactic.HOUSE_FORCING_CHAIN : tactic;
    if (rank < finds.rankToBeat(conclusion) && finds.wants(name)) {
      List<Chain> chains = new ArrayList<>();
      for (int i = 0; i < cases.length; i++) {
        chains.add(cases[i].chainTo(ends[i], ofCases, geometry));
      }
      finds.add(Deduction.by(name).ranked(rank).along(chains).concluding(conclusion));
    }
  }

  @SuppressWarnings("EnumOrdinal") // The order of the forms is their meaning.
  private long rank(int complexity, Form form) {
    return Rank.ofChain(rating, complexity, form.ordinal());
  }
}
