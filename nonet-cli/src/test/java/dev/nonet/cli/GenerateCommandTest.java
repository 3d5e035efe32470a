package dev.nonet.cli;

import static dev.nonet.cli.Nonet.SOLUTION;
import static dev.nonet.cli.Nonet.UNIQUE;
import static dev.nonet.cli.Nonet.lines;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GenerateCommandTest {
  @ParameterizedTest
  @CsvSource({
    "--variant x, --x",
    "--variant Diagonal -f line, --x -f line",
    "--variant classic, --count 1",
    "--variant wordoku --symbols WORD, --symbols WORD"
  })
  void aKindOfSudokuThatAnotherOptionGivesIsAVariantToo(String asVariant, String asOption) {
    Nonet expected = Nonet.run(("generate --seed 1 --size 4 " + asOption).split(" "));
    assertThat(expected.status()).isZero();
    assertThat(Nonet.run(("generate --seed 1 --size 4 " + asVariant).split(" ")))
        .isEqualTo(expected);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "--size=4",
        "--x",
        "--box=3x2",
        "--variant=jigsaw",
        "--variant=killer",
        "--variant=windoku,odd-even",
        "--variant=twodoku",
        "--symbols=WORDPLAYS",
        "-f=csv"
      })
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
  void patternIsTextOrAnInputAndGivesTheSize() {
    String typed = Nonet.run("generate", "--seed=1", "--pattern", "x..x.xx.....x...").out();
    assertThat(typed.replaceAll("[1-4]", "x")).startsWith("x..x.xx.....x...");
    String rows = lines("X . | . X", ". X | X .", "----+----", ". . | . .", "X . | . .");
    assertThat(Nonet.pipe(rows, "generate", "--seed=1", "--pattern", "-").out()).isEqualTo(typed);
    assertThat(Nonet.pipe("x..o", "generate", "--pattern", "-").err()).contains("has 'o'");
  }

  @Test
  void completesADraftAndNamesTheFaultOfABadOne() {
    String draft = lines("empty 6x6", "thermo r1c1-r1c4");
    String made = Nonet.pipe(draft, "generate", "--seed=1", "--complete", "-").out();
    assertThat(made).contains("thermo r1c1");
    assertThat(Nonet.pipe(made, "check").out()).startsWith("unique");
    Nonet bad = Nonet.pipe(lines("empty 6x6", "thermo r1c1-r1c9"), "generate", "--complete", "-");
    assertThat(bad.status()).isEqualTo(2);
    assertThat(bad.err()).contains("--complete, line").contains("r1c9");
  }

  @Test
  void theHintForADrillIsItsTechnique() {
    String drill = Nonet.run("generate", "--seed=1", "--technique=xy-wing", "--drill").out();
    assertThat(Nonet.pipe(drill, "hint").out()).contains("XY-Wing");
    assertThat(Nonet.run("generate", "--drill").err()).contains("--drill goes with --technique");
  }

  @Test
  void reportsTheMinutesThatRateGives() {
    String made = Nonet.run("generate", "--seed=1", "--minutes=8", "-f", "jsonl").out();
    assertThat(made).containsPattern("\"minutes\":(7\\.[6-9]|8\\.[0-4])");
    assertThat(Nonet.pipe(made, "rate", "--minutes").out()).contains("about 8 min");
    assertThat(Nonet.run("generate", "--minutes=9-3").err()).contains("the lower number first");
  }

  @Test
  void relabelsThereAndBack() {
    String letters = Nonet.run("convert", "--relabel=WORDPLAYS", "-f", "line", UNIQUE).out();
    assertThat(letters).matches("[WORDPLAYS.]{81}\n");
    assertThat(Nonet.pipe(letters, "convert", "--symbols=WORDPLAYS", "--relabel=1-9").out())
        .isEqualTo(Nonet.run("convert", UNIQUE).out());
    String table = lines("puzzle,solution", UNIQUE + "," + SOLUTION);
    String relabelled = Nonet.pipe(table, "convert", "--relabel=WORDPLAYS", "-f", "csv").out();
    assertThat(relabelled).containsPattern("[WORDPLAYS]{81}");
    assertThat(Nonet.pipe(relabelled, "check").status()).isZero();
    assertThat(Nonet.run("convert", "--relabel=WORD", UNIQUE).err()).contains("9 symbols, not 4");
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
