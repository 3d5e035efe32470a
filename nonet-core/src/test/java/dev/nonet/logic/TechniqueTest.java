package dev.nonet.logic;

import static org.assertj.core.api.Assertions.assertThat;

import dev.nonet.format.Puzzles;
import dev.nonet.puzzle.Position;
import dev.nonet.puzzle.Puzzle;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;

class TechniqueTest {
  private static final Map<String, Explanation> PATHS = new HashMap<>();

  /** Each example is a position so many steps into the explanation of a puzzle. */
  @ParameterizedTest(name = "{0}")
  @CsvFileSource(resources = "examples.tsv", delimiter = '\t', numLinesToSkip = 1)
  void findsItsExample(String id, String line, int stepsBefore, String text) throws IOException {
    Technique technique = Technique.byId(id).orElseThrow();
    Puzzle puzzle = Puzzles.parse(line);
    Explanation path =
        PATHS.computeIfAbsent(line, key -> Explainer.create().explain(Position.of(puzzle)));
    Position position = after(path, stepsBefore);
    Explainer alone = Explainer.create().withTechniques(List.of(technique));
    List<Step> found = alone.hint(position).steps();
    assertThat(found).map(Step::text).containsExactly(text);
    Audit.assertSound(found.get(0), position, Audit.solutions(puzzle));

    List<String> outline = new StepOutline(puzzle.layout()).of(found.get(0));
    // Listing all forcing chains would take long.
    if (!technique.family().equals("forcing")) {
      outline.add("steps in all " + alone.allHints(position).steps().size());
    }
    assertThat(outline).isEqualTo(storedOutline(id));
  }

  private static List<String> storedOutline(String id) throws IOException {
    return Files.readAllLines(Path.of("src/test/resources/dev/nonet/logic/outlines.txt")).stream()
        .dropWhile(line -> !line.equals(id))
        .skip(1)
        .takeWhile(line -> !line.isEmpty())
        .toList();
  }

  /** The example of type 3 has a naked subset. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          5.2..4...4..8..2.1.9..7.83.1.........4....9.3..3...........3.6.8.4..9....5...7.1. | 45 | the digits 6 and 7 fit only in r4c2, so r4c2 cannot be 2.
          .6.9..3727......85.8..5......28..1...1...27.....6..9...7..1...6..6......4.3.....1 | 46 | the digits 2, 5 and 8 fit only in r8c4 and r9c4, so r8c4 cannot be 3 or 4, and r9c4 cannot be 7.
          """)
  void aRectanglesGuardiansCompleteAHiddenSubset(String line, int rating, String ending) {
    Puzzle puzzle = Puzzles.parse(line);
    Explanation singles = only("singles").explain(Position.of(puzzle));
    Position position = after(singles, singles.steps().size());
    Step step = only("unique-rectangle-3").hint(position).steps().get(0);
    assertThat(step.text()).endsWith(ending);
    assertThat(step.rating()).isEqualTo(rating);
    Audit.assertSound(step, position, Audit.solutions(puzzle));
  }

  /** "If r1c3 is not 6, then r1c3 or r2c3 is 6" is true here too, and explains nothing. */
  @Test
  void aGroupedChainDoesNotEndWhereItStarts() {
    Puzzle puzzle =
        Puzzles.parse(
            "...7...2.87.5..4...23.....9.3....79..41.8....6......8.5..2.46...........3.4..9...");
    Position position = after(Explainer.create().explain(Position.of(puzzle)), 7);
    assertThat(only("grouped-x-chain").hint(position).steps().get(0).text())
        .startsWith("If r1c3 is not 6, then r8c2 or r9c2 is 6.");
  }

  private static Explainer only(String id) {
    return Explainer.create().withTechniques(Technique.named(id));
  }

  private static Position after(Explanation path, int steps) {
    Position position = path.start();
    for (Step step : path.steps().subList(0, steps)) {
      position = step.applyTo(position);
    }
    return position;
  }

  @Test
  void eachHasAnExample() throws IOException {
    List<String> rows =
        Files.readAllLines(Path.of("src/test/resources/dev/nonet/logic/examples.tsv"));
    assertThat(rows.subList(1, rows.size()))
        .map(row -> row.substring(0, row.indexOf('\t')))
        .isEqualTo(Technique.all().stream().map(Technique::id).toList());
  }

  @Test
  void eachHasItsRowInTheManual() throws IOException {
    String manual = Files.readString(Path.of("../docs/techniques.md"));
    for (Technique technique : Technique.all()) {
      String rating = BigDecimal.valueOf(technique.rating(), 1).toString();
      assertThat(manual.lines())
          .filteredOn(row -> row.startsWith("| `" + technique.id() + "` |"))
          .singleElement()
          .asString()
          .contains(technique.name(), "| " + rating, technique.definition());
    }
  }

  @Test
  void eachHasItsOwnDefinition() {
    assertThat(Technique.all()).map(Technique::definition).doesNotHaveDuplicates();
  }

  @Test
  void areListedEasiestFirst() {
    assertThat(Technique.all()).map(Technique::rating).isSorted();
  }

  @Test
  void areNamedByIdOrFamily() {
    assertThat(Technique.named("wings"))
        .map(Technique::id)
        .containsExactly("xy-wing", "xyz-wing", "w-wing");
    assertThat(Technique.named("x-wing")).map(Technique::family).containsExactly("fish");
    assertThat(Technique.all()).allSatisfy(it -> assertThat(it).hasToString(it.id()));
    assertThat(Technique.named("guessing")).isEmpty();
    assertThat(Technique.families()).hasSize(14).allMatch(id -> !Technique.named(id).isEmpty());
  }
}
