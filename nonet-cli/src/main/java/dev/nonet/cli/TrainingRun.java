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
