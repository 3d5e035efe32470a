package dev.nonet.logic.wording;

import dev.nonet.logic.board.Bits;
import dev.nonet.logic.board.CellSet;
import dev.nonet.logic.board.Geometry;
import dev.nonet.logic.board.Literal;
import dev.nonet.logic.evidence.Deduction;
import dev.nonet.logic.evidence.Part;
import dev.nonet.puzzle.Alphabet;
import dev.nonet.puzzle.House;
import dev.nonet.puzzle.Puzzle;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntFunction;

/** Names cells, digits and houses as one puzzle's player knows them. */
public record Phrases(Geometry geometry, Alphabet alphabet) {
  /** Returns the words for a puzzle. */
  public static Phrases of(Puzzle puzzle) {
    return new Phrases(Geometry.of(puzzle.layout()), puzzle.alphabet());
  }

  /** Returns a name such as {@code r1c2}. */
  String cell(int cell) {
    return geometry.layout().cellName(cell);
  }

  /** Returns the puzzle's symbol for a digit. */
  String digit(int digit) {
    return alphabet.symbol(digit + 1);
  }

  /** Returns a name such as {@code box 4}. */
  String house(int house) {
    return geometry.house(house).name();
  }

  /** Returns the name of a cell's box, or else of its row: near enough to know where to look. */
  String around(int cell) {
    return house(geometry.housesOf(cell)[0]);
  }

  /** Gives "r1c1, r1c2 and r1c3". */
  String allOf(CellSet cells) {
    return list(names(cells.each(), this::cell), "and");
  }

  /** Gives "r1c1, r1c2 or r1c3". */
  String oneOf(CellSet cells) {
    return list(names(cells.each(), this::cell), "or");
  }

  String allOf(long digits) {
    return list(names(Bits.each(digits), this::digit), "and");
  }

  String oneOf(long digits) {
    return list(names(Bits.each(digits), this::digit), "or");
  }

  /** Gives "r1c1 and r1c2 {3,5,7}". */
  String withDigits(CellSet cells, long digits) {
    return allOf(cells) + " " + set(digits);
  }

  /** Gives "{3,5,7}". */
  String set(long digits) {
    return "{" + String.join(",", names(Bits.each(digits), this::digit)) + "}";
  }

  static String capital(String text) {
    return Character.toUpperCase(text.charAt(0)) + text.substring(1);
  }

  String withDigits(Part part) {
    return withDigits(part.cells(), part.digits());
  }

  /** Gives "rows 2 and 5", or "row 2 and box 5". */
  String houses(List<Integer> houses) {
    House.Kind kind = geometry.house(houses.get(0)).kind();
    boolean alike = houses.size() > 1 && geometry.isLine(houses.get(0));
    List<String> names = new ArrayList<>();
    List<String> numbers = new ArrayList<>();
    for (int house : houses) {
      alike &= geometry.house(house).kind() == kind;
      names.add(house(house));
      numbers.add(Integer.toString(geometry.house(house).number()));
    }
    return alike ? kind.id() + "s " + list(numbers, "and") : list(names, "and");
  }

  /** Gives "In box 4, 7 fits only in ...". */
  String fitsOnly(List<Integer> houses, int digit, String places) {
    return "In " + houses(houses) + ", " + digit(digit) + " fits only in " + places;
  }

  /** Gives "r1c1 is 5", or "r1c1 and r1c2 cannot be 5, and r4c4 cannot be 1 or 2". */
  String conclusion(Deduction deduction) {
    return conclusion(deduction, "");
  }

  /** Gives "r1c1, which sees both, cannot be 5", where {@code seen} is "both". */
  String conclusion(Deduction deduction, String seen) {
    int[] literals = deduction.conclusions();
    if (deduction.isPlacement()) {
      return cell(Literal.cell(literals[0])) + " is " + digit(Literal.digit(literals[0]));
    }
    Map<Integer, Long> lostByCell = new TreeMap<>();
    for (int literal : literals) {
      lostByCell.merge(Literal.cell(literal), Bits.of(Literal.digit(literal)), (a, b) -> a | b);
    }
    Map<Long, CellSet> cellsByLoss = new LinkedHashMap<>();
    lostByCell.forEach((cell, lost) -> cellsByLoss.merge(lost, CellSet.of(cell), CellSet::or));
    List<String> clauses = new ArrayList<>();
    cellsByLoss.forEach(
        (lost, cells) -> {
          String why =
              seen.isEmpty() ? "" : ", which " + agree(cells, "sees ", "see ") + seen + ",";
          clauses.add(allOf(cells) + why + " cannot be " + oneOf(lost));
        });
    int last = clauses.size() - 1;
    return last == 0
        ? clauses.get(0)
        : String.join(", ", clauses.subList(0, last)) + ", and " + clauses.get(last);
  }

  /** Gives ", so r1c1 cannot be 5." */
  String so(Deduction deduction) {
    return ", so " + conclusion(deduction) + ".";
  }

  /** Gives "So r1c1 or r2c5 is 7, and r1c4, which sees both, cannot be 7." */
  String soOneOf(CellSet holders, Deduction deduction) {
    String seen = holders.size() == 1 ? "it" : holders.size() == 2 ? "both" : "them all";
    return "So "
        + oneOf(holders)
        + " is "
        + digit(concludedDigit(deduction))
        + ", and "
        + conclusion(deduction, seen)
        + ".";
  }

  static int concludedDigit(Deduction deduction) {
    return Literal.digit(deduction.conclusions()[0]);
  }

  static int concludedCell(Deduction deduction) {
    return Literal.cell(deduction.conclusions()[0]);
  }

  static CellSet cellsOf(List<Part> parts) {
    CellSet cells = CellSet.EMPTY;
    for (Part part : parts) {
      cells = cells.or(part.cells());
    }
    return cells;
  }

  static String agree(CellSet cells, String singular, String plural) {
    return cells.size() == 1 ? singular : plural;
  }

  static String list(List<String> items, String conjunction) {
    int last = items.size() - 1;
    return last == 0
        ? items.get(0)
        : String.join(", ", items.subList(0, last)) + " " + conjunction + " " + items.get(last);
  }

  private static List<String> names(int[] things, IntFunction<String> name) {
    List<String> names = new ArrayList<>();
    for (int thing : things) {
      names.add(name.apply(thing));
    }
    return names;
  }
}
