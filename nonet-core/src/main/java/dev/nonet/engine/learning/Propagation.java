package dev.nonet.engine.learning;

import dev.nonet.engine.Ints;
import dev.nonet.engine.Masks;
import dev.nonet.engine.variant.Propagator;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Draws the consequences of an assignment from the groups, any rules and the learned clauses, and
 * explains each as a clause on demand. Nothing else in the learner knows what the constraints are.
 */
final class Propagation {
  private final Choices choices;
  private final Assignment assignment;
  private final Clauses clauses;
  private final @Nullable RuleClauses rules;

  /** For each group, a bit for each member that is not yet known to be false. */
  private final long[] alive;

  /** How many literals of the assignment have been followed up. */
  private int done;

  private long steps;

  private final Ints conflict = new Ints();

  Propagation(Choices choices, Assignment assignment, Clauses clauses, Propagator[] rules) {
    this.choices = choices;
    this.assignment = assignment;
    this.clauses = clauses;
    this.rules = rules.length == 0 ? null : new RuleClauses(choices, assignment, rules);
    alive = new long[choices.groupCount()];
    for (int group = 0; group < alive.length; group++) {
      alive[group] = Masks.all(choices.groupSize(group));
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
      if (Literals.isPositive(literal)) {
        excludeRivals(Literals.variable(literal));
      } else {
        leaveGroups(Literals.variable(literal));
      }
      if (conflict.size == 0) {
        spellOut(clauses.propagate(Literals.not(literal)), conflict);
      }
    }
  }

  /** Returns how many literals have ever been followed up: a measure of work. */
  long steps() {
    return steps;
  }

  /** Returns a clause that must hold but whose literals are all false. */
  Ints conflict() {
    return conflict;
  }

  private void excludeRivals(int variable) {
    int reason = Reasons.of(Reasons.RIVAL, variable);
    for (int i = choices.firstSeat[variable]; i < choices.firstSeat[variable + 1]; i++) {
      int seat = choices.seats[i];
      int group = Choices.groupOf(seat);
      for (long rivals = alive[group] & ~Choices.bitOf(seat); rivals != 0; rivals &= rivals - 1) {
        int excluded = Literals.negative(lowestMember(group, rivals));
        if (assignment.isOpen(excluded)) {
          assignment.imply(excluded, reason);
        } else if (assignment.isFalse(excluded)) {
          conflict.add(excluded);
          spellOut(reason, conflict);
          return;
        }
      }
    }
  }

  /** Leaves all groups even after a conflict, so that {@link #backUpTo} can rejoin them all. */
  private void leaveGroups(int variable) {
    if (rules != null) {
      rules.exclude(variable);
    }
    for (int i = choices.firstSeat[variable]; i < choices.firstSeat[variable + 1]; i++) {
      int seat = choices.seats[i];
      int group = Choices.groupOf(seat);
      long rest = alive[group] & ~Choices.bitOf(seat);
      alive[group] = rest;
      if (Masks.isSingle(rest)) {
        int last = Literals.positive(lowestMember(group, rest));
        if (assignment.isOpen(last)) {
          assignment.imply(last, Reasons.of(Reasons.LAST_IN_GROUP, group));
        } else if (assignment.isFalse(last) && conflict.size == 0) {
          spellOut(Reasons.of(Reasons.LAST_IN_GROUP, group), conflict);
        }
      }
    }
  }

  private int lowestMember(int group, long positions) {
    return choices.members[choices.firstMember[group] + Long.numberOfTrailingZeros(positions)];
  }

  /** Appends the false literals behind a reason, among which may stand the literal it forced. */
  void spellOut(int reason, Ints clause) {
    int subject = Reasons.subject(reason);
    switch (Reasons.kind(reason)) {
      case Reasons.RIVAL -> clause.add(Literals.negative(subject));
      case Reasons.LAST_IN_GROUP -> {
        for (int i = choices.firstMember[subject]; i < choices.firstMember[subject + 1]; i++) {
          clause.add(Literals.positive(choices.members[i]));
        }
      }
      case Reasons.CLAUSE -> clauses.copy(subject, clause);
      case Reasons.RULE -> Objects.requireNonNull(rules).copy(subject, clause);
      default -> {}
    }
  }

  /** Takes the assignment back to a lower level. */
  void backUpTo(int level) {
    while (done > assignment.sizeAt(level)) {
      int literal = assignment.literalAt(--done);
      if (!Literals.isPositive(literal)) {
        int variable = Literals.variable(literal);
        if (rules != null) {
          rules.readmit(variable);
        }
        for (int i = choices.firstSeat[variable]; i < choices.firstSeat[variable + 1]; i++) {
          alive[Choices.groupOf(choices.seats[i])] |= Choices.bitOf(choices.seats[i]);
        }
      }
    }
    if (rules != null) {
      rules.backUpTo(level);
    }
    assignment.backUpTo(level);
  }
}
