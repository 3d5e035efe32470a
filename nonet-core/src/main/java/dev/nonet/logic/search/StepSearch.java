package dev.nonet.logic.search;

import dev.nonet.engine.SearchBudget;
import dev.nonet.logic.board.Board;
import dev.nonet.logic.evidence.Conclusion;
import dev.nonet.logic.evidence.Deduction;
import dev.nonet.logic.evidence.DeductionCollector;
import dev.nonet.logic.evidence.Rank;
import dev.nonet.logic.evidence.TechniqueId;
import dev.nonet.logic.evidence.TechniqueId.Family;
import dev.nonet.model.Checkpoint;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Runs the finders of the techniques that an explainer may use, easiest first.
 *
 * @param chosen whether the caller named them
 */
public record StepSearch(Set<TechniqueId> techniques, boolean chosen) {
  /**
   * Returns the search by the usual techniques whose simplest form is rated no higher than this.
   */
  public static StepSearch usual(int ceiling) {
    Set<TechniqueId> techniques = EnumSet.allOf(TechniqueId.class);
    techniques.removeIf(technique -> !technique.isUsual() || technique.rating() > ceiling);
    return new StepSearch(techniques, false);
  }

  /**
   * Returns the one deduction of lowest rating, if there is any. Length adds to a chain's rating,
   * so a later technique may still beat it.
   */
  public @Nullable Deduction easiest(Board board, SearchBudget budget) {
    // Under rules a trial is rated below the long chains, but is still the last resort.
    Deduction found = easiest(board, budget, it -> !board.hasRules() || !isTrial(it));
    return found == null && board.hasRules() ? easiest(board, budget, StepSearch::isTrial) : found;
  }

  private @Nullable Deduction easiest(
      Board board, SearchBudget budget, Predicate<TechniqueId> isTried) {
    DeductionCollector collector = DeductionCollector.easiest(budget);
    Deduction easiest = null;
    for (TechniqueId technique : techniques) {
      if (easiest != null && technique.rating() > easiest.rating()) {
        break;
      }
      Deduction found =
          isTried.test(technique) ? search(technique, board, collector).first() : null;
      if (found != null && (easiest == null || isEasier(found, easiest))) {
        easiest = found;
      }
    }
    return easiest;
  }

  /** Of equal ratings the earlier technique wins, unless the later has a shorter chain. */
  private static boolean isEasier(Deduction later, Deduction earlier) {
    if (later.rating() != earlier.rating()) {
      return later.rating() < earlier.rating();
    }
    return !earlier.chains().isEmpty()
        && Rank.complexity(later.rank()) < Rank.complexity(earlier.rank());
  }

  /** Returns each technique's deductions, easiest first. */
  public List<Deduction> all(Board board, SearchBudget budget) {
    DeductionCollector collector = DeductionCollector.each(budget);
    List<Deduction> all = new ArrayList<>();
    for (TechniqueId technique : techniques) {
      if (!isTrial(technique)) {
        all.addAll(search(technique, board, collector).all());
      }
    }
    for (TechniqueId technique : techniques) {
      if (isTrial(technique) && (chosen || all.isEmpty())) {
        all.addAll(search(technique, board, collector).all());
      }
    }
    all.sort(Comparator.comparingInt(Deduction::rating));
    return chosen ? all : withoutRepeats(all);
  }

  /** Returns the easiest single that makes a placement, if there is one. */
  public @Nullable Deduction single(Conclusion placement, Board board, SearchBudget budget) {
    return first(
        it -> it.family() == Family.SINGLES,
        board,
        it -> new GoalCollector(it, placement, Rank.WORST, budget));
  }

  /**
   * Looks on another board for a deduction that shows a part of what the original does: a single,
   * or one of the same technique that is no harder and no longer.
   */
  public @Nullable Deduction findAgain(
      Deduction original, Conclusion part, Board board, SearchBudget budget) {
    TechniqueId technique = original.technique();
    Deduction single = part.isPlacement() ? single(part, board, budget) : null;
    if (single != null || technique.family() == Family.SINGLES) {
      return single;
    }
    long tooHard = Rank.of(original.rating(), Rank.complexity(original.rank()) + 1, 0);
    return run(technique, board, new GoalCollector(technique, part, tooHard, budget)).first();
  }

