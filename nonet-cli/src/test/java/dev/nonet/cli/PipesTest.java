package dev.nonet.cli;

import static dev.nonet.cli.Nonet.SOLUTION;
import static dev.nonet.cli.Nonet.UNIQUE;
import static dev.nonet.cli.Nonet.lines;
import static org.assertj.core.api.Assertions.assertThat;

import dev.nonet.format.Puzzles;
import dev.nonet.puzzle.Puzzle;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What one command writes is the input of every other. */
class PipesTest {
  private static final String JIGSAW = "..2...1..1...4..; regions ABCC ABBC ADBC ADDD";
  private static final String KILLER =
      lines(
          "empty 4x4",
          "cage 6 r1c1 r1c2",
          "cage 4 r1c3 r1c4",
          "cage 7 r2c1 r3c1",
          "cage 3 r2c2 r2c3",
          "cage 7 r2c4 r3c4",
          "cage 6 r3c2 r4c1 r4c2",
          "cage 7 r3c3 r4c3 r4c4");
  private static final String WRONG = SOLUTION.substring(1) + SOLUTION.charAt(0);

  private static final List<String> INPUTS =
      List.of(
          UNIQUE,
          JIGSAW,
          KILLER,
          Nonet.SEVERAL,
          Nonet.CLASHING,
          "1.3....2........; diagonals",
          "empty 4; no-boxes; anti-knight",
          ".2.4.4.221434321; allow 1 2 r1c1",
          "{\"puzzle\":\"W.R....O........\",\"symbols\":\"W O R D\"}",
          ":0000:x:+3" + UNIQUE.substring(1) + ":713::",
          lines("id,puzzle,solution", "7," + UNIQUE + "," + SOLUTION));

  /** These answer with records, which hold the puzzle. */
  private static final List<String> WRITERS =
      List.of(
          "solve",
          "solve --true-candidates",
          "check",
          "diagnose",
          "count --limit 9",
          "hint",
          "explain",
          "rate",
          "convert");

  private static final List<String> READERS =
      List.of(
          "solve -f line",
          "check",
          "count --limit 9",
          "hint",
          "explain -f line",
          "rate",
          "convert --givens -f iss",
          "print -f svg");

  private static Nonet pipe(String input, String... commands) {
    Nonet run = new Nonet(0, input, "");
    for (String command : commands) {
      run = Nonet.pipe(run.out(), command.split(" "));
    }
    return run;
  }

  /** Messages differ in their line, and a level that came with the puzzle moves its picture. */
  private static Nonet comparable(Nonet run) {
    String parts =
        Pattern.compile("<g class=\"(?!heading)[^\"]*")
            .matcher(run.out())
            .results()
            .map(MatchResult::group)
            .collect(Collectors.joining());
    return new Nonet(
        run.status(), parts.isEmpty() ? run.out() : parts, run.err().replaceAll("line \\d+", ""));
  }

  private static List<Nonet> answersOfAll(String input) {
    return READERS.stream().map(reader -> comparable(pipe(input, reader))).toList();
  }

  @Tag("heavy")
  @ParameterizedTest
  @FieldSource("INPUTS")
  void aRecordGetsTheAnswersOfItsPuzzle(String input) {
    List<Nonet> answers = answersOfAll(input);
    for (String writer : WRITERS) {
      for (String format : List.of(" -f csv", " -f jsonl")) {
        assertThat(answersOfAll(pipe(input, writer + format).out()))
            .as(writer + format)
            .isEqualTo(answers);
      }
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        " -f rules",
        " -f csv",
        " -f jsonl",
        " --variant killer",
        " --variant jigsaw",
        " --variant killer -f csv",
        " --variant jigsaw -f jsonl"
      })
  void everyCommandTakesNewPuzzles(String options) {
    String made = pipe("", "generate --size 6 --seed 1" + options).out();
    for (String reader : READERS) {
      if (!reader.equals("rate") || !options.contains("killer")) {
        assertThat(pipe(made, reader)).as(reader).returns(0, Nonet::status).returns("", Nonet::err);
      }
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"rate -f line", "rate -f grid", "rate -f rules", "convert", "solve -f csv"})
  void benchTakesWhatOthersWrite(String writer) {
    assertThat(pipe(UNIQUE, writer, "bench --strategy auto --runs 1"))
        .returns(0, Nonet::status)
        .returns("", Nonet::err);
  }

