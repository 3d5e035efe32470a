package dev.nonet.puzzle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.nonet.puzzle.rules.RuleTypes;
import dev.nonet.puzzle.rules.type.RuleType;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RuleTest {
  /**
   *
   *
   * <pre>
   * 1 2 3 | 4 5 6
   * 4 5 6 | 1 2 3
   * 2 3 1 | 5 6 4
   * 5 6 4 | 2 3 1
   * 3 1 2 | 6 4 5
   * 6 4 5 | 3 1 2
   * </pre>
   */
  private static final Grid GRID =
      Grid.of("123456456123231564564231312645645312".chars().map(digit -> digit - '0').toArray());

  private static final Puzzle EMPTY = Puzzle.of(Grid.empty(6));

  /**
   * For each type: a rule that the grid keeps, if there is one; one that it breaks; the wording.
   */
  private static final String EXAMPLES =
      """
      cage 7 r1c1 r1c2 r2c1 | cage 6 r1c1 r1c2 r2c1 | its values differ and sum to 7
      cage r1c1 r2c2 | cage 2 r1c1 r3c3 | its values differ
      all-different r1c1 r2c2 | all-different r1c1 r3c3 | its values differ
      sum 3 r1c1 r3c3 r1c1 | sum 2 r1c1 r3c3 r1c1 | its values sum to 3
      little-killer 10 r1c3-r3c1 | little-killer 9 r1c3-r3c1 | its values sum to 10
      equal-sums r1c1 r1c4 / r1c2 r1c3 / r1c5 | equal-sums r1c1 r1c4 / r1c2 r1c3 / r1c6 | its groups have the same sum
      arrow r1c3-r1c1 | arrow r1c1-r1c3 | its circle is the sum of its other values
      pill-arrow r1c1 r1c2 / r1c6 r2c3 | pill-arrow r1c2 r1c1 / r1c6 r2c3 | its pill spells the sum of its other values
      double-arrow r1c1-r1c4 | double-arrow r1c1-r1c5 | its ends have the same sum as the values between them
      region-sum r1c1 r1c3 r1c4 r2c1 | region-sum r1c2-r1c4 | the borders of regions cut it into parts with equal sums
      zipper r1c1 r1c2 r1c5 r1c3 r1c4 | zipper r1c1-r1c5 | all pairs equally far from its middle have the same sum, which any middle cell holds
      zipper r1c1-r1c4 | zipper r1c1 r1c2 r1c3 r1c5 | all pairs equally far from its middle have the same sum, which any middle cell holds
      thermo r1c1-r1c6 | thermo r1c1 r3c3 | its values rise from the bulb
      slow-thermo r1c1 r3c3 r1c2 | slow-thermo r1c2 r1c1 | its values never fall from the bulb
      between r1c6-r1c1 | between r1c1 r3c3 r1c6 | its inner values lie strictly between those at its ends
      palindrome r1c1 r2c2 r3c3 | palindrome r1c1-r1c3 | it reads the same both ways
      whisper r1c1 r2c1 r2c4 | whisper 4 r1c1 r2c1 | successive values differ by at least 3
      renban r1c3 r1c1 r1c2 | renban r1c1 r1c2 r1c4 | its values are consecutive, in any order
      renban r1c3 r1c1 r1c2 r1c3 | renban r1c1 r1c2 r2c1 r1c1 | its values are consecutive, in any order
      nabner r1c1 r1c3 r1c5 r1c1 | nabner r1c1 r1c2 r2c1 r1c1 | no two of its values are equal or consecutive
      nabner r1c1 r1c3 r1c5 | nabner r1c1 r1c4 r1c2 | no two of its values are equal or consecutive
      entropic r1c1 r1c3 r1c5 r1c2 | entropic r1c1 r1c3 r1c2 | any 3 successive cells hold a value from each third of 1 to 6
      modular r1c1-r1c6 | modular 2 r1c1 r1c3 | any 3 successive values leave different remainders when divided by 3
      white-dot r1c2 r1c1 | white-dot 2 r1c2 r1c1 | its values differ by 1
      black-dot r1c6 r2c6 | black-dot 3 r1c6 r2c6 | one value is 2 times the other
      x r3c5 r3c6 | x r1c1 r2c1 | its values sum to 10
      v r1c1 r2c1 | v r3c5 r3c6 | its values sum to 5
      greater r1c2 r1c1 | greater r1c1 r1c2 | r1c2 is greater than r1c1
      odd r1c1 r1c3 | odd r1c1 r1c2 | its values are odd
      even r1c2 | even r1c1 | its value is even
      minimum r1c1 r1c2 | minimum r1c2 | a marked value is smaller than each adjacent value without that mark
      maximum r2c3 | maximum r2c2 | a marked value is larger than each adjacent value without that mark
      quad 1 5 r1c1 r1c2 r2c1 r2c2 | quad 1 1 r1c1 r1c2 r2c1 r2c2 | its cells hold 1 and 5
      clone r1c1-r1c3 / r2c4-r2c6 | clone r1c1-r1c3 / r3c1-r3c3 | its groups hold the same values in the same order
      same-values r1c1-r1c3 / r3c1-r3c3 | same-values r1c1 r1c4 / r1c2 r1c3 | its groups hold the same values, in any order
      column-indexer r2c1 | column-indexer r3c1 | a marked V in column C puts a C in column V of its row
      row-indexer r4c2 r1c1 | row-indexer r2c1 | a marked V in row R puts an R in row V of its column
      box-indexer r1c4 r1c2 | box-indexer r3c1 | a marked V at place P of its box puts a P at place V
      sandwich 14 r1c1-r1c6 | sandwich 14 r2c1-r2c6 | the values that stand between 1 and 6 sum to 14
      x-sum 16 r2c1-r2c6 | x-sum 16 r2c6-r2c1 | its first X values sum to 16, where X is the first value
      skyscraper 4 r1c1-r6c1 | skyscraper 4 r6c1-r1c1 | 4 values are larger than all before them
      | anti-knight | values a knight's move apart differ
      | anti-king | values a king's move apart differ
      | anti-consecutive | adjacent values are never consecutive
      negative-black 7 | negative-black | adjacent values without a dot between them are never in the ratio 1:7
      negative-white 6 | negative-white | adjacent values without a dot between them never differ by 6
      | negative-xv | adjacent values without an X or a V between them sum to neither 10 nor 5
      sum-line 7 r1c3 r1c4 r1c1 r1c6 | sum-line 7 r1c1 r1c3 r1c4 r1c6 | it can be cut into runs that each sum to 7
      sum-line 7 r1c1 r1c3 r1c4 r1c6 r1c1 | sum-line 7 r1c1 r1c3 r1c6 r1c4 r1c1 | it can be cut into runs that each sum to 7
      lockout 2 r1c2 r1c1 r1c6 r1c4 | lockout r1c2 r1c1 r1c4 | its ends differ by at least 2, and each inner value is below both or above both
      lunchbox 7 r1c2-r1c5 | lunchbox 7 r1c3 r1c2 r1c4 r1c5 | its values differ, and those that stand between the lowest and the highest sum to 7
      value-indexer r1c4 r1c2 r1c1 r2c1 | value-indexer r1c4 r1c3 r1c1 r2c1 | its second value counts the steps from there to a cell that repeats its first value
      rellik 7 r1c1-r1c3 | rellik 4 r1c1-r1c3 | its values differ, and no selection of them sums to 7
      equality r1c3 r1c4 | equality r1c3 r1c5 | its values differ, half are odd and half even, and half are low and half high
      contains 1 r1c1-r3c3 | contains 5 5 r1c1-r3c3 | its cells hold 1
      contains-exactly 1 1 r1c1-r3c3 | contains-exactly 1 r1c1-r3c3 | its cells hold 1 and 1, each no more often than listed
      look-and-say 2 1 1 5 r1c1-r3c3 | look-and-say 0 5 r1c1-r3c3 | its cells hold 1 exactly twice and 5 exactly once
      count 2 1 3 5 r1c1-r1c4 | count 1 1 3 r1c1-r1c4 | exactly 2 of its cells hold 1, 3 or 5
      count-distinct r1c2 r1c1-r3c3 | count-distinct r1c3 r1c1-r3c3 | its first value is the number of different values in its other cells
      counting-circles r1c1 r1c2 r3c1 | counting-circles r1c1 r1c2 | the value in each circle says how many of its circles hold that value
      one-of 1 2 r1c1 r1c2 | one-of 1 r1c1 r1c2 | each of its values is 1 or 2
      connected 1 2 4 r1c1-r1c3 r2c1 | connected 1 5 r1c1 r1c2 r2c1 r2c2 | its cells with 1, 2 or 4 form one area, joined by sides
      numbered-room 1 r2c1-r2c6 | numbered-room 2 r2c6-r2c1 | its first value says in which of its cells 1 stands
      hidden-skyscraper 2 r1c1-r6c1 | hidden-skyscraper 3 r1c1-r1c6 | the first value with a larger one before it is 2
      | global-entropy | every 2x2 square holds a low, a middle and a high value
      | global-modular | every 2x2 square holds all three remainders of division by 3
      | anti-taxicab | two cells with the value V are never V steps apart, counting rows plus columns
      R1C1 + 2*r1c2 = r1c5 | formula r1c1 * r1c2 > r1c3 | r1c1 + 2*r1c2 = r1c5
      pair "b = a + 1" r1c1-r1c6 | pair "1->2 2->1" r1c1-r1c3 | b = a + 1, where a is any of its values and b is the next
      all-pairs "Rising: 1->2,3 2->3" r1c1-r1c3 | all-pairs "b = a + 1" r1c1-r1c3 | each value and any later one are a pair that its table allows
      regex "1.*[4-6]" r1c1-r1c5 | regex "1.*[4-6]" r1c1-r1c5 / r1c1-r1c3 | its values, read in order, match the pattern 1.*[4-6]
      automaton "* 1,2->0" r1c1 r1c2 | automaton "1,2->0" r1c1 r1c2 | its values, read in order, are accepted by its automaton
      (even r1c1) or (even r1c2) | or (even r1c1) (r1c2 = 1) | r1c1 is even, or r1c2 is even
      and (odd r1c1) | (odd r1c1) and (odd r1c2) | r1c1 is odd
      repeat r1c1 r2c4 (thermo r1c1-r1c3) | repeat (thermo r1c1-r1c3) | the thermometer at r1c1 r1c2 r1c3 holds (its values rise from the bulb), if it is moved to start at each of r1c1 r2c4
      """;

  @ParameterizedTest
  @CsvSource(delimiter = '|', textBlock = EXAMPLES)
  void checkerTellsAKeptRuleFromABrokenOne(String kept, String broken, String wording) {
    Puzzle puzzle = EMPTY.withRule(Rule.parse(6, broken));
    assertThat(Checker.checkSolution(puzzle, GRID)).isPresent();
    assertThat(Checker.checkGivens(puzzle)).as("blanks break nothing").isEmpty();
    if (kept != null) {
      assertThat(Checker.checkSolution(EMPTY.withRule(Rule.parse(6, kept)), GRID)).isEmpty();
    }
    assertThat(Rule.parse(6, kept == null ? broken : kept).description())
        .endsWith(" asks that " + wording);
  }

  @Test
  void everyTypeHasAnExample() {
    assertThat(EXAMPLES.lines().map(row -> Rule.parse(6, row.split("\\|", -1)[1]).id()))
        .containsAll(
            Rule.ids().stream()
                .filter(id -> !List.of("dutch-flatmates", "same-house-values").contains(id))
                .toList());
  }

  @ParameterizedTest
  @CsvSource({"1 5 2, true", "2 5 9, true", "2 5 3, false", "5 9 1, true", "9 2 5, false"})
  void everyFiveNeedsAFlatmate(String column, boolean holds) {
    assertThat(holds(Shape.of(3, 1).withValues(1, 9), "dutch-flatmates", column)).isEqualTo(holds);
  }

  @ParameterizedTest
  @CsvSource({"1 3 3 1, true", "1 3 2 1, false"})
  void housesWithValuesToSpareHoldTheSameOnes(String values, boolean holds) {
    assertThat(holds(Shape.of(2, 2).withValues(1, 3), "same-house-values", values))
        .isEqualTo(holds);
  }

  @Test
  void rulesReckonWithTrueValuesAndGridsWithRanks() {
    Shape fromZero = Shape.of(1, 3).withValues(0, 2);

    assertThat(holds(fromZero, "cage 0 r1c1", "1 2 3")).isTrue();
    assertThat(holds(fromZero, "skyscraper 2 r1c1-r1c3", "1 2 3")).isTrue();
    assertThat(holds(fromZero, "odd r1c1", "1 2 3")).isFalse();
  }

  private static boolean holds(Shape shape, String rule, String ranks) {
    Grid grid = Grid.of(shape, Stream.of(ranks.split(" ")).mapToInt(Integer::parseInt).toArray());
    return Checker.isSolution(Puzzle.of(grid).withRule(Rule.parse(shape, rule)), grid);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          cagee 3 r1c1 | there is no rule called 'cagee'
          cage 3 | cage takes at least 1 cell, but has 0
          cage 3 4 r1c1 | cage takes one number, a sum, but has 2
          cage 3 r1c1 r1c1 | cage lists r1c1 twice
          cage r1c1 3 | '3' is not a cell such as r1c2; numbers stand before the cells
          cage -3 r1c1 | '-3' is not a cell such as r1c2
          cage 3 r1c7 | r1c7 is outside the 6x6 grid
          thermo r1c1-r2c3 | r1c1-r2c3 does not run along a row, a column or a diagonal
          thermo r1c1 / r1c2 | thermo takes one list of cells, without a /
          clone r1c1 / | clone has a group without cells
          clone r1c1 / r2c2 r2c3 | clone takes groups with the same number of cells
          anti-king r1c1 | anti-king holds for the whole grid and takes no cells
          quad 7 r1c1 | quad takes values from 1 to 6, not 7
          quad r1c1 | quad takes from 1 to 4 values, but has 0
          quad 1 r1c1-r1c5 | quad takes the four cells around a corner
          x 1 r1c1 r1c2 | x takes no number
          count 2 135 r1c1-r1c4 | 135 is not among the values 1-6
          count r1c1-r1c4 | count takes from 2 to 65 numbers, a count and values, but has 0
          look-and-say 2 13 r1c1 r1c2 | 13 is not among the values 1-6
          x r1c1 | x takes two cells
          whisper 0 r1c1 r1c2 | whisper takes a gap of at least 1, not 0
          double-arrow r1c1 r1c2 | double-arrow takes at least 3 cells, but has 2
          equal-sums r1c1 r1c2 | equal-sums takes two or more groups of cells
          pill-arrow r1c1 r1c2 | pill-arrow takes the cells of the pill
          pill-arrow r1c1-r1c6 r2c1 / r3c1 | pill-arrow takes a pill of up to 6 cells
          little-killer 3 r1c1 r1c2 | little-killer takes the cells of a diagonal
          sandwich 3 r1c1-r6c6 | sandwich takes a whole row or column
          sandwich 3 r1c1-r1c5 | sandwich takes a whole row or column
          sandwich 3 r1c1 r1c3 r1c2 r1c4-r1c6 | sandwich takes a whole row or column
          sandwich 3 r1c1-r1c3 / r1c4-r1c6 | sandwich takes one list of cells
          little-killer 3 r1c2 / r2c1 | little-killer takes one list of cells
          little-killer 3 r1c1 r3c3 | little-killer takes the cells of a diagonal
          renban r1c1 r1c2 r1c1 | renban lists r1c1 twice
          x r1c1 r1c1 | x lists r1c1 twice
          quad 1 r1c1 r1c1 | quad lists r1c1 twice
          cage 15 11 12 | cage takes at least 1 cell, but has 0
          quad 1 11 12 | quad takes at least 1 cell, but has 0
          thermo 11 12 | thermo takes no number
          cage 3 r0c1 | r0c1 is outside the 6x6 grid
          cage 3 r1c0 | r1c0 is outside the 6x6 grid
          cage r1c1 0 | '0' is not a cell such as r1c2; numbers stand before the cells
          thermo r1c1 - r1c3 | '-' is not a cell such as r1c2; a run has two ends and no spaces
          thermo r1c1- | 'r1c1-' is not a cell such as r1c2
          sum 999999999 r1c1 | sum takes a sum from 0 to 1000000, not 999999999
          """)
  void malformedRuleNamesItsCause(String line, String cause) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Rule.parse(6, line))
        .withMessageStartingWith(cause);
  }

  @Test
  void cellsByNumberMustLieInTheGridAndBeFew() {
    int[] none = {};
    assertThat(Rule.of(6, "odd", none, new int[] {0, 35})).hasToString("odd r1c1 r6c6");
    for (int cell : new int[] {-1, 36}) {
      assertThatIllegalArgumentException()
          .isThrownBy(() -> Rule.of(6, "odd", none, new int[] {cell}))
          .withMessage("odd has a cell outside the grid");
    }
    assertThat(Rule.of(6, "clone", none, new int[4096], new int[4096]).cells()).hasSize(8192);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Rule.of(6, "clone", none, new int[4097], new int[4097]))
        .withMessage("clone lists more than 8192 cells");
  }

  @ParameterizedTest
  @CsvSource({"4, 2", "5, 3", "6, 3", "9, 5", "16, 8"})
  void aWhispersGapIsHalfTheSizeRoundedUp(int size, int gap) {
    assertThat(Rule.parse(size, "whisper r1c1 r1c2").numbers()).containsExactly(gap);
  }

  @Test
  void aSignatureSaysAtWhichSizesItsRuleExists() {
    assertThat(RuleTypes.all())
        .filteredOn(type -> !type.signature(Shape.of(11, 11)).suits(Layout.of(11)))
        .map(RuleType::id)
        .contains("pill-arrow", "entropic", "region-sum", "box-indexer")
        .doesNotContain("cage", "row-indexer");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Rule.parse(4, "entropic r1c1 r1c2"))
        .withMessage("entropic needs a size that is a multiple of 3");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Rule.parse(1, "sandwich 0 r1c1"))
        .withMessage("sandwich needs a grid with at least two values");
  }

  @Test
  void everyRuleReadsBackFromItsSpelling() {
    Random random = new Random(1);
    for (String id : Rule.ids()) {
      for (int size : new int[] {3, 9, 9, 9, 63}) {
        if (RandomRules.exist(id, Layout.of(size))) {
          Rule rule = RandomRules.any(size, id, random);
          assertThat(Rule.parse(size, rule.toString())).isEqualTo(rule).hasSameHashCodeAs(rule);
          assertThat(rule.description()).startsWith(rule.name() + " asks that ");
        }
      }
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          cage 7 r1c1 r1c2 | its values differ and sum to 7 | its values differ and sum to its number
          cage r1c1 r1c2 | its values differ | its values differ
          white-dot 2 r1c1 r1c2 | its values differ by 2 | its values differ by 2
          quad 1 5 r1c1 r1c2 | its cells hold 1 and 5 | its cells hold all that it lists
          skyscraper 1 r1c1-r6c1 | 1 value is larger than all before it | that many values are larger than all before them
          """)
  void aLegendLeavesOutAClueButNotASetting(String line, String demand, String legend) {
    Rule rule = Rule.parse(6, line);
    assertThat(rule.description()).isEqualTo(rule.name() + " asks that " + demand);
    assertThat(RuleTypes.of(rule).legend(rule)).isEqualTo(legend);
  }

  @Test
  void dotsExemptTheirPairFromNegativeRulesOnly() {
    Puzzle puzzle = EMPTY.withGivens(Grid.empty(6).with(0, 1).with(1, 2));
    Puzzle dotted = puzzle.withRule(Rule.parse(6, "black-dot r1c2 r1c1"));
    assertThat(Checker.checkGivens(puzzle.withRule(Rule.parse(6, "negative-white")))).isPresent();
    assertThat(Checker.checkGivens(dotted.withRule(Rule.parse(6, "negative-white")))).isEmpty();
    assertThat(Checker.checkGivens(dotted.withRule(Rule.parse(6, "anti-consecutive"))))
        .map(Violation::message)
        .hasValue(
            "the anti-consecutive rule asks that adjacent values are never consecutive, but r1c1 is 1, r1c2 is 2");
  }

  @Test
  void aDotExemptsNoOtherPair() {
    for (int cell = 7; cell < 11; cell++) {
      Puzzle dotted =
          EMPTY
              .withGivens(Grid.empty(6).with(cell, 1).with(cell + 1, 2))
              .withRule(Rule.parse(6, "negative-white"))
              .withRule(Rule.parse(6, "white-dot r2c3 r2c4"));
      assertThat(Checker.checkGivens(dotted).isEmpty()).isEqualTo(cell == 8);
    }
  }

  @Test
  void puzzleKeepsItsRulesAndRefusesThoseThatDoNotFit() {
    Rule line = Rule.parse(9, "Region-Sum R1C1, R1C4");
    Puzzle puzzle = Puzzle.of(Grid.empty(9)).withRule(line);
    assertThat(puzzle.isClassic()).isFalse();
    assertThat(puzzle.withGivens(Grid.empty(9).with(0, 1)).rules()).containsExactly(line);
    assertThat(puzzle).isNotEqualTo(puzzle.withRules(List.of()));
    assertThatIllegalArgumentException().isThrownBy(() -> EMPTY.withRule(line));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> puzzle.withLayout(Layout.ofBoxes(1, 9)))
        .withMessage("the region sum line at r1c1 needs a grid with boxes or regions");
  }

  @Test
  void windowsAndDisjointGroupsAreExtraHouses() {
    assertThat(Layout.CLASSIC.withWindows().houses(House.Kind.EXTRA))
        .extracting(house -> house.cells()[0])
        .containsExactly(10, 14, 46, 50);
    assertThat(Layout.of(4).withDisjointGroups().houses(House.Kind.EXTRA).get(1).cells())
        .containsExactly(1, 3, 9, 11);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          arrow r1c1-r1c2 r1c2-r3c2 | arrow r1c1 r1c2 r2c2 r3c2
          renban r1c1-r1c2 r1c2-r2c2 | renban r1c1 r1c2 r2c2
          pair "a < b" r1c1-r1c2 / r1c2-r2c2 | pair "a < b" r1c1 r1c2 / r1c2 r2c2
          count-distinct r1c1 r1c1-r1c3 | count-distinct r1c1 r1c1 r1c2 r1c3
          sum 9 r1c1-r1c2 r1c2-r2c2 | sum 9 r1c1 r1c2 r1c2 r2c2
          """)
  void twoRunsOfALineShareTheCellAtItsBend(String typed, String meant) {
    assertThat(Rule.parse(6, typed)).hasToString(meant);
  }
}