  /** Returns the easiest deduction below the chains that eliminates, or fills this cell. */
  public @Nullable Deduction easiestPattern(int cell, Board board, SearchBudget budget) {
    return first(
        StepSearch::isPattern,
        board,
        technique ->
            new DeductionCollector(budget, technique, false) {
              @Override
              public void add(Deduction deduction) {
                if (deduction.conclusion().fillsNoCellBut(cell)) {
                  super.add(deduction);
                }
              }
            });
  }

  /**
   * Looks for a chain that shows a goal. A player who needed a chain anyway may have found this
   * one, so there is none if the easiest step is a pattern, and no trial unless that step is one.
   */
  public @Nullable Deduction chainLike(
      Deduction easiest, Conclusion goal, Board board, SearchBudget budget) {
    int hardestTrial = isTrial(easiest.technique()) ? easiest.rating() : 0;
    return isPattern(easiest.technique())
        ? null
        : first(
            it -> isTrial(it) ? it.rating() <= hardestTrial : !isPattern(it),
            board,
            it -> new GoalCollector(it, goal, Rank.WORST, budget));
  }

  /** Returns what the first of some techniques finds that finds anything. */
  private @Nullable Deduction first(
      Predicate<TechniqueId> isTried,
      Board board,
      Function<TechniqueId, DeductionCollector> collector) {
    for (TechniqueId technique : techniques) {
      Deduction found =
          isTried.test(technique)
              ? run(technique, board, collector.apply(technique)).first()
              : null;
      if (found != null) {
        return found;
      }
    }
    return null;
  }

  private static boolean isPattern(TechniqueId technique) {
    return !isTrial(technique) && technique.rating() < TechniqueId.ALIGNED_PAIR_EXCLUSION.rating();
  }

  private static boolean isTrial(TechniqueId technique) {
    return technique.family() == Family.FORCING || technique == TechniqueId.RULE_CONTRADICTION;
  }

  /**
   * Drops the hard deductions that show nothing new: they prove again, by the hundred, what simple
   * patterns show.
   */
  private static List<Deduction> withoutRepeats(List<Deduction> easiestFirst) {
    Set<Integer> shown = new HashSet<>();
    List<Deduction> kept = new ArrayList<>();
    for (Deduction deduction : easiestFirst) {
      boolean isNew = false;
      for (int conclusion : deduction.conclusion().literals()) {
        isNew |= shown.add(conclusion);
      }
      if (isNew || deduction.rating() < TechniqueId.ALIGNED_PAIR_EXCLUSION.rating()) {
        kept.add(deduction);
      }
    }
    return kept;
  }

  private DeductionCollector search(TechniqueId technique, Board board, DeductionCollector like) {
    return run(technique, board, like.only(technique));
  }

  private DeductionCollector run(TechniqueId technique, Board board, DeductionCollector collector) {
    // With several solutions every search must fail in the end, and a nested one takes minutes to.
    boolean isHopeless = technique == TechniqueId.NESTED_FORCING_CHAIN && !board.isUnique();
    if (applies(technique, board) && !isHopeless && collector.mayContinue()) {
      try {

        Finders.of(technique).find(board, collector);
      } catch (Checkpoint.LimitReached reached) {
        return collector;
      }
    }
    return collector;
  }

  /**
   * Of the techniques for rules, only those of equal sets work without any. Set equivalence must
   * then be chosen, as the scale has no such step.
   */
  private boolean applies(TechniqueId technique, Board board) {
    return technique.family() != Family.RULES
        || board.hasRules()
        || (technique == TechniqueId.LEFTOVERS && !board.geometry().layout().hasBoxes())
        || (technique == TechniqueId.SET_EQUIVALENCE && chosen);
  }
}
