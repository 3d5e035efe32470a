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
    Position position = path.start();
    for (Step step : path.steps().subList(0, stepsBefore)) {
      position = step.applyTo(position);
    }
    Explainer alone = Explainer.create().withTechniques(List.of(technique));
    List<Step> found = alone.hint(position).steps();
    assertThat(found).map(Step::toString).containsExactly(technique.name() + ": " + text);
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
    assertThat(Technique.named("guessing")).isEmpty();
    assertThat(Technique.families()).hasSize(13).allMatch(id -> !Technique.named(id).isEmpty());
  }
}
