package dev.nonet.logic;

import static org.assertj.core.api.Assertions.assertThat;

import dev.nonet.format.Puzzles;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Layout;
import dev.nonet.puzzle.Position;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.RandomPuzzles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** No technique ever removes a digit of a solution, whatever the layout. */
class SoundnessTest {
  private static final int POSITIONS_PER_PUZZLE = 2;

  /** Listing every chain that has other steps inside is slow, so those have a test of their own. */
  private static final Set<String> HELPED =
      Set.of("dynamic-forcing-chain-plus", "nested-forcing-chain");

  private static final Explainer UNHELPED =
      Explainer.create()
          .withTechniques(
              Technique.all().stream().filter(it -> !HELPED.contains(it.id())).toList());

  /** How many puzzles must give each technique something to find. */
  private static final int HITS_REQUIRED = 3;

  /** The positions along the explanation of each puzzle of soundness.txt, as far as needed. */
  private static final Map<String, List<Position>> PATHS = new HashMap<>();

  /** Random puzzles miss the rare techniques, so these are chosen to hold them all. */
  @ParameterizedTest
  @MethodSource("dev.nonet.logic.Technique#all")
  void everyTechniqueFindsStepsAndAllAreSound(Technique technique) throws IOException {
    Explainer alone = Explainer.create().withTechniques(List.of(technique));
    List<Hint> hits =
        Files.readAllLines(Path.of("src/test/resources/dev/nonet/logic/soundness.txt")).stream()
            .filter(line -> !line.startsWith("#"))
            .flatMap(line -> firstHit(alone, line).stream())
            .limit(HITS_REQUIRED)
            .toList();
    assertThat(hits).as("puzzles of soundness.txt with %s", technique).hasSize(HITS_REQUIRED);
    for (Hint hit : hits) {
      List<Grid> solutions = Audit.solutions(hit.start().puzzle());
      for (Step step : hit.steps()) {
        assertThat(step.technique()).isEqualTo(technique);
        Audit.assertSound(step, hit.start(), solutions);
      }
    }
  }

  /** Returns all that an explainer finds at the first point of a puzzle where it finds anything. */
  private static Optional<Hint> firstHit(Explainer explainer, String puzzle) {
    return PATHS.computeIfAbsent(puzzle, SoundnessTest::path).stream()
        .map(explainer::allHints)
        .filter(hint -> !hint.steps().isEmpty())
        .findFirst();
  }

  private static List<Position> path(String puzzle) {
    return positions(Explainer.create().explain(Puzzles.parsePosition(puzzle)));
  }

  /** Returns the position before each step, and the last one. */
  private static List<Position> positions(Explanation explanation) {
    List<Position> positions = new ArrayList<>(List.of(explanation.start()));
    for (Step step : explanation.steps()) {
      positions.add(step.applyTo(positions.get(positions.size() - 1)));
    }
    return positions;
  }

  @Tag("heavy")
  @Property(seed = "1", tries = 2, shrinking = ShrinkingMode.OFF)
  void inEveryLayout(@ForAll long seed) {
    Random random = new Random(seed);
    for (Layout layout : ProperPuzzles.LAYOUTS) {
      audit(ProperPuzzles.minimal(layout, random), random);
    }
  }

  @Property(seed = "2", tries = 4, shrinking = ShrinkingMode.OFF)
  void inASukaku(@ForAll long seed) {
    Random random = new Random(seed);
    audit(ProperPuzzles.sukaku(Layout.of(6), random), random);
  }

  @Tag("heavy")
  @Property(seed = "3", tries = 8, shrinking = ShrinkingMode.OFF)
  void withSeveralSolutions(@ForAll long seed) {
    Random random = new Random(seed);
    Layout layout = ProperPuzzles.LAYOUTS.get(random.nextInt(ProperPuzzles.LAYOUTS.size()));
    Puzzle puzzle = ProperPuzzles.minimal(layout, random);
    audit(puzzle.withGivens(puzzle.givens().with(firstGiven(puzzle), 0)), random);
  }

  @Property(seed = "4", tries = 1, shrinking = ShrinkingMode.OFF)
  void inLargeGrids(@ForAll long seed) {
    Random random = new Random(seed);
    audit(ProperPuzzles.thinned(Layout.of(12), 70, random), random);
    audit(ProperPuzzles.thinned(Layout.of(16), 100, random), random);
  }

  @Property(seed = "5", tries = 4, shrinking = ShrinkingMode.OFF)
  void forChainsWithStepsInside(@ForAll long seed) {
    Random random = new Random(seed);
    Layout layout = Layout.of(6);
    Puzzle puzzle =
        ProperPuzzles.minimal(random.nextBoolean() ? layout : layout.withDiagonals(), random);
    Hint hint =
        Explainer.create()
            .withTechniques(HELPED.stream().map(id -> Technique.byId(id).orElseThrow()).toList())
            .allHints(Position.of(puzzle));
    List<Grid> solutions = Audit.solutions(puzzle);
    assertThat(hint.steps())
        .isNotEmpty()
        .allSatisfy(step -> Audit.assertSound(step, hint.start(), solutions));
  }

  @Test
  void inTheLargestGrid() {
    Puzzle puzzle = RandomPuzzles.solvable(Layout.of(64), 3900, new Random(6));
    Explanation explanation =
        Explainer.create().withTechniques(Technique.named("singles")).explain(Position.of(puzzle));
    Grid solution = explanation.solverResult().solution().orElseThrow();
    assertThat(explanation.steps())
        .flatMap(Step::placements)
        .anyMatch(placed -> placed.value() == 64)
        .allMatch(placed -> solution.value(placed.cell()) == placed.value());
  }

  private static int firstGiven(Puzzle puzzle) {
    return IntStream.iterate(0, cell -> cell + 1)
        .filter(cell -> puzzle.givens().value(cell) != 0)
        .findFirst()
        .orElseThrow();
  }

  /** Audits the path, and all that any technique finds at a few points along it. */
  private static void audit(Puzzle puzzle, Random random) {
    List<Grid> solutions = Audit.solutions(puzzle);
    Explanation explanation = UNHELPED.explain(Position.of(puzzle));
    List<Position> positions = positions(explanation);
    for (int i = 0; i < explanation.steps().size(); i++) {
      Audit.assertSound(explanation.steps().get(i), positions.get(i), solutions);
    }
    Collections.shuffle(positions, random);
    for (Position position :
        positions.subList(0, Math.min(positions.size(), POSITIONS_PER_PUZZLE))) {
      Set<List<Object>> audited = new HashSet<>();
      for (Step step : UNHELPED.allHints(position).steps()) {
        if (audited.add(List.of(step.technique(), step.rating()))) {
          Audit.assertSound(step, position, solutions);
        }
        Audit.assertAgrees(step, solutions);
      }
    }
  }
}
