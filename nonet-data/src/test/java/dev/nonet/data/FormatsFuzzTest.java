package dev.nonet.data;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import dev.nonet.format.Entry;
import dev.nonet.format.Format;
import dev.nonet.format.PuzzleFormatException;
import dev.nonet.format.PuzzleWriter;
import dev.nonet.format.Puzzles;
import dev.nonet.format.ReadOptions;
import dev.nonet.puzzle.Alphabet;
import dev.nonet.puzzle.Layout;
import dev.nonet.puzzle.Position;
import dev.nonet.puzzle.Puzzle;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Feeds any bytes to the readers and what they find to the writers. The first byte chooses the
 * options and the second the format to write. An ordinary build only replays the seeds.
 */
class FormatsFuzzTest {
  private static final List<Format> WRITTEN =
      Format.all().stream().filter(Format::canWrite).toList();

  /** Every format as it is written, some that are only read, and each of them with damage. */
  static Stream<byte[]> seeds() {
    List<String> texts = new ArrayList<>();
    Position played =
        Puzzles.parsePosition(":0000:x:" + Inputs.PUZZLE.replaceFirst("\\.", "+2") + ":313::");
    for (Format format : WRITTEN) {
      for (Position position :
          List.of(
              Position.of(played.puzzle()), played, Puzzles.parsePosition("A..D.DA.B..C.CB."))) {
        String text = written(position, format);
        texts.addAll(text.isEmpty() ? List.of() : List.of(text));
      }
    }
    String rows = Puzzles.write(played.puzzle(), Format.SS);
    texts.add(
        "2\n% title\n*---*\n"
            + rows
            + "*---*\nSolution\n"
            + Inputs.SOLUTION.replaceAll(".{9}", "$0\n"));
    texts.add(
        "id;quizzes;answer\n\"a\nb\";8,3E+80;"
            + Inputs.SOLUTION
            + "\n"
            + Inputs.PUZZLE
            + ":1:"
            + Inputs.SOLUTION);
    texts.add("{\"data\":[{\"board\":[\"1..4\",\".41.\",\"2..3\",\".32.\"],\"a\":{\"b\":NaN}}]}");
    texts.addAll(variants());
    AccountingTest.samples()
        .map(text -> text.replace("%P", Inputs.PUZZLE).replace("%S", Inputs.SOLUTION))
        .forEach(texts::add);
    Random random = new Random(1);
    return texts.stream()
        .map(text -> ("  " + text).getBytes(UTF_8))
        .flatMap(bytes -> Stream.of(bytes, damaged(bytes, random)));
  }

  private static List<String> variants() {
    Puzzle killer =
        Puzzles.parse(
            "1..............2; regions AAAB ACBB CCDB CDDD; cage 10 r1c1-r1c4; cage 10 r2c1-r2c4;"
                + " cage 10 r3c1-r3c4; cage 10 r4c1-r4c4");
    Puzzle mixed =
        Puzzles.parse(
            "empty 6; windoku; allow 1 2 r1c1; thermo r1c1-r1c3; quad 1 2 r1c1 r1c2 r2c1 r2c2;"
                + " x-sum 9 r2c6-r2c1; little-killer 7 r1c2-r2c1; pill-arrow r3c1 r3c2 / r4c1-r4c4;"
                + " v r5c5 r5c6; negative-xv; minimum r4c4; clone r1c1 / r6c6");
    List<String> texts = new ArrayList<>();
    for (Format format : List.of(Format.RULES, Format.ISS, Format.FPUZZLES, Format.CSV)) {
      texts.add(Puzzles.write(killer, format));
      texts.add(Puzzles.write(mixed, format));
    }
    texts.add(Puzzles.write(killer, Format.SOLO));
    texts.add(
        Inputs.PUZZLE + "\n# note\nCages:\nAnti Knight\nend\nhttps://sudokupad.app/fpuzN4%2F/g");
    texts.add(
        ("{'size':2,'grid':[[{'value':1,'given':true},{'region':1}],[{'region':0},{'c':'#f00'}]],"
                + "'arrow':[{'cells':['R1C1'],'lines':[['R1C1','R2C2']]}],'negative':['xv'],"
                + "'sandwichsum':[{'cell':'R0C1','value':'0'}],'text':[{}],'solution':[1,2,2,1]}")
            .replace('\'', '"'));
    return texts;
  }

