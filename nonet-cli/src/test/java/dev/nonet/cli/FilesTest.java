package dev.nonet.cli;

import static dev.nonet.cli.Nonet.CLASHING;
import static dev.nonet.cli.Nonet.SOLUTION;
import static dev.nonet.cli.Nonet.UNIQUE;
import static dev.nonet.cli.Nonet.lines;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FilesTest {
  @Test
  void textInAFileNamedLikeATableGetsAWarning(@TempDir Path place) {
    String file = place.resolve("steps.csv").toString();
    assertThat(Nonet.run("explain", "--compact", "-o", file, UNIQUE).err())
        .contains("--format csv");
    assertThat(Nonet.run("explain", "--compact", "-o", file, "-f", "csv", UNIQUE).err()).isEmpty();
  }

  @Test
  void textInAFileNamedLikeABookIsWrittenWithAWarning(@TempDir Path place) {
    Path file = place.resolve("book.PDF");
    Nonet run = Nonet.run("generate", "-o", file.toString());

    assertThat(run.status()).isZero();
    assertThat(run.err()).contains("only 'nonet print' writes pdf");
    assertThat(file).content().matches("[1-9.]{81}\n");
  }

  @Test
  void aFileOfOptionsThatIsReadAsPuzzlesGetsAPointer() {
    assertThat(Nonet.run("solve", "../examples/edition.args").err())
        .contains("write @../examples/edition.args");
  }

  @TempDir Path folder;

  private String file(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text).toString();
  }

  @ParameterizedTest
  @ValueSource(strings = {"a", "puzzles", "puzzles-2026.txt", "sets/17-clue", "12345678901234.txt"})
  void missingFileCostsNoOtherInput(String name) {
    assertThat(Nonet.run("solve", name, UNIQUE))
        .isEqualTo(new Nonet(2, lines(SOLUTION), "nonet: " + name + ": no such file or folder\n"));
  }

  @Test
  void outputMayNameTheInput() throws IOException {
    String file = file("puzzles.txt", lines(UNIQUE, UNIQUE));
    assertThat(Nonet.run("solve", "--output", file, file)).isEqualTo(new Nonet(0, "", ""));
    assertThat(Path.of(file)).hasContent(lines(SOLUTION, SOLUTION));
    assertThat(folder.toFile().list()).containsExactly("puzzles.txt");
  }

  @ParameterizedTest
  @ValueSource(strings = {"11..............", "123456789.123456789.123456789.123456789.123456789."})
  void inputIsKeptIfRecordWouldBeLost(String unanswerable) throws IOException {
    String file = file("puzzles.txt", lines(UNIQUE, unanswerable));
    assertThat(Nonet.run("solve", "-o", file, file).err()).contains("is unchanged");
    assertThat(Path.of(file)).hasContent(lines(UNIQUE, unanswerable));
    assertThat(Path.of(file + ".partial")).content().startsWith(SOLUTION);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"# by Ann\n%s\n", "%s # hard\n", "%s 11.9\n", "%s\nThanks for playing!\n"})
  void convertKeepsAnInputThatHadMoreThanItsPuzzles(String pattern) throws IOException {
    String text = pattern.formatted(UNIQUE);
    String file = file("puzzles.txt", text);
    String older = file("puzzles.txt.bak", "older");
    Nonet run = Nonet.run("convert", "--quiet", "-o", file, file);
    assertThat(run.status()).isZero();
    assertThat(run.err()).contains("may drop comments; the old text is in " + file + ".bak2");
    assertThat(Path.of(file)).hasContent(UNIQUE);
    assertThat(Path.of(file + ".bak2")).hasContent(text);
    assertThat(Path.of(older)).hasContent("older");
  }

  @Test
  void convertLeavesNoCopyOfBareGrids() throws IOException {
    String file = file("puzzles.txt", lines(UNIQUE, CLASHING));
    assertThat(Nonet.run("convert", "-f", "grid", "-o", file, file))
        .isEqualTo(new Nonet(0, "", ""));
    assertThat(folder.toFile().list()).containsExactly("puzzles.txt");
  }

  @Test
  void reportIsReplacedWhateverItFinds() throws IOException {
    String report = file("report.txt", "old");
    assertThat(Nonet.run("check", "-o", report, CLASHING).status()).isEqualTo(1);
    assertThat(Path.of(report)).content().startsWith("none");
  }

  @Test
  void outputThatCannotBeWrittenIsNamed() {
    String file = folder.resolve("missing/out.txt").toString();
    assertThat(Nonet.run("solve", "-o", file, UNIQUE))
        .isEqualTo(new Nonet(2, "", "nonet: cannot write " + file + ": no such file or folder\n"));
  }

  @Test
  void convertGoesByTheExtensionOfTheOutput() {
    String file = folder.resolve("set.opensudoku").toString();
    assertThat(Nonet.run("convert", "-o", file, UNIQUE, CLASHING).status()).isZero();
    assertThat(Path.of(file)).content().contains("<opensudoku");
    assertThat(Nonet.run("convert", "-f", "line", file).out()).isEqualTo(lines(UNIQUE, CLASHING));
  }

  @ParameterizedTest
  @ValueSource(strings = {"csv", "jsonl", "json"})
  void convertKeepsThePlaceOfBadRecord(String format) {
    String table = lines("id,puzzle", "a," + UNIQUE.substring(1), "b," + UNIQUE);
    Nonet converted = Nonet.pipe(table, "convert", "--format", format);
    assertThat(converted.status()).isEqualTo(2);
    assertThat(Nonet.pipe(converted.out(), "check", "--format", "jsonl").outLines())
        .satisfiesExactly(
            bad -> assertThat(bad).contains("\"status\":\"invalid\"", "\"id\":\"a\""),
            good -> assertThat(good).contains("\"status\":\"unique\"", "\"id\":\"b\""));
  }

  @Test
  void convertDropsRulesAndEntriesOnlyOnRequest() {
    assertThat(Nonet.run("convert", "--x", "-f", "line", UNIQUE).status()).isEqualTo(2);
    assertThat(Nonet.run("convert", "--x", UNIQUE).out()).endsWith("diagonals\n");
    assertThat(Nonet.run("convert", "--x", "--bare", UNIQUE).out()).isEqualTo(lines(UNIQUE));
    String played = ":0000:x:+" + SOLUTION.charAt(0) + UNIQUE.substring(1) + ":::";
    assertThat(Nonet.run("convert", "-f", "line", played).err()).contains("--givens");
    assertThat(Nonet.run("convert", "-f", "line", "--givens", played).out())
        .isEqualTo(lines(UNIQUE));
  }
}
