package dev.nonet.format;

import static dev.nonet.format.SampleInputs.FIRST;
import static dev.nonet.format.SampleInputs.SECOND;
import static dev.nonet.format.SampleInputs.SOLVED;
import static dev.nonet.format.SampleInputs.outcomes;
import static dev.nonet.format.SampleInputs.parted;
import static dev.nonet.format.SampleInputs.read;
import static dev.nonet.format.SampleInputs.rows;
import static org.assertj.core.api.Assertions.assertThat;

import dev.nonet.puzzle.Layout;
import dev.nonet.puzzle.RandomPuzzles;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SideBySideTest {
  private static String beside(String gap, List<String> grids) {
    List<List<String>> lines = grids.stream().map(grid -> grid.lines().toList()).toList();
    return IntStream.range(0, lines.get(0).size())
        .mapToObj(row -> String.join(gap, lines.stream().map(it -> it.get(row)).toList()) + "\n")
        .collect(Collectors.joining());
  }

  private static List<String> written(List<String> puzzles, Format format) {
    return puzzles.stream().map(it -> Puzzles.write(Puzzles.parse(it), format).strip()).toList();
  }

  private static List<String> random(int count, Random random) {
    return Stream.generate(
            () -> SampleInputs.line(RandomPuzzles.solvable(Layout.CLASSIC, 28, random)))
        .limit(count)
        .toList();
  }

  @Property(seed = "5", tries = 30)
  void gridsAreReadFromLeftToRight(@ForAll long seed) {
    Random random = new Random(seed);
    List<String> puzzles = random(2 + random.nextInt(2), random);
    for (Format format : List.of(Format.SDK, Format.PLAIN, Format.BLOCKS, Format.GRID, Format.SS)) {
      String text = beside(random.nextBoolean() ? "\t" : "    ", written(puzzles, format));
      assertThat(outcomes(text)).as(text).isEqualTo(puzzles);
    }
    List<String> sheets =
        puzzles.stream().map(it -> rows(it, row -> parted(row, ",").replace(".", ""))).toList();
    assertThat(outcomes(beside(",,", sheets))).isEqualTo(puzzles);
  }

  @Property(seed = "6", tries = 30)
  void puzzlesOfThreeLinesStayWholeThoughOneClashes(@ForAll long seed) {
    List<String> puzzles = new ArrayList<>(random(3, new Random(seed)));
    puzzles.set(0, "11" + puzzles.get(0).substring(2));
    assertThat(outcomes(String.join("", puzzles).replaceAll(".{27}", "$0\n"))).isEqualTo(puzzles);
  }

  @Test
  void twoPairsAreNoLargerGrid() {
    String pair = beside("  ", List.of(rows(FIRST), rows(SECOND)));
    String page = "No. 1      No. 2\n" + pair + "\n" + pair;
    assertThat(outcomes(page)).containsExactly(FIRST, SECOND, FIRST, SECOND);
    assertThat(read(page).get(0).fields()).isEmpty();
  }

  @Test
  void aLargerGridWithSmallValuesStaysOne() {
    String text = "1 1 2" + " .".repeat(15) + "\n" + ("." + " .".repeat(17) + "\n").repeat(8);
    assertThat(read(text + "\n" + text))
        .map(entry -> entry.position().orElseThrow().puzzle().layout().size())
        .containsExactly(18);
  }

  @Test
  void theSolutionMayStandToTheRight() {
    List<Entry> entries = read(beside("  ", List.of(rows(FIRST), rows(SOLVED))));
    assertThat(outcomes(entries)).containsExactly(FIRST);
    assertThat(entries.get(0).statedSolution().orElseThrow()).hasToString(SOLVED);
  }

  @Test
  void aMissingRowIsNotTakenFromTheGridsBelow() {
    String pair = beside("  ", List.of(rows(FIRST), rows(SECOND)));
    List<Entry> entries = read(pair.substring(pair.indexOf('\n') + 1) + "\n" + pair);
    assertThat(outcomes(entries.stream().filter(entry -> entry.problem().isEmpty()).toList()))
        .containsExactly(FIRST, SECOND);
  }

  @ParameterizedTest
  @ValueSource(strings = {"GRIDSvalues 0-8\n", "values 0-8\nGRIDS"})
  void aPuzzleBesideItsSolutionMayHaveRules(String layout) {
    String puzzle = SampleInputs.fromZero(FIRST);
    String solution = SampleInputs.fromZero(SOLVED);
    List<Entry> entries =
        read(layout.replace("GRIDS", beside("   ", List.of(rows(puzzle), rows(solution)))));

    assertThat(outcomes(entries)).containsExactly(puzzle);
    assertThat(entries.get(0).statedSolution().orElseThrow()).hasToString(solution);
  }
}
