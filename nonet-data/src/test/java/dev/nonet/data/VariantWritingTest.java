package dev.nonet.data;

import static org.assertj.core.api.Assertions.assertThat;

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
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Every rule survives each format that takes it, and is refused by the others. */
class VariantWritingTest {
  private static final List<Format> EXACT = List.of(Format.RULES, Format.JSONL, Format.JSON, Format.CSV);
  private static final List<String> NUMBERS = List.of("", "", "", "1", "2", "3", "5", "7", "1 2");
  private static final List<String> CELLS =
      List.of("", "r2c3", "r1c4", "r2c2 r2c3", "r3c1 r2c1", "r1c1 r3c4", "r1c3-r3c1", "r4c2-r2c4", "r2c1-r2c4", "r4c3-r1c3",
          "r2c2 r2c3 r3c2 r3c3", "r1c2 r2c3 r3c3 r4c4", "r1c1 r1c2 / r3c3 r4c3", "r1c1 / r2c3 / r4c2", "r3c2 / r2c3 r1c3");
  private static final List<String> HOUSES =
      List.of("", "", "", "diagonals", "rising-diagonal", "falling-diagonal", "disjoint-groups", "windoku",
          "regions AAAB ACBB CCDB CDDD", "extra-house r1c2 r2c1 r3c4 r4c3", "allow 1 3 r1c1 r4c4", "white-dot r1c1 r1c2");

  private static final List<Grid> LATIN_SQUARES = latinSquares();

  private static List<Grid> latinSquares() {
    List<Grid> all = new ArrayList<>();
    Solver.create().forEachSolution(Puzzles.parse("empty 4x4; no-boxes"), 1000, all::add);
    return all;
  }

  private static List<Grid> solutions(Puzzle puzzle) {
    return LATIN_SQUARES.stream().filter(grid -> Checker.isSolution(puzzle, grid)).toList();
  }

  private static String any(List<String> choices, Random random) {
    return choices.get(random.nextInt(choices.size()));
  }

  private static Rule anyRule(int size, String id, Random random) {
    try {
      return Rule.parse(size, id + " " + any(NUMBERS, random) + " " + any(CELLS, random));
    } catch (IllegalArgumentException malformed) {
      return anyRule(size, id, random);
    }
  }

  @Property(seed = "1", tries = 12, shrinking = ShrinkingMode.OFF)
  void everyRuleKeepsItsSolutionsOrIsRefused(@ForAll long seed) {
    Random random = new Random(seed);
    for (String id : Rule.ids().stream().filter(id -> !id.equals("entropic")).toList()) {
      String grid = random.nextBoolean() ? "empty 4x4" : ".....2..........";
      Puzzle puzzle = Puzzles.parse(grid + "\n" + any(HOUSES, random)).withRule(anyRule(4, id, random));
      List<Grid> solutions = solutions(puzzle);
      for (Format format : Format.all().stream().filter(Format::canWrite).toList()) {
        if (EXACT.contains(format)) {
          assertThat(Puzzles.parse(Puzzles.write(puzzle, format))).isEqualTo(puzzle);
        } else {
          assertSameOrRefused(puzzle, format, solutions);
        }
      }
    }
  }

  private static void assertSameOrRefused(Puzzle puzzle, Format format, List<Grid> solutions) {
    String text;
    try {
      text = Puzzles.write(puzzle, format);
    } catch (PuzzleFormatException refused) {
      assertThat(refused).hasMessageEndingWith("rules and jsonl can");
      return;
    }
    assertThat(solutions(Puzzles.parse(text))).as("%s as %s", puzzle, text).isEqualTo(solutions);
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
                + " cage 20 r2c1-r2c4 r3c1-r3c4; cage 3 r4c1 r4c2; cage 7 r4c3 r4c4");
    String id = Puzzles.write(puzzle, Format.SOLO);
    assertThat(id).startsWith("4jxk:p,").endsWith(",10c20g3a7a\n");
    assertThat(Puzzles.parse(id)).isEqualTo(puzzle);
  }

  @Property(seed = "2", tries = 60, shrinking = ShrinkingMode.OFF)
  void aLinkSurvivesWhatServersDoToIt(@ForAll long seed) throws IOException {
    Random random = new Random(seed);
    // Long runs of set bits, in these characters, are what packs to slashes.
    String title = "\u0fff\u1fff\u7fff".substring(random.nextInt(3)) + random.nextLong();
    String rules = anyRule(9, "cage", random) + "; " + anyRule(9, "thermo", random);
    Entry entry = Inputs.read("{\"title\":\"" + title + "\",\"puzzle\":\"empty 9\",\"rules\":\"" + rules + "\"}").get(0);
    StringBuilder link = new StringBuilder();
    try (PuzzleWriter writer = PuzzleWriter.open(link, Format.FPUZZLES)) {
      writer.write(entry);
    }
    String payload = link.substring(link.indexOf("=") + 1).strip();
    for (String form :
        List.of(
            "https://sudokupad.app/fpuzzles" + payload.replace("//", "/") + "?setting-nogrid=1",
            "https://app.crackingthecryptic.com/sudoku/fpuz" + URLEncoder.encode(payload, StandardCharsets.UTF_8),
            payload)) {
      Entry read = Inputs.read(form).get(0);
      assertThat(read.position()).as(form).isEqualTo(entry.position());
      assertThat(read.fields()).isEqualTo(entry.fields());
    }
  }
}
