package dev.nonet.logic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIndexOutOfBoundsException;

import dev.nonet.format.Puzzles;
import dev.nonet.puzzle.Candidates;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Layout;
import dev.nonet.puzzle.Limits;
import dev.nonet.puzzle.Position;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.RandomPuzzles;
import dev.nonet.puzzle.RandomRules;
import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.Stop;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;

/** Brief explanations, and hints that lead to a placement, skip only what they can do without. */
class NeededStepsTest {
  private static final Explainer EXPLAINER = Explainer.create();
  private static final Position SMALL = Puzzles.parsePosition("1......2..4..3..");

  /** Checks that each step's technique finds it on the marks that the reader then has. */
  private static Position follow(Position start, List<Step> steps) {
    List<Grid> solutions = Audit.solutions(start.puzzle());
    Position position = start;
    for (Step step : steps) {
      Audit.assertSound(step, position, solutions);
      assertThat(EXPLAINER.withTechniques(List.of(step.technique())).allHints(position).steps())
          .as("%s", step)
          .flatMap(NeededStepsTest::changes)
          .containsAll(changes(step));
      position = step.applyTo(position);
    }
    return position;
  }

  private static List<Candidate> changes(Step step) {
    return step.placements().isEmpty() ? step.eliminations() : step.placements();
  }

  private static void assertReachesTheSameBoard(Puzzle puzzle) {
    Explanation whole = EXPLAINER.explain(Position.of(puzzle));
    Position end = whole.start();
    for (Step step : whole.steps()) {
      end = step.applyTo(end);
    }
    Explanation brief = EXPLAINER.explainBriefly(Position.of(puzzle));
    assertThat(follow(brief.start(), brief.steps())).isEqualTo(end);
    assertThat(brief.stop()).isEqualTo(whole.stop());
  }

  @Property(seed = "1", tries = 10, shrinking = ShrinkingMode.OFF)
  void aBriefExplanationOfAClassicPuzzleHolds(@ForAll long seed) {
    assertReachesTheSameBoard(ProperPuzzles.minimal(Layout.CLASSIC, new Random(seed)));
  }

  @Test
  void aBriefExplanationHoldsUnderEachRule() {
    Random random = new Random(2);
    Layout layout = Layout.of(6);
    for (String id : Rule.ids()) {
      if (RandomRules.exist(id, layout)) {
        Grid solution = RandomPuzzles.solution(layout, random);
        assertReachesTheSameBoard(
            Puzzle.of(layout, RandomPuzzles.keep(solution, 11, random))
                .withRules(
                    Stream.of(id, id, "cage", "cage")
                        .map(kind -> RandomRules.keptBy(solution, layout, kind, random))
                        .toList()));
      }
    }
  }

  @Test
  void aKillerDoesWithoutSomeOfItsSteps() throws IOException {
    Position killer = Puzzles.parsePosition(Files.readString(Path.of("../examples/killer.txt")));
    assertThat(EXPLAINER.explainBriefly(killer).steps())
        .hasSizeLessThan(EXPLAINER.explain(killer).steps().size());
  }

  @Test
  void aLimitLeavesTheStepsWhole() throws IOException {
    Position killer = Puzzles.parsePosition(Files.readString(Path.of("../examples/killer.txt")));
    Explainer limited = EXPLAINER.withLimits(Limits.NONE.withWork(1000));
    assertThat(limited.explainBriefly(killer).steps())
        .map(Step::toString)
        .isNotEmpty()
        .isEqualTo(limited.explain(killer).steps().stream().map(Step::toString).toList());
  }

  @Property(seed = "3", tries = 6, shrinking = ShrinkingMode.OFF)
  void theStepsToACellEndThere(@ForAll long seed) {
    Random random = new Random(seed);
    Puzzle puzzle = ProperPuzzles.minimal(Layout.CLASSIC, random);
    int[] open = IntStream.range(0, 81).filter(it -> puzzle.givens().value(it) == 0).toArray();
    int cell = open[random.nextInt(open.length)];
    Hint hint = EXPLAINER.hint(Position.of(puzzle), cell);
    follow(hint.start(), hint.steps());
    assertThat(hint.steps().get(hint.steps().size() - 1).placements())
        .map(Candidate::cell)
        .containsExactly(cell);
  }

  @Test
  void aCellThatIsASingleNeedsNoOtherStep() {
    assertThat(EXPLAINER.hint(SMALL, 15).steps())
        .map(Step::text)
        .containsExactly("The only digit that fits in r4c4 is 1.");
    assertThat(EXPLAINER.hint(SMALL, 0).text(3)).isEqualTo("That cell is already filled.");
    assertThatIndexOutOfBoundsException().isThrownBy(() -> EXPLAINER.hint(SMALL, 16));
  }

  @Test
  void partialMarksAreNeitherMistakesNorGrounds() {
    Position noted = SMALL.withMarks(Candidates.of(4, (cell, value) -> cell < 3 && value == 4));
    Explainer partial = EXPLAINER.withPartialMarks(true);
    assertThat(EXPLAINER.explain(noted).mistakes()).isNotEmpty();
    assertThat(partial.explain(noted).mistakes()).isEmpty();
    assertThat(partial.explain(noted).start()).isEqualTo(EXPLAINER.explain(SMALL).start());
    assertThat(partial.hint(noted).text(3)).isEqualTo(EXPLAINER.hint(SMALL).text(3));
    assertThat(partial.hint(noted.withEntries(Grid.empty(4).with(1, 4))).mistakes()).hasSize(1);
  }

  @Test
  void withPartialMarksAHintGoesOnToAPlacement() throws IOException {
    Position played = Puzzles.parsePosition(Files.readString(Path.of("../examples/progress.sdx")));
    Hint hint = EXPLAINER.withPartialMarks(true).hint(played);
    assertThat(hint.isPath()).isTrue();
    assertThat(hint.steps().get(0).placements()).isEmpty();
    assertThat(follow(hint.start(), hint.steps()).entries().filledCount())
        .isEqualTo(played.entries().filledCount() + 1);
  }

  @Test
  void aCellIsRevealedOnlyWhereNoStepIsFound() {
    Explainer helpless = EXPLAINER.withTechniques(List.of());
    assertThat(EXPLAINER.hint(SMALL).reveal()).isEmpty();
    assertThat(EXPLAINER.explain(SMALL).reveal()).isEmpty();
    assertThat(helpless.hint(SMALL.withEntries(Grid.empty(4).with(1, 4))).reveal()).isEmpty();
    assertThat(helpless.hint(SMALL, 4).stop()).isEqualTo(Stop.STUCK);
    assertThat(helpless.hint(SMALL, 4).reveal())
        .map(Reveal::text)
        .hasValue("r2c1 is 3 in the solution.");
    Candidate revealed = helpless.explain(SMALL).reveal().orElseThrow().candidate();
    assertThat("1234341221434321".charAt(revealed.cell()) - '0').isEqualTo(revealed.value());
  }

  @Test
  void ofSeveralSolutionsARevealedCellFitsThePlayersEntries() {
    Position position = Position.of(Puzzle.of(Grid.empty(4))).withEntries(Grid.empty(4).with(5, 1));
    while (!EXPLAINER.explain(position).isSolved()) {
      Reveal reveal = EXPLAINER.explain(position).reveal().orElseThrow();
      assertThat(reveal.text()).endsWith("in one of the solutions.");
      Candidate told = reveal.candidate();
      position = position.withEntries(position.entries().with(told.cell(), told.value()));
      assertThat(EXPLAINER.hint(position).mistakes()).isEmpty();
    }
  }
}
