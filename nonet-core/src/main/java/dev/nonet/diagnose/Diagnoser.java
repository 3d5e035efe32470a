package dev.nonet.diagnose;

import dev.nonet.generate.Symmetry;
import dev.nonet.model.GridSymmetry;
import dev.nonet.puzzle.Limits;
import dev.nonet.puzzle.Position;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.Stop;
import dev.nonet.solve.Result;
import dev.nonet.solve.Verdict;
import dev.nonet.solve.clues.ClueList;
import dev.nonet.solve.clues.Minimizer;
import dev.nonet.solve.clues.Prober;
import dev.nonet.solve.clues.Task;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.Random;

/**
 * Finds out what is wrong with a puzzle of any shape and any rules. Immutable and thread-safe.
 *
 * <pre>{@code
 * Diagnosis diagnosis = Diagnoser.create().diagnose(puzzle);
 * if (!diagnosis.repairs().isEmpty()) {
 *   Puzzle mended = diagnosis.repairs().get(0).puzzle();
 * }
 * }</pre>
 *
 * <p>Work that the limits do not cut short has the same result on every machine.
 */
public final class Diagnoser {
  /** Choices that could be any are drawn from this, so that they repeat. */
  static final long SEED = 1;

  private final Limits limits;

  private Diagnoser(Limits limits) {
    this.limits = Objects.requireNonNull(limits);
  }

  /** Returns a diagnoser with no limits. */
  public static Diagnoser create() {
    return new Diagnoser(Limits.NONE);
  }

  /** Returns this diagnoser with other limits, which cover the whole of each call. */
  public Diagnoser withLimits(Limits limits) {
    return new Diagnoser(limits);
  }

  /** Solves a puzzle, and then finds all that a {@link Diagnosis} has for its verdict. */
  public Diagnosis diagnose(Puzzle puzzle) {
    return new Diagnosis(new Findings(puzzle, new Prober(limits)));
  }

  /**
   * Removes clues from a unique puzzle until each of the rest is needed: first givens, and then
   * rules. The solution stays the same.
   *
   * @param symmetry that by which givens go together, or {@link Symmetry#NONE}
   * @throws IllegalArgumentException if the givens do not have that symmetry
   */
  public Minimized minimize(Puzzle puzzle, Symmetry symmetry) {
    GridSymmetry mapping = GridSymmetry.byId(symmetry.id());
    if (!mapping.isKeptBy(puzzle.givens())) {
      throw new IllegalArgumentException("the givens do not have the symmetry " + symmetry);
    }
    Prober prober = new Prober(limits);
    Result result = prober.solveOriginal(puzzle);
    ClueList clues = new ClueList(puzzle);
    if (result.verdict() != Verdict.UNIQUE) {
      Stop stop = result.stop().isCutShort() ? result.stop() : Stop.FINISHED;
      return new Minimized(puzzle, new Clues(clues, new BitSet()), result.verdict(), stop);
    }
    List<int[]> order = Minimizer.usualOrder(clues, mapping, new Random(SEED));
    Minimizer minimizer = new Minimizer(clues, result.solution().orElseThrow(), order, prober);
    Stop stop = run(minimizer, prober);
    return new Minimized(
        minimizer.puzzle(), new Clues(clues, minimizer.removed()), Verdict.UNIQUE, stop);
  }

  /**
   * Finds the givens and entries that break a house or a rule, such as a repeat in a row, or a 9 in
   * a cage of 3. It judges each rule apart from the others, and so does not give away which entries
   * differ from the solution.
   */
  public EntryCheck checkEntries(Position position) {
    Prober prober = new Prober(limits);
    ViolationSearch search =
        new ViolationSearch(new ClueList(position.puzzle()), position.filled(), prober);
    Stop stop = run(search, prober);
    return new EntryCheck(search.violations(), stop);
  }

  private static Stop run(Task task, Prober prober) {
    prober.run(List.of(task));
    return task.isFinished() ? Stop.FINISHED : prober.stop();
  }
}
