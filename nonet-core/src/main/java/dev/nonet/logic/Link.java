package dev.nonet.logic;

import java.util.List;

/** An arrow of a chain. Each end is one candidate, or a group that is true if any member is. */
public final class Link {
  private final List<Candidate> from;
  private final List<Candidate> to;
  private final boolean strong;
  private final int branch;

  Link(List<Candidate> from, List<Candidate> to, boolean strong, int branch) {
    this.from = List.copyOf(from);
    this.to = List.copyOf(to);
    this.strong = strong;
    this.branch = branch;
  }

  /** Returns the cause. */
  public List<Candidate> from() {
    return from;
  }

  /** Returns the effect. In a dynamic chain several arrows may be needed to reach it. */
  public List<Candidate> to() {
    return to;
  }

  /** Returns whether the effect is made true. A weak link makes it false. */
  public boolean isStrong() {
    return strong;
  }

  /** Returns which of the step's chains it belongs to, counted from 0. */
  public int branch() {
    return branch;
  }

  @Override
  public String toString() {
    return from + (strong ? " => " : " -> ") + to;
  }
}
