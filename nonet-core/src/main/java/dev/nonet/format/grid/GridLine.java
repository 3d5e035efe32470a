package dev.nonet.format.grid;

import dev.nonet.format.cells.Row;
import dev.nonet.format.cells.RowKinds;
import dev.nonet.format.cells.Tokens;
import dev.nonet.format.rules.RuleHints;
import dev.nonet.format.rules.RuleText;
import dev.nonet.format.text.Characters;
import dev.nonet.format.text.InputLine;
import dev.nonet.puzzle.Alphabet;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A line as the reader of free-form text sees it. It remembers its cells, since they are asked for
 * often.
 */
final class GridLine {
  private static final int SHORTEST_ROW = 4;
  private static final Pattern WORD_FIRST = Pattern.compile("\\s*([-*] )?\\p{L}");
  private static final Pattern NUMBERED_TITLE =
      Pattern.compile("(?i)\\W*+(puzzle|sudoku|grid|no|nr)\\W*+\\d++\\W*");

  private final InputLine line;
  private final @Nullable Alphabet stated;
  private boolean rule;

  /** Whether it is a line such as {@code Rules: classic} or {@code sep=;}. */
  private final boolean saysNothing;

  private @Nullable Row row;
  private String remark = "";

  GridLine(InputLine line, @Nullable Alphabet stated) {
    this.line = line;
    this.stated = stated;
    boolean worded = WORD_FIRST.matcher(text()).lookingAt();
    this.saysNothing = worded && (isSeparatorHint() || RuleHints.deniesRules(text()));
    boolean isOwn = !worded && RuleText.startsWithOwn(text());
    this.rule = isOwn || (worded && !saysNothing && RuleText.startsWithRule(text()));
  }

  InputLine source() {
    return line;
  }

  long number() {
    return line.number();
  }

  String text() {
    return line.text();
  }

  boolean isOverlong() {
    return line.isOverlong();
  }

  Row row() {
    if (row == null) {
      row = Row.of(isOverlong() || rule ? "no row of a grid" : text(), stated);
    }
    return row;
  }

  /** Returns the cells before the line's first word, or null unless it has both. */
  @Nullable Row rowBeforeRemark() {
    int start = remarkStart();
    Row head =
        start < SHORTEST_ROW ? null : Row.of(Characters.plain(text().substring(0, start)), stated);
    return head != null && (head.kind() == Row.Kind.CELLS || head.isDots()) ? head : null;
  }

  /** Takes the words at the end for a remark, if only that leaves a row of so many cells. */
  void fitRemark(int width) {
    Row head =
        row().kind() == Row.Kind.CELLS && row().width() == width && !row().hasLetters()
            ? null
            : rowBeforeRemark();
    if (head != null && head.cells(width, true) != null) {
      row = head;
      remark = text().substring(remarkStart());
    }
  }

  /** Takes its pluses for the signs of entries or not, unless only the other way fits the width. */
  void fitPluses(boolean signs, int width) {
    Row likelier = row().withEntrySigns(signs);
    Row other = row().withEntrySigns(!signs);
    row = likelier.cells(width, true) == null && other.mayHaveWidth(width) ? other : likelier;
  }

  /** Returns where the first word starts, with any arrow or bracket before it, or -1. */
  private int remarkStart() {
    String text =
        rule || isOverlong() || isComment() ? "" : text().substring(0, Tokens.commentStart(text()));
    int start = 0;

    for (int at = 1; at < text.length(); at++) {
      char before = text.charAt(at - 1);
      if (Characters.isOneOf(" \t,;", before)) {
        boolean afterArrow = text.startsWith("<-", start) || text.startsWith("←", start);
        start = afterArrow ? start : at;
      } else if (Character.isLetter(before)
          && Character.isLowerCase(text.charAt(at))
          && text.charAt(at) != 'x') {
        return start;
      }
    }
    return -1;
  }

  /** Returns what {@link #fitRemark} has cut off, or the empty string. */
  String remark() {
    return remark;
  }

  /** Returns whether it spells a rule, well or badly, such as {@code cage 15 r1c1 r1c2}. */
  boolean isRule() {
    return rule;
  }

  /** Takes a title such as {@code Samurai} for a rule, since the grids above bear it out. */
  void takeAsRule() {
    rule = true;
  }

  /** Returns whether it is a rule in everyday words, such as {@code Dutch flatmates}. */
  boolean isRuleOrTitle() {
    return rule && RuleHints.ruleThatIsTitle(text()) != null;
  }

  /** Knows {@code empty 9x9}. */
  boolean startsEmptyGrid() {
    return rule && text().strip().regionMatches(true, 0, "empty", 0, 5);
  }

  /** Knows {@code Puzzle 2} and {@code Grid 1:}. */
  boolean isNumberedTitle() {
    return NUMBERED_TITLE.matcher(text()).matches();
  }

  /** Knows {@code Cages:}. */
  boolean isHeadingOfRules() {
    return text().endsWith(":") && !isNumberedTitle();
  }

  /** Returns whether it says that nothing more belongs to the puzzle above. */
  boolean isEnd() {
    return text().equalsIgnoreCase("end");
  }

  boolean isBlank() {
    return text().isBlank();
  }

  boolean saysNothing() {
    return saysNothing;
  }

  /** Returns whether it is Excel's {@code sep=;}. */
  private boolean isSeparatorHint() {
    return text().startsWith("sep=") && text().length() <= "sep=;".length();
  }

  /** A line that only says that there is no rule is as good as a comment. */
  boolean isComment() {
    return saysNothing || RowKinds.isComment(text());
  }

  /** Returns whether it is a comment and no heading of Markdown, which is a title as any other. */
  boolean isSilent() {
    return isComment() && !text().matches("##+ .*|# [-\\p{L} ]+ [Ss]udoku");
  }
}
