package dev.nonet.format;

import static dev.nonet.format.SampleInputs.FIRST;
import static dev.nonet.format.SampleInputs.SECOND;
import static dev.nonet.format.SampleInputs.SOLVED;
import static dev.nonet.format.SampleInputs.rows;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.PuzzleBatch;
import java.io.ByteArrayInputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;

class ReaderStreamingTest {
  /** A pipe that gives a few bytes at a time, and fails where a real one would block. */
  private static final class Pipe extends InputStream {
    private final Queue<Byte> bytes = new ArrayDeque<>();
    private final Random random = new Random(9);
    private boolean closed;

    Pipe send(String text) {
      for (byte next : text.getBytes(UTF_8)) {
        bytes.add(next);
      }
      return this;
    }

    Pipe end() {
      closed = true;
      return this;
    }

    @Override
    public int read() {
      assertThat(closed || !bytes.isEmpty()).as("reads only what has been sent").isTrue();
      return bytes.isEmpty() ? -1 : bytes.remove() & 0xFF;
    }

    @Override
    public int read(byte[] target, int offset, int length) throws IOException {
      return super.read(
          target,
          offset,
          Math.max(1, Math.min(Math.min(length, bytes.size()), random.nextInt(120))));
    }

    @Override
    public int available() {
      return bytes.size();
    }
  }

  @Test
  void aCompleteRecordIsYieldedWithoutWaiting() throws IOException {
    for (Format format :
        List.of(
            Format.LINE,
            Format.GRID,
            Format.BLOCKS,
            Format.PLAIN,
            Format.SS,
            Format.SOLO,
            Format.LISTS,
            Format.SPREADSHEET,
            Format.CANDIDATES)) {
      Pipe pipe = new Pipe();
      PuzzleReader reader = PuzzleReader.open(pipe, ReadOptions.DEFAULT);
      for (String line : List.of(FIRST, "1..4.41.2..3.32.", "1....2....3....4", SECOND)) {
        Puzzle puzzle = Puzzles.parse(line);
        pipe.send(Puzzles.write(puzzle, format));
        assertThat(reader.next().orElseThrow().position().orElseThrow().puzzle())
            .as("%s", format)
            .isEqualTo(puzzle);
      }
    }
  }

  @Test
  void withAStatedFormatNoPauseChangesARecord() {
    String text = rows(FIRST) + "\n" + rows(SOLVED) + "\n" + rows(SECOND) + "\nanti-knight\n";
    for (Format format : List.of(Format.GRID, Format.SDK, Format.RULES)) {
      InputStream slow =
          new FilterInputStream(new ByteArrayInputStream(text.getBytes(UTF_8))) {
            @Override
            public int read(byte[] target, int offset, int length) throws IOException {
              return super.read(target, offset, 1);
            }

            @Override
            public int available() {
              return 0;
            }
          };
      List<Entry> entries = SampleInputs.read(slow, ReadOptions.DEFAULT.withFormat(format));
      assertThat(entries).hasSize(2);
      assertThat(entries.get(0).statedSolution().orElseThrow()).hasToString(SOLVED);
      assertThat(entries.get(1).position().orElseThrow().puzzle().rules()).hasSize(1);
    }
  }

  @Test
  void fillWaitsOnlyForItsFirstLine() throws IOException {
    PuzzleReader reader =
        PuzzleReader.open(
            new Pipe().send(FIRST + "\r\n" + SECOND + "\r" + "12"), ReadOptions.DEFAULT);
    assertThat(reader.fill(new PuzzleBatch(8))).isEqualTo(2);
    assertThat(reader.line()).isEqualTo(2);
  }

  @Test
  void aSolutionThatComesLateIsPassedOver() throws IOException {
    Pipe pipe = new Pipe().send(rows(FIRST));
    PuzzleReader reader = PuzzleReader.open(pipe, ReadOptions.DEFAULT);
    assertThat(reader.next().orElseThrow().statedSolution()).isEmpty();
    pipe.send("\n" + rows(SOLVED) + "\n" + rows(SECOND));
    assertThat(reader.next().orElseThrow().line()).isEqualTo(21);
  }

  @Property(seed = "10", tries = 300, shrinking = ShrinkingMode.OFF)
  void bothRoutesGiveTheSameRecords(@ForAll Random random) throws IOException {
    List<String> pieces =
        List.of(
            FIRST,
            FIRST,
            SECOND.replace('.', '0'),
            SOLVED,
            "",
            "# note",
            "2",
            FIRST + " # note",
            FIRST.substring(1),
            rows(FIRST),
            rows(SOLVED),
            "[\"" + FIRST + "\",\n\"" + SECOND + "\"]");
    StringBuilder text = new StringBuilder();
    for (int count = random.nextInt(12); count >= 0; count--) {
      text.append(pieces.get(random.nextInt(pieces.size())))
          .append(List.of("\n", "\r\n", "\r").get(random.nextInt(3)));
    }
    String input = random.nextBoolean() ? text.toString() : text.toString().stripTrailing();
    List<String> oneByOne =
        SampleInputs.read(input).stream().map(ReaderStreamingTest::describe).toList();
    List<String> batched = new ArrayList<>();
    PuzzleReader reader = PuzzleReader.open(new Pipe().send(input).end(), ReadOptions.DEFAULT);
    for (boolean more = true; more; ) {
      PuzzleBatch batch = new PuzzleBatch(1 + random.nextInt(3));
      int added = reader.fill(batch);
      for (int index = 0; index < added; index++) {
        batched.add(reader.line() - added + 1 + index + " " + SampleInputs.line(batch.get(index)));
      }
      Optional<Entry> entry = added == 0 ? reader.next() : Optional.empty();
      entry.map(ReaderStreamingTest::describe).ifPresent(batched::add);
      more = added > 0 || entry.isPresent();
    }
    assertThat(batched).as(input).isEqualTo(oneByOne);
  }

  private static String describe(Entry entry) {
    return entry.line() + " " + SampleInputs.outcomes(List.of(entry)).get(0);
  }
}
