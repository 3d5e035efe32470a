package dev.nonet.cli.job;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.nonet.answer.ExitStatus;
import dev.nonet.answer.VerdictWording;
import dev.nonet.puzzle.Limits;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.transform.Transformation;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** What {@code convert} does with Sudoku's symmetries: canonical forms, sieving and copies. */
public final class EquivalenceOptions {
  /** Says why a puzzle cannot be transformed. */
  static final class TransformException extends Exception {
    private static final long serialVersionUID = 1;

    final ExitStatus status;

    TransformException(@Nullable String cause, ExitStatus status) {
      super(cause);
      this.status = status;
    }
  }

  private final boolean canonical;
  private final boolean distinct;
  private final long shuffles;
  private final long seed;
  private final Limits limits;

  /** Digests of the canonical forms so far, which take a fraction of their memory. */
  private final Set<UUID> seen = new HashSet<>();

  private @Nullable Transformation toCanonical;
  private long shuffled;

  public EquivalenceOptions(
      boolean canonical, boolean distinct, long shuffles, long seed, Limits limits) {
    this.canonical = canonical;
    this.distinct = distinct;
    this.shuffles = shuffles;
    this.seed = seed;
    this.limits = limits;
  }

  boolean changesPuzzles() {
    return canonical || shuffles > 0;
  }

  /** Takes up a puzzle, and returns whether it is to be written. */
  boolean admits(Puzzle puzzle) throws TransformException {
    if (!canonical && !distinct) {
      return true;
    }
    Transformation found;
    try {
      found =
          Transformation.toCanonical(puzzle, limits)
              .orElseThrow(
                  () -> new TransformException(VerdictWording.OUT_OF_TIME, ExitStatus.OUT_OF_TIME));
    } catch (IllegalArgumentException unfit) {
      throw new TransformException(unfit.getMessage(), ExitStatus.ERROR);
    }
    toCanonical = found;
    if (!distinct) {
      return true;
    }
    String form = puzzle.layout().boxHeight() + " " + found.apply(puzzle.givens());
    return seen.add(UUID.nameUUIDFromBytes(form.getBytes(US_ASCII)));
  }

  /** Returns how often each puzzle is to be written. */
  long copies() {
    return Math.max(1, shuffles);
  }

  /** Returns the change for the next copy of the puzzle last admitted. */
  Transformation next(Puzzle puzzle) throws TransformException {
    if (shuffles == 0) {
      return Objects.requireNonNull(toCanonical);
    }
    try {
      return Transformation.random(puzzle, seed, shuffled++);
    } catch (IllegalArgumentException unfit) {
      throw new TransformException(unfit.getMessage(), ExitStatus.ERROR);
    }
  }
}