  @ParameterizedTest
  @ValueSource(strings = {"rate -f line", "rate -f grid", "rate -f rules", "convert"})
  void aTextThatShowsPuzzlesKeepsTheirHouses(String writer) {
    String both = lines(JIGSAW, UNIQUE);
    assertThat(pipe(both, writer, "convert -f iss")).isEqualTo(pipe(both, "convert -f iss"));
  }

  @ParameterizedTest
  @ValueSource(strings = {JIGSAW, "2x2k:p,aaa___aaa__a_aa_,6a4a7_3a7a6_7e"})
  void aSolutionKeepsItsRegionsAndCages(String text) {
    Puzzle puzzle = Puzzles.parse(text);
    Puzzle full = puzzle.withGivens(Puzzles.parse(pipe(text, "solve -f line").out()).givens());
    Nonet picture = pipe(text, "solve -f rules", "print -f svg");
    assertThat(Puzzles.parse(pipe(text, "solve -f rules").out())).isEqualTo(full);
    assertThat(picture).returns(0, Nonet::status).returns("", Nonet::err);
    assertThat(pipe(text, "convert -f rules", "solve", "print -f svg")).isEqualTo(picture);
    for (String format : List.of("solo", "iss", "fpuzzles", "jsonl")) {
      Nonet solved = pipe(text, "convert -f " + format, "solve");
      assertThat(solved.outLines()).as(format).hasSize(1);
      assertThat(Puzzles.parse(solved.out())).as(format).isEqualTo(full);
    }
  }

  @Test
  void aSolutionDoesNotRepeatWhatOptionsState() {
    assertThat(pipe(".".repeat(36), "solve --x --box 3x2").out()).matches("[1-6]{36}\n");
    assertThat(pipe("2x2x:p", "solve").out()).matches("[1-4]{16}; diagonals\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"solve --all", "solve --true-candidates"})
  void otherGridsKeepTheirRulesToo(String writer) {
    assertThat(pipe(lines(".2.4.4.221434321", "odd r1c1"), writer, "convert -f jsonl").outLines())
        .isNotEmpty()
        .allMatch(record -> record.contains("\"rules\":\"odd r1c1\""));
    assertThat(pipe(JIGSAW, writer, "convert -f jsonl").out()).contains("\"rules\":\"regions ");
  }

  @Test
  void aPuzzleWithoutASolutionCostsNoOtherInThePipe() {
    String three = lines(KILLER, "empty 4x4", "cage 9 r1c1", "", KILLER);
    assertThat(pipe(three, "solve", "check").outLines())
        .filteredOn(line -> line.startsWith("unique"))
        .hasSize(2);
    assertThat(pipe(three, "convert -f iss", "solve", "check").outLines())
        .filteredOn(line -> line.startsWith("unique"))
        .hasSize(2);
  }

  @ParameterizedTest
  @ValueSource(strings = {"rate", "check", "count", "hint", "convert", "convert --shuffle 1"})
  void checkStillVerifiesAStatedSolution(String writer) {
    String table = lines("puzzle,solution", UNIQUE + "," + SOLUTION, UNIQUE + "," + WRONG);
    for (String format : List.of(" -f csv", " -f jsonl")) {
      assertThat(pipe(table, writer + format, "check").outLines())
          .satisfiesExactly(
              right -> assertThat(right).startsWith("unique"),
              wrong -> assertThat(wrong).startsWith("invalid: the stated solution is wrong"));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"convert -f jsonl --shuffle 2 --seed 1", "convert -f csv --canonical"})
  void anEquivalentPuzzleCarriesNothingAboutTheOldCells(String change) {
    for (String writer : WRITERS) {
      for (String stated : List.of(SOLUTION, WRONG, "12")) {
        String table = lines("id,puzzle,solution", "n7," + UNIQUE + "," + stated);
        assertThat(pipe(table, writer + " -f jsonl", change).out())
            .as(writer)
            .contains("n7")
            .doesNotContain(SOLUTION, WRONG, "[[")
            .doesNotContainPattern("r\\dc\\d");
      }
    }
    assertThat(pipe(UNIQUE, "hint -f csv", change).err()).contains("'steps' is left out");
    assertThat(pipe(lines("puzzle,solution", UNIQUE + ",12"), change).err())
        .contains("the stated solution cannot be read", "it is left out");
  }
}
