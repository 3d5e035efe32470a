package dev.nonet.generate;

import dev.nonet.logic.Explainer;
import dev.nonet.logic.Explanation;
import dev.nonet.logic.Step;
import dev.nonet.logic.Technique;
import dev.nonet.puzzle.Limits;
import dev.nonet.puzzle.Position;
import dev.nonet.puzzle.Puzzle;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Tests whether a puzzle needs one of some techniques, and finds the position at which it does. */
final class TechniqueNeed {

  /** What every practised player knows, and would use before looking for anything else. */
  private static final Set<String> BASIC_FAMILIES = Set.of("singles", "intersections", "subsets");

  private final List<Technique> wanted;
  private final boolean allowsHarder;
  private final Explainer explainer;

  TechniqueNeed(GeneratorSettings settings, Limits limits) {
    this.wanted = settings.techniques;
    this.allowsHarder = settings.boundsRating();
    this.explainer = Explainer.create().withLimits(limits);
  }

  /** A puzzle that is accepted comes with its drill. */
  Evaluation evaluate(Generated made) {
    Puzzle puzzle = made.puzzle();
    int hardest = wanted.stream().mapToInt(Technique::rating).max().orElseThrow();
    boolean areUnusual = wanted.stream().noneMatch(TechniqueNeed::isUsual);
    Predicate<Technique> isKnown = it -> isUsual(it) || (areUnusual && wanted.contains(it));
    Explanation path = explain(puzzle, isKnown.and(it -> allowsHarder || it.rating() <= hardest));
    if (!path.isSolved()) {
      return Evaluation.TOO_HARD;
    }
    List<Technique> used = wanted.stream().filter(path.techniques()::containsKey).toList();
    if (used.isEmpty()) {
      int hardestUsed = path.steps().stream().mapToInt(Step::rating).max().orElse(0);
      return Evaluation.offBy(3 + Math.max(0, hardest - hardestUsed) / 10);
    }
    Position stuck =
        stuckWithout(puzzle, Collections.max(used, Comparator.comparingInt(Technique::rating)));
    // With every technique at hand, a harder pattern may take the place of a long chain.
    boolean isNeeded = stuck != null && (allowsHarder || usesOne(explain(puzzle, isKnown)));
    return isNeeded ? Evaluation.accepted(made.withDrill(stuck)) : Evaluation.offBy(2);
  }

  /** Returns where the simpler techniques end, if one that is wanted goes on from there. */
  private @Nullable Position stuckWithout(Puzzle puzzle, Technique used) {
    // A single or a direct technique is itself a short way to say what the basic ones show.
    boolean beatsBasics = !used.family().equals("singles") && !isDirect(used);
    // And a naked pair is nearly always a larger hidden set too, which no one would look for first.
    Predicate<Technique> isOtherBasic =
        it -> beatsBasics && isBasic(it) && !it.family().equals(used.family());
    Explanation without =
        explain(
            puzzle,
            it ->
                isUsual(it)
                    && !wanted.contains(it)
                    && (it.rating() < used.rating() || isOtherBasic.test(it)));
    if (without.isSolved()) {
      return null;
    }
    Position stuck = without.start();
    for (Step step : without.steps()) {
      stuck = step.applyTo(stuck);
    }
    return explainer.withTechniques(wanted).hint(stuck).steps().isEmpty() ? null : stuck;
  }

  private Explanation explain(Puzzle puzzle, Predicate<Technique> isAllowed) {
    return explainer
        .withTechniques(Technique.all().stream().filter(isAllowed).toList())
        .explain(Position.of(puzzle));
  }

  /** An explainer uses the direct techniques and complex fish only if it is asked for them. */
  private static boolean isUsual(Technique technique) {
    return !isDirect(technique) && !technique.family().equals("complex-fish");
  }

  static boolean isBasic(Technique technique) {
    return BASIC_FAMILIES.contains(technique.family());
  }

  private static boolean isDirect(Technique technique) {
    return technique.id().startsWith("direct-");
  }

  private boolean usesOne(Explanation path) {
    return wanted.stream().anyMatch(path.techniques()::containsKey);
  }
}
