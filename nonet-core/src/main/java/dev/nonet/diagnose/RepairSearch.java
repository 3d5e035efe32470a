package dev.nonet.diagnose;

import dev.nonet.diagnose.Edit.Kind;
import dev.nonet.model.Checkpoint;
import dev.nonet.puzzle.Checker;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.Stop;
import dev.nonet.puzzle.rules.RuleTypes;
import dev.nonet.puzzle.rules.type.RuleContext;
import dev.nonet.solve.Result;
import dev.nonet.solve.Verdict;
import dev.nonet.solve.clues.Backlog;
import dev.nonet.solve.clues.ClueList;
import dev.nonet.solve.clues.Outcome;
import dev.nonet.solve.clues.Prober;
import dev.nonet.solve.clues.Task;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Tries every {@link Edit} of a puzzle that is not unique.
 *
 * <p>Those of a classic puzzle make one batch. Other puzzles cost far more to set up, so each clue
 * is left out first. The solutions that this allows include those of all its edits but the swaps.
 * If they are few they settle all those edits, and otherwise any that two of them keep.
 */
final class RepairSearch implements Task {
  private static final int SOLUTIONS_LISTED = 100;
  private static final int SOLUTIONS_REMEMBERED = 500;

  /** Stands for the clue that is left out before givens are added. */
  private static final int NO_CLUE = -1;

  /**
   * An edit to try or, without one, all edits of a clue.
   *
   * @param solutions those known without the clue, which its edits share
   */
  private record Question(int clue, @Nullable Edit edit, Set<Grid> solutions) {}

  private final ClueList clues;
  private final @Nullable ConflictSearch conflict;
  private final Prober prober;
  private final Edits edits;
  private final RuleContext context;
  private final Backlog<Question> backlog;
  private final List<Edit> repairs = new ArrayList<>();
  private final BitSet suspects = new BitSet();
  private boolean isAsking;

  /** Takes the search for a conflict if there is no solution, and null if there are several. */
  RepairSearch(ClueList clues, @Nullable ConflictSearch conflict, Prober prober) {
    this.clues = clues;
    this.conflict = conflict;
    this.prober = prober;
    edits = new Edits(clues);
    context = RuleTypes.context(clues.puzzle());
    List<Question> questions = new ArrayList<>();
    if (conflict == null) {
      questions.add(new Question(NO_CLUE, null, Set.of()));
    }
    clues.all().stream().forEach(clue -> questions.add(new Question(clue, null, Set.of())));
    backlog = new Backlog<>(clues.puzzle(), questions);
  }

  /** Returns the edits that are proved to make the puzzle unique, the likeliest first. */
  List<Repair> repairs() {
    return new Likelihood(clues)
        .ranked(repairs).stream().map(edit -> new Repair(clues, edit)).toList();
  }

  /** Returns the clues without each of which a solution was found. */
  BitSet suspects() {
    return suspects;
  }

  /** A limit may end a step between the taking of a question and its answer. */
  @Override
  public boolean isFinished() {
    return backlog.isEmpty() && !isAsking;
  }

  @Override
  public void step() {
    isAsking = true;
    Question question = backlog.take();
    if (question.edit != null) {
      tryAlone(question, question.edit);
    } else if (clues.puzzle().isClassic()) {
      tryAllAtOnce(question);
    } else {
      tryEditsOfClue(question);
    }
    isAsking = false;
  }

  private List<Edit> editsOf(int clue) {
    List<Edit> listed = clue == NO_CLUE ? edits.additions() : edits.of(clue);
    listed.removeIf(edit -> !mayHelp(edit));
    return listed;
  }

  /** A repair must break up any conflict, and fewer clues do not help against several solutions. */
  private boolean mayHelp(Edit edit) {
    if (conflict != null) {
      return edit.touches(conflict.smallest());
    }
    return !edit.kind().isRemoval()
        || (edit.kind() == Kind.REMOVE_RULE && clues.hasDependentRules());
  }

