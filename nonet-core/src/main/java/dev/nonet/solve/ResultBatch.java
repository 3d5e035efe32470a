package dev.nonet.solve;

import dev.nonet.engine.sliced.BatchFindings;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.PuzzleBatch;
import dev.nonet.puzzle.Stop;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The results for a {@link PuzzleBatch}, in its order. They hold until that batch is cleared or
 * this one is filled again. Not thread-safe.
 */
public final class ResultBatch extends BatchFindings.Holder {
  private static final int CELLS = 81;

  final BatchFindings findings = BatchFindings.of(this);

  /** The general engine's results for the puzzles that the fast ones handed on. */
  private final Map<Integer, Result> handedOn = new HashMap<>();

  private @Nullable PuzzleBatch puzzles;
  private Goal goal = Goal.PROOF;
  private int size;

  /** Creates an empty batch, which grows as needed. */
  public ResultBatch() {}

  void reset(PuzzleBatch puzzles, Goal goal) {
    this.puzzles = puzzles;
    this.goal = goal;
    size = puzzles.size();
    handedOn.clear();
  }

  void put(int index, Result result) {
    handedOn.put(index, result);
  }

  /** Returns the number of results. */
  public int size() {
    return size;
  }

  /** Returns {@link Result#verdict()} for one puzzle, without creating a result. */
  public Verdict verdict(int index) {
    return Verdict.of(count(index), stop(index));
  }

  /** Returns {@link Result#count()} for one puzzle, without creating a result. */
  public long count(int index) {
    long count = findings.count(Objects.checkIndex(index, size));
    return count == BatchFindings.GIVEN_UP ? generalResult(index).count() : count;
  }

  /** Returns {@link Result#stop()} for one puzzle, without creating a result. */
  public Stop stop(int index) {
    return wasHandedOn(index) ? generalResult(index).stop() : goal.stopAt(findings.count(index));
  }

  /**
   * Writes {@link Result#solution()} for one puzzle as 81 ASCII digits, without creating a result.
   *
   * @return whether there was a solution to write
   */
  public boolean copySolutionLine(int index, byte[] text, int offset) {
    Objects.checkFromIndexSize(offset, CELLS, text.length);
    if (count(index) == 0 || goal.kept() == 0) {
      return false;
    }
    if (wasHandedOn(index)) {
      Grid solution = generalResult(index).solution().orElseThrow();
      for (int cell = 0; cell < CELLS; cell++) {
        text[offset + cell] = (byte) ('0' + solution.value(cell));
      }
    } else {
      findings.spell(index, text, offset);
    }
    return true;
  }

  /** Returns the whole result for one puzzle, as an object that outlives the batch. */
  public Result get(int index) {
    if (wasHandedOn(index)) {
      return generalResult(index);
    }
    return new Result(
        Objects.requireNonNull(puzzles).get(index),
        count(index),
        stop(index),
        findings.solutions(index),
        null,
        null);
  }

  private boolean wasHandedOn(int index) {
    return findings.count(Objects.checkIndex(index, size)) == BatchFindings.GIVEN_UP;
  }

  private Result generalResult(int index) {
    return Objects.requireNonNull(handedOn.get(index));
  }
}
