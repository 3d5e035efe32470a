package dev.nonet.cli;

import static dev.nonet.cli.Nonet.SEVERAL;
import static dev.nonet.cli.Nonet.UNIQUE;
import static dev.nonet.cli.Nonet.lines;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RateCommandTest {
  @Test
  void columnsThatWereAddedLaterMoveNoOther() {
    String table = lines("id,puzzle", "7," + UNIQUE);
    assertThat(Nonet.pipe(table, "rate", "-f", "csv").out())
        .startsWith(
            "line,puzzle,er,ep,ed,level,clues,techniques,status,error,id,estimated,at_least\n");
    String json = "{\"id\": 7, \"puzzle\": \"" + UNIQUE + "\"}";
    assertThat(Nonet.pipe(json, "check", "-f", "csv").outLines())
        .containsExactly(
            "line,puzzle,status,reason,error,id,other,stated,right_cells,move_grades",
            "1," + UNIQUE + ",unique,exactly one solution,,7,,,,");
  }

  private static final String HARD =
      "...7..3...7...1...2.....96......8..3632....75..4..7...5.7...2.99...6.......4.....";

  @Test
  void answersEveryRecord() {
    Nonet run = Nonet.pipe(lines(UNIQUE, SEVERAL, HARD), "rate");
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.outLines())
        .satisfiesExactly(
            line ->
                assertThat(line).isEqualTo("1.2/1.2/1.2 easy, 27 clues: full-house, hidden-single"),
            line -> assertThat(line).startsWith("several: "),
            line -> assertThat(line).startsWith("4.2/").contains("hard").endsWith("xy-wing"));
  }

  @Test
  void addsMinutesIfAsked() {
    String small = "..34341221434321; cage 3 r1c1 r1c2";
    assertThat(Nonet.pipe(lines(UNIQUE, SEVERAL, small), "rate", "--minutes").outLines())
        .satisfiesExactly(
            line -> assertThat(line).startsWith("1.2/1.2/1.2 easy, 27 clues, about 5 min: "),
            line -> assertThat(line).startsWith("several: "),
            line -> assertThat(line).contains("14 clues, under 1 min (extrapolated): "));
    assertThat(Nonet.pipe(UNIQUE, "rate", "--minutes", "-f=jsonl").out())
        .containsPattern("\"minutes\":[45]\\.\\d,\"extrapolated\":false");
    assertThat(Nonet.pipe(UNIQUE, "rate", "-f=csv").out()).doesNotContain("minutes");
  }

  @Test
  void aKillerHasTheRatingThatItWasGeneratedWith() {
    String made =
        Nonet.run(
                "generate", "--size=6", "--variant=killer", "--level=hard", "--seed=1", "-f=jsonl")
            .out();
    assertThat(made).contains("\"estimated\":true");
    String er = made.replaceFirst("(?s).*\"er\":([\\d.]+).*", "$1");
    assertThat(Nonet.pipe(made, "rate").out()).startsWith(er + "/").contains(" hard (estimated), ");
    assertThat(Nonet.pipe(made, "rate", "-f=jsonl").out())
        .contains("\"er\":" + er, "\"level\":\"hard\"", "\"estimated\":true,\"at_least\":false");
  }

  @Test
  void aVariantThatTheTechniquesCannotFinishIsAtLeastExtreme() {
    // Easter Monster needs nested chains, which are not used under rules.
    String variant =
        "1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1; odd r1c1";
    Nonet run = Nonet.pipe(variant, "rate", "--level=extreme", "-f=jsonl");
    assertThat(run.status()).isZero();
    assertThat(run.out())
        .contains("\"level\":\"extreme\"", "\"at_least\":true")
        .doesNotContain("\"ep\"");
    assertThat(Nonet.pipe(variant, "rate", "--level=hard").out()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "--level=hard",
        "--level=medium,hard",
        "--rating=4.2",
        "--rating=2-",
        "--rating=4-4.50"
      })
  void aFilterGivesPuzzlesThatCanBeReadAgain(String filter) {
    Nonet run = Nonet.pipe(lines(UNIQUE, HARD), "rate", filter);
    assertThat(run.status()).isZero();
    assertThat(run.outLines()).singleElement().asString().startsWith(HARD + " # 4.2/");
    assertThat(Nonet.pipe(run.out(), "convert", "-f", "sdm").out().replace('0', '.'))
        .isEqualTo(lines(HARD));
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "; cage 3 r1c1 r1c2"})
  void aFilterKeepsTheGivensBesideCandidates(String rule) {
    String puzzle = ".2.4.4.221434321; allow 1 2 r1c1" + rule;
    String kept = Nonet.pipe(puzzle, "rate", "--level=easy").out();
    assertThat(Nonet.pipe(kept, "solve", "-f=line"))
        .isEqualTo(Nonet.pipe(puzzle, "solve", "-f=line"));
  }

  @Test
  void aFilterReportsWhatItCouldNotRate() {
    Nonet run = Nonet.pipe(lines(HARD, SEVERAL), "rate", "--rating=-2");
    assertThat(run.out()).isEmpty();
    assertThat(run.err()).contains("line 2: the puzzle has several solutions");
    assertThat(run.status()).isEqualTo(1);
  }

  @Test
  void aFilteredTableKeepsItsHeaderAndColumns() {
    String table = lines("puzzle,source", UNIQUE + ",first", HARD + ",second");
    List<String> all = Nonet.pipe(table, "rate", "-f", "csv").outLines();
    assertThat(all.get(2)).startsWith("3," + HARD + ",4.2,").endsWith(",second,,");
    assertThat(Nonet.pipe(table, "rate", "-f", "csv", "--level", "hard").outLines())
        .containsExactly(all.get(0), all.get(2));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"--rating=7-4", "--rating=4.25", "--rating=-", "--rating=hard", "--level=tough"})
  void refusesAFilterThatMeansNothing(String filter) {
    Nonet run = Nonet.run("rate", filter, UNIQUE);
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.out()).isEmpty();
  }
}
