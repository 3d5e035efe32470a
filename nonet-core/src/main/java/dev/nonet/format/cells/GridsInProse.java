package dev.nonet.format.cells;

import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Puzzle;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the grids of a puzzle's size and symbols in a text such as "The answer is 4189…". */
final class GridsInProse {
  /** Such as {@code Row 1:}, {@code r1 =} or, in Markdown, {@code **Row 1**:}. */
  private static final Pattern ROW_LABEL = Pattern.compile("(?i)\\b(?:row ?|r)\\d+[*_]*\\s*[:=]");

  /** An item of a numbered list that holds only digits, such as {@code 1. 4 1 8}. */
  private static final Pattern LIST_ITEM = Pattern.compile("(?m)^ *\\d[.)] +(\\d[\\d ,]*)$");

  /** Letters and digits, or a sign that may be a blank or end a label. */
  private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}]+|[._:]");

  /** Where a stretch that is not one grid is cut, in turn: paragraphs, lines and words. */
  private static final List<Pattern> GAPS =
      List.of(Pattern.compile("\\n\\s*\\n"), Pattern.compile("\\n"), Pattern.compile("[\\s,]+"));

  private final Puzzle puzzle;
  private final Symbols symbols;
  private final Set<Grid> found = new LinkedHashSet<>();

  private GridsInProse(Puzzle puzzle) {
    this.puzzle = puzzle;
    this.symbols = new Symbols(puzzle.alphabet(), puzzle.layout().shape());
  }

  /** Returns the different grids, apart from the puzzle itself, which an answer often repeats. */
  static List<Grid> find(String prose, Puzzle puzzle) {
    GridsInProse search = new GridsInProse(puzzle);
    String unlabelled = ROW_LABEL.matcher(prose).replaceAll("");
    String text = LIST_ITEM.matcher(unlabelled).replaceAll(search::withoutItemNumber);
    int start = 0;
    for (Matcher word = WORD.matcher(text); word.find(); ) {
      if (search.cellsOf(word.group()).isEmpty()) {
        search.readStretch(text.substring(start, word.start()), 0);
        start = word.end();
      }
    }
    search.readStretch(text.substring(start), 0);
    search.found.remove(puzzle.givens());
    return List.copyOf(search.found);
  }

  /** Returns the text without its long runs of digits, blanks and borders. */
  static String withoutGrids(String prose) {
    return prose.replaceAll("\\b\\d[\\d\\s._,|+-]{15,}\\b", " ");
  }

  /** A dot may also be a blank, so the number is dropped only if a whole row follows it. */
  private String withoutItemNumber(MatchResult item) {
    String row = item.group(1);
    return row.chars().filter(Character::isDigit).count() == puzzle.layout().size()
        ? row
        : item.group();
  }

  /** Returns no cells for a word of the prose. */
  private List<String> cellsOf(String word) {
    List<String> alphabet = puzzle.alphabet().symbols();
    List<String> cells =
        GridText.widest(puzzle.alphabet()) > 1 ? List.of(word) : Row.characters(List.of(word));
    return cells.stream().allMatch(cell -> alphabet.contains(cell) || "0._".contains(cell))
        ? cells
        : List.of();
  }

  private void readStretch(String stretch, int depth) {
    List<String> cells = new ArrayList<>();
    for (Matcher word = WORD.matcher(stretch); word.find(); ) {
      cells.addAll(cellsOf(word.group()));
    }
    int wanted = symbols.shape().gridCellCount();
    int firstDot = cells.indexOf(".");
    // A last dot ends the sentence, unless dots are this grid's blanks and it needs that one.
    if (firstDot >= 0
        && cells.lastIndexOf(".") == cells.size() - 1
        && (firstDot == cells.size() - 1 || cells.size() > wanted)) {
      cells.remove(cells.size() - 1);
    }
    if (cells.size() > wanted
        && cells.stream().filter(it -> !Symbols.isBlank(it)).count() == wanted) {
      cells.removeIf(Symbols::isBlank);
    }
    if (cells.size() == wanted) {
      found.add(symbols.grid(cells));
    } else if (cells.size() > wanted && depth < GAPS.size()) {
      GAPS.get(depth).splitAsStream(stretch).forEach(part -> readStretch(part, depth + 1));
    }
  }
}
