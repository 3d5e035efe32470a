package dev.nonet.engine.learning;

import dev.nonet.engine.IntList;
import dev.nonet.engine.SearchRun;
import dev.nonet.engine.propagation.Propagator;
import dev.nonet.model.Checkpoint;
import java.util.Arrays;

/**
 * Looks for one solution by conflict-driven clause learning (CDCL): guess, propagate, and on a
 * conflict learn a clause that prevents it and jump back to where that clause first applies.
 */
public final class CdclSolver {
  private static final int RESTART_UNIT = 200;
  private static final int FIRST_CLAUSE_LIMIT = 2000;
  private static final int CLAUSE_LIMIT_STEP = 200;

  private final SearchRun run;
  private final int maxVolume;
  private final ExactCover cover;
  private final Assignment assignment;
  private final LearnedClauses clauses;
  private final UnitPropagation propagation;
  private final VariableActivity activity;
  private final ConflictAnalysis analysis;

  /**
   * Target phases, the truth values to guess: those of the longest assignment without a conflict
   * since the restart.
   */
  private final boolean[] targets;

  private int longest;

  private long conflicts;
  private long restarts;
  private long nextRestart = RESTART_UNIT;
  private int clauseLimit = FIRST_CLAUSE_LIMIT;

  /** Prepares to learn clauses that take up so many ints at most. */
  public CdclSolver(ExactCover cover, SearchRun run, int maxVolume) {
    this(cover, new Propagator[0], run, maxVolume);
  }

  /** Prepares to learn from a setter's rules too, whose propagation may throw at a limit. */
  public CdclSolver(ExactCover cover, Propagator[] rules, SearchRun run, int maxVolume) {
    this.maxVolume = maxVolume;
    this.run = run;
    this.cover = cover;
    CageClauses cages = new CageClauses(cover, rules);
    int variables = cages.variableCount();
    assignment = new Assignment(variables);
    clauses = new LearnedClauses(assignment, variables);
    for (IntList clause : cages.clauses()) {
      if (clause.size > 1) {
        clauses.add(clause, LearnedClauses.FOR_GOOD);
      } else {
        // Each is about a variable of its own, so no two of them clash.
        assignment.imply(clause.get(0), Antecedents.NONE);
      }
    }
    propagation =
        new UnitPropagation(cover, assignment, clauses, cages.others(), new Checkpoint(run::poll));
    activity = new VariableActivity(variables);
    analysis = new ConflictAnalysis(assignment, propagation, activity, variables);
    targets = new boolean[variables];
    Arrays.fill(targets, true);
  }

  /** Works for about so many more steps. After an undecided result it can go on. */
  public BranchResult solve(long steps) {
    long limit = propagation.steps() + steps;
    while (true) {
      if (!propagation.propagate()) {
        if (assignment.level() == 0) {
          return BranchResult.NO_SOLUTION;
        }
        learnFromConflict();
      } else if (assignment.isComplete()) {
        return BranchResult.of(cover.decode(v -> assignment.isTrue(Literals.positive(v))));
      } else if (conflicts >= nextRestart || clauses.volume() > maxVolume) {
        restart();
      } else if (propagation.steps() < limit && run.guess()) {
        guess();
      } else {
        return BranchResult.UNDECIDED;
      }
    }
  }

  private void guess() {
    int variable = activity.take();
    while (!assignment.isOpen(Literals.positive(variable))) {
      variable = activity.take();
    }
    assignment.guess(targets[variable] ? Literals.positive(variable) : Literals.negative(variable));
  }

  private void learnFromConflict() {
    conflicts++;
    updateTargets();
    IntList clause = analysis.learn();
    activity.age();
    if (clause.size == 1) {
      backUpTo(0);
      assignment.imply(clause.items[0], Antecedents.NONE);
    } else {
      backUpTo(assignment.levelOf(Literals.variable(clause.items[1])));
      int address = clauses.add(clause, analysis.glue());
      assignment.imply(clause.items[0], Antecedents.of(Antecedents.CLAUSE, address));
    }
  }

  private void updateTargets() {
    int length = assignment.sizeAt(assignment.level() - 1);
    if (length > longest) {
      longest = length;
      for (int i = 0; i < length; i++) {
        int literal = assignment.literalAt(i);
        targets[Literals.variable(literal)] = Literals.isPositive(literal);
      }
    }
  }

  /**
   * A Luby-like schedule: restarts come at intervals of 1, 2, 1, 4, 1, 2, 1, 8 ... units of
   * conflicts.
   */
  private void restart() {
    backUpTo(0);
    longest = 0;
    nextRestart = conflicts + RESTART_UNIT * Long.lowestOneBit(++restarts);
    if (clauses.count() > clauseLimit || clauses.volume() > maxVolume) {
      clauses.forgetHalf();
      clauseLimit += CLAUSE_LIMIT_STEP;
    }
  }

  private void backUpTo(int level) {
    if (level == assignment.level()) {
      return;
    }
    for (int i = assignment.sizeAt(level); i < assignment.size(); i++) {
      activity.offer(Literals.variable(assignment.literalAt(i)));
    }
    for (int undone = level; undone < assignment.level(); undone++) {
      run.backtrack();
    }
    propagation.backUpTo(level);
  }
}
