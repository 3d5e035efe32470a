package dev.nonet.puzzle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.nonet.format.Puzzles;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What formulas, patterns and automata mean, and which are refused. */
class OwnRulesTest {
  /** Four cells that may repeat their values. */
  private static final Shape FREE = Shape.of(1, 1).withValues(0, 3).withLayer("x", 4, 4);

  private static boolean holds(Rule rule, int... values) {
    Grid grid =
        Grid.of(
            FREE,
            IntStream.concat(IntStream.of(0), IntStream.of(values)).map(it -> it + 1).toArray());
    return Checker.isSolution(Puzzle.of(grid).withRule(rule), grid);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          x.2 + x.3 * x.4 = 7 | true
          (x.2 + x.3) * x.4 == 7 | false
          x.4 - x.3 - x.2 = x.1 | true
          -x.2 mod 3 = 2 | true
          x.4 div x.3 = 1 and x.4 % x.3 = 1 | true
          x.4 div x.1 = 0 or x.4 div x.1 > 0 | false
          x.1 < x.2 ≤ 1 <> x.3 | true
          x.1 < x.3 < x.2 | false
          not x.1 = 1 and x.2 = 2 | false
          x.1 = 1 and x.2 = 2 or x.3 = 2 | true
          (x.1 = 0) + (x.2 = 0) + (x.3 >= 2) = 2 | true
          abs(x.1 - x.4) = max(x.2, x.3, 3) × min(x.2, x.4) | true
          """)
  void aFormulaReadsAsInArithmetic(String formula, boolean expected) {
    Rule rule = Rule.parse(FREE, formula);

    assertThat(holds(rule, 0, 1, 2, 3)).isEqualTo(expected);
    assertThat(Rule.parse(FREE, rule.toString())).isEqualTo(rule);
  }

  @Test
  void barsAnchorsAndShortRunsMeanWhatPeopleExpect() {
    assertThat(holds(Rule.parse(FREE, "|x.1 - x.4| = 3"), 0, 1, 2, 3)).isTrue();
    assertThat(holds(Rule.parse(FREE, "regex \"^0[1,3]..$\" x.1-4"), 0, 1, 2, 3)).isTrue();
    assertThat(holds(Rule.parse(FREE, "regex \"^0[1,3]..$\" x.1-4"), 0, 2, 2, 3)).isFalse();
  }

  @Test
  void aTypedRuleIsReadWholeOrRefusedByItsCause() {
    assertThat(Puzzles.parse("empty 4x4\n|r1c1 - r2c3| = 2 // 2 apart\n").rules())
        .containsExactly(Rule.parse(4, "|r1c1 - r2c3| = 2"));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Puzzles.parse("empty 4x4\nr1c1 = r2c3 // 2\n"))
        .withMessageContaining("a formula has no /");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Puzzles.parse("empty 4x4\npair a < b r1c1-r1c3\n"))
        .withMessageContaining("pair takes its definition, in double quotes");
  }

  @Test
  void aPatternMatchesWhatJavasOwnDoes() {
    Random random = new Random(3);
    for (int round = 0; round < 300; round++) {
      String pattern = pattern(random, 2);
      Rule rule = Rule.of(FREE, "regex", pattern, new int[] {1, 2, 3, 4});
      for (int word = 0; word < 12; word++) {
        int[] values = random.ints(4, 0, 4).toArray();
        String text = Arrays.toString(values).replaceAll("\\D", "");
        assertThat(holds(rule, values))
            .as("%s on %s", pattern, text)
            .isEqualTo(text.matches(pattern));
      }
    }
  }

  private static String pattern(Random random, int depth) {
    List<String> atoms = List.of("0", "1", ".", ".", "[1-3]", "[^02]", "[0-13]");
    List<String> counts =
        List.of("", "", "*", "+", "?", "{2}", "{0}", "{1,}", "{2,}", "{0,2}", "{1,3}");
    StringBuilder text = new StringBuilder();
    for (int i = random.nextInt(3); i >= 0; i--) {
      text.append(
          depth > 0 && random.nextInt(3) == 0
              ? "(" + pattern(random, depth - 1) + ")"
              : atoms.get(random.nextInt(atoms.size())));
      text.append(counts.get(random.nextInt(counts.size())))
          .append(random.nextInt(6) == 0 ? "|" : "");
    }
    return text.toString();
  }

  /** Counts the values up to a most, and accepts an even count. */
  private record Counter(int most) implements StateMachine<Integer> {
    @Override
    public Integer start() {
      return 0;
    }

    @Override
    public Optional<Integer> next(Integer sum, int value) {
      return sum + value > most ? Optional.empty() : Optional.of(sum + value);
    }

    @Override
    public boolean accepts(Integer sum) {
      return sum % 2 == 0;
    }
  }

  @Test
  void whatAProgramGivesBecomesText() {
    Rule pair = Rule.pair(FREE, "one \"up\": #1", (a, b) -> b == a + 1, 1, 2, 3);
    Rule line = Rule.automaton(FREE, "", new Counter(2), 1, 2);

    assertThat(pair).hasToString("pair \"one up 1: 0->1 1->2 2->3\" x.1 x.2 x.3");
    assertThat(line).hasToString("automaton \"* 0->0 1->1 2->2 | 0->1 1->2 | * 0->2\" x.1 x.2");
    assertThat(holds(pair, 1, 2, 3, 0)).isTrue();
    assertThat(holds(line, 1, 1, 3, 3)).isTrue();
    assertThat(holds(line, 1, 0, 3, 3)).isFalse();
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Rule.automaton(FREE, "", new Counter(Integer.MAX_VALUE), 1, 2))
        .withMessageContaining("20,000 states");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          r1c1 + r1c2 = ; the formula ends too soon
          formula r1c1 + r1c2 ; the formula lacks a comparison
          r1c1 r1c2 = 3 ; the formula lacks a sign
          r1c1 / r1c2 = 2 ; a formula has no /
          max(r1c1-r1c3) = 3 ; a formula has no runs of cells
          min(r2c1, r1c1-r1c3) = 3 ; a formula has no runs of cells
          - r1c1 + r1c2 = 3 ; the dash may be a minus
          r1c1 = five ; the formula cannot go on with 'five'
          r1c1 = r1c10 ; r1c10 is outside the 9x9 grid
          r1c1 = shade.1 ; there are no extra cells called 'shade'
          r1c1 * 999999999 * 999999999 = 1 ; the formula's numbers can pass the limit
          r1c1*r1c2+r1c3+r1c4+r1c5+r1c6+r1c7+r1c8+r1c9 = 50 ; a formula compares at most 8 cells
          pair a < b r1c1 r1c2 ; pair takes its definition, in double quotes
          pair "a < c" r1c1 r1c2 ; the formula cannot go on with 'c'
          pair "a < b r1c1 r1c2 ; a " is never closed
          pair "a = 1 ? b = 2 : b = 3" r1c1 r1c2 ; the formula cannot go on with '?'
          regex "(?:1|2)" r1c1 ; the pattern has a ? in place of a value, at character 2
          regex "1" r1c1 regex "2" r1c2 ; 'regex' is not a cell
          r1c1 = 1 or 2 ; one side of an 'and' or an 'or' lacks a comparison
          one-of 1-3 r1c1 ; '1-3' is not a cell
          pair "1->0" r1c1 r1c2 ; 0 is not among the values 1-9
          pair "a < b" r1c1 ; pair takes at least 2 cells
          thermo "up" r1c1 r1c2 ; thermo takes no text in quotes
          regex "(12" r1c1 ; the pattern has a ( that is never closed
          regex "1**" r1c1 ; the pattern has a * in place of a value, at character 3
          regex "(.{999}){999}" r1c1 ; the pattern passes the limit
          regex "(.?){900}.*1.{20}" r1c1 ; the automaton passes the limit of 20,000 states
          regex ".*1.{20}" r1c1 ; the automaton passes the limit of 20,000 states
          automaton "1->1" r1c1 ; state 0 moves to state 1, but the last state is 0
          automaton "1->0 1,2->0" r1c1 ; state 0 has two moves for 1
          regex "[12" r1c1 ; the pattern has a [ that is never closed
          or odd r1c1 ; or takes rules, each in brackets
          (odd r1c1) or (odd r1c2) and (odd r1c3) ; to mix or with and
          or (odd r1c1 ; a ( is never closed
          repeat r1c9 (x r1c1 r1c2) ; the copy of the rule at r1c9 leaves the grid
          repeat (anti-king) ; repeat takes one rule with cells
          repeat (repeat (odd r1c1)) ; repeat cannot hold another repeat
          look-and-say 1 2 3 r1c1 ; look-and-say takes a count before each value
          """)
  void aMalformedRuleNamesItsCause(String line, String cause) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Rule.parse(9, line))
        .withMessageStartingWith(cause);
  }

  @Test
  void nestingHasALimit() {
    for (String line :
        List.of(
            "or (".repeat(40) + "odd r1c1" + ")".repeat(40),
            "(".repeat(100_000) + "odd r1c1" + ")".repeat(100_000),
            "r1c1 = " + "-".repeat(1000) + "1",
            "r1c1 = 1" + "*1".repeat(1000),
            "regex \"" + "(".repeat(100_000) + "\" r1c1")) {
      assertThatIllegalArgumentException()
          .isThrownBy(() -> Rule.parse(9, line))
          .withMessageContaining(" deep");
    }
  }

  @Test
  void aMarkCountsWithinARepeatButNotWithinAChoice() {
    Puzzle dotless =
        Puzzle.of(Grid.empty(4).with(4, 1).with(5, 2)).withRule(Rule.parse(4, "negative-white"));

    assertThat(
            Checker.checkGivens(
                dotless.withRule(Rule.parse(4, "repeat r2c1 (white-dot r1c1 r1c2)"))))
        .isEmpty();
    assertThat(
            Checker.checkGivens(
                dotless.withRule(Rule.parse(4, "or (white-dot r2c1 r2c2) (odd r1c1)"))))
        .isPresent();
  }

  @Test
  void aRepeatCannotBeMovedSoThatACopyLeavesTheGrid() {
    Rule repeat = Rule.parse(9, "repeat r1c8 (x r1c1 r1c2)");

    assertThatIllegalArgumentException()
        .isThrownBy(() -> repeat.movedBy(0, 1))
        .withMessage("the copy of the rule at r1c9 leaves the grid");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          regex "1." r1c1 r1c2 / r2c5 r2c6 ; along each of its lines, the values, read in order, match the pattern 1.
          repeat (r1c1 + r2c2 != 10) ; r1c1 + r2c2 != 10, and likewise wherever it can be moved
          or (r1c1 < r1c2) (and (odd r1c1) (one-of 1 2 r1c2)) ; r1c1 < r1c2, or (r1c1 is odd, and r1c2 is 1 or 2)
          or (anti-king) (x r1c1 r1c2) ; the anti-king rule holds (values a king's move apart differ), or the X at r1c1 r1c2 holds (its values sum to 10)
          """)
  void theWordsForARuleCoverItsLinesAndParts(String line, String words) {
    assertThat(Rule.parse(9, line).description()).endsWith(" asks that " + words);
  }

  @ParameterizedTest
  @CsvSource({"thermoo, thermo", "renabn, renban", "kiler, cage", "litle-killer, little-killer"})
  void aMisspeltRuleGetsASuggestion(String typed, String meant) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Puzzles.parse("empty 4x4\n" + typed + " r1c1 r1c2\n"))
        .withMessageEndingWith(
            "there is no rule called '" + typed + "'; did you mean '" + meant + "'?");
  }
}
