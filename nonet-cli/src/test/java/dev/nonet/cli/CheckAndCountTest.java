package dev.nonet.cli;

import static dev.nonet.cli.Nonet.CLASHING;
import static dev.nonet.cli.Nonet.SEVERAL;
import static dev.nonet.cli.Nonet.SOLUTION;
import static dev.nonet.cli.Nonet.UNIQUE;
import static dev.nonet.cli.Nonet.UNSOLVABLE;
import static dev.nonet.cli.Nonet.lines;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class CheckAndCountTest {
  @Test
  void checkGivesWordAndReason() {
    Nonet run = Nonet.pipe(lines(UNIQUE, CLASHING, UNSOLVABLE), "check");
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.outLines())
        .containsExactly(
            "unique: exactly one solution",
            "none: 9 is given twice in row 1: r1c2 and r1c8",
            "none: no givens clash, but every way to go on breaks a rule");
  }

  @Test
  void checkNamesTheCellsInWhichTwoSolutionsDiffer() {
    assertThat(Nonet.run("check", ".2.4.4.221434321").out())
        .isEqualTo("several: two solutions differ at r1c1, r1c3, r2c1 and r2c3\n");
    assertThat(Nonet.run("check", "12" + ".".repeat(14)).out())
        .startsWith("several: too few different symbols are given for a unique solution (2 of 4)");
  }

  @Test
  void checkVerifiesStatedSolution() {
    String wrong = SOLUTION.substring(1) + SOLUTION.charAt(0);
    String table = lines("puzzle,solution", UNIQUE + "," + SOLUTION, UNIQUE + "," + wrong);
    Nonet run = Nonet.pipe(table, "check");
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.outLines().get(0)).startsWith("unique");
    assertThat(run.outLines().get(1)).startsWith("invalid: the stated solution is wrong: r1c2");
  }

  @Test
  void bothSayThatTheyIgnoreAPlayersWork() {
    String wrongEntry = ":0000:x:+3" + UNIQUE.substring(1) + ":::";
    String warning =
        "nonet: argument 1: line 1: a player's entries are ignored here; hint finds mistakes in them\n";
    assertThat(Nonet.run("check", wrongEntry))
        .isEqualTo(new Nonet(0, "unique: exactly one solution\n", warning));
    assertThat(Nonet.run("count", wrongEntry)).isEqualTo(new Nonet(0, "1\n", warning));
    assertThat(Nonet.run("count", ":0000:x:" + UNIQUE + ":911::").err())
        .contains("marks are ignored");
    assertThat(Nonet.run("count", ":0000:x:" + UNIQUE + ":::").err()).isEmpty();
  }

  @Test
  void countOfZeroIsAnAnswer() {
    Nonet run = Nonet.pipe(lines(UNIQUE, UNSOLVABLE, ".".repeat(81)), "count", "--limit", "1e3");
    assertThat(run).returns(0, Nonet::status).returns(List.of("1", "0", "1000+"), Nonet::outLines);
  }

  @Test
  void countAgreesWithTheList() {
    int listed = Nonet.run("solve", "--all", SEVERAL).outLines().size();
    assertThat(Nonet.run("count", SEVERAL).out()).isEqualTo(listed + "\n");
    assertThat(Nonet.run("count", "--format", "jsonl", "--limit", "2", SEVERAL).out())
        .contains("\"count\":2,\"exact\":false,\"status\":\"several\"");
  }

  @Test
  void countHonoursDiagonals() {
    assertThat(Nonet.run("count", "--X", ".".repeat(16)).out()).isEqualTo("48\n");
  }
}
