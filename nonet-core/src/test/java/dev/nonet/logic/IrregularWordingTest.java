package dev.nonet.logic;

import static org.assertj.core.api.Assertions.assertThat;

import dev.nonet.puzzle.Candidates;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Layout;
import dev.nonet.puzzle.Position;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.Shape;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What hints say in other shapes, and about counts, areas and choices. */
class IrregularWordingTest {
  private static final Shape FOUR = Shape.of(4, 4);
  private static final Shape SPARE = FOUR.withValues(1, 5);
  private static final Shape SHADED = FOUR.withLayer("shade", 9, 3);

  /** Takes the values of the first cells, with a dot for a blank. */
  private static Position position(Shape shape, String givens, String... rules) {
    int[] ranks = new int[shape.cellCount()];
    for (int cell = 0; cell < givens.length(); cell++) {
      char symbol = givens.charAt(cell);
      ranks[cell] = symbol == '.' ? 0 : symbol - '0' + 1 - shape.lowestValue();
    }
    return Position.of(
        Puzzle.of(Layout.of(shape), Grid.of(shape, ranks))
            .withRules(Stream.of(rules).map(rule -> Rule.parse(shape, rule)).toList()));
  }

  private static List<String> texts(String technique, Position position) {
    return Explainer.create()
        .withTechniques(Technique.named(technique))
        .allHints(position)
        .steps()
        .stream()
        .map(Step::text)
        .toList();
  }

  private static List<String> restrictions(Shape shape, String givens, String... rules) {
    return texts("rule-restriction", position(shape, givens, rules));
  }

  @Test
  void aShortHouseHasHiddenSinglesOnlyIfItHasNoValueToSpare() {
    assertThat(texts("singles", position(SPARE, "......1..1"))).isEmpty();
    assertThat(texts("singles", position(SPARE, "......1..1", "one-of 1 2 3 4 all")))
        .contains("In box 1, the only place for 1 is r1c1.");
  }

  @Test
  void sentencesHaveValuesAndStepsHaveRanks() {
    Position position = position(FOUR.withValues(0, 3), "1", "cage 1 r1c1 r1c2");
    Step step = Explainer.create().hint(position).steps().get(0);
    assertThat(step.text()).isEqualTo("The cage at r1c1 sums to 1, which leaves 0 for r1c2.");
    assertThat(step.placements()).containsExactly(new Candidate(1, 1));
    assertThat(Explainer.create().hint(position.withEntries(position.entries().with(4, 2))).text(3))
        .isEqualTo("The 1 in r2c1 is wrong: box 1 also has 1 in r1c1.");
  }

  @Test
  void anExtraCellIsFoundByItsLayer() {
    Position position =
        position(FOUR.withLayer("sum", 1, 1), "1234341221434321", "formula sum.1 = r1c1 + r1c2");
    assertThat(Explainer.create().explain(position).steps())
        .flatMap(Step::placements)
        .containsExactly(new Candidate(16, 3));
    assertThat(
            Explainer.create().hint(position.withEntries(position.entries().with(16, 1))).text(1))
        .isEqualTo("There is a mistake in the layer sum.");
  }

  @Test
  void aFishLiesInOneOfSeveralGrids() {
    Shape shape = Shape.overlapping(9, new int[] {0, 0}, new int[] {6, 6});
    Candidates clues =
        Candidates.of(
            shape,
            (cell, rank) ->
                rank > 1
                    || !Set.of(9, 13).contains(shape.rowOf(cell))
                    || Set.of(10, 14).contains(shape.columnOf(cell)));
    assertThat(texts("x-wing", Position.of(position(shape, "").puzzle().withCandidates(clues))))
        .singleElement()
        .asString()
        .startsWith("In rows 10 and 14 of grid 2, 1 fits only in columns 11 and 15 of grid 2.");
  }

  @Test
  void aCountSaysWhatIsOwedOrUsedUp() {
    assertThat(restrictions(FOUR, "1", "contains 1 1 r1c1-r1c4 r2c3"))
        .singleElement()
        .asString()
        .endsWith(
            "It needs one 1 besides r1c1, and only r2c3 can supply that. So r2c3 cannot be 2, 3 or 4.");
    assertThat(restrictions(FOUR, "1", "count 1 1 2 r1c1 r3c3"))
        .singleElement()
        .asString()
        .endsWith("It allows one cell with 1 or 2, and that is r1c1. So r3c3 cannot be 1 or 2.");
  }

  @Test
  void aCountOfTheWholeGridSaysWhere() {
    assertThat(restrictions(SPARE, "......1..1", "same-house-values"))
        .singleElement()
        .asString()
        .endsWith(
            "that can only be one 1 in each. In box 1, it needs one 1, and only r1c1 can supply that. So r1c1 cannot be 2, 3, 4 or 5.");
  }

  @Test
  void anAreaSaysWhereItMustPassAndWhatItCannotReach() {
    String rule = "connected 1 shade.r1c1-shade.r1c3 shade.r2c1-shade.r2c3 shade.r3c1-shade.r3c3";
    String grid = ".".repeat(16);
    assertThat(restrictions(SHADED, grid + "1.1.2..2.", rule))
        .singleElement()
        .asString()
        .endsWith(
            "The area holds shade.r1c1 and shade.r1c3, and every path left between them passes through shade.r1c2. So shade.r1c2 cannot be 2, 3 or 4.");
    assertThat(restrictions(SHADED, grid + "1....2.2.", rule))
        .singleElement()
        .asString()
        .endsWith(
            "The area holds shade.r1c1, and the candidates leave it no path from there to shade.r3c3. So shade.r3c3 cannot be 1.");
  }

  @Test
  void aChoiceSaysWhichOptionsAreLeft() {
    String rule = "or (even r1c1) (cage 3 r3c3 r3c4) (one-of 3 r3c3)";
    assertThat(restrictions(FOUR, "1", rule))
        .singleElement()
        .asString()
        .contains(
            "that can only be option 2 (the cage at r3c3 asks",
            "leaves 1 or 2 for r3c3; or option 3 (")
        .endsWith("which leaves 3. So r3c3 cannot be 4.");
    assertThat(restrictions(FOUR, "1.3", rule))
        .singleElement()
        .asString()
        .contains("that can only be option 2. The cage at r3c3 sums to 3");
  }

  @Test
  void aRuleOfAnySizeGivesShortSentences() {
    Shape shape = FOUR.withLayer("shade", 400, 20);
    int[] layer = shape.layers().get(0).cells();
    Puzzle puzzle = position(shape, "").puzzle();
    for (Rule rule :
        List.of(
            Rule.of(shape, "count", new int[] {0, 1}, layer),
            Rule.of(shape, "regex", "[12]".repeat(100), Arrays.copyOf(layer, 100)))) {
      assertThat(texts("rule-restriction", Position.of(puzzle.withRule(rule))))
          .singleElement()
          .asString()
          .hasSizeLessThan(1000);
    }
  }
}
