package dev.nonet.logic.evidence;

import java.util.List;

/**
 * What a technique concludes, how hard that is, and the evidence for it. Immutable. It is no record
 * because it is compared by identity, which spares hashing whole chains.
 */
public final class Deduction {
  private final TechniqueId technique;
  private final long rank;
  private final Conclusion conclusion;
  private final Evidence evidence;

  /** Makes a deduction that has its technique's own rating. */
  public Deduction(TechniqueId technique, Conclusion conclusion, Evidence evidence) {
    this(technique, Rank.of(technique.rating(), 0, 0), conclusion, evidence);
  }

  /** Makes a deduction of this {@link Rank}. */
  public Deduction(TechniqueId technique, long rank, Conclusion conclusion, Evidence evidence) {
    this.technique = technique;
    this.rank = rank;
    this.conclusion = conclusion;
    this.evidence = evidence;
  }

  /** Returns a deduction that ranks behind those of its technique that have fewer cells. */
  public static Deduction sized(
      TechniqueId technique, int cells, Conclusion conclusion, Evidence evidence) {
    return new Deduction(technique, Rank.of(technique.rating(), cells, 0), conclusion, evidence);
  }

  /** Returns its technique. */
  public TechniqueId technique() {
    return technique;
  }

  /** Returns its {@link Rank}. */
  public long rank() {
    return rank;
  }

  /** Returns its rating in tenths. */
  public int rating() {
    return Rank.rating(rank);
  }

  /** Returns what it shows. */
  public Conclusion conclusion() {
    return conclusion;
  }

  /** Returns why it holds. */
  public Evidence evidence() {
    return evidence;
  }

  /** Returns the chains that prove it; none if it is not proved by chains. */
  public List<Chain> chains() {
    return evidence instanceof ChainEvidence proof ? proof.chains() : List.of();
  }
}
