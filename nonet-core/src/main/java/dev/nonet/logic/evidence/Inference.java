package dev.nonet.logic.evidence;

import dev.nonet.model.CellSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One claim in a chain: that the digit is in one of the cells ({@code on}), or in none.
 *
 * @param causes the indexes of the earlier claims of the chain that imply it; none for a premise
 */
public record Inference(CellSet cells, int digit, boolean on, Reason reason, List<Integer> causes) {
  /** The rule by which a claim follows, or, for a premise, of which it is one case. */
  public sealed interface Reason {}

  /** A bare supposition. */
  public record Supposed() implements Reason {}

  /** A cell holds exactly one digit. */
  public record InCell() implements Reason {}

  /** A house holds a digit exactly once. */
  public record InHouse(int house) implements Reason {}

  /** Cells that see each other, through whichever houses, differ. The claim is always "off". */
  public record Seen() implements Reason {}

  /** An almost locked set can do without only one of its digits. The claim is always "on". */
  public record InSet(CellSet cells, long digits) implements Reason {}

  /** Another deduction holds once the causes do. */
  public record Nested(Deduction deduction) implements Reason {}

  /** Returns the deduction that this claim comes from, if it does. */
  public @Nullable Deduction nested() {
    return reason instanceof Nested nested ? nested.deduction() : null;
  }
}
