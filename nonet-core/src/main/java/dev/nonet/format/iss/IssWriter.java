package dev.nonet.format.iss;

import dev.nonet.format.Format;
import dev.nonet.format.codec.RoundTrip;
import dev.nonet.format.mapping.CluePlaces;
import dev.nonet.format.mapping.Notation;
import dev.nonet.format.rules.ExtraHouses;
import dev.nonet.format.rules.Tilings;
import dev.nonet.puzzle.Candidates;
import dev.nonet.puzzle.House;
import dev.nonet.puzzle.Layout;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.constraint.Allowed;
import dev.nonet.puzzle.constraint.Constraint;
import dev.nonet.puzzle.rules.Compilation;
import dev.nonet.puzzle.rules.RuleTypes;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Writes a string of Interactive Sudoku Solver, with the rules as {@link IssRules} names them. */
public final class IssWriter {
  private final Puzzle puzzle;
  private final int size;
  private final StringBuilder text = new StringBuilder();
  private final CluePlaces places = new CluePlaces();

  private IssWriter(Puzzle puzzle) {
    this.puzzle = puzzle;
    this.size = puzzle.layout().size();
  }

  public static String write(Puzzle puzzle) {
    IssWriter writer = new IssWriter(puzzle);
    if (writer.size > IssRules.COORDINATES.length()) {
      throw RoundTrip.refusal(Format.ISS, "a grid larger than a 16x16; rules and fpuzzles can");
    }
    writer.item("Shape~" + writer.size + "x" + writer.size);
    writer.writeHouses(puzzle.layout());
    writer.writeGivens();
    puzzle.rules().stream().distinct().forEach(writer::writeRule);
    return writer.text.toString();
  }

  private void writeHouses(Layout layout) {
    Layout usual = Layout.of(size);
    boolean usualBoxes = layout.boxHeight() == usual.boxHeight();
    if (!usualBoxes) {
      item("NoBoxes");
    }
    if ((layout.hasBoxes() && !usualBoxes) || !layout.houses(House.Kind.REGION).isEmpty()) {
      item("Jigsaw~");
      Arrays.stream(Tilings.labels(layout))
          .forEach(label -> text.append(Character.forDigit(label, 16)));
    }
    layout
        .houses(House.Kind.DIAGONAL)
        .forEach(line -> item(line.number() == 1 ? "Diagonal~-1" : "Diagonal~1"));
    ExtraHouses extra = ExtraHouses.of(layout, usualBoxes ? usual : Layout.ofBoxes(1, size));
    if (extra.windows()) {
      item("Windoku");
    }
    if (extra.disjointGroups()) {
      item("DisjointSets");
    }
    extra.others().forEach(house -> item("AllDifferent", house.cells()));
  }

  private void writeGivens() {
    Candidates candidates = puzzle.candidates().orElse(null);
    StringBuilder givens = new StringBuilder();
    for (int cell = 0; cell < size * size; cell++) {
      int given = puzzle.givens().value(cell);
      if (given != 0) {
        givens.append(allowed(cell, IntStream.of(given)));
      }
      if (candidates != null
          && (given == 0
              ? candidates.values(cell).length < size
              : !candidates.contains(cell, given))) {
        if (candidates.values(cell).length == 0) {
          throw RoundTrip.refusal(Format.ISS, "a cell without candidates; rules can");
        }
        givens.append(allowed(cell, Arrays.stream(candidates.values(cell))));
      }
    }
    if (!givens.isEmpty()) {
      item(givens.toString());
    }
  }

  private String allowed(int cell, IntStream values) {
    return "~" + name(cell) + values.mapToObj(value -> "_" + value).collect(Collectors.joining());
  }

  private void writeRule(Rule rule) {
    if (!IssRules.TABLE.write(rule, puzzle, this::writeRule)) {
      throw RoundTrip.refusal(Format.ISS, rule);
    }
  }

  private boolean writeRule(Notation<IssSyntax> notation, Rule rule) {
    String place = IssRules.place(notation, rule);
    if (place == null) {
      writeItem(notation, rule);
    }
    return place == null || places.write(place, rule, clue -> writeItem(notation, clue));
  }

  private void writeItem(Notation<IssSyntax> notation, Rule rule) {
    String name = notation.name();
    int[] cells = rule.cells();
    int[][] groups = rule.groups();
    int number = rule.numbers().length == 0 ? 0 : rule.numbers()[0];
    switch (notation.syntax()) {
      case SWITCH, CELLS, CELLS_OF_9X9, HOUSE_OR_CELLS, ADJACENT_PAIRS -> item(name, cells);
      case DISTINCT_CELLS -> item(name, RuleTypes.of(rule).countedCells(rule));
      case SHARED_SWITCH -> {}
      case TAG_AND_CELLS -> item(name + "~" + notation.tag(), cells);
      case NUMBER_AND_CELLS, SUM_AND_CELLS, GAP_AND_CELLS -> item(name + "~" + number, cells);
      case GROUPS ->
          item(Arrays.stream(groups).map(this::names).collect(Collectors.joining("~-", name, "")));
      case EQUAL_GROUPS -> item(name + "~" + groups.length, cells);
      case PILL_AND_CELLS -> item(name + "~" + groups[0].length, cells);
      case CORNER -> {
        item(name, Arrays.stream(cells).min().orElseThrow());
        Arrays.stream(rule.numbers()).forEach(value -> text.append('~').append(value));
      }
      case VALUES_AND_CELLS ->
          item(
              Arrays.stream(rule.numbers())
                  .mapToObj(Integer::toString)
                  .collect(Collectors.joining("_", name + "~", "")),
              cells);
      case DIAGONAL -> item(name + "~" + number, cells[0]);
      case LINE_CLUE -> item(name + "~" + number + "~" + line(cells));
      case END_CLUES -> {
        boolean fromStart = cells[0] <= cells[cells.length - 1];
        item(name + "~" + line(cells) + (fromStart ? "~" + number + "~" : "~~" + number));
      }
      case CANDIDATES -> writeCandidates(name, rule);
    }
  }

  /** Writes a rule that does no more than restrict single cells. */
  private void writeCandidates(String name, Rule rule) {
    for (Constraint constraint : Compilation.of(puzzle.withRules(List.of(rule)))) {
      Allowed cell = (Allowed) constraint;
      IntStream values =
          IntStream.rangeClosed(1, size).filter(value -> (cell.mask() >>> (value - 1) & 1) != 0);
      item(name + allowed(cell.cell(), values));
    }
  }

  /** Unlike those of a cell, the row or column of a clue is in decimal. */
  private String line(int[] cells) {
    boolean row = cells[0] / size == cells[cells.length - 1] / size;
    return row ? "R" + (cells[0] / size + 1) : "C" + (cells[0] % size + 1);
  }

  private void item(String start, int... cells) {
    text.append('.').append(start).append(names(cells));
  }

  private String names(int[] cells) {
    return Arrays.stream(cells).mapToObj(cell -> "~" + name(cell)).collect(Collectors.joining());
  }

  private String name(int cell) {
    return "R"
        + IssRules.COORDINATES.charAt(cell / size)
        + "C"
        + IssRules.COORDINATES.charAt(cell % size);
  }
}