  private void tryAllAtOnce(Question first) {
    List<Edit> all = editsOf(first.clue);
    while (!backlog.isEmpty()) {
      all.addAll(editsOf(backlog.take().clue));
    }
    List<Verdict> verdicts = prober.verdicts(all.stream().map(edit -> edit.apply(clues)).toList());
    for (int i = 0; i < all.size(); i++) {
      conclude(
          new Question(NO_CLUE, all.get(i), new LinkedHashSet<>()), all.get(i), verdicts.get(i));
    }
  }

  private void tryEditsOfClue(Question question) {
    int clue = question.clue;
    List<Edit> listed = editsOf(clue);
    Set<Grid> solutions = new LinkedHashSet<>();
    boolean areAll = false;
    if (listed.stream().anyMatch(edit -> edit.kind() != Kind.SWAP)) {
      Puzzle without = clue == NO_CLUE ? clues.puzzle() : clues.relaxed(clues.allBut(clue));
      Result result = prober.enumerate(without, SOLUTIONS_LISTED, backlog.cap(), solutions::add);
      if (result.stop().isCutShort() && solutions.size() < 2) {
        backlog.postpone(question);
        return;
      }
      areAll = result.stop() == Stop.FINISHED;
    }
    List<Question> left = new ArrayList<>();
    Checkpoint checkpoint = prober.checkpoint();
    for (Edit edit : listed) {
      checkpoint.poll();
      if (!edit.isWellFormed(clues)) {
        continue;
      }
      if (edit.kind() == Kind.SWAP) {
        left.add(new Question(clue, edit, new LinkedHashSet<>()));
      } else if (areAll) {
        conclude(question, edit, verdictAmong(solutions, edit));
      } else {
        left.add(new Question(clue, edit, solutions));
      }
    }
    backlog.addFirst(left);
  }

  private void tryAlone(Question question, Edit edit) {
    if (!mayHelp(edit)) {
      return;
    }
    if (verdictAmong(question.solutions, edit) == Verdict.SEVERAL) {
      conclude(question, edit, Verdict.SEVERAL);
      return;
    }
    Result result = prober.solve(edit.apply(clues), backlog.cap());
    if (question.solutions.size() < SOLUTIONS_REMEMBERED) {
      result.solution().ifPresent(question.solutions::add);
      result.secondSolution().ifPresent(question.solutions::add);
    }
    conclude(question, edit, result.verdict());
  }

  /** Returns the verdict for an edit, if the puzzle without its clue had just these solutions. */
  private Verdict verdictAmong(Set<Grid> solutions, Edit edit) {
    Predicate<Grid> survives = filter(edit);
    Verdict verdict = Verdict.NONE;
    for (Grid solution : solutions) {
      if (survives.test(solution)) {
        if (verdict == Verdict.UNIQUE) {
          return Verdict.SEVERAL;
        }
        verdict = Verdict.UNIQUE;
      }
    }
    return verdict;
  }

  /** Returns which solutions of the puzzle without an edit's clue are solutions after the edit. */
  private Predicate<Grid> filter(Edit edit) {
    Rule rule = edit.replacement(clues);
    if (rule != null) {
      return solution -> context.fault(rule, solution).length == 0;
    }
    if (edit.kind() == Kind.REMOVE_RULE && clues.hasDependentRules()) {
      Puzzle edited = edit.apply(clues);
      return solution -> Checker.isSolution(edited, solution);
    }
    return edit::agreesWith;
  }

  private void conclude(Question question, Edit edit, Verdict verdict) {
    if (edit.kind().isRemoval() && verdict != Verdict.NONE && verdict != Verdict.UNKNOWN) {
      suspects.set(edit.clue());
    }
    Outcome isUnique = Prober.uniqueness(verdict);
    if (isUnique == Outcome.UNDECIDED) {
      backlog.postpone(question);
    } else if (isUnique == Outcome.PROVED && edit.kind() != Kind.REMOVE_CANDIDATES) {
      repairs.add(edit);
    }
  }
}
