package dev.nonet.engine.learning;

import dev.nonet.engine.IntList;
import dev.nonet.engine.propagation.Propagator;
import dev.nonet.model.Bits;
import dev.nonet.model.Checkpoint;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Draws the consequences of an assignment from the groups, any rules and the learned clauses, and
 * explains each as a clause on demand. Nothing else in {@link CdclSolver} knows what the
 * constraints are.
 */
final class UnitPropagation {
  private final ExactCover cover;
  private final int candidateCount;
  private final Assignment assignment;
  private final LearnedClauses clauses;
  private final @Nullable LazyClauseGenerator rules;

  /** For each group, a bit for each member that is not yet known to be false. */
  private final long[] alive;

  /** How many literals of the assignment have been followed up. */
  private int done;

  private long steps;

  private final IntList conflict = new IntList();

  UnitPropagation(
      ExactCover cover,
      Assignment assignment,
      LearnedClauses clauses,
      Propagator[] rules,
      Checkpoint checkpoint) {
    this.cover = cover;
    candidateCount = cover.variableCount();
    this.assignment = assignment;
    this.clauses = clauses;
    this.rules =
        rules.length == 0 ? null : new LazyClauseGenerator(cover, assignment, rules, checkpoint);
    alive = new long[cover.groupCount()];
    for (int group = 0; group < alive.length; group++) {
      alive[group] = Bits.below(cover.groupSize(group));
    }
  }

  /** Follows up all new literals, and returns false on a {@link #conflict}. */
  boolean propagate() {
    conflict.size = 0;
    do {
      followUp();
      if (rules != null && conflict.size == 0) {
        rules.propagate(conflict);
      }
    } while (done < assignment.size() && conflict.size == 0);
    return conflict.size == 0;
  }

  private void followUp() {
    while (done < assignment.size() && conflict.size == 0) {
      int literal = assignment.literalAt(done++);
      steps++;
      if (isCandidate(literal) && Literals.isPositive(literal)) {
        excludeOtherMembers(Literals.variable(literal));
      } else if (isCandidate(literal)) {
        leaveGroups(Literals.variable(literal));
      }
      if (conflict.size == 0) {
        explain(clauses.propagate(Literals.not(literal)), conflict);
      }
    }
  }

  /** The other variables stand in clauses alone. */
  private boolean isCandidate(int literal) {
    return Literals.variable(literal) < candidateCount;
  }

  /** Returns how many literals have ever been followed up: a measure of work. */
  long steps() {
    return steps;
  }

  /** Returns a clause that must hold but whose literals are all false. */
  IntList conflict() {
    return conflict;
  }

  private void excludeOtherMembers(int variable) {
    int reason = Antecedents.of(Antecedents.AT_MOST_ONE, variable);
    for (int i = cover.firstMembership[variable]; i < cover.firstMembership[variable + 1]; i++) {
      int membership = cover.memberships[i];
      int group = ExactCover.groupOf(membership);
      for (long others = alive[group] & ~ExactCover.bitOf(membership);
          others != 0;
          others &= others - 1) {
        int excluded = Literals.negative(lowestMember(group, others));
        if (assignment.isOpen(excluded)) {
          assignment.imply(excluded, reason);
        } else if (assignment.isFalse(excluded)) {
          conflict.add(excluded);
          explain(reason, conflict);
          return;
        }
      }
    }
  }

  /**
   * Takes the variable out of all its groups, even after a conflict, since {@link #backUpTo} puts
   * it back in all.
   */
  private void leaveGroups(int variable) {
    if (rules != null) {
      rules.exclude(variable);
    }
    for (int i = cover.firstMembership[variable]; i < cover.firstMembership[variable + 1]; i++) {
      int membership = cover.memberships[i];
      int group = ExactCover.groupOf(membership);
      long rest = alive[group] & ~ExactCover.bitOf(membership);
      alive[group] = rest;
      if (Bits.isSingle(rest)) {
        int last = Literals.positive(lowestMember(group, rest));
        if (assignment.isOpen(last)) {
          assignment.imply(last, Antecedents.of(Antecedents.AT_LEAST_ONE, group));
        } else if (assignment.isFalse(last) && conflict.size == 0) {
          explain(Antecedents.of(Antecedents.AT_LEAST_ONE, group), conflict);
        }
      }
    }
  }

  private int lowestMember(int group, long positions) {
    return cover.members[cover.firstMember[group] + Long.numberOfTrailingZeros(positions)];
  }

  /** Appends the false literals behind a reason, among which may stand the literal it forced. */
  void explain(int reason, IntList clause) {
    int subject = Antecedents.subject(reason);
    switch (Antecedents.kind(reason)) {
      case Antecedents.AT_MOST_ONE -> clause.add(Literals.negative(subject));
      case Antecedents.AT_LEAST_ONE -> {
        for (int i = cover.firstMember[subject]; i < cover.firstMember[subject + 1]; i++) {
          clause.add(Literals.positive(cover.members[i]));
        }
      }
      case Antecedents.CLAUSE -> clauses.copy(subject, clause);
      case Antecedents.RULE -> Objects.requireNonNull(rules).copy(subject, clause);
      default -> {}
    }
  }

  /** Takes the assignment back to a lower level. */
  void backUpTo(int level) {
    while (done > assignment.sizeAt(level)) {
      int literal = assignment.literalAt(--done);
      if (isCandidate(literal) && !Literals.isPositive(literal)) {
        int variable = Literals.variable(literal);
        if (rules != null) {
          rules.readmit(variable);
        }
        for (int i = cover.firstMembership[variable];
            i < cover.firstMembership[variable + 1];
            i++) {
          alive[ExactCover.groupOf(cover.memberships[i])] |= ExactCover.bitOf(cover.memberships[i]);
        }
      }
    }
    if (rules != null) {
      rules.backUpTo(level);
    }
    assignment.backUpTo(level);
  }
}
