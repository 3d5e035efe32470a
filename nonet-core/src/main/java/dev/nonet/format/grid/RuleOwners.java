package dev.nonet.format.grid;

import dev.nonet.format.cells.EntryBuilder;
import dev.nonet.format.rules.RuleHints;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Objects;
import java.util.Queue;

/**
 * Judges whose rules stand between two puzzles. They may be meant for the second if they touch it
 * and stand apart from the first. Then both are refused. A gap is the lines before a rule or a
 * puzzle that are neither.
 */
final class RuleOwners {
  /** The lines of rules that the puzzle below each may own. */
  private final Queue<Long> doubtful = new ArrayDeque<>();

  /** The first of the current puzzle's rules that an empty line or a title parts from it, or 0. */
  private long firstApart;

  private boolean lackPuzzle;

  /** Rules under an empty line and a title such as {@code Puzzle 2} are not for the grid above. */
  static boolean endsPuzzle(List<GridLine> gap) {
    return fromEmptyLine(gap).stream().anyMatch(GridLine::isNumberedTitle);
  }

  private static List<GridLine> fromEmptyLine(List<GridLine> gap) {
    return gap.stream().dropWhile(line -> !line.isBlank()).toList();
  }

  /** Returns false for a line without words, and for a heading such as {@code Cages:}. */
  static boolean mayBeTitle(GridLine line) {
    String text = line.text();
    return text.chars().anyMatch(Character::isLetterOrDigit)
        && !RuleHints.deniesRules(text)
        && (!RuleHints.namesOnlyRules(text) || text.matches("(?i).*(\\d|sudoku).*"));
  }

  /**
   * Starts on the rules of a puzzle or, if this is their line and not 0, on rules that lack one.
   */
  void begin(long ownerless) {
    firstApart = ownerless;
    lackPuzzle = ownerless > 0;
  }

  /**
   * Notes whether a rule stands apart from the puzzle. Between two rules, an empty line counts only
   * if the second has no digit, and so could be a title.
   */
  void note(List<GridLine> gap, GridLine rule, boolean isFirst) {
    boolean loose = isFirst || rule.text().chars().noneMatch(Character::isDigit);
    if (firstApart == 0
        && gap.stream().anyMatch(line -> line.isBlank() ? loose : mayBeTitle(line))) {
      firstApart = rule.number();
    }
  }

  /** Refuses the record if the puzzle after this gap may own some of its rules. */
  void end(EntryBuilder record, List<GridLine> gap) {
    if (firstApart > 0 && (touches(gap) || (lackPuzzle && !hasTitle(gap)))) {
      doubtful.add(firstApart);
      String advice = "put 'end' below this puzzle's rules, or # before a title";
      String cause = "line " + firstApart + " may belong to this puzzle or to the next; " + advice;
      record.fail(Objects.requireNonNullElse(record.problem(), cause));
    }
  }

  private static boolean touches(List<GridLine> gap) {
    return gap.stream().noneMatch(line -> line.isBlank() || mayBeTitle(line));
  }

  private static boolean hasTitle(List<GridLine> gap) {
    return fromEmptyLine(gap).stream().anyMatch(RuleOwners::mayBeTitle);
  }

  boolean isInDoubt() {
    return !doubtful.isEmpty();
  }

  /** Refuses a record if it is the first below rules that may be its own. */
  void refuseIfInDoubt(EntryBuilder record) {
    if (isInDoubt() && doubtful.element() < record.line()) {
      String advice = "rules stand right below their grid, and a title starts with #";
      record.fail("line " + doubtful.remove() + " may be a rule of this puzzle; " + advice);
    }
  }
}
