package dev.nonet.answer.operation;

import dev.nonet.answer.Answer;
import dev.nonet.answer.AnswerFormat;
import dev.nonet.answer.InputRecord;
import dev.nonet.puzzle.Limits;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a command does with each puzzle, once its options are read. Thread-safe. */
public abstract class Operation {
  final AnswerFormat form;
  final Limits limits;

  Operation(AnswerFormat form, Limits limits) {
    this.form = form;
    this.limits = limits;
  }

  public final AnswerFormat form() {
    return form;
  }

  public final Limits limits() {
    return limits;
  }

  /** Returns the keys that its answers can have, in the order of a table's columns. */
  public abstract List<String> keys();

  /** Returns why a record cannot be read or does not suit the options, or null if all is well. */
  public @Nullable String problem(InputRecord item) {
    return item.problem();
  }

  /** Answers any record, readable or not. */
  public final Answer answer(InputRecord item) {
    String problem = problem(item);
    return problem == null ? work(item) : Answer.invalid(problem);
  }

  /** Answers a record that has no {@link #problem}. */
  abstract Answer work(InputRecord item);

  /** Returns false for an answer that a filter keeps out of the output. */
  public boolean shows(Answer answer) {
    return true;
  }
}
