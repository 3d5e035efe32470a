package dev.nonet.logic;

/** A wrong entry, or a candidate erased that is needed. It need not break a rule yet. */
public final class Mistake {
  private final Candidate candidate;
  private final boolean entry;
  private final String area;
  private final String text;

  Mistake(Candidate candidate, boolean entry, String area, String text) {
    this.candidate = candidate;
    this.entry = entry;
    this.area = area;
    this.text = text;
  }

  /** Returns the value that was wrongly entered or wrongly erased, with its cell. */
  public Candidate candidate() {
    return candidate;
  }

  /** Returns whether it is a wrong entry, as opposed to a wrongly erased candidate. */
  public boolean isEntry() {
    return entry;
  }

  /** Returns what is wrong, in English. */
  public String text() {
    return text;
  }

  String area() {
    return area;
  }

  @Override
  public String toString() {
    return text;
  }
}
