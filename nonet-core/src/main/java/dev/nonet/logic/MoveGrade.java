package dev.nonet.logic;

import dev.nonet.logic.evidence.Deduction;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** How well a {@link Move} is founded on the right moves before it. Immutable. */
public final class MoveGrade {
  static final MoveGrade LUCKY = new MoveGrade("lucky", null);
  static final MoveGrade WRONG = new MoveGrade("wrong", null);
  static final MoveGrade REPEATED = new MoveGrade("repeated", null);
  static final MoveGrade TIMEOUT = new MoveGrade("timeout", null);

  private final String id;
  private final @Nullable Deduction hardest;

  private MoveGrade(String id, @Nullable Deduction hardest) {
    this.id = id;
    this.hardest = hardest;
  }

  static MoveGrade forced(@Nullable Deduction hardest) {
    return new MoveGrade("forced", hardest);
  }

  /**
   * Returns {@code forced} if techniques lead to the move without filling another cell, {@code
   * lucky} if it is right and they do not, {@code wrong} if no solution has it, {@code repeated} if
   * it was given or made before, or {@code timeout} if a limit was reached.
   */
  public String id() {
    return id;
  }

  /**
   * Returns the hardest technique that a forced move needs. It needs none to eliminate what a
   * filled cell already rules out.
   */
  public Optional<Technique> technique() {
    return Optional.ofNullable(hardest).map(step -> Technique.of(step.technique()));
  }

  /** Returns the rating of the step with that technique, in tenths, or 0 if there is none. */
  public int rating() {
    return hardest == null ? 0 : hardest.rating();
  }

  @Override
  public String toString() {
    return id + technique().map(technique -> " by " + technique).orElse("");
  }
}
