package dev.nonet.cli;

import static dev.nonet.cli.Nonet.UNIQUE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.nonet.cli.command.Commands;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArgumentsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "slove | did you mean 'solve'?",
        "solve --fromat line | did you mean '--format'?",
        "solve --strategy single | did you mean 'singles'?",
        "solve --format sdk | --format cannot be sdk here",
        "solve --threads 0 | --threads takes a number from 1 to 1024",
        "solve --timeout soon | --timeout takes seconds",
        "generate --variant wordoku | --symbols WORDPLAYS",
        "generate -f pdf | nonet print",
        "convert --format svg | nonet print",
        "generate -n 3 | no option '-n'; choose from --count",
        "solve -x | did you mean '--x'?",
        "convert --exclude , | --exclude needs a value",
        "serve --allow * | --allow takes",
        "convert -f XLSX | --format csv",
        "generate ../examples/edition.args | write @../examples/edition.args",
        "solve --box 3  | --box takes a height and a width",
        "solve --box 9x9 | --box: a box has from 1 to 64 cells",
        "solve --symbols ABCA | the symbol A is listed twice",
        "solve --all --first | exclude each other",
        "count --limit 1.5 | --limit takes a whole number",
        "bench --runs 2 --seconds 2 | exclude each other"
      })
  void wrongUsageIsNamed(String arguments, String cause) {
    Nonet run = Nonet.run(arguments.split(" "));
    assertThat(run).returns(2, Nonet::status).returns("", Nonet::out);
    assertThat(run.err()).contains(cause).contains("--help");
  }

  @Test
  void eachHelpFitsAScreenAndEndsInExamples() {
    for (String name : Stream.concat(Stream.of("--help"), Commands.NAMES.stream()).toList()) {
      List<String> lines = Nonet.run("help", name).outLines();

      assertThat(lines).as(name).hasSizeLessThanOrEqualTo(24).allMatch(line -> line.length() <= 80);
      assertThat(lines.subList(lines.indexOf("Examples:") + 1, lines.size()))
          .isNotEmpty()
          .allMatch(line -> line.startsWith("  nonet "));
    }
    assertThat(Nonet.run("help", "slove").err()).contains("did you mean 'solve'?");
  }

  @Test
  void theHelpNamesEveryCommandAndEveryOption() {
    assertThat(Nonet.run("--help").out()).contains(Commands.NAMES);
    for (String name : Commands.NAMES) {
      assertThat(Nonet.run(name, "--help").out().split("[\\s,=]+"))
          .containsAll(
              Objects.requireNonNull(Commands.create(name)).syntax().options().stream()
                  .map(option -> "--" + option.name())
                  .toList());
    }
  }

  @Test
  void benchRanksWhatFinishesAndMarksTheRest() {
    Nonet run = Nonet.run("bench", "--runs=2", "--strategy=auto,elimination", "-f", "csv", UNIQUE);
    assertThat(run.status()).isZero();
    assertThat(run.outLines()).hasSize(3).endsWith("elimination,stuck,,,");
    assertThat(run.outLines().get(1)).startsWith("auto,ranked,");
  }
}
