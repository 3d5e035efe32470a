package dev.nonet.logic;

import java.util.Collection;
import java.util.List;

/** Candidates that play the same part in a {@link Step}, and so are drawn alike. */
public final class Highlight {
  private final String role;
  private final List<Candidate> candidates;

  Highlight(String role, Collection<Candidate> candidates) {
    this.role = role;
    this.candidates = List.copyOf(candidates);
  }

  /**
   * Returns the part that they play. Patterns have {@code pattern}, {@code fin}, {@code pivot},
   * {@code pincer}, {@code guardian}, {@code set}, {@code color} and {@code opposite-color}; chains
   * have {@code premise}, {@code on} and {@code off}. A hidden single has {@code blocker}: the
   * filled cells that keep its digit out of the rest of its house. Later releases may add roles.
   */
  public String role() {
    return role;
  }

  /**
   * Returns the candidates. Blockers, and some in an avoidable rectangle, are values already there.
   */
  public List<Candidate> candidates() {
    return candidates;
  }

  @Override
  public String toString() {
    return role + " " + candidates;
  }
}
