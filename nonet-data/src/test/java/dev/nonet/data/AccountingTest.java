package dev.nonet.data;

import static dev.nonet.data.Inputs.PUZZLE;
import static dev.nonet.data.Inputs.SOLUTION;
import static org.assertj.core.api.Assertions.assertThat;

import dev.nonet.format.Format;
import dev.nonet.format.Puzzles;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * The reader's invariant: put a rule or a second puzzle into any sample, anywhere but in a comment,
 * and the result changes or a message appears. {@code -Drounds=5000} tries more places.
 */
class AccountingTest {
  private static final int ROUNDS = Integer.getInteger("rounds", 150);
  private static final String OTHER = SOLUTION.replaceAll(".(.).", ".$1.");

  private static final List<String> PIECES =
      List.of(
          "anti-knight",
          "diagonals",
          "Windoku",
          "Rules: anti-king",
          "cage 15 r1c2 r1c3",
          "thermo r2c2-r2c5",
          "even r1c2",
          "cage 3 A1 A2",
          OTHER,
          OTHER.replace('.', '0'),
          OTHER.replaceAll(".{9}", "\n$0") + "\n",
          "2x2:1b4a4_1a2b3a3_2a",
          "https://sudokuexchange.com/play/?s=" + OTHER.replace('.', '0'));

  /** The ways to set a piece into the text around it. */
  private static final List<String> SETTINGS =
      List.of("\n%s\n", "\n\n%s\n\n", " %s ", "\t%s", ",%s", ";%s", " (%s) ", ",\"%s\"");

  private static final List<String> JSON_SETTINGS =
      List.of("\"note\":\"%s\",", "\"extra\":[\"%s\"],", "\"meta\":{\"more\":\"%s\"},", "\"%s\",");

  private static final List<String> XML_SETTINGS =
      List.of(" note=\"%s\"", "<note>%s</note>", "<note text=\"%s\"/>");

  /** A piece goes between words, since within one it would be another piece. */
  private static final Pattern PLACE =
      Pattern.compile("\\A|\\z|(?=[\\s,;:|<>\"\\]}])|(?<=[\n>\\[{,])");

  static Stream<String> samples() {
    List<String> samples = new ArrayList<>();
    for (Format format : Format.all()) {
      // An empty column is a switch that is off, so the table below has a value in each.
      if (format.canWrite() && format != Format.CSV) {
        // The declaration of an XML document is no place for text.
        samples.add(Puzzles.write(Puzzles.parse(PUZZLE), format).replaceFirst("<\\?xml.*\n", ""));
      }
    }
    String rows = PUZZLE.replaceAll(".{9}", "$0\n");
    String full = SOLUTION.replaceAll(".{9}", "$0\n");
    String lists = Puzzles.write(Puzzles.parse(PUZZLE), Format.LISTS).strip();
    samples.addAll(
        List.of(
            "2\n%P\n%P\n",
            "puzzle,solution\n%P,%S\n",
            "p1 %P 1.2 %S\n",
            "Grid 01\n" + rows + "Grid 02\n" + rows,
            rows + "\nSolution:\n" + full,
            "[Puzzle]\n" + rows + "[State]\n" + rows + "[Solution]\n" + full,
            rows.replaceAll("(.+)", "$1   $1"),
            rows
                + "regions\n"
                + "AAABBBCCC\n".repeat(3)
                + "DDDEEEFFF\n".repeat(3)
                + "GGGHHHIII\n".repeat(3)
                + "odd r1c2\nend\n",
            "1..4.41.2..3.32.\n1..4.41.2..3.32.\n",
            "int[][] board = " + lists.replace("],", "],\n") + ";\n",
            "[\"%P\",\n \"%P\"]\n",
            "My list\nid;puzzle;solution;level\n1;%P;%S;easy\n2;%P;%S;hard\n",
            "{\"count\":1,\"puzzles\":[{\"id\":1,\"puzzle\":\"%P\",\"solution\":\"%S\"}]}\n",
            "{\"a\":\"%P\",\"b\":\"%P\"}\n",
            "{\"puzzle\":{\"0\":\"%P\",\"1\":\"%P\"},\"level\":{\"0\":1,\"1\":2}}\n",
            "{\"board\":" + lists + "}\n",
            "{\"size\":1,\"grid\":[[{\"value\":1,\"given\":true}]]}\n",
            "{\"cells\":[{\"position\":[0,1],\"value\":5,\"fixed\":true,\"earmarks\":[]}]}\n",
            "{\"formatVersion\":\"1.5.0\",\"puzzle\":{\"size\":4,\"cells\":[{\"given\":true,\"value\":1}],"
                + "\"constraints\":[{\"type\":1,\"regions\":[0,0,1,1,0,0,1,1,2,2,3,3,2,2,3,3]},"
                + "{\"type\":301,\"cages\":[{\"cells\":[0,1],\"value\":3}]}]}}\n",
            "<opensudoku version=\"2\">\n<folder name=\"A\">\n<game data=\"%P\"/>\n</folder>\n</opensudoku>\n",
            "<ksudoku><game><puzzle><graph order=\"4\" type=\"sudoku\"/>"
                + "<values>b__e_eb_c__d_dc_</values></puzzle></game></ksudoku>\n"));
    return samples.stream();
  }

  @ParameterizedTest
  @MethodSource("samples")
  void noRuleAndNoPuzzleIsLostInSilence(String sample) throws IOException {
    Inputs.Result clean = Inputs.result(sample);
    assertThat(clean.messages()).isEmpty();
    List<Integer> places = PLACE.matcher(sample).results().map(MatchResult::start).toList();
    List<String> settings = new ArrayList<>(SETTINGS);
    settings.addAll(
        sample.contains("{") ? JSON_SETTINGS : sample.contains("<") ? XML_SETTINGS : List.of());
    Random random = new Random(sample.hashCode());
    List<String> unnoticed = new ArrayList<>();
    for (int round = 0; round < ROUNDS; round++) {
      String piece = any(settings, random).formatted(any(PIECES, random));
      int place = any(places, random);
      String before = sample.substring(0, place);
      String after = sample.substring(place);
      // The piece must not run into the next word either.
      String text = before + piece + (after.matches("(?s)[\\w.%:].*") ? " " : "") + after;
      if (Inputs.result(text).equals(clean)) {
        unnoticed.add(before.substring(Math.max(0, place - 30)) + "«" + piece + "»");
      }
    }
    assertThat(unnoticed).isEmpty();
  }

  private static <T> T any(List<T> choices, Random random) {
    return choices.get(random.nextInt(choices.size()));
  }
}
