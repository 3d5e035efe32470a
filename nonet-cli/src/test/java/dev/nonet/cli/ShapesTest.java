package dev.nonet.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.nonet.format.Format;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

/** Every command on puzzles of other shapes. */
class ShapesTest {
  private static final String SHADED =
      "0.23.3.11.3..21.; values 0-3; extra-cells top 2; top.1 = r1c1; top.2 = r1c2 + 1";

  private static final List<String> PUZZLES =
      List.of(
          SHADED,
          "0.23\n.3.1\n1.3.\n.21.\nvalues 0-3\nextra-cells top 2x2\nallow 0 top.all\nallow 1 2 r1c2",
          "12.456\n4.6123\n23156.\n5.4231\nshape 4x6",
          "1.34\n34.2\n2.4312\n43.134\n  1.43\n  342.\ngrids 4x4 r1c1 r3c3",
          "1.34\n34.2\n2.43\n432.\nregions AA.. AA.. .... ....");

  private static String out(String input, String... args) {
    Nonet run = Nonet.pipe(input, args);
    assertThat(run.err()).as(String.join(" ", args) + " of " + input).isEmpty();
    return run.out();
  }

  @ParameterizedTest
  @FieldSource("PUZZLES")
  void outputIsInput(String puzzle) {
    String solved = out(puzzle, "solve", "--format", "line");
    for (String format :
        List.of("line", "grid", "blocks", "plain", "candidates", "rules", "csv", "jsonl")) {
      for (String option : List.of("--first", "--all", "--true-candidates")) {
        String answer = out(puzzle, "solve", option, "--format", format);
        assertThat(out(answer, "check")).startsWith("unique");
      }
    }
    for (String format : List.of("rules", "csv", "jsonl", "json")) {
      assertThat(out(out(puzzle, "convert", "--format", format), "solve", "--format", "line"))
          .isEqualTo(solved);
    }
    assertThat(out(out(puzzle, "solve"), "print", "--format", "svg")).contains("<svg");
    assertThat(out(puzzle, "explain", "--grids")).contains("Solved in");
    assertThat(out(puzzle, "count")).isEqualTo("1\n");
  }

  @ParameterizedTest
  @FieldSource("PUZZLES")
  void isRatedByAnEstimate(String puzzle) {
    String rated = out(puzzle, "rate");
    assertThat(rated).contains(" (estimated), ");
    assertThat(out(out(puzzle, "rate", "--rating", "1-"), "rate")).isEqualTo(rated);
  }

  @ParameterizedTest
  @FieldSource("PUZZLES")
  void whatCannotBeDoneIsRefused(String puzzle) {
    for (Format format : Format.all()) {
      Nonet run =
          Nonet.pipe(puzzle, "convert", "--format", format.canWrite() ? format.id() : "line");
      assertThat(run.err()).matches("(?s)|.*cannot hold.* can\\s*");
    }
    assertThat(Nonet.pipe(puzzle, "solve", "--strategy", "singles").err())
        .contains("use --strategy auto");
    assertThat(Nonet.pipe(puzzle, "convert", "--canonical").err()).contains("symmetries");
  }

  @Test
  void theExamplesAreUnique() {
    assertThat(out("", "count", "../examples/samurai.txt", "../examples/own-rules.txt"))
        .isEqualTo("1\n1\n");
  }

  @Test
  void resultsHoldTrueValuesAndExtraCellsApart() {
    assertThat(out(SHADED, "solve", "--format", "jsonl"))
        .contains("\"solution\":\"0123230110323210\",\"extra\":{\"top\":\"02\"}");
    assertThat(out(SHADED, "solve", "--true-candidates", "--format", "jsonl"))
        .contains("\"candidates\":[[0],[1],", "\"extra\":{\"top\":[[0],[2]]}");
    assertThat(out(SHADED, "explain", "--format", "jsonl"))
        .contains("{\"row\":1,\"column\":1,\"layer\":\"top\",\"value\":0}");
    assertThat(
            out(
                "puzzle,count,extra,flower,2\n" + Nonet.UNIQUE + ",1,2,1,1",
                "solve",
                "--format",
                "csv"))
        .startsWith("line,puzzle,solution,status,error,count,extra,flower,2\n");
  }

  @Test
  void aStatedSolutionIsCheckedWithOrWithoutItsExtraCells() {
    String record = out(SHADED, "solve", "--format", "jsonl");
    assertThat(Nonet.pipe(record.replace("\"02\"", "\"03\""), "check").out()).contains("is wrong");
    String without = record.replace("\"extra\":{\"top\":\"02\"},", "");
    assertThat(out(without, "check")).startsWith("unique");
    assertThat(Nonet.pipe(without.replace("0123230", "0123330"), "check").out())
        .contains("is wrong");
  }

  @Test
  void entriesMarksAndQuotedRulesSurviveATable() {
    String record =
        """
        {"puzzle":"0..............3","candidates":"0 01 %s","entries":".1..............2.",\
        "marks":". . 02 %s03","rules":"values 0-3; extra-cells top 2; regex \\"[01]+\\" r1c1 r1c2"}
        """
            .formatted("0123 ".repeat(15) + "12", ". ".repeat(14));
    String back = out(out(record, "convert", "--format", "csv"), "convert", "--format", "jsonl");
    assertThat(back.replace("\"solution\":\"\",", ""))
        .startsWith(record.substring(0, record.length() - 2));
    assertThat(
            out(
                "{\"puzzle\":\"empty 4\",\"rules\":[\"regex \\\"[12]+\\\" r1c1 r1c2\",\"2*r1c1 = r1c2\"]}",
                "count"))
        .isEqualTo("24\n");
  }
}
