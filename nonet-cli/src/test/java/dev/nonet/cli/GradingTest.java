package dev.nonet.cli;

import static dev.nonet.cli.Nonet.SEVERAL;
import static dev.nonet.cli.Nonet.SOLUTION;
import static dev.nonet.cli.Nonet.UNIQUE;
import static dev.nonet.cli.Nonet.UNSOLVABLE;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GradingTest {
  private static final int OPEN = UNIQUE.replaceAll("\\d", "").length();

  /** Its solution is 1234 3412 2143 4321. Only r1c1 and r4c4 are the last of their houses. */
  private static final String SMALL = ".2343412214343..";

  private static Nonet check(String puzzle, String key, String json) {
    return Nonet.pipe(
        "{\"puzzle\":\"%s\",\"%s\":%s}\n".formatted(puzzle, key, json), "check", "-f", "jsonl");
  }

  private static void assertGrade(String puzzle, String answer, String grade, int cells) {
    assertThat(check(puzzle, "answer", '"' + answer.replace("\n", "\\n") + '"').out())
        .contains("\"stated\":\"%s\",\"right_cells\":%d,".formatted(grade, cells));
  }

  private static List<String> values(String key, String json) {
    return Pattern.compile("\"" + key + "\":\"([^\"]*)")
        .matcher(json)
        .results()
        .map(match -> match.group(1))
        .toList();
  }

  private static List<String> grades(String puzzle, String moves) {
    Nonet run = check(puzzle, "moves", '"' + moves + '"');
    assertThat(run.err()).isEmpty();
    return values("grade", run.out());
  }

  @Test
  void everyKindOfAnswerHasItsGrade() {
    assertGrade(UNIQUE, SOLUTION, "right", OPEN);
    assertGrade(UNIQUE, "1" + SOLUTION.substring(1), "wrong", OPEN - 1);
    assertGrade(UNIQUE, "91" + SOLUTION.substring(2), "wrong", OPEN);
    assertGrade(UNIQUE, "0" + SOLUTION.substring(1), "incomplete", OPEN - 1);
    assertGrade(UNIQUE, ".41" + SOLUTION.substring(3), "wrong", OPEN - 2);
    assertGrade(UNIQUE, UNIQUE, "incomplete", 0);
    assertGrade(UNIQUE, " ", "missing", 0);
    assertGrade(UNIQUE, "I cannot solve this", "unreadable", 0);
    assertGrade(UNSOLVABLE, SOLUTION, "wrong", 0);
    assertThat(check(UNIQUE, "answer", "null").out()).contains("\"stated\":\"missing\"");
    assertThat(check(UNIQUE, "id", "1").out()).doesNotContain("stated", "right_cells");
  }

  @Test
  void anyOfSeveralSolutionsIsRight() {
    int open = SEVERAL.replaceAll("\\d", "").length();
    List<String> solutions = Nonet.run("solve", "--all", SEVERAL).outLines();
    assertThat(solutions).hasSizeGreaterThan(1);
    for (String solution : solutions) {
      assertGrade(SEVERAL, solution, "right", open);
      assertGrade(SEVERAL, "4" + solution.substring(1), "wrong", open - 1);
    }
  }

  @Test
  void theRulesCount() {
    assertGrade("................; diagonals", "1234341243212144", "wrong", 15);
    assertGrade("................; diagonals", "1234341243212143", "right", 16);
    assertThat(check("................; diagonals", "answer", "\"1234341221434321\"").out())
        .contains("\"stated\":\"wrong\"");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "The answer is LINE.",
        "Attempt 2: **LINE**. That took 3 tries.",
        "<answer>LINE</answer>",
        "Puzzle: GIVEN\nSolution: LINE\nSo it is LINE",
        "Here is the 9x9 grid:\n```\nROWS```\nDone.",
        "Solved in step 4.\n\nROWS\n1. Each row is full.",
        "I get\nNUMBERED",
        "I get\nLABELLED"
      })
  void oneAnswerIsFoundInProse(String template) {
    String rows = SOLUTION.replaceAll(".", "$0 ").replaceAll(".{18}", "$0\n");
    String answer =
        template
            .replace("LINE", SOLUTION)
            .replace("GIVEN", UNIQUE)
            .replace("ROWS", rows)
            .replace("NUMBERED", rows.replaceAll(".+", "1. $0"))
            .replace("LABELLED", rows.replaceAll(".+", "Row 1: $0"));
    assertGrade(UNIQUE, answer, "right", OPEN);
  }

  @Test
  void proseIsNotGuessedAt() {
    assertGrade(UNIQUE, SOLUTION + " or 1" + SOLUTION.substring(1), "unreadable", 0);
    assertGrade(UNIQUE, "It is " + SOLUTION.substring(1) + ".", "unreadable", 0);
    assertGrade(UNIQUE, "It is " + SOLUTION + "1", "unreadable", 0);
  }

  @ParameterizedTest
  @ValueSource(strings = {"%1$s,%2$s,%3$s", "%1$s,%3$s,%2$s"})
  void oneColumnIsGradedInAllRowsAndTheOtherIsKept(String order) {
    String table =
        Nonet.lines(
            order.formatted("puzzle", "solution", "answer"),
            order.formatted(UNIQUE, SOLUTION, ""),
            order.formatted(UNIQUE, "", SOLUTION),
            order.formatted(UNIQUE, SOLUTION, SOLUTION));
    Nonet run = Nonet.pipe(table, "check", "-f", "jsonl");
    assertThat(values("stated", run.out())).containsExactly("right", "missing", "right");
    assertThat(run.err().lines()).hasSize(3).allMatch(it -> it.contains("'answer' is not graded"));
    assertThat(Nonet.pipe(table, "convert", "-f", "csv").outLines())
        .containsExactly(
            "puzzle,solution,answer",
            UNIQUE + "," + SOLUTION + ",",
            UNIQUE + ",," + SOLUTION,
            UNIQUE + "," + SOLUTION + "," + SOLUTION);
  }

  @Test
  void movesAreGradedOnTheRightOnesBeforeThem() {
    assertThat(grades(SMALL, "r1c1=2, R1C1 = 1; r1c1=1 r1c2=2 r4c3<>2 r4c3!=4 r5c1=1 r4c4=5 so"))
        .containsExactly(
            "wrong",
            "forced",
            "repeated",
            "repeated",
            "wrong",
            "forced",
            "unreadable",
            "unreadable",
            "unreadable");
    assertThat(check(SMALL, "moves", "[\"r1c1=1\"]").out())
        .contains(
            "[{\"move\":\"r1c1=1\",\"grade\":\"forced\",\"technique\":\"full-house\",\"rating\":1.0}]");
    assertThat(Nonet.pipe(Nonet.lines("puzzle,moves", SMALL + ",r1c1=1 r4c4=2"), "check").out())
        .endsWith("; moves: 1 forced, 1 wrong\n");
  }

  @Test
  void aChoiceAmongSolutionsIsLuckyAndBindsTheLaterMoves() {
    assertThat(grades(".2.4.4.221434321", "r1c1=3 r2c1=3 r2c1=1"))
        .containsExactly("lucky", "wrong", "forced");
    assertThat(grades(".2.4.4.221434321", "r1c1=1 r2c1=3")).containsExactly("lucky", "forced");
  }

  @Test
  void theLastStepIsAGuessIfItComesFirst() {
    String[] steps = Nonet.run("explain", "--compact", UNIQUE).out().strip().split("; ");
    assertThat(grades(UNIQUE, steps[steps.length - 1])).containsExactly("lucky");
  }

  /** A step's first elimination changes the board, which must not make its others lucky. */
  @Test
  void allEliminationsOfAStepAreForced() {
    String puzzles =
        Nonet.run("generate", "--rating", "6.5-7.5", "--seed", "1", "--count", "12").out();
    String compact = Nonet.pipe(puzzles, "explain", "--compact", "-f", "jsonl").out();
    assertThat(values("grade", Nonet.pipe(compact, "check", "-f", "jsonl").out()))
        .containsOnly("forced");
  }

  @ParameterizedTest
  @ValueSource(strings = {UNIQUE, "../examples/killer.txt", "../examples/samurai.txt"})
  void aCompactExplanationIsForcedThroughout(String puzzle) {
    Nonet compact = Nonet.run("explain", "--compact", "-f", "jsonl", puzzle);
    assertThat(compact.out()).doesNotContain("\"steps\"");
    Nonet graded = Nonet.pipe(compact.out(), "check", "-f", "jsonl");
    assertThat(graded.err()).isEmpty();
    assertThat(values("grade", graded.out())).containsOnly("forced");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "1. r1c1 = 1. 2. r4c4=1",
        "1) r1c1=1\\n(2) r4c4=1",
        "Step 1: r1c1=1; Step 2: full-house: r4c4=1",
        "- r1c1=1\\n- r4c4=1"
      })
  void theLabelsOfAListAreNoMoves(String moves) {
    assertThat(grades(SMALL, moves)).containsExactly("forced", "forced");
  }
}