  private static byte[] damaged(byte[] bytes, Random random) {
    byte[] copy = bytes.clone();
    for (int at : new int[] {0, 1, random.nextInt(copy.length), random.nextInt(copy.length)}) {
      copy[at] = (byte) random.nextInt(128);
    }
    return copy;
  }

  /** Returns the empty string for a refusal, which is the one exception that may be thrown. */
  private static String written(Position position, Format format) {
    try {
      return Puzzles.write(position, format);
    } catch (PuzzleFormatException refused) {
      return "";
    }
  }

  private static ReadOptions options(int choice) {
    if (choice < Format.all().size()) {
      return ReadOptions.DEFAULT.withFormat(Format.all().get(choice));
    }
    return switch (choice) {
      case 29 -> ReadOptions.DEFAULT.withBoxes(3, 2);
      case 30 -> ReadOptions.DEFAULT.withDiagonals();
      case 31 -> ReadOptions.DEFAULT.withAlphabet(Alphabet.of(List.of("0", "A", "bc", "*")));
      default -> ReadOptions.DEFAULT;
    };
  }

  @MethodSource("seeds")
  @FuzzTest(maxDuration = "10m")
  @EnabledIfEnvironmentVariable(named = "JAZZER_FUZZ", matches = "1")
  void fuzz(byte[] data) throws IOException {
    anyBytesGiveEntriesThatSurviveWriting(data);
  }

  /** The replay goes without Jazzer's agent, which would make it ten times slower. */
  @MethodSource("seeds")
  @ParameterizedTest
  void anyBytesGiveEntriesThatSurviveWriting(byte[] data) throws IOException {
    if (data == null || data.length < 2) {
      return;
    }
    List<Entry> entries =
        Inputs.read(Arrays.copyOfRange(data, 2, data.length), options(data[0] & 0xFF));
    assertThat(entries).isNotEmpty().extracting(Entry::line).isSorted();
    Format format = WRITTEN.get((data[1] & 0xFF) % WRITTEN.size());
    StringBuilder out = new StringBuilder();
    List<Position> kept = new ArrayList<>();
    try (PuzzleWriter writer = PuzzleWriter.open(out, format)) {
      for (Entry entry : entries) {
        assertThat(entry.position().isPresent()).isNotEqualTo(entry.problem().isPresent());
        assertThat(entry.problem().orElse("")).hasSizeLessThan(600).doesNotContain("\n");
        if (accepts(writer, entry)) {
          kept.add(entry.position().orElseThrow());
        }
      }
    }
    // Control characters in carried fields may rightly make the output pass for binary.
    if (!kept.isEmpty()
        && out.chars().noneMatch(character -> character < ' ' && character != '\n')) {
      assertThat(Inputs.read(out.toString().getBytes(UTF_8), ReadOptions.DEFAULT))
          .as("%s%n%s", format, out)
          .map(entry -> entry.position().map(position -> shape(position, format)).orElse(null))
          .isEqualTo(kept.stream().map(position -> shape(position, format)).toList());
    }
  }

  /** Two formats may spell a house as a rule, or boxes as regions. */
  private static Object shape(Position position, Format format) {
    Layout layout = position.puzzle().layout();
    return format == Format.ISS || format == Format.FPUZZLES ? layout.size() : layout;
  }

  private static boolean accepts(PuzzleWriter writer, Entry entry) throws IOException {
    try {
      writer.write(entry);
      return true;
    } catch (PuzzleFormatException refused) {
      return false;
    }
  }
}
