package dev.nonet.logic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.nonet.format.Puzzles;
import dev.nonet.puzzle.Alphabet;
import dev.nonet.puzzle.Candidates;
import dev.nonet.puzzle.Checker;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Layout;
import dev.nonet.puzzle.Limits;
import dev.nonet.puzzle.Position;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.Stop;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class ExplainerTest {
  private static final Explainer EXPLAINER = Explainer.create();

  /** Its solution is 1234 3412 2143 4321. */
  private static final Puzzle SMALL = Puzzles.parse("1......2..4..3..");

  private static Position entering(Puzzle puzzle, int cell, int value) {
    return Position.of(puzzle).withEntries(Grid.empty(puzzle.layout().size()).with(cell, value));
  }

  @Test
  void hintsInThreeDegrees() {
    Hint hint = EXPLAINER.hint(Position.of(SMALL));
    assertThat(hint.text(1)).isEqualTo("Look at box 1.");
    assertThat(hint.text(2))
        .isEqualTo("Look at box 1. Hidden Single: A digit fits in only one cell of a house.");
    assertThat(hint.text(3)).isEqualTo("Hidden Single: In box 1, the only place for 2 is r1c2.");
    assertThatIllegalArgumentException().isThrownBy(() -> hint.text(4));
  }

  @Test
  void aHiddenSingleShowsTheDigitsThatBlockItsOtherPlaces() {
    Step single = EXPLAINER.hint(Position.of(SMALL)).steps().get(0);
    assertThat(single.highlights()).map(Highlight::role).containsExactly("blocker");
    assertThat(single.highlights().get(0).candidates()).containsExactly(new Candidate(7, 2));
    assertThat(single.rules()).isEmpty();
  }

  @Test
  void speaksInThePuzzlesSymbols() {
    Puzzle lettered = SMALL.withAlphabet(Alphabet.of(List.of("W", "X", "Y", "Z")));
    assertThat(EXPLAINER.hint(Position.of(lettered)).text(3)).endsWith("place for X is r1c2.");
  }

  @Test
  void pointsOutAnEntryThatBreaksARule() {
    Hint hint = EXPLAINER.hint(entering(SMALL, 3, 1));
    assertThat(hint.steps()).isEmpty();
    assertThat(hint.text(1)).isEqualTo("There is a mistake in box 2.");
    assertThat(hint.text(3)).isEqualTo("The 1 in r1c4 is wrong: row 1 also has 1 in r1c1.");
  }

  @Test
  void pointsOutAnEntryThatBreaksNoRuleYet() {
    assertThat(EXPLAINER.hint(entering(SMALL, 1, 4)).mistakes())
        .singleElement()
        .matches(mistake -> mistake.isEntry() && mistake.candidate().equals(new Candidate(1, 4)));
  }

  @Test
  void pointsOutAnErasedCandidateButNotAnUnmarkedCell() {
    Position position =
        Position.of(SMALL).withMarks(Candidates.of(4, (cell, value) -> cell == 1 && value == 4));
    Hint hint = EXPLAINER.hint(position);
    assertThat(hint.mistakes()).map(Mistake::candidate).containsExactly(new Candidate(1, 2));
    assertThat(hint.text(2)).isEqualTo("A candidate in box 1 was wrongly erased.");
  }

  @Test
  void startsFromThePlayersMarks() {
    Position position =
        Position.of(SMALL).withMarks(Candidates.of(4, (cell, value) -> cell == 15 && value == 1));
    assertThat(EXPLAINER.hint(position).start().marks().orElseThrow().values(15))
        .containsExactly(1);
  }

  @Test
  void explainsFromWhereTheMistakesAreUndone() {
    Explanation explanation = EXPLAINER.explain(entering(SMALL, 1, 4));
    assertThat(explanation.mistakes()).hasSize(1);
    assertThat(explanation.isSolved()).isTrue();
    assertThat(explanation.steps()).hasSize(12);
  }

  @Test
  void withSeveralSolutionsAnEntryIsWrongOnlyIfItFitsNone() {
    Puzzle loose = Puzzle.of(Grid.empty(4).with(0, 1));
    for (int value = 2; value <= 4; value++) {
      assertThat(EXPLAINER.hint(entering(loose, 1, value)).mistakes()).isEmpty();
    }
    Position deadEnd = Position.of(loose).withEntries(Grid.empty(4).with(1, 2).with(6, 3));
    assertThat(EXPLAINER.hint(deadEnd).mistakes())
        .map(Mistake::candidate)
        .containsExactly(new Candidate(6, 3));
    assertThat(EXPLAINER.explain(Position.of(loose)).stop()).isEqualTo(Stop.STUCK);
  }

  @Test
  void saysWhyThereIsNoStep() {
    Position clashing = Position.of(SMALL.withGivens(SMALL.givens().with(1, 1)));
    assertThat(EXPLAINER.hint(clashing).text(1)).isEqualTo("The puzzle has no solution.");
    assertThat(EXPLAINER.explain(clashing).isSolved()).isFalse();
    assertThat(EXPLAINER.hint(Position.of(Puzzles.parse("1234341221434321"))).text(1))
        .isEqualTo("The puzzle is solved.");
    assertThat(EXPLAINER.withTechniques(List.of()).hint(Position.of(SMALL)).stop())
        .isEqualTo(Stop.STUCK);
  }

  @Test
  void keepsTheStepsFoundBeforeALimit() {
    Explanation explanation =
        EXPLAINER.withLimits(Limits.NONE.withWork(8)).explain(Position.of(SMALL));
    assertThat(explanation.stop()).isEqualTo(Stop.OUT_OF_WORK);
    assertThat(explanation.steps()).hasSizeBetween(1, 11);
    Limits cancelled = Limits.NONE.withCancellation(() -> true);
    Hint none = EXPLAINER.withLimits(cancelled).hint(Position.of(SMALL));
    assertThat(none.stop()).isEqualTo(Stop.CANCELLED);
    assertThat(none.text(1)).isEqualTo("No step was found within the limits.");
  }

  @Property(seed = "7", tries = 20)
  void reachesTheSolution(@ForAll long seed) {
    Random random = new Random(seed);
    Puzzle puzzle =
        ProperPuzzles.minimal(random.nextBoolean() ? Layout.CLASSIC : Layout.of(8), random);
    Explanation explanation = EXPLAINER.explain(Position.of(puzzle));
    Position position = explanation.start();
    for (Step step : explanation.steps()) {
      position = step.applyTo(position);
    }
    assertThat(Checker.isSolution(puzzle, position.filled())).isTrue();
  }
}
