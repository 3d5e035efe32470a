package dev.nonet.cli.convert;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.nonet.answer.ExitStatus;
import dev.nonet.answer.InputRecord;
import dev.nonet.answer.operation.CanonicalOperation;
import dev.nonet.answer.option.Option;
import dev.nonet.answer.option.OptionValues;
import dev.nonet.answer.request.SharedOptions;
import dev.nonet.cli.pipeline.Job;
import dev.nonet.cli.pipeline.OutputPage;
import dev.nonet.cli.pipeline.SingleRecordJob;
import dev.nonet.puzzle.Limits;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.transform.Transformation;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** What {@code convert} does with Sudoku's symmetries: canonical forms, filters and copies. */
public final class Equivalents {

  public static final Option CANONICAL =
      Option.flag("canonical", "Write the least of the equivalent puzzles.");
  public static final Option ADD_CANONICAL =
      Option.flag("add-canonical", "Add that canonical form as a column.");
  public static final Option DISTINCT =
      Option.flag("distinct", "Drop the equivalents of earlier puzzles.");
  public static final Option EXCLUDE =
      Option.value("exclude", "FILE,...", "Drop the equivalents of the puzzles in these.");
  private static final Option SHUFFLE =
      Option.value("shuffle", "N", "Write N random equivalent copies, fixed by --seed.");
  public static final Option SEED =
      Option.value("seed", "S", "The same seed gives the same copies.");
  public static final List<Option> OPTIONS =
      List.of(CANONICAL, ADD_CANONICAL, DISTINCT, EXCLUDE, SHUFFLE);

  /** The name of the column for the canonical form. */
  static final String COLUMN = "canonical";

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

  public Equivalents(OptionValues given) {
    given.requireOnlyWith(SEED, SHUFFLE);
    given.requireNotBoth(CANONICAL, SHUFFLE);
    this.canonical = given.isOn(CANONICAL);
    this.addsColumn = given.isOn(ADD_CANONICAL);
    this.distinct = given.isOn(DISTINCT);
    this.shuffles = given.whole(SHUFFLE, 1, Long.MAX_VALUE, 0);
    this.seed = shuffles == 0 ? 0 : SharedOptions.seed(given);
    this.limits = SharedOptions.limits(given);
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
        String problem = item.problem();
        if (problem != null) {
          page.fail(item, ExitStatus.ERROR, problem);
          return;
        }
        try {
          digests.add(find(item.puzzle()).digest());
        } catch (NotConverted refusal) {
          page.fail(item, refusal.status, refusal.reason);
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
  boolean needsForms() {
    return canonical || addsColumn || unwanted != null;
  }

  /** Any thread may call this. */
  Canonical find(Puzzle puzzle) throws NotConverted {
    try {
      Transformation change =
          Transformation.toCanonical(puzzle, limits).orElseThrow(NotConverted::outOfTime);
      boolean needsText = addsColumn || unwanted != null;
      return new Canonical(change, needsText ? CanonicalOperation.text(change.apply(puzzle)) : "");
    } catch (IllegalArgumentException unfit) {
      throw NotConverted.unsuitable(unfit);
    }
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
  Transformation next(Puzzle puzzle, @Nullable Canonical found) throws NotConverted {
    if (shuffles == 0) {
      return Objects.requireNonNull(found).change();
    }
    try {
      return Transformation.random(puzzle, seed, shuffled++);
    } catch (IllegalArgumentException unfit) {
      throw NotConverted.unsuitable(unfit);
    }
  }
}
