package dev.nonet.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GenerateSetsTest {
  private static List<String> generate(String options) {
    Nonet run = Nonet.run(("generate --seed 5 " + options).split(" "));
    assertThat(run.err()).isEmpty();
    return run.outLines();
  }

  @ParameterizedTest
  @ValueSource(strings = {"--size 9", "--level easy,medium", "--size 3"})
  void aLaterStartGivesTheRestOfTheSameRun(String options) {
    assertThat(generate(options + " -f jsonl --start 8 --count 5 --threads 2"))
        .isEqualTo(generate(options + " -f jsonl --count 12 --threads 1").subList(7, 12));
  }

  @Test
  void levelsTakeTurns() {
    List<String> easy = generate("--level easy --count 3");
    List<String> medium = generate("--level medium --count 2");
    assertThat(generate("--level easy,medium --count 5"))
        .containsExactly(easy.get(0), medium.get(0), easy.get(1), medium.get(1), easy.get(2));
  }

  @Test
  void labelsAreThoseOfRateAndChangeNoPuzzle() {
    List<String> plain = generate("--count 4");
    List<String> labelled = generate("--count 4 --rate");
    for (int at = 0; at < plain.size(); at++) {
      String er = Nonet.run("rate", plain.get(at)).out().split("/", -1)[0];
      assertThat(labelled.get(at)).contains(plain.get(at), "\"er\":" + er, "\"level\":");
    }
  }

  @Test
  void whatCouldNotBeMeantIsRefused() {
    assertThat(Nonet.run("generate", "--rate", "-f", "line").status()).isEqualTo(2);
    assertThat(Nonet.run("generate", "--start", "5").err()).contains("--start goes with --seed");
  }
}
