package dev.nonet.format;

import static dev.nonet.format.SampleInputs.FIRST;
import static dev.nonet.format.SampleInputs.SECOND;
import static dev.nonet.format.SampleInputs.outcomes;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.nonet.puzzle.PuzzleBatch;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.zip.GZIPOutputStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The way from bytes to a batch, which takes lines in blocks and makes no text of them. */
class BlockReadingTest {
  /** Lines that must leave a block, most of which look like the others by their length. */
  private static final List<String> ODD_LINES =
      List.of(
          FIRST.replace('.', '_'),
          FIRST.substring(0, 80) + "/",
          FIRST.substring(0, 80) + ":",
          FIRST.substring(0, 79) + "é",
          FIRST.substring(0, 40) + "\n" + FIRST.substring(41),
          FIRST.replace('.', '0').substring(0, 15) + "0".repeat(66),
          FIRST + "1",
          FIRST + " ",
          SampleInputs.fromZero(FIRST),
          FIRST.replace('9', '.').substring(0, 80) + "0",
          FIRST + "   \nanti-king",
          FIRST + "  1",
          FIRST + "\nanti-knight",
          FIRST + "\n# a note\n\neven r1c1",
          "# a note",
          "");

  private static byte[] gzip(String text) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (OutputStream out = new GZIPOutputStream(bytes)) {
      out.write(text.getBytes(UTF_8));
    }
    return bytes.toByteArray();
  }

  private static List<Entry> read(byte[] bytes) {
    return SampleInputs.read(new ByteArrayInputStream(bytes), ReadOptions.DEFAULT);
  }

  private static String describe(Entry entry) {
    return entry.line()
        + " "
        + entry.position().map(position -> position.puzzle().toString()).orElse("bad")
        + entry.warnings();
  }

  /** Returns a stream that has all come, but is read in pieces of any length. */
  private static InputStream inPieces(byte[] bytes, Random random) {
    return new FilterInputStream(new ByteArrayInputStream(bytes)) {
      @Override
      public int read(byte[] target, int offset, int length) throws IOException {
        return super.read(target, offset, Math.min(length, 1 << random.nextInt(18)));
      }
    };
  }

  @Property(seed = "11", tries = 60, shrinking = ShrinkingMode.OFF)
  void blocksGiveWhatSingleRecordsDo(@ForAll Random random) throws IOException {
    StringBuilder text = new StringBuilder();
    String ending = List.of("\n", "\r\n", "\r").get(random.nextInt(3));
    int rarity = 2 << random.nextInt(10);
    for (int count = random.nextInt(1800); count >= 0; count--) {
      int cut = random.nextInt(81);
      String line = FIRST.substring(cut) + SECOND.substring(0, cut).replace('.', '0');
      text.append(
              random.nextInt(rarity) > 0 ? line : ODD_LINES.get(random.nextInt(ODD_LINES.size())))
          .append('\n');
    }
    String input = text.toString().replace("\n", ending);
    byte[] plain = (random.nextBoolean() ? input : input.strip()).getBytes(UTF_8);
    byte[] bytes = random.nextInt(4) > 0 ? plain : gzip(input);
    List<String> records = new ArrayList<>();
    PuzzleReader reader = PuzzleReader.open(inPieces(bytes, random), ReadOptions.DEFAULT);
    for (boolean more = true; more; ) {
      PuzzleBatch batch = new PuzzleBatch(1 + random.nextInt(300));
      int added = reader.fill(batch);
      for (int index = 0; index < added; index++) {
        records.add(reader.line() - added + 1 + index + " " + batch.get(index) + "[]");
      }
      Optional<Entry> entry = added == 0 ? reader.next() : Optional.empty();
      entry.map(BlockReadingTest::describe).ifPresent(records::add);
      more = added > 0 || entry.isPresent();
    }
    List<String> singly = read(plain).stream().map(BlockReadingTest::describe).toList();
    for (int index = 0; index < Math.min(records.size(), singly.size()); index++) {
      assertThat(records.get(index)).isEqualTo(singly.get(index));
    }
    assertThat(records).hasSameSizeAs(singly);
  }

  @Test
  void textInThePlaceOfAPuzzleIsReportedUnlessEachHasATitle() throws IOException {
    assertThat(warningsOf("My list", FIRST, SECOND, "NULL", FIRST))
        .containsExactly("line 4 is neither a puzzle nor its title, and is skipped");
    assertThat(warningsOf("Monday", FIRST, "Tuesday", SECOND)).isEmpty();
    assertThat(warningsOf("My list", FIRST, SECOND)).isEmpty();
  }

  private static List<String> warningsOf(String... lines) throws IOException {
    byte[] bytes = String.join("\n", lines).getBytes(UTF_8);
    PuzzleReader reader = PuzzleReader.open(new ByteArrayInputStream(bytes), ReadOptions.DEFAULT);
    for (boolean more = true; more; ) {
      more = reader.fill(new PuzzleBatch(8)) > 0 || reader.next().isPresent();
    }
    return reader.warnings();
  }

  @Test
  void spacesAfterALineDoNotKeepItOut() throws IOException {
    byte[] bytes = (FIRST + "  \r\n").repeat(100).concat(SECOND + "\n").getBytes(UTF_8);
    PuzzleReader reader = PuzzleReader.open(new ByteArrayInputStream(bytes), ReadOptions.DEFAULT);
    assertThat(reader.fill(new PuzzleBatch(200))).isEqualTo(101);
  }

  @Test
  void cleanLinesAllGoIntoTheBatch() throws IOException {
    String text = (FIRST + "\r\n").repeat(2000) + SECOND;
    for (byte[] bytes :
        List.of(text.getBytes(UTF_8), ("\uFEFF" + text).getBytes(UTF_8), gzip(text))) {
      PuzzleBatch batch = new PuzzleBatch(4096);
      PuzzleReader reader = PuzzleReader.open(new ByteArrayInputStream(bytes), ReadOptions.DEFAULT);
      assertThat(reader.fill(batch)).isEqualTo(2001);
      assertThat(SampleInputs.line(batch.get(2000))).isEqualTo(SECOND);
      assertThat(reader.next()).isEmpty();
    }
  }

  /** A lambda, a stream or a regular expression would add milliseconds to every run. */
  @Test
  void theWayToABatchNeedsNothingThatIsSlowToLoad() throws IOException {
    for (String name : List.of("PuzzleReader", "text/ByteWindow", "text/TextInput")) {
      try (InputStream file = PuzzleReader.class.getResourceAsStream(name + ".class")) {
        assertThat(new String(file.readAllBytes(), StandardCharsets.ISO_8859_1).split("[^\\w/]"))
            .as(name)
            .doesNotContain("BootstrapMethods", "matches", "split", "replaceAll", "formatted")
            .noneMatch(
                word -> word.contains("java/util/regex") || word.contains("java/util/stream"));
      }
    }
  }

  @Test
  void anArchiveMayHaveSeveralMembersAndAnyFormat() throws IOException {
    ByteArrayOutputStream joined = new ByteArrayOutputStream();
    joined.write(gzip("\uFEFF" + SampleInputs.rows(FIRST)));
    joined.write(gzip(SECOND));
    assertThat(outcomes(read(joined.toByteArray()))).containsExactly(FIRST, SECOND);
  }

  @Test
  void aDamagedArchiveIsNamedAfterTheRecordsBeforeIt() throws IOException {
    byte[] whole = gzip(FIRST + "\n" + SECOND + "\n");
    assertThat(outcomes(read(Arrays.copyOf(whole, whole.length - 6))))
        .containsExactly(FIRST, SECOND, "the gzip archive is damaged or cut short");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "\n"})
  void aLineWhoseZerosMayBeValuesLeavesTheBatchAndGetsAWarning(String ending) throws IOException {
    byte[] text = (FIRST + "\n" + SampleInputs.fromZero(FIRST) + ending).getBytes(UTF_8);
    try (PuzzleReader reader =
        PuzzleReader.open(new ByteArrayInputStream(text), ReadOptions.DEFAULT)) {
      assertThat(reader.fill(new PuzzleBatch(8))).isOne();
      assertThat(reader.next().orElseThrow().warnings()).singleElement().asString().contains("0-8");
    }
  }
}
