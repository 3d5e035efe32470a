package dev.nonet.puzzle.constraint;

import dev.nonet.puzzle.Rule;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The cells meet each quota. No two quotas share a value, and a cell may be listed again. */
@SuppressWarnings("ArrayRecordComponent") // Inner loops read them, and nothing compares them.
public record Counts(Rule rule, int[] cells, List<Quota> quotas) implements Constraint {
  /** From {@code least} to {@code most} of the cells hold a value of the mask. */
  public record Quota(long mask, int least, int most) {}

  @Override
  public <R extends @Nullable Object> R accept(Visitor<R> visitor) {
    return visitor.visitCounts(this);
  }
}
