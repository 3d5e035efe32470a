package dev.nonet.print.book;

import static org.assertj.core.api.Assertions.assertThat;

import dev.nonet.format.Puzzles;
import dev.nonet.generate.Generated;
import dev.nonet.model.Checkpoint;
import dev.nonet.print.draw.DrawingContent;
import dev.nonet.print.draw.Scene;
import dev.nonet.puzzle.Checker;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Position;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.Rule;
import dev.nonet.solve.Solver;
import dev.nonet.solve.Verdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

class RulesPageTest {
  /** The first two have no picture, and the third says nothing about a square grid. */
  private static final Set<String> WITHOUT_EXAMPLE =
      Set.of("count", "connected", "same-house-values");

  /** Returns the example of each rule in the manual's table. */
  static List<String> spellings() throws IOException {
    return Files.readAllLines(Path.of("../docs/variants.md")).stream()
        .filter(line -> line.startsWith("| `") && line.split(" \\| ", -1).length == 4)
        .map(line -> line.split("`", -1)[1].replaceAll("[\\[\\]]", ""))
        .filter(rule -> Rule.ids().contains(rule.split(" ", -1)[0]))
        .filter(rule -> !Variants.nameOfRule(rule.split(" ", -1)[0]).equals(Variants.CUSTOM))
        .toList();
  }

  @ParameterizedTest
  @MethodSource("spellings")
  void everyRuleGetsAnExampleWithOneSolution(String spelling) {
    Puzzle puzzle = Puzzle.of(Grid.empty(9)).withRule(Rule.parse(9, spelling));
    String id = puzzle.rules().get(0).id();
    Generated example = RulesPage.of(Variants.nameOfRule(id), List.of(puzzle)).example();
    assertThat(example == null).isEqualTo(WITHOUT_EXAMPLE.contains(id));
    if (example != null) {
      assertSound(example);
      assertThat(example.puzzle().rules()).extracting(Rule::id).contains(id);
      assertThat(Variants.partsOf(example.puzzle())).containsExactly(Variants.nameOfRule(id));
    }
  }

  @ParameterizedTest
  @EnumSource(
      mode = EnumSource.Mode.EXCLUDE,
      names = {"SUKAKU", "WORDOKU"})
  void soDoesEveryLayout(GridVariant variant) {
    Generated example = Objects.requireNonNull(RulesPage.of(variant.title(), List.of()).example());
    assertSound(example);
    assertThat(GridVariant.of(example.puzzle())).hasSize(1);
  }

  @Test
  void anExampleWithANegativeRuleHasAllItsMarks() {
    Puzzle strict =
        Puzzles.parse(
            "empty 9x9; white-dot r1c1 r1c2; black-dot r2c1 r2c2; negative-white; negative-black");
    Generated example = Objects.requireNonNull(RulesPage.of("Kropki", List.of(strict)).example());
    assertSound(example);
    assertThat(example.puzzle().rules())
        .extracting(Rule::id)
        .contains("negative-white", "black-dot");
  }

  @Test
  void explainsThePictureEvenIfTheFirstRuleHasNone() {
    Puzzle puzzle = Puzzles.parse("empty 9x9; white-dot r1c1 r9c9; white-dot r2c1 r2c2");
    RulesPage page = RulesPage.of("Kropki", List.of(puzzle));
    assertThat(page.rules().get(1).text()).startsWith("A white dot between two cells");
    assertThat(page.remarks()).isEmpty();
  }

  private static void assertSound(Generated example) {
    assertThat(Checker.isSolution(example.puzzle(), example.solution())).isTrue();
    assertThat(Solver.create().solve(example.puzzle()).verdict()).isEqualTo(Verdict.UNIQUE);
    assertThat(example.puzzle().givens().isFull()).isFalse();
    Scene scene = DrawingContent.of(Position.of(example.puzzle())).scene(Checkpoint.unlimited());
    assertThat(scene.namesCells()).as("a rule is not drawn").isFalse();
  }
}
