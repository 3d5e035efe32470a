package dev.nonet.data;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.nonet.format.Entry;
import dev.nonet.format.Format;
import dev.nonet.format.PuzzleFormatException;
import dev.nonet.format.PuzzleWriter;
import dev.nonet.format.Puzzles;
import dev.nonet.puzzle.Checker;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.Rule;
import dev.nonet.solve.Solver;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Every rule survives the formats that {@link FormatCoverage} names, and is refused by the others.
 */
class VariantWritingTest {
  private static final List<Format> WRITABLE =
      Format.all().stream().filter(Format::canWrite).toList();
  private static final List<String> NUMBERS = List.of("", "", "", "1", "2", "3", "5", "7", "1 2");
  private static final List<String> CELLS =
      List.of(
          "",
          "r2c3",
          "r1c4",
          "r2c2 r2c3",
          "r3c1 r2c1",
          "r1c1 r3c4",
          "r1c3-r3c1",
          "r4c2-r2c4",
          "r2c2-r4c4",
          "r2c1-r2c4",
          "r4c3-r1c3",
          "r2c2 r2c3 r3c2 r3c3",
          "r1c2 r2c3 r3c3 r4c4",
          "r1c1 r1c2 / r3c3 r4c3",
          "r1c2 r1c1 / r3c3",
          "r1c1 / r2c3 / r4c2",
          "r3c2 / r2c3 r1c3");
  private static final List<String> HOUSES =
      List.of(
          "",
          "",
          "",
          "diagonals",
          "rising-diagonal",
          "falling-diagonal",
          "disjoint-groups",
          "windoku",
          "regions AAAB ACBB CCDB CDDD",
          "extra-house r1c2 r2c1 r3c4 r4c3",
          "allow 1 3 r1c1 r4c4",
          "white-dot r1c1 r1c2");

  /** The rules on which it depends whether a format holds another. */
  private static final List<String> COMPANIONS =
      List.of(
          "",
          "white-dot r4c1 r4c2",
          "black-dot 3 r4c1 r4c2",
          "negative-white",
          "negative-white; negative-black; black-dot r4c1 r4c2");

  private static final List<Grid> LATIN_SQUARES = latinSquares();

  private static List<Grid> latinSquares() {
    List<Grid> all = new ArrayList<>();
    Solver.create().forEachSolution(Puzzles.parse("empty 4x4; no-boxes"), 1000, all::add);
    return all;
  }

  private static List<Grid> solutions(Puzzle puzzle) {
    return LATIN_SQUARES.stream().filter(grid -> Checker.isSolution(puzzle, grid)).toList();
  }

  private static <T> T any(List<T> choices, Random random) {
    return choices.get(random.nextInt(choices.size()));
  }

  /** Returns the rules of a type that the sample numbers and cells make. */
  private static List<Rule> samples(int size, String id) {
    List<Rule> rules = new ArrayList<>();
    for (String numbers : NUMBERS) {
      for (String cells : CELLS) {
        try {
          rules.add(Rule.parse(size, id + " " + numbers + " " + cells));
        } catch (IllegalArgumentException malformed) {
          // The type takes other numbers or cells.
        }
      }
    }
    return rules;
  }

  /** Returns the puzzle as it reads back, or nothing once it has been refused as it should be. */
  private static Optional<Puzzle> writeAndRead(Puzzle puzzle, Format format) {
    Optional<Rule> lost =
        puzzle.rules().stream()
            .filter(rule -> !FormatCoverage.holds(format, rule, puzzle))
            .findFirst();
    if (lost.isEmpty()) {
      return Optional.of(Puzzles.parse(Puzzles.write(puzzle, format)));
    }
    // Solo may blame the cages as a whole.
    String cause = format == Format.SOLO ? "" : "cannot hold " + lost.get().name();
    assertThatExceptionOfType(PuzzleFormatException.class)
        .as("%s as %s", puzzle, format)
        .isThrownBy(() -> Puzzles.write(puzzle, format))
        .withMessageEndingWith(cause + "; rules and jsonl can");
    return Optional.empty();
  }

  @Tag("heavy")
  @Property(seed = "1", tries = 12, shrinking = ShrinkingMode.OFF)
  void everyRuleKeepsItsSolutionsInTheFormatsThatHoldIt(@ForAll long seed) {
    Random random = new Random(seed);
    for (String id : Rule.ids()) {
      List<Rule> samples = samples(4, id);
      if (!samples.isEmpty()) {
        String grid = random.nextBoolean() ? "empty 4x4" : ".....2..........";
        assertSolutionsAreKept(
            Puzzles.parse(grid + "\n" + any(HOUSES, random)).withRule(any(samples, random)));
      }
    }
  }

