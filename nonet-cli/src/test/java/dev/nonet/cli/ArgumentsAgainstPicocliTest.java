package dev.nonet.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.nonet.answer.option.Option;
import dev.nonet.answer.option.UsageException;
import dev.nonet.cli.argument.Arguments;
import dev.nonet.cli.argument.HelpModel;
import dev.nonet.cli.argument.Syntax;
import dev.nonet.cli.command.Commands;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import picocli.CommandLine;
import picocli.CommandLine.Model.OptionSpec;

/** Picocli is too slow to start for every run, but it says how a command line is to be read. */
class ArgumentsAgainstPicocliTest {
  private static final List<String> WORDS =
      List.of(
          ("-f --format -fline -f=grid --format=csv --format= -q -qf -qfline --quiet --quiet=false"
                  + " --quiet=true --quiet=maybe --first --timeout --timeout=1 -o -- - line 2 a.txt"
                  + " --nope -z -qz --x")
              .split(" "));

  private static final Syntax SOLVE = Commands.create("solve").syntax();

  private record Parsed(Map<String, String> values, List<String> inputs) {}

  @Test
  void whatPicocliAcceptsIsReadAlike() {
    Random random = new Random(1);
    int accepted = 0;
    for (int trial = 0; trial < 1500; trial++) {
      List<String> words =
          random.ints(random.nextInt(5), 0, WORDS.size()).mapToObj(WORDS::get).toList();
      Optional<Parsed> expected = byPicocli(words);
      if (expected.isPresent()) {
        assertThat(byNonet(words)).as("%s", words).isEqualTo(expected);
        accepted++;
      }
    }
    assertThat(accepted).isGreaterThan(400);
  }

  private static Optional<Parsed> byNonet(List<String> words) {
    try {
      Arguments given = new Arguments(SOLVE, words);
      Map<String, String> values = new TreeMap<>();
      for (Option option : SOLVE.options()) {
        if (given.text(option) != null) {
          values.put("--" + option.name(), given.text(option));
        }
      }
      return Optional.of(new Parsed(values, given.inputs()));
    } catch (UsageException refused) {
      return Optional.empty();
    }
  }

  private static Optional<Parsed> byPicocli(List<String> words) {
    CommandLine parser =
        HelpModel.of(Help.PROGRAM, Map.of("solve", SOLVE)).setOverwrittenOptionsAllowed(true);
    try {
      CommandLine.ParseResult result =
          parser
              .parseArgs(Stream.concat(Stream.of("solve"), words.stream()).toArray(String[]::new))
              .subcommand();
      Map<String, String> values = new TreeMap<>();
      for (OptionSpec option : result.matchedOptions()) {
        values.put(option.longestName(), String.valueOf(option.<Object>getValue()));
      }
      List<String> inputs =
          new ArrayList<>(List.of(result.matchedPositionalValue(0, new String[0])));
      return Optional.of(new Parsed(values, inputs));
    } catch (CommandLine.ParameterException refused) {
      return Optional.empty();
    }
  }
}
