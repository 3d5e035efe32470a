package dev.nonet.generate;

import dev.nonet.logic.Explanation;
import dev.nonet.logic.Technique;
import dev.nonet.puzzle.Candidates;
import dev.nonet.puzzle.Limits;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.rate.Level;
import dev.nonet.solve.Solver;
import dev.nonet.solve.Verdict;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Holds drafts against the wishes, cheapest test first. */
final class Judge {
  /**
   * How far a draft is from what is wanted.
   *
   * @param distance 0 if it will do
   * @param isTooHard whether another clue might mend it
   */
  record Miss(int distance, boolean isTooHard, @Nullable Grade grade) {}

  /** A wrong number of clues outweighs any rating. */
  private static final int DISTANCE_OF_A_CLUE = 1000;

  /** A clue stays if the proof that it may go takes more work. That keeps large grids quick. */
  private static final int WORK_FOR_A_PROOF = 2000;

  private static final Miss TOO_HARD = new Miss(1, true, null);

  private final Wishes wishes;
  private final Limits limits;
  private final Solver solver;

  Judge(Wishes wishes, Limits limits) {
    this.wishes = wishes;
    this.limits = limits;
    boolean isThorough = wishes.minimal || wishes.isClassic();
    this.solver =
        Solver.create().withLimits(isThorough ? limits : limits.withWork(WORK_FOR_A_PROOF));
  }

  /** Returns whether the draft may stay without the clues that were last taken. */
  boolean approves(Draft draft) {
    Puzzle puzzle = draft.puzzle();
    if (!staysUnique(puzzle, draft.canvas, draft.lastTaken())) {
      return false;
    }
    // Dug to the end, a large grid or a killer is nearly always far harder than any level.
    boolean mindsLevel =
        !wishes.isClassic() && !wishes.minimal && wishes.highestRating != Wishes.NO_BOUND;
    return !mindsLevel
        || Grade.of(puzzle, wishes.highestRating, limits).tenths() != Grade.ABOVE_CEILING;
  }

  boolean isUnique(Puzzle puzzle) {
    return solver.count(puzzle, 2).verdict() == Verdict.UNIQUE;
  }

  /** It was unique with these cells given, so any other solution must differ in one of them. */
  private boolean staysUnique(Puzzle puzzle, Canvas canvas, int... taken) {
    if (wishes.isClassic() || taken.length > 1) {
      return isUnique(puzzle);
    }
    int was = canvas.solution().value(taken[0]);
    Candidates others =
        Candidates.of(puzzle.layout().size(), (cell, value) -> cell != taken[0] || value != was);
    return solver.count(puzzle.withCandidates(others), 1).verdict() == Verdict.NONE;
  }

  Miss assess(Draft draft) {
    int surplus = draft.clueCount() - Math.min(wishes.mostClues, wishes.layout.cellCount() - 1);
    if (surplus <= 0 && wishes.minimal) {
      surplus = spareClues(draft);
    }
    if (surplus > 0) {
      return new Miss(DISTANCE_OF_A_CLUE * surplus, false, null);
    }
    Miss miss = wishes.boundsRating() ? assessRating(draft.puzzle()) : new Miss(0, false, null);
    return miss.distance() > 0 || wishes.techniques.isEmpty()
        ? miss
        : assessTechniques(draft.puzzle(), miss.grade());
  }

  /** Digging leaves none, unless a symmetry or a least number of clues held it back. */
  private int spareClues(Draft draft) {
    if (wishes.symmetry == Symmetry.NONE && draft.clueCount() > wishes.fewestClues) {
      return 0;
    }
    Puzzle puzzle = draft.puzzle();
    return (int)
        IntStream.range(0, wishes.layout.cellCount())
            .filter(cell -> puzzle.givens().value(cell) != 0)
            .filter(
                cell ->
                    staysUnique(
                        puzzle.withGivens(puzzle.givens().with(cell, 0)), draft.canvas, cell))
            .count();
  }

  private Miss assessRating(Puzzle puzzle) {
    // How extreme a puzzle is takes far longer to learn than that it is.
    boolean anyHarderWillDo =
        wishes.highestRating == Wishes.NO_BOUND && wishes.lowestRating >= Level.EXTREME.lowest();
    Grade grade =
        Grade.of(puzzle, anyHarderWillDo ? wishes.lowestRating - 1 : wishes.highestRating, limits);
    if (grade.tenths() == Grade.ABOVE_CEILING && !anyHarderWillDo) {
      return TOO_HARD;
    }
    return new Miss(2 * Math.max(0, wishes.lowestRating - grade.tenths()), false, grade);
  }

  private Miss assessTechniques(Puzzle puzzle, @Nullable Grade grade) {
    List<Technique> wanted = wishes.techniques;
    int hardest = wanted.stream().mapToInt(Technique::rating).max().orElseThrow();
    List<Technique> direct = wanted.stream().allMatch(Grade::isDirect) ? wanted : List.of();
    int ceiling = wishes.boundsRating() ? Wishes.NO_BOUND : hardest;
    Explanation path = Grade.explain(puzzle, ceiling, direct, limits);
    if (!path.isSolved()) {
      return TOO_HARD;
    }
    // With every technique at hand, a harder pattern may take the place of a long chain.
    if (usesOne(path)
        && (ceiling == Wishes.NO_BOUND
            || usesOne(Grade.explain(puzzle, Wishes.NO_BOUND, direct, limits)))) {
      return new Miss(0, false, grade);
    }
    return new Miss(2 + Math.max(0, hardest - Grade.hardestStep(path)) / 10, false, grade);
  }

  private boolean usesOne(Explanation path) {
    return wishes.techniques.stream().anyMatch(path.techniques()::containsKey);
  }
}
