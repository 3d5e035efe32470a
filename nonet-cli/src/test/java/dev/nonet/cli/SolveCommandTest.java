package dev.nonet.cli;

import static dev.nonet.cli.Nonet.CLASHING;
import static dev.nonet.cli.Nonet.SEVERAL;
import static dev.nonet.cli.Nonet.SOLUTION;
import static dev.nonet.cli.Nonet.UNIQUE;
import static dev.nonet.cli.Nonet.lines;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class SolveCommandTest {
  @Test
  void messagesComeInTheOrderOfTheirRecords() {
    assertThat(Nonet.run("solve", "../examples/mixed.txt").err())
        .containsSubsequence("line 3: more than one solution", "line 4: 9 is given twice");
  }

  private static final String SMALL = lines("1 . . .", ". . 2 .", ". 3 . .", ". . . 4");

  @Test
  void cleanRunPrintsTheSolutionAndNothingElse() {
    assertThat(Nonet.run("solve", UNIQUE)).isEqualTo(new Nonet(0, lines(SOLUTION), ""));
  }

  @Test
  void puzzleWithDashesForBlanksIsNoOption() {
    assertThat(Nonet.run("solve", UNIQUE.replace('.', '-')).out()).isEqualTo(lines(SOLUTION));
  }

  @Test
  void gridGetsGridAndLineGetsLine() {
    assertThat(Nonet.pipe(SMALL + "\n" + SMALL, "solve").outLines()).hasSize(9).contains("");
    assertThat(Nonet.pipe(SMALL, "solve", "--format", "line").outLines()).hasSize(1);
    assertThat(Nonet.run("solve", "--format", "blocks", UNIQUE).outLines()).hasSize(11);
  }

  @Test
  void everyRecordGetsOneAnswerAndTheWorstDecidesTheStatus() {
    Nonet run = Nonet.pipe(lines(UNIQUE, UNIQUE.substring(1), CLASHING, UNIQUE), "solve");
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.outLines())
        .hasSize(4)
        .startsWith(SOLUTION)
        .endsWith("No solution found", SOLUTION);
    assertThat(run.outLines().get(1)).startsWith("invalid: ").contains("80");
    assertThat(run.err()).contains("line 2: ", "line 3: 9 is given twice in row 1: r1c2 and r1c8");
  }

  @Test
  void warnsOfSecondSolutionUnlessToldNotToLook() {
    Nonet proved = Nonet.run("solve", SEVERAL);
    assertThat(proved.status()).isZero();
    assertThat(proved.err()).contains("more than one solution");
    assertThat(Nonet.run("solve", "--first", SEVERAL)).isEqualTo(new Nonet(0, proved.out(), ""));
    assertThat(Nonet.run("solve", "--quiet", SEVERAL).err()).isEmpty();
  }

  @Test
  void listsAllSolutionsUpToTheLimit() {
    String empty = ".".repeat(16);
    assertThat(Nonet.run("solve", "--all", empty).outLines()).hasSize(288).doesNotHaveDuplicates();
    Nonet limited = Nonet.pipe(lines(SEVERAL, UNIQUE), "solve", "--all", "--limit", "2");
    assertThat(limited.outLines()).hasSize(3).endsWith(SOLUTION);
    assertThat(limited.err()).contains("line 1: stopped at --limit 2");
  }

  @Test
  void stuckStrategyShowsItsCandidates() {
    Nonet run = Nonet.run("solve", "--strategy", "elimination", "--stats", UNIQUE);
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.outLines()).hasSize(13);
    assertThat(run.err()).contains("elimination is stuck", "0 guesses, 0 backtracks");
    assertThat(Nonet.run("solve", "--strategy", "singles", "-f", "jsonl", SEVERAL).out())
        .contains("\"status\":\"stuck\"", "\"candidates\":[[");
  }

  @Test
  void puzzleOutOfTimeEndsWithStatus3() {
    String hopeless = ".".repeat(63) + "........9" + "12345678.";
    Nonet run = Nonet.run("solve", "--strategy", "brute-force", "--timeout", "0.05", hopeless);
    assertThat(run).returns(3, Nonet::status).returns("timeout\n", Nonet::out);
  }

  @Test
  void saysSoIfOnlyTallBoxesHaveSolution() {
    String tall = "123456345612561234234561456123612345";
    assertThat(Nonet.run("solve", tall).err()).contains("--box 3x2");
    assertThat(Nonet.run("solve", "--box", "3x2", tall).out()).isEqualTo(lines(tall));
  }

  @Test
  void answersInTheSymbolsThatTheUserStates() {
    assertThat(Nonet.run("solve", "--symbols", "WORD", "WOR.R.WOOW.R.ROW").out())
        .isEqualTo(lines("WORDRDWOOWDRDROW"));
  }

  @Test
  void carriesTheColumnsOfDataSet() {
    String table = lines("id,puzzle,note", "7," + UNIQUE + ",=1+1");
    assertThat(Nonet.pipe(table, "solve", "--format", "csv").outLines())
        .containsExactly(
            "line,puzzle,solution,status,error,id,note",
            "2," + UNIQUE + "," + SOLUTION + ",unique,,7,'=1+1");
    assertThat(Nonet.pipe(table, "solve", "--format", "jsonl").out())
        .contains("\"solution\":\"" + SOLUTION + "\"", "\"note\":\"=1+1\"");
  }
}