  private static void assertSolutionsAreKept(Puzzle puzzle) {
    List<Grid> solutions = solutions(puzzle);
    for (Format format : WRITABLE) {
      Optional<Puzzle> read = writeAndRead(puzzle, format);
      if (FormatCoverage.EXACT.contains(format)) {
        assertThat(read).hasValue(puzzle);
      } else if (read.isPresent()) {
        assertThat(solutions(read.get())).as("%s as %s", puzzle, format).isEqualTo(solutions);
      }
    }
  }

  @ParameterizedTest
  @MethodSource("dev.nonet.data.FormatCoverage#examples")
  void aRuleIsRefusedExactlyWhereThatIsStated(Rule example) {
    WRITABLE.forEach(format -> writeAndRead(Puzzles.parse("empty 9").withRule(example), format));
    for (Rule rule : new LinkedHashSet<>(samples(4, example.id()))) {
      for (String others : rule.cells().length == 0 ? COMPANIONS : List.of("")) {
        Puzzle puzzle = Puzzles.parse("empty 4; " + others).withRule(rule);
        writeAndRead(puzzle, Format.ISS);
        writeAndRead(puzzle, Format.FPUZZLES);
      }
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "empty 9; entropic r1c1-r1c5; whisper 4 r2c1-r2c3; x-sum 20 r3c9-r3c1; sandwich 0 r1c2-r9c2",
        "empty 9; diagonals; disjoint-groups; pill-arrow r1c1 r1c2 / r2c1 r3c1; anti-king",
        "empty 9; white-dot r1c1 r1c2; negative-white; negative-black; negative-xv",
        "empty 16; cage 40 r10c16 r11c16 r12c16; little-killer 9 r15c1-r16c2; anti-knight",
        "empty 5; regions AAABB AACBB DCCCB DDCEE DDEEE; region-sum r1c3 r1c4 r2c4"
      })
  void whatBothProgramsKnowComesBackUnchanged(String text) {
    Puzzle puzzle = Puzzles.parse(text);
    for (Format format : List.of(Format.ISS, Format.FPUZZLES, Format.RULES, Format.CSV)) {
      Puzzle read = Puzzles.parse(Puzzles.write(puzzle, format));
      assertThat(read.rules()).containsExactlyInAnyOrderElementsOf(puzzle.rules());
      assertThat(read.withRules(puzzle.rules())).as(format.id()).isEqualTo(puzzle);
    }
  }

  @Test
  void soloHoldsRegionsAndCagesThatTileTheGrid() {
    Puzzle puzzle =
        Puzzles.parse(
            "empty 4; regions AAAB ACBB CCDB CDDD; diagonals; cage 10 r1c1-r1c4;"
                + " cage 10 r2c1-r2c4; cage 10 r3c1-r3c4; cage 3 r4c1 r4c2; cage 7 r4c3 r4c4");
    String id = Puzzles.write(puzzle, Format.SOLO);
    assertThat(id).startsWith("4jxk:p,").endsWith(",10c10c10c3a7a\n");
    assertThat(Puzzles.parse(id)).isEqualTo(puzzle);
  }

  @Property(seed = "2", tries = 60, shrinking = ShrinkingMode.OFF)
  void aLinkSurvivesWhatServersDoToIt(@ForAll long seed) throws IOException {
    Random random = new Random(seed);
    // Long runs of set bits, in these characters, are what packs to slashes.
    String title = "\u0fff\u1fff\u7fff".substring(random.nextInt(3)) + random.nextLong();
    String rules = any(samples(9, "cage"), random) + "; " + any(samples(9, "thermo"), random);
    Entry entry =
        Inputs.read(
                "{\"title\":\"" + title + "\",\"puzzle\":\"empty 9\",\"rules\":\"" + rules + "\"}")
            .get(0);
    StringBuilder link = new StringBuilder();
    try (PuzzleWriter writer = PuzzleWriter.open(link, Format.FPUZZLES)) {
      writer.write(entry);
    }
    String payload = link.substring(link.indexOf("=") + 1).strip();
    for (String form :
        List.of(
            "https://sudokupad.app/fpuzzles" + payload.replace("//", "/") + "?setting-nogrid=1",
            "https://app.crackingthecryptic.com/sudoku/fpuz"
                + URLEncoder.encode(payload, StandardCharsets.UTF_8),
            payload)) {
      Entry read = Inputs.read(form).get(0);
      assertThat(read.position()).as(form).isEqualTo(entry.position());
      assertThat(read.fields()).isEqualTo(entry.fields());
    }
  }
}
