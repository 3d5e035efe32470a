package dev.nonet.logic.wording;

import static dev.nonet.logic.wording.Template.fill;

import dev.nonet.logic.board.Literal;
import dev.nonet.logic.demand.Demand;
import dev.nonet.logic.evidence.CandidateSet;
import dev.nonet.logic.evidence.Conclusion;
import dev.nonet.logic.evidence.DigitKinds;
import dev.nonet.logic.evidence.Inference;
import dev.nonet.model.Bits;
import dev.nonet.model.CellSet;
import dev.nonet.model.Geometry;
import dev.nonet.model.Model;
import dev.nonet.puzzle.Alphabet;
import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.Shape;
import dev.nonet.puzzle.dimensions.ValueRange;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * The pieces of sentences: cells, digits, houses and conclusions, as one puzzle's player names
 * them.
 */
public record Phrases(Geometry geometry, ValueRange values, Alphabet alphabet) {
  /** A rule of one's own can take pages to state. */
  private static final int LONGEST_RULE = 240;

  /** A longer text is hard to take in, and is cut where that can be done. */
  static final int LONG_TEXT = 240;

  /** Returns the phrases for a puzzle. */
  public static Phrases of(Model model) {
    return new Phrases(model.geometry(), model.values(), model.puzzle().alphabet());
  }

  /** Returns a name such as {@code r1c2}. */
  String cell(int cell) {
    return geometry.layout().cellName(cell);
  }

  /** Returns the puzzle's symbol for a digit. */
  String digit(int digit) {
    return alphabet.symbol(values.ranks().value(digit));
  }

  /** Returns the puzzle's symbol for a value, which in a sum is written as a number instead. */
  String symbolOf(int value) {
    return digit(values.digit(value));
  }

  /** Returns a name such as {@code box 4}. */
  String house(int house) {
    return geometry.house(house).name();
  }

  /** Returns the name of a cell's box, row or layer: near enough to know where to look. */
  String around(int cell) {
    for (Shape.Area layer : geometry.layout().shape().layers()) {
      if (Arrays.binarySearch(layer.cells(), cell) >= 0) {
        return "the layer " + layer.name();
      }
    }
    return house(geometry.houseAround(cell));
  }

  /** Gives "r1c1, r1c2 and r1c3". */
  String allOf(CellSet cells) {
    return list(names(cells.each(), this::cell), "and");
  }

  /** Likewise, but of many cells it names only the first. */
  String few(CellSet cells) {
    return few(names(cells.each(), this::cell), "more cells");
  }

  /** Gives "a, b and c", or for a long list "a, b, c and 20 more". */
  static String few(List<String> items, String more) {
    return items.size() <= Demand.FEW + 1
        ? list(items, "and")
        : fill(
            "{} and {} {}",
            String.join(", ", items.subList(0, Demand.FEW)),
            Integer.toString(items.size() - Demand.FEW),
            more);
  }

