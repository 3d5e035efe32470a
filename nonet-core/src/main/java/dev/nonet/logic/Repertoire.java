package dev.nonet.logic;

import dev.nonet.engine.Budget;
import dev.nonet.logic.board.Board;
import dev.nonet.logic.catalog.Finders;
import dev.nonet.logic.evidence.Deduction;
import dev.nonet.logic.evidence.Finds;
import dev.nonet.logic.evidence.Rank;
import dev.nonet.logic.evidence.Tactic;
import dev.nonet.logic.evidence.Tactic.Family;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * The techniques that an explainer may use, easiest first.
 *
 * @param chosen whether the caller named them
 */
record Repertoire(Set<Tactic> tactics, boolean chosen) {
  static Repertoire usual() {
    Set<Tactic> tactics = EnumSet.allOf(Tactic.class);
    tactics.removeIf(Tactic::isDirect);
    return new Repertoire(tactics, false);
  }

  static Repertoire chosen(Collection<Technique> techniques) {
    Set<Tactic> tactics = EnumSet.noneOf(Tactic.class);
    for (Technique technique : techniques) {
      tactics.add(technique.tactic());
    }
    return new Repertoire(tactics, true);
  }

  /**
   * Returns the one deduction of lowest rating, or none. A long chain yields to a harder pattern.
   */
  List<Deduction> easiest(Board board, Budget budget) {
    Finds finds = Finds.easiest(budget);
    Deduction easiest = null;
    for (Tactic tactic : tactics) {
      if (easiest != null && tactic.rating() > easiest.rating()) {
        break;
      }
      Deduction found = search(tactic, board, finds).first();
      if (found != null && (easiest == null || isEasier(found, easiest))) {
        easiest = found;
      }
    }
    return easiest == null ? List.of() : List.of(easiest);
  }

  /** Of equal ratings the earlier tactic wins, unless the later has a shorter chain. */
  private static boolean isEasier(Deduction later, Deduction earlier) {
    if (later.rating() != earlier.rating()) {
      return later.rating() < earlier.rating();
    }
    return !earlier.chains().isEmpty()
        && Rank.complexity(later.rank()) < Rank.complexity(earlier.rank());
  }

  /** Returns each tactic's deductions, easiest first. */
  List<Deduction> all(Board board, Budget budget) {
    Finds finds = Finds.each(budget);
    List<Deduction> all = new ArrayList<>();
    for (Tactic tactic : tactics) {
      if (!isLastResort(tactic)) {
        all.addAll(search(tactic, board, finds).all());
      }
    }
    for (Tactic tactic : tactics) {
      if (isLastResort(tactic) && (chosen || all.isEmpty())) {
        all.addAll(search(tactic, board, finds).all());
      }
    }
    all.sort(Comparator.comparingInt(Deduction::rating));
    return chosen ? all : withoutDetours(all);
  }

  private static boolean isLastResort(Tactic tactic) {
    return tactic.family() == Family.FORCING || tactic == Tactic.RULE_CONTRADICTION;
  }

  /** The general techniques prove again, by the hundred, what the simple patterns show. */
  private static List<Deduction> withoutDetours(List<Deduction> easiestFirst) {
    Set<Integer> shown = new HashSet<>();
    List<Deduction> kept = new ArrayList<>();
    for (Deduction deduction : easiestFirst) {
      boolean isNews = false;
      for (int conclusion : deduction.conclusions()) {
        isNews |= shown.add(conclusion);
      }
      if (isNews || deduction.rating() < Tactic.ALIGNED_PAIR_EXCLUSION.rating()) {
        kept.add(deduction);
      }
    }
    return kept;
  }

  private static Finds search(Tactic tactic, Board board, Finds like) {
    Finds finds = like.only(tactic);
    // With several solutions every search must fail in the end, and a nested one takes minutes to.
    boolean isHopeless = tactic == Tactic.NESTED_FORCING_CHAIN && !board.isUnique();
    boolean applies = tactic.family() != Family.RULES || board.hasRules();
    if (applies && !isHopeless && finds.mayContinue()) {
      Finders.of(tactic).find(board, finds);
    }
    return finds;
  }
}
