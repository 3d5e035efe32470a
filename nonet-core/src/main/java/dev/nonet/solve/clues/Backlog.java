package dev.nonet.solve.clues;

import dev.nonet.puzzle.Puzzle;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.List;

/**
 * Questions for a {@link Prober}, taken in rounds. Those that a round's cap leaves undecided make
 * up the next round, which has a higher cap. So all the easy answers come before any hard one.
 *
 * @param <T> a question
 */
public final class Backlog<T> {
  /** A search with few wrong guesses makes less than one for each cell. */
  private static final int FIRST_CAP_PER_CELL = 4;

  private static final int GROWTH = 8;

  private final Deque<T> round;
  private final List<T> postponed = new ArrayList<>();
  private long cap;

  /** Starts with some questions about a puzzle. */
  public Backlog(Puzzle puzzle, Collection<T> questions) {
    round = new ArrayDeque<>(questions);
    cap = (long) FIRST_CAP_PER_CELL * puzzle.layout().cellCount();
  }

  /** Returns whether no question is left. */
  public boolean isEmpty() {
    return round.isEmpty() && postponed.isEmpty();
  }

  /** Returns whether only postponed questions are left, if any. */
  public boolean isRoundOver() {
    return round.isEmpty();
  }

  /** Takes the next question, of the next round if need be. */
  public T take() {
    if (round.isEmpty()) {
      round.addAll(postponed);
      postponed.clear();
      cap = cap > Prober.NO_CAP / GROWTH ? Prober.NO_CAP : cap * GROWTH;
    }
    return round.pop();
  }

  /** Returns the cap for the question that was taken last. */
  public long cap() {
    return cap;
  }

  /** Makes these questions the next ones. */
  public void addFirst(List<T> questions) {
    for (int i = questions.size() - 1; i >= 0; i--) {
      round.push(questions.get(i));
    }
  }

  /** Leaves a question to the next round. */
  public void postpone(T question) {
    postponed.add(question);
  }
}