  /** Returns a rule in words, cut short if those are many. */
  static String rule(Rule rule) {
    String text = rule.description();
    return text.length() <= LONGEST_RULE
        ? text
        : text.substring(0, text.lastIndexOf(' ', LONGEST_RULE)) + " [and so on]";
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
  String withDigits(CandidateSet set) {
    return allOf(set.cells()) + " " + set(set.digits());
  }

  /** Gives "{3,5,7}". */
  String set(long digits) {
    return "{" + String.join(",", names(Bits.each(digits), this::digit)) + "}";
  }

  static String capital(String text) {
    return Character.toUpperCase(text.charAt(0)) + text.substring(1);
  }

  /** Gives "rows 2 and 5", "rows 2 and 5 of grid 1", or "row 2 and box 5". */
  String houses(List<Integer> houses) {
    // The name of a line is its kind, its number and perhaps its grid.
    String[] around = house(houses.get(0)).split(" \\d+", 2);
    boolean alike = houses.size() > 1;
    List<String> names = new ArrayList<>();
    List<String> numbers = new ArrayList<>();
    for (int house : houses) {
      alike &= geometry.isLine(house) && Arrays.equals(house(house).split(" \\d+", 2), around);
      names.add(house(house));
      numbers.add(house(house).split(" ", 3)[1]);
    }
    return alike ? around[0] + "s " + list(numbers, "and") + around[1] : list(names, "and");
  }

  /** Gives "In box 4, 7 fits only in ...". */
  String fitsOnly(List<Integer> houses, int digit, String places) {
    return fill("In {}, {} fits only in {}", houses(houses), digit(digit), places);
  }

  /** Gives "r1c1 is 5", or "r1c1 and r1c2 cannot be 5, and r4c4 cannot be 1 or 2". */
  String conclusion(Conclusion conclusion) {
    return conclusion(conclusion, "");
  }

  /** Gives "r1c1, which sees both, cannot be 5", where {@code seen} is "both". */
  String conclusion(Conclusion conclusion, String seen) {
    int[] literals = conclusion.literals();
    if (conclusion.isPlacement()) {
      return cell(Literal.cell(literals[0])) + " is " + digit(Literal.digit(literals[0]));
    }
    List<String> clauses = new ArrayList<>();
    for (CandidateSet lost : conclusion.candidates()) {
      String why =
          seen.isEmpty() ? "" : ", which " + agree(lost.cells(), "sees ", "see ") + seen + ",";
      clauses.add(allOf(lost.cells()) + why + " cannot be " + oneOf(lost.digits()));
    }
    return clauses(clauses);
  }

  /** Gives "a, b, and c": the last comma helps where the items have an "and" of their own. */
  static String clauses(List<String> clauses) {
    int last = clauses.size() - 1;
    return last == 0
        ? clauses.get(0)
        : String.join(", ", clauses.subList(0, last)) + ", and " + clauses.get(last);
  }

  /** Gives "3 or 4", and for a long run "2 to 8". */
  String span(long digits) {
    int count = Bits.count(digits);
    return count > 2 && Bits.last(digits) - Bits.first(digits) + 1 == count
        ? fill("{} to {}", digit(Bits.first(digits)), digit(Bits.last(digits)))
        : oneOf(digits);
  }

  /** Gives "1 and 3" for one set, and "{1,4} or {2,3}" for several. */
  String oneSetOf(List<Long> sets) {
    return sets.size() == 1
        ? allOf(sets.get(0))
        : list(sets.stream().map(this::set).toList(), "or");
  }

  /** Gives "odd", "low or middle", or "1, 4 or 7" for digits that make up whole kinds. */
  String kindOf(long digits, DigitKinds kinds) {
    long[] masks = kinds.masks(values);
    List<String> names =
        IntStream.range(0, masks.length)
            .filter(it -> (masks[it] & digits) != 0)
            .mapToObj(kinds.names()::get)
            .toList();
    return kinds == DigitKinds.REMAINDERS ? oneOf(digits) : list(names, "or");
  }

  /** Gives "five cages and the arrow". */
  static String countedByKind(List<Rule> rules) {
    Map<String, Integer> counts = new LinkedHashMap<>();
    rules.forEach(rule -> counts.merge(RuleNouns.of(rule), 1, Integer::sum));
    List<String> items = new ArrayList<>();
    for (Map.Entry<String, Integer> kind : counts.entrySet()) {
      String noun = kind.getKey();
      String plural = noun + (noun.length() == 1 ? " clues" : "s");
      items.add(
          kind.getValue() == 1
              ? "the " + noun
              : QuotaPhrases.number(kind.getValue()) + " " + plural);
    }
    return list(items, "and");
  }

  /** Gives ", so r1c1 cannot be 5." */
  String so(Conclusion conclusion) {
    return ", so " + conclusion(conclusion) + ".";
  }

  /** Gives "So r1c1 or r2c5 is 7, and r1c4, which sees both, cannot be 7." */
  String soOneOf(CellSet holders, int digit, Conclusion conclusion) {
    return fill(
        "So {} is {}, and {}.",
        oneOf(holders),
        digit(digit),
        conclusion(conclusion, them(holders)));
  }

  /** Gives "it", "both" or "them all". */
  static String them(CellSet cells) {
    return cells.size() == 1 ? "it" : cells.size() == 2 ? "both" : "them all";
  }

  /** Gives "r1c1 or r1c2 is 5", or "r1c1 and r1c2 are not 5". */
  String claim(Inference claim) {
    CellSet cells = claim.cells();
    return claim.on()
        ? holds(claim)
        : fill("{} {} not {}", allOf(cells), agree(cells, "is", "are"), digit(claim.digit()));
  }

  /** Gives "r1c1 or r1c2 is 5", whether the claim is that or its opposite. */
  String holds(Inference claim) {
    return fill("{} is {}", oneOf(claim.cells()), digit(claim.digit()));
  }

  /** Returns the form of a word that agrees with the number of cells. */
  static String agree(CellSet cells, String singular, String plural) {
    return cells.size() == 1 ? singular : plural;
  }

  /** Gives "a, b and c". */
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
