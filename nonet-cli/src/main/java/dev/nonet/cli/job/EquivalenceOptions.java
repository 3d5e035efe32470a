package dev.nonet.cli.job;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.nonet.answer.ExitStatus;
import dev.nonet.answer.InputRecord;
import dev.nonet.answer.VerdictWording;
import dev.nonet.answer.operation.CanonicalOperation;
import dev.nonet.cli.pipeline.Job;
import dev.nonet.cli.pipeline.OutputPage;
import dev.nonet.cli.pipeline.SingleRecordJob;
import dev.nonet.puzzle.Limits;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.transform.Transformation;
import java.util.HashSet;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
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

  /** The name of the column for the canonical form. */
  static final String CANONICAL = "canonical";

  /** The way to a puzzle's canonical form, and that form as text. */
  record Canonical(Transformation change, String form) {
    /** Takes a fraction of the memory of the form. */
    UUID digest() {
      return UUID.nameUUIDFromBytes(form.getBytes(UTF_8));
    }
  }

  private final boolean canonical;
  private final boolean addsColumn;
  private final boolean distinct;
  private final long shuffles;
  private final long seed;
  private final Limits limits;

  /** The digests of the puzzles to leave out, if there is such a thing. */
  private @Nullable Set<UUID> unwanted;

  private long shuffled;

  public EquivalenceOptions(
      boolean canonical,
      boolean addsColumn,
      boolean distinct,
      long shuffles,
      long seed,
      Limits limits) {
    this.canonical = canonical;
    this.addsColumn = addsColumn;
    this.distinct = distinct;
    this.shuffles = shuffles;
    this.seed = seed;
    this.limits = limits;
    this.unwanted = distinct ? new HashSet<>() : null;
  }

  /** Returns a job that writes nothing, and has the equivalents of its puzzles left out later. */
  public Job excluding() {
    Set<UUID> digests = ConcurrentHashMap.newKeySet();
    unwanted = digests;
    return new SingleRecordJob() {
      @Override
      public void take(InputRecord item, OutputPage page) {
        page.warnOf(item);
        try {
          if (item.problem() != null) {
            throw new TransformException(item.problem(), ExitStatus.ERROR);
          }
          digests.add(find(item.puzzle()).digest());
        } catch (TransformException refusal) {
          page.fail(item, refusal.status, String.valueOf(refusal.getMessage()));
        }
      }
    };
  }

  boolean changesPuzzles() {
    return canonical || shuffles > 0;
  }

  boolean addsColumn() {
    return addsColumn;
  }

  /** Returns whether a puzzle's canonical form is wanted for anything. */
  public boolean needsForms() {
    return canonical || addsColumn || unwanted != null;
  }

  /** Any thread may call this. */
  Canonical find(Puzzle puzzle) throws TransformException {
    Optional<Transformation> change;
    try {
      change = Transformation.toCanonical(puzzle, limits);
    } catch (IllegalArgumentException unfit) {
      throw new TransformException(unfit.getMessage(), ExitStatus.ERROR);
    }
    if (change.isEmpty()) {
      throw new TransformException(VerdictWording.OUT_OF_TIME, ExitStatus.OUT_OF_TIME);
    }
    boolean needsText = addsColumn || unwanted != null;
    return new Canonical(
        change.get(), needsText ? CanonicalOperation.text(change.get().apply(puzzle)) : "");
  }

  /** Returns whether the next puzzle is to be written. */
  boolean admits(@Nullable Canonical found) {
    if (found == null || unwanted == null) {
      return true;
    }
    return distinct ? unwanted.add(found.digest()) : !unwanted.contains(found.digest());
  }

  /** Returns how often each puzzle is to be written. */
  long copies() {
    return Math.max(1, shuffles);
  }

  /** Returns the change for the next copy of a puzzle. */
  Transformation next(Puzzle puzzle, @Nullable Canonical found) throws TransformException {
    if (shuffles == 0) {
      return Objects.requireNonNull(found).change();
    }
    try {
      return Transformation.random(puzzle, seed, shuffled++);
    } catch (IllegalArgumentException unfit) {
      throw new TransformException(unfit.getMessage(), ExitStatus.ERROR);
    }
  }
}
