package dev.nonet.print.book;

import static org.assertj.core.api.Assertions.assertThat;

import dev.nonet.format.Puzzles;
import dev.nonet.puzzle.Checker;
import dev.nonet.puzzle.Grid;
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

class LessonTest {
  /** These have no picture, so an example would show nothing. */
  private static final Set<String> WITHOUT_EXAMPLE = Set.of("count", "connected");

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
    RuleExample example = Lesson.of(Variants.nameOfRule(id), List.of(puzzle)).example();
    assertThat(example == null).isEqualTo(WITHOUT_EXAMPLE.contains(id));
    if (example != null) {
      assertSound(example);
      assertThat(example.puzzle().rules()).isNotEmpty().allMatch(it -> it.id().equals(id));
    }
  }

  @ParameterizedTest
  @EnumSource(HouseVariant.class)
  void soDoesEveryLayout(HouseVariant variant) {
    RuleExample example = Objects.requireNonNull(Lesson.of(variant.title(), List.of()).example());
    assertSound(example);
    assertThat(HouseVariant.of(example.puzzle().layout())).hasSize(1);
  }

  @Test
  void anExampleWithANegativeRuleHasAllItsMarks() {
    Puzzle strict =
        Puzzles.parse(
            "empty 9x9; white-dot r1c1 r1c2; black-dot r2c1 r2c2; negative-white; negative-black");
    RuleExample example = Objects.requireNonNull(Lesson.of("Kropki", List.of(strict)).example());
    assertSound(example);
    assertThat(example.puzzle().rules())
        .extracting(Rule::id)
        .contains("negative-white", "black-dot");
  }

  private static void assertSound(RuleExample example) {
    assertThat(Checker.isSolution(example.puzzle(), example.solution())).isTrue();
    assertThat(Solver.create().solve(example.puzzle()).verdict()).isEqualTo(Verdict.UNIQUE);
    assertThat(example.puzzle().givens().isFull()).isFalse();
  }
}
