package dev.nonet.spark;

import dev.nonet.answer.option.Option;
import dev.nonet.answer.option.OptionStyle;
import dev.nonet.answer.option.OptionValues;
import dev.nonet.answer.option.Suggestions;
import dev.nonet.answer.option.UsageException;
import dev.nonet.answer.request.SharedOptions;
import dev.nonet.puzzle.Limits;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.apache.spark.TaskContext;
import org.apache.spark.TaskKilledException;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.NamedArgumentExpression;
import org.jspecify.annotations.Nullable;

/** A command's options as the named arguments of a function: {@code timeout => 5}. */
final class NamedArguments extends OptionValues {

  private final Map<String, String> values;

  NamedArguments(Map<String, String> values) {
    this.values = values;
  }

  /** Returns the values by name, in a form that can be sent to the executors. */
  static Map<String, String> evaluate(
      String function, List<Expression> arguments, List<Option> options) {
    List<String> known = options.stream().map(option -> OptionStyle.key(option.name())).toList();
    TreeMap<String, String> values = new TreeMap<>();
    for (Expression argument : arguments) {
      if (!(argument instanceof NamedArgumentExpression named) || !named.value().foldable()) {
        throw new UsageException(
            function + " takes its options as named constants, such as timeout => 5");
      }
      String name = named.key().toLowerCase(Locale.ROOT);
      if (!known.contains(name)) {
        throw new UsageException(function + ": " + Suggestions.unknown("option", name, known));
      }
      Object value = named.value().eval(InternalRow.empty());
      if (value != null && values.put(name, value.toString()) != null) {
        throw new UsageException(function + ": '" + name + "' is there twice");
      }
    }
    return values;
  }

  /** Returns the limits for a puzzle, which also end its work when the running task is killed. */
  Limits limits() {
    Limits limits = SharedOptions.limits(this);
    TaskContext task = TaskContext.get();
    return task == null ? limits : limits.withCancellation(task::isInterrupted);
  }

  /** Keeps work that was cancelled from passing for a row that ran out of time. */
  static void requireAlive(Limits limits) {
    if (limits.isCancelled()) {
      throw new TaskKilledException();
    }
  }

  @Override
  public @Nullable String text(Option option) {
    return values.get(OptionStyle.key(option.name()));
  }

  @Override
  public boolean isOn(Option option) {
    String text = text(option, "false");
    if (!text.equals("true") && !text.equals("false")) {
      throw wrong(option, " takes true or false, not '" + text + "'");
    }
    return text.equals("true");
  }

  @Override
  public List<String> ids(Option option) {
    String text = text(option);
    return text == null ? List.of() : List.of(text.split(" *, *", -1));
  }

  @Override
  protected OptionStyle style() {
    return OptionStyle.KEYS;
  }
}
