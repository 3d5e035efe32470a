package dev.nonet.engine.learning;

import dev.nonet.engine.IntList;

/**
 * Turns a conflict into a clause to learn. It replaces literals of the last level by their reasons,
 * latest first, until one is left (the first unique implication point), and then drops each literal
 * that the others imply (clause minimization).
 */
final class ConflictAnalysis {
  private static final int MAX_DEPTH = 30;

  private static final byte UNSEEN = 0;
  private static final byte IMPLIED = 1;
  private static final byte NOT_IMPLIED = 2;

  private final Assignment assignment;
  private final UnitPropagation propagation;
  private final VariableActivity activity;

  /** For each variable, whether the literals of the clause imply its value. */
  private final byte[] marks;

  private final IntList marked = new IntList();
  private final IntList clause = new IntList();
  private final IntList causes = new IntList();

  /** For each level, the number of the last conflict whose clause had a literal there. */
  private final long[] levelStamps;

  private long stamp;
  private int glue;

  ConflictAnalysis(
      Assignment assignment,
      UnitPropagation propagation,
      VariableActivity activity,
      int variables) {
    this.assignment = assignment;
    this.propagation = propagation;
    this.activity = activity;
    marks = new byte[variables];
    levelStamps = new long[variables + 1];
  }

  /**
   * Returns the clause for the present conflict. Its first literal is the only one of the last
   * level, and its second is of the highest level among the rest.
   */
  IntList learn() {
    stamp++;
    glue = 0;
    resolve();
    shorten();
    while (marked.size > 0) {
      marks[marked.items[--marked.size]] = UNSEEN;
    }
    int[] literals = clause.items;
    for (int i = 2; i < clause.size; i++) {
      int literal = literals[i];
      if (levelOf(literal) > levelOf(literals[1])) {
        literals[i] = literals[1];
        literals[1] = literal;
      }
    }
    return clause;
  }

  /** Returns the number of earlier levels in the last clause: its literal block distance (LBD). */
  int glue() {
    return glue;
  }

  private void resolve() {
    clause.size = 1;
    int unresolved = absorbAll(propagation.conflict());
    for (int index = assignment.size() - 1; ; index--) {
      int literal = assignment.literalAt(index);
      if (marks[Literals.variable(literal)] == IMPLIED) {
        if (--unresolved == 0) {
          clause.items[0] = Literals.not(literal);
          return;
        }
        causes.size = 0;
        propagation.explain(assignment.reasonOf(Literals.variable(literal)), causes);
        unresolved += absorbAll(causes);
      }
    }
  }

  /** Takes in the literals not seen before, and returns how many are of the last level. */
  private int absorbAll(IntList literals) {
    int ofLastLevel = 0;
    for (int i = 0; i < literals.size; i++) {
      ofLastLevel += absorb(literals.items[i]) ? 1 : 0;
    }
    return ofLastLevel;
  }

  private boolean absorb(int literal) {
    int variable = Literals.variable(literal);
    int level = assignment.levelOf(variable);
    if (marks[variable] != UNSEEN || level == 0) {
      return false;
    }
    mark(variable, IMPLIED);
    activity.bump(variable);
    if (level == assignment.level()) {
      return true;
    }
    int reason = assignment.reasonOf(variable);
    if (Antecedents.kind(reason) == Antecedents.AT_MOST_ONE) {
      // One placement rules out many candidates. Naming it instead makes clauses shorter, and their
      // watches fire less often, since placements are far rarer than eliminations.
      return absorb(Literals.negative(Antecedents.subject(reason)));
    }
    clause.add(literal);
    glue += levelStamps[level] == stamp ? 0 : 1;
    levelStamps[level] = stamp;
    return false;
  }

  private void shorten() {
    int kept = 1;
    for (int i = 1; i < clause.size; i++) {
      if (!followsFromClause(Literals.variable(clause.items[i]), 0)) {
        clause.items[kept++] = clause.items[i];
      }
    }
    clause.size = kept;
  }

  /** Returns whether the clause's literals imply all the causes of a variable's value. */
  private boolean followsFromClause(int variable, int depth) {
    int reason = assignment.reasonOf(variable);
    if (reason == Antecedents.NONE || depth > MAX_DEPTH) {
      return false;
    }
    int start = causes.size;
    propagation.explain(reason, causes);
    boolean follows = true;
    for (int i = start; follows && i < causes.size; i++) {
      int cause = Literals.variable(causes.items[i]);
      int level = assignment.levelOf(cause);
      if (cause != variable && level > 0) {
        if (marks[cause] == UNSEEN) {
          boolean implied = levelStamps[level] == stamp && followsFromClause(cause, depth + 1);
          mark(cause, implied ? IMPLIED : NOT_IMPLIED);
        }
        follows = marks[cause] == IMPLIED;
      }
    }
    causes.size = start;
    return follows;
  }

  private void mark(int variable, byte mark) {
    marks[variable] = mark;
    marked.add(variable);
  }

  private int levelOf(int literal) {
    return assignment.levelOf(Literals.variable(literal));
  }
}
