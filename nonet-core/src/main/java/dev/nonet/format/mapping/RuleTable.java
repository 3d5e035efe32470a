package dev.nonet.format.mapping;

import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.Rule;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The two-way table between the types of rule and a format's names for them. A row gives a
 * notation, or other rules that mean the same. A rule is written by the first of its rows whose
 * condition it meets. Reading ignores the conditions. Immutable.
 *
 * @param <S> the ways in which the format lays out numbers and cells
 */
public final class RuleTable<S> {
  /** Says whether a row applies to a rule of a puzzle. */
  public interface Condition extends BiPredicate<Rule, Puzzle> {}

  /** Returns rules that together have the same solutions as one rule of a puzzle. */
  public interface Rewrite extends BiFunction<Rule, Puzzle, List<Rule>> {}

  private record Row<S>(
      String id, Condition condition, @Nullable Notation<S> notation, @Nullable Rewrite rewrite) {}

  private final List<Row<S>> rows;

  public RuleTable() {
    this(List.of());
  }

  private RuleTable(List<Row<S>> rows) {
    this.rows = rows;
  }

  /** Adds a row with the format's name for a rule. A tag follows a colon: {@code xv:X}. */
  public RuleTable<S> named(String id, String name, S syntax) {
    return named(id, name, syntax, (rule, puzzle) -> true);
  }

  public RuleTable<S> named(String id, String name, S syntax, Condition condition) {
    String[] parts = name.split(":", 2);
    Notation<S> notation = new Notation<>(id, parts[0], parts.length > 1 ? parts[1] : "", syntax);
    return with(new Row<>(id, condition, notation, null));
  }

  /** Adds a row for a rule that is written as other rules. */
  public RuleTable<S> rewritten(String id, Rewrite rewrite) {
    return rewritten(id, rewrite, (rule, puzzle) -> true);
  }

  public RuleTable<S> rewritten(String id, Rewrite rewrite, Condition condition) {
    return with(new Row<>(id, condition, null, rewrite));
  }

  private RuleTable<S> with(Row<S> row) {
    List<Row<S>> more = new ArrayList<>(rows);
    more.add(row);
    return new RuleTable<>(more);
  }

  /** Returns the notations with a name, in the order of their rows; none if it is unknown. */
  public List<Notation<S>> notations(String name) {
    List<Notation<S>> found = new ArrayList<>();
    for (Row<S> row : rows) {
      Notation<S> notation = row.notation();
      if (notation != null && notation.name().equals(name)) {
        found.add(notation);
      }
    }
    return found;
  }

  /**
   * Hands a writer the rule, or those that stand for it, each with its notation. A writer that has
   * no room for a rule returns false, and the next row is tried. Returns false if a rule fits no
   * row, and the last resort returns false for it.
   */
  public boolean write(
      Rule rule, Puzzle puzzle, BiPredicate<Notation<S>, Rule> writer, Predicate<Rule> lastResort) {
    for (Row<S> row : rows) {
      if (row.id().equals(rule.id()) && row.condition().test(rule, puzzle)) {
        Notation<S> notation = row.notation();
        if (notation == null) {
          return Objects.requireNonNull(row.rewrite()).apply(rule, puzzle).stream()
              .allMatch(it -> write(it, puzzle, writer, lastResort));
        }
        if (writer.test(notation, rule)) {
          return true;
        }
      }
    }
    return lastResort.test(rule);
  }
}
