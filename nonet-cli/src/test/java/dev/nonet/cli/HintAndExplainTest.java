package dev.nonet.cli;

import static dev.nonet.cli.Nonet.CLASHING;
import static dev.nonet.cli.Nonet.SEVERAL;
import static dev.nonet.cli.Nonet.SOLUTION;
import static dev.nonet.cli.Nonet.UNIQUE;
import static dev.nonet.cli.Nonet.lines;
import static org.assertj.core.api.Assertions.assertThat;

import dev.nonet.logic.Technique;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class HintAndExplainTest {
  @Test
  void aStepHasItsTechniquesNameAndATitleOfItsOwn() {
    String steps = Nonet.run("explain", "-f", "jsonl", "../examples/killer.txt").out();
    Matcher names =
        Pattern.compile("\"technique\":\"(.*?)\",\"name\":\"(.*?)\",\"title\":").matcher(steps);
    assertThat(names.results())
        .isNotEmpty()
        .allMatch(it -> Technique.byId(it.group(1)).orElseThrow().name().equals(it.group(2)));
  }

  private static final String PROGRESS = "../examples/progress.sdx";
  private static final String SMALL = "1......2..4..3..";

  private static Nonet hintAfterEditing(String from, String to, String... options)
      throws IOException {
    String edited = Files.readString(Path.of(PROGRESS)).replace(from, to);
    return Nonet.pipe(
        edited, Stream.concat(Stream.of("hint"), Stream.of(options)).toArray(String[]::new));
  }

  @Test
  void lowerDegreesKeepTheMoveBack() {
    assertThat(Nonet.run("hint", "--degree", "1", PROGRESS).out())
        .isEqualTo("Look at r1c5, r3c4 and r6c4.\n");
    assertThat(Nonet.run("hint", "-d", "2", "-f", "jsonl", PROGRESS).out())
        .contains("XY-Wing")
        .doesNotContain("r2c4", "steps");
    assertThat(Nonet.run("hint", PROGRESS).out())
        .endsWith("r2c4, r4c5 and r6c5, which see both, cannot be 2.\n");
    assertThat(Nonet.run("hint", "-d", "1", "--grids", PROGRESS).status()).isEqualTo(2);
  }

  @Test
  void mistakesComeFirst() throws IOException {
    assertThat(hintAfterEditing("48 59 59", "u8 59 59").out())
        .isEqualTo(
            "The 8 in r1c1 is wrong: it repeats no digit yet, but no solution has it there.\n");
    assertThat(hintAfterEditing("18 589", "18 89", "-f", "jsonl").out())
        .contains(
            "\"mistakes\":[{\"row\":6,\"column\":2,\"value\":5,\"kind\":\"erased\"",
            "\"steps\":[]");
  }

  @Test
  void partialMarksAreNoMistakes() throws IOException {
    assertThat(hintAfterEditing("18 589", "18 89").err()).contains("add --marks partial");
    Nonet partial = hintAfterEditing("18 589", "18 89", "--marks", "partial");
    assertThat(partial.out()).startsWith("1. ").contains("XY-Wing").doesNotContain("missing");
    assertThat(partial.err()).isEmpty();
    assertThat(Nonet.run("explain", "--marks", "some", SMALL).err())
        .contains("--marks takes full or partial, not 'some'");
  }

  @Test
  void leadsToOneCell() {
    assertThat(Nonet.run("hint", "--cell", "R4C4", SMALL).out())
        .isEqualTo("Naked Single: The only digit that fits in r4c4 is 1.\n");
    Nonet mixed = Nonet.pipe(lines(SMALL, UNIQUE), "hint", "--cell", "r5c5");
    assertThat(mixed.out() + mixed.err())
        .contains("the puzzle has no cell 'r5c5'; its cells go from r1c1 to r4c4");
    assertThat(mixed.out()).contains("r5c5");
    assertThat(mixed.status()).isEqualTo(2);
  }

  @Test
  void revealsACellOnlyOnRequest() {
    assertThat(Nonet.run("hint", "-t", "singles", PROGRESS).out()).endsWith("add --reveal.\n");
    assertThat(Nonet.run("hint", "-t", "singles", "--cell", "r1c1", "--reveal", PROGRESS).out())
        .endsWith("r1c1 is 4 in the solution.\n");
    assertThat(Nonet.run("explain", "-t", "singles", "--reveal", "-f", "jsonl", PROGRESS).out())
        .contains("\"status\":\"stuck\"", "\"reveal\":{\"row\":");
  }

  @Test
  void onlyUnderRulesAreUnusedStepsLeftOutUnasked() {
    String killer = "../examples/killer.txt";
    assertThat(Nonet.run("explain", killer).out())
        .isEqualTo(Nonet.run("explain", "--steps", "needed", killer).out())
        .hasSizeLessThan(Nonet.run("explain", "--steps", "all", killer).out().length());
    assertThat(Nonet.run("explain", PROGRESS).out())
        .isEqualTo(Nonet.run("explain", "--steps", "all", PROGRESS).out())
        .hasSizeGreaterThan(Nonet.run("explain", "--steps", "needed", PROGRESS).out().length());
  }

  @Test
  void keepsToTheTechniquesNamed() {
    assertThat(Nonet.run("hint", "--all", "-t", "fish,wings", PROGRESS).outLines())
        .singleElement()
        .asString()
        .startsWith("XY-Wing:");
    assertThat(Nonet.run("hint", "-t", "singles", PROGRESS).status()).isEqualTo(1);
    assertThat(Nonet.run("explain", "-t", "singles", "-f", "jsonl", PROGRESS).out())
        .contains("\"status\":\"stuck\"");
    assertThat(Nonet.run("hint", "-t", "xwing", PROGRESS).err()).contains("did you mean 'x-wing'?");
  }

  @Test
  void drawsTheStepOnTheCandidates() {
    assertThat(Nonet.run("hint", "--grids", SMALL).out())
        .doesNotContain("\033")
        .endsWith(
            lines(
                "     c1  c2     c3  c4",
                "   +----------+---------+",
                "r1 | =1  (2)4 | 3   34  |",
                "r2 | 34  4    | 13  =2* |",
                "   +----------+---------+",
                "r3 | 2   12   | =4  13  |",
                "r4 | 24  =3   | 12  1   |",
                "   +----------+---------+"));
    assertThat(Nonet.run("hint", "--grids", "--color", "always", PROGRESS).out())
        .contains("\033[1;31m[2]\033[0m39");
  }

  @Test
  void jsonCarriesTheLinksOfAChain() {
    assertThat(Nonet.run("hint", "-t", "xy-chain", "-f", "jsonl", PROGRESS).out())
        .contains(
            "\"proof\":[\"Suppose r1c5 is not 2.\"",
            "{\"from\":[{\"row\":1,\"column\":5,\"value\":2}],\"to\":[{\"row\":1,\"column\":5,\"value\":8}],\"strong\":true,\"branch\":0}");
  }

  @Test
  void jsonNamesTheRuleOfAStep() {
    assertThat(Nonet.run("hint", "-f", "jsonl", "empty 4x4; cage 3 r1c1 r1c2").out())
        .contains(
            "\"rules\":[{\"id\":\"cage\"",
            "\"cells\":[{\"row\":1,\"column\":1},{\"row\":1,\"column\":2}]");
  }

  @Test
  void explainEndsWithASummaryAndTheSolution() {
    Nonet run = Nonet.run("explain", UNIQUE);
    assertThat(run.status()).isZero();
    assertThat(run.err()).isEmpty();
    assertThat(run.out())
        .startsWith(" 1. Hidden Single: In box 1, the only place for 1 is r2c1.\n")
        .contains("\nSolved in 54 steps:\n")
        .endsWith(SOLUTION + "\n");
  }

  @Test
  void saysWhyAPuzzleIsNotExplained() {
    Nonet run = Nonet.pipe(lines(SEVERAL, CLASHING), "explain", "-t", "singles");
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.out())
        .contains(
            "stuck: the puzzle has several solutions",
            "none: the puzzle has no solution: 9 is given twice");
  }
}
