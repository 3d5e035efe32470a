package dev.nonet.cli;

import static dev.nonet.cli.Nonet.CLASHING;
import static dev.nonet.cli.Nonet.SEVERAL;
import static dev.nonet.cli.Nonet.SOLUTION;
import static dev.nonet.cli.Nonet.UNIQUE;
import static dev.nonet.cli.Nonet.lines;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Random;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;

class StreamingTest {
  private static final List<String> KINDS =
      List.of(UNIQUE, UNIQUE, UNIQUE, SEVERAL, CLASHING, UNIQUE + " # noted", UNIQUE + "1");

  /** Gives one piece at each read and never has any ready, as a slow writer's pipe does. */
  private static InputStream trickle(Iterator<String> pieces, Runnable beforeEachPiece) {
    return new InputStream() {
      private InputStream piece = InputStream.nullInputStream();

      @Override
      public int read() {
        throw new UnsupportedOperationException();
      }

      @Override
      public int read(byte[] buffer, int offset, int length) throws IOException {
        if (piece.available() == 0) {
          beforeEachPiece.run();
          if (pieces.hasNext()) {
            piece = new ByteArrayInputStream(pieces.next().getBytes(UTF_8));
          }
        }
        return piece.read(buffer, offset, length);
      }
    };
  }

  @Test
  void answersDependNeitherOnThreadsNorOnHowTheInputArrives() {
    List<String> alone = KINDS.stream().map(kind -> Nonet.run("solve", kind).out()).toList();
    StringBuilder input = new StringBuilder();
    StringBuilder expected = new StringBuilder();
    new Random(1)
        .ints(6000, 0, KINDS.size())
        .forEach(
            kind -> {
              input.append(KINDS.get(kind)).append('\n');
              expected.append(alone.get(kind));
            });
    Nonet oneThread = Nonet.pipe(input.toString(), "solve", "--threads", "1");
    assertThat(oneThread.out()).isEqualTo(expected.toString());
    assertThat(oneThread.err().lines()).hasSize(22).anyMatch(line -> line.contains("more errors"));

    List<String> pieces = new ArrayList<>();
    for (int at = 0; at < input.length(); at += 5000) {
      pieces.add(input.substring(at, Math.min(input.length(), at + 5000)));
    }
    for (InputStream in :
        List.of(
            new ByteArrayInputStream(input.toString().getBytes(UTF_8)),
            trickle(pieces.iterator(), () -> {}))) {
      Nonet run = Nonet.run(in, new ByteArrayOutputStream(), "solve", "--threads", "5");
      assertThat(run.out()).isEqualTo(oneThread.out());
      assertThat(run.err().lines())
          .containsExactlyInAnyOrderElementsOf(oneThread.err().lines().toList());
    }
  }

  @Test
  void typedPuzzleIsAnsweredBeforeTheNextIsRead() {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    List<Long> answersSeen = new ArrayList<>();
    List<String> typed = List.of(lines(UNIQUE), UNIQUE.replaceAll(".{9}", "$0\n"), lines(UNIQUE));
    InputStream in =
        trickle(typed.iterator(), () -> answersSeen.add(awaitAnswers(out, Math.min(answersSeen.size(), 3))));
    Nonet run = Nonet.run(in, out, "solve", "--format", "line", "--threads", "1");
    assertThat(run.outLines()).containsExactly(SOLUTION, SOLUTION, SOLUTION);
    assertThat(answersSeen).startsWith(0L, 1L, 2L, 3L);
  }

  /** A typist waits for an answer, but not for ever. Returns how many have come. */
  private static long awaitAnswers(ByteArrayOutputStream out, int wanted) {
    for (int naps = 0; naps < 3000 && out.toString(UTF_8).lines().count() < wanted; naps++) {
      LockSupport.parkNanos(10_000_000);
    }
    return out.toString(UTF_8).lines().count();
  }

  @Test
  void fullDiskIsAnErrorAndClosedPipeIsNot() {
    assertThat(solveInto("No space left on device"))
        .isEqualTo(new Nonet(2, "", "nonet: cannot write the output: No space left on device\n"));
    assertThat(solveInto("Broken pipe")).isEqualTo(new Nonet(141, "", ""));
  }

  private static Nonet solveInto(String failure) {
    OutputStream broken =
        new OutputStream() {
          @Override
          public void write(int octet) throws IOException {
            throw new IOException(failure);
          }
        };
    return Nonet.run(InputStream.nullInputStream(), broken, "solve", UNIQUE);
  }
}
