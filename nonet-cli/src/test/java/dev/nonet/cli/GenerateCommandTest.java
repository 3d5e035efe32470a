package dev.nonet.cli;

import static dev.nonet.cli.Nonet.SOLUTION;
import static dev.nonet.cli.Nonet.UNIQUE;
import static dev.nonet.cli.Nonet.lines;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GenerateCommandTest {
  @ParameterizedTest
  @ValueSource(
      strings = {"--size=4", "--x", "--box=3x2", "--variant=jigsaw", "--variant=killer", "-f=csv"})
  void theNextCommandKnowsTheRules(String option) {
    Nonet made = Nonet.run("generate", "--count", "3", "--seed", "1", option);
    assertThat(made).returns(0, Nonet::status).returns("", Nonet::err);
    assertThat(Nonet.pipe(made.out(), "check").outLines())
        .hasSize(3)
        .allMatch(line -> line.startsWith("unique"));
  }

  @Test
  void killersTakeTheirLevelAlong() {
    String made =
        Nonet.run(
                "generate",
                "--count=2",
                "--size=6",
                "--variant=killer",
                "--level=medium",
                "--seed=1")
            .out();
    assertThat(Nonet.pipe(made, "check", "-f", "jsonl").outLines())
        .hasSize(2)
        .allMatch(line -> line.contains("\"level\":\"medium\"") && line.contains("unique"));
  }

  @Test
  void theReportedSeedRepeatsTheRun() {
    Nonet first = Nonet.run("generate", "--format", "csv");
    String seed = first.outLines().get(1).split(",")[2];
    assertThat(Nonet.run("generate", "--format", "csv", "--seed", seed)).isEqualTo(first);
    assertThat(Nonet.run("generate", "--format", "csv")).isNotEqualTo(first);
  }

  @Test
  void saysWhyItCannotDeliver() {
    assertThat(Nonet.run("generate", "--clues", "16"))
        .isEqualTo(new Nonet(2, "", "nonet: a 9x9 needs at least 17 clues to have one solution\n"));
    Nonet dry = Nonet.run("generate", "--size", "2", "--count", "9", "--timeout", "1");
    assertThat(dry.status()).isEqualTo(3);
    assertThat(dry.err()).contains("found " + dry.outLines().size() + " of 9");
  }

  @Test
  void shufflesKeepTheirSolutionsAndHaveOneCanonicalForm() {
    String table = lines("puzzle,solution", UNIQUE + "," + SOLUTION);
    String copies = Nonet.pipe(table, "convert", "--shuffle=9", "--seed=1", "-f", "csv").out();
    assertThat(copies.lines()).hasSize(10).doesNotHaveDuplicates();
    assertThat(Nonet.pipe(copies, "check").status()).isZero();
    assertThat(Nonet.pipe(copies, "convert", "--distinct").outLines()).hasSize(1);
    assertThat(Nonet.pipe(copies, "convert", "--canonical").outLines())
        .containsOnly(Nonet.run("convert", "--canonical", UNIQUE).out().strip());
  }
}
