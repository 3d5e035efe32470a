package dev.nonet.solve.clues;

/** What a probe with limited work has shown of a claim. */
public enum Outcome {
  PROVED,
  REFUTED,
  UNDECIDED
}
