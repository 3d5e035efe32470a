package dev.nonet.cli;

import static dev.nonet.cli.Nonet.SEVERAL;
import static dev.nonet.cli.Nonet.SOLUTION;
import static dev.nonet.cli.Nonet.UNIQUE;
import static dev.nonet.cli.Nonet.lines;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DiagnoseCommandTest {
  private static final String MISTYPED = UNIQUE.replaceFirst("51", "57");

  private static String record(String puzzle) {
    return Nonet.run("diagnose", "--format", "jsonl", puzzle).out();
  }

  @Test
  void namesTheLikeliestRepair() {
    Nonet run = Nonet.run("diagnose", MISTYPED);
    assertThat(run).returns(1, Nonet::status).returns("", Nonet::err);
    assertThat(run.out()).startsWith("none: ").contains("unique: change r1c9 from 7 to 1.");
    assertThat(record(MISTYPED)).contains("\"repairs\":[[{\"row\":1,\"column\":9,\"value\":1}]");
  }

  @Test
  void describesAUniquePuzzleAndOneWithSeveralSolutions() {
    assertThat(Nonet.run("diagnose", UNIQUE).status()).isZero();
    assertThat(record(UNIQUE))
        .contains("\"minimal\":false,\"symmetry\":\"rotate180\",\"singles\":true");
    assertThat(record(SEVERAL))
        .contains("\"count\":150,\"exact\":true", "\"loose\":[{\"row\":1,\"column\":1}");
    assertThat(Nonet.pipe(lines(UNIQUE, SEVERAL, MISTYPED), "diagnose", "-f", "line").outLines())
        .hasSize(3);
  }

  @Test
  void aRuleIsItsLineOfText() {
    assertThat(record(UNIQUE + "; cage 12 r1c1 r1c2"))
        .contains(
            "[{\"rule\":\"cage 12 r1c1 r1c2\",\"replacement\":\"cage 13 r1c1 r1c2\"}]",
            "[{\"rule\":\"cage 12 r1c1 r1c2\",\"replacement\":null}]");
  }

  @Test
  void aRemovalIsNotWrittenLikeTheValueZero() {
    assertThat(record("112323011032321.; values 0-3"))
        .contains(
            "[{\"row\":1,\"column\":1,\"value\":0}]", "[{\"row\":1,\"column\":1,\"value\":null}]");
  }

  @Test
  void saysWhatItDidNotFinish() {
    Nonet run = Nonet.run("diagnose", "--timeout", "0.001", "-f", "jsonl", "empty 64x64");
    assertThat(run.status()).isEqualTo(3);
    assertThat(run.out()).contains("\"unfinished\":[");
  }

  @ParameterizedTest
  @ValueSource(strings = {"solve", "check", "hint"})
  void onlyASinglePuzzleGetsAPointer(String command) {
    assertThat(Nonet.run(command, MISTYPED).err()).contains("'nonet diagnose'");
    assertThat(Nonet.run(command, "-q", MISTYPED).err()).doesNotContain("diagnose");
    assertThat(Nonet.pipe(lines(MISTYPED, UNIQUE), command).err()).doesNotContain("diagnose");
    assertThat(Nonet.run(command, UNIQUE).err()).isEmpty();
  }

  @Test
  void minimizes() {
    assertThat(record(Nonet.run("convert", "--minimize", SOLUTION).out().strip()))
        .contains("\"status\":\"unique\"", "\"minimal\":true");
    assertThat(
            record(Nonet.run("convert", "--minimize", "--symmetry=flip", SOLUTION).out().strip()))
        .contains("\"status\":\"unique\"", "\"symmetry\":\"flip\"");
    assertThat(Nonet.run("convert", "--minimize", SEVERAL).status()).isEqualTo(1);
    assertThat(Nonet.run("convert", "--minimize", "--symmetry=mirror", UNIQUE).err())
        .contains("do not have the symmetry mirror");
  }

  @Test
  void minimizingSaysWhatItRemoved() {
    Nonet run = Nonet.run("convert", "--minimize", SOLUTION);
    long blanks = run.out().chars().filter(symbol -> symbol == '.').count();
    assertThat(run.err()).contains("removed " + blanks + " givens");
    assertThat(Nonet.pipe(run.out(), "convert", "--minimize").err()).contains("removed nothing");
    assertThat(Nonet.pipe(run.out() + "all-different r1c1 r1c2", "convert", "--minimize").err())
        .contains("removed 1 rule");
    assertThat(Nonet.run("convert", "--minimize", "--quiet", SOLUTION).err()).isEmpty();
  }

  @Test
  void minimizingEmptiesOnlyTheColumnsAboutTheClues() {
    Nonet run =
        Nonet.pipe(
            lines("id,puzzle,solution,level", "7," + UNIQUE + "," + SOLUTION + ",easy"),
            "convert",
            "--minimize",
            "--format=csv");
    assertThat(run.out()).contains(SOLUTION, "7").doesNotContain(UNIQUE, "easy");
    assertThat(run.err()).contains("'level' is left out");
  }
}
