package dev.nonet.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.nonet.cli.io.Streams;
import dev.nonet.engine.sliced.Kernels;
import java.io.ByteArrayInputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.List;

/**
 * Runs the everyday commands on small inputs, so that the launcher can archive the classes that
 * they load. It must stay too short to load the Vector API, which an archive cannot hold.
 */
public final class TrainingRun {
  private static final String LINE =
      ".............5..6....14..955.7...2..1....6..9.6.27....9..4.......5..27.3.3...5...\n";

  private static final String GRID = "1 2 | . .\n. . | 1 2\n----+----\n2 1 | . .\n. . | 2 .\n";

  /** Its explanation tries most of the techniques for rules. */
  private static final String VARIANT =
      """
      empty 6x6; arrow r3c2 r4c2 r4c3 r5c4; thermo r6c2 r6c3 r6c4 r6c5; whisper r2c6 r3c5 r3c4 r3c3
      cage 13 r1c1 r2c1 r2c2 r2c3; cage 8 r1c2 r1c3; cage 11 r1c4 r1c5 r1c6; cage 7 r2c4 r3c4
      cage 12 r2c5 r2c6 r3c5 r3c6; cage 18 r3c1 r3c2 r3c3 r4c1; cage 3 r4c2 r4c3
      cage 10 r4c4 r4c5 r5c4; cage 20 r4c6 r5c5 r5c6 r6c5 r6c6; cage 13 r5c1 r5c2 r6c1 r6c2
      """;

  /** Each is a command line and its input. */
  static final List<List<String>> RUNS =
      List.of(
          List.of("solve --threads 2", LINE.repeat(2000)),
          List.of("solve --first " + LINE.strip(), ""),
          List.of("solve --timeout 0.5 --format grid", GRID),
          List.of("check --format csv", "id,puzzle\n1," + LINE),
          List.of("count --format jsonl", "empty 4x4\ncage 3 r1c1 r1c2\n"),
          List.of("diagnose", LINE),
          List.of("hint", LINE),
          List.of("explain", LINE),
          List.of("explain", VARIANT),
          List.of("rate", LINE),
          List.of("convert --format rules", "{\"puzzle\": \"" + LINE.strip() + "\"}"),
          List.of("generate --count 40 --seed 1 --threads 2", ""),
          List.of("generate --level easy", ""),
          List.of("print", LINE),
          List.of("print --hint --format svg", LINE));

  private TrainingRun() {}

  /**
   * Prints what a JVM needs in place of the jar's manifest, whose reading would slow each start.
   */
  public static void main(String[] args) {
    System.setProperty("java.awt.headless", "true");
    Streams.standard().isTerminal(Streams.OUT);
    RUNS.forEach(TrainingRun::run);
    if (!Kernels.isNative()) {
      System.out.println("--add-exports=java.base/jdk.internal.module=ALL-UNNAMED");
    } else if (Runtime.version().feature() >= Kernels.FIRST_JDK_THAT_WARNS) {
      System.out.println("--enable-native-access=ALL-UNNAMED");
    }
  }

  /** Returns the exit status of one of the runs. */
  static int run(List<String> run) {
    OutputStream nowhere = OutputStream.nullOutputStream();
    ByteArrayInputStream input = new ByteArrayInputStream(run.get(1).getBytes(UTF_8));
    Streams streams = new Streams(input, nowhere, new PrintStream(nowhere, false, UTF_8), false);
    return Main.run(streams, run.get(0).split(" "));
  }
}
