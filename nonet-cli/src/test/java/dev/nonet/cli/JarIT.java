package dev.nonet.cli;

import static dev.nonet.cli.Nonet.SOLUTION;
import static dev.nonet.cli.Nonet.UNIQUE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs the packaged jar as a process, in a small heap. */
class JarIT {
  private static final String JAVA =
      Path.of(System.getProperty("java.home"), "bin", "java").toString();
  private static final String HEAVY = "empty 64x64" + "; column-indexer r1c1-r64c1".repeat(240);

  private static Process start(String... args) throws IOException {
    List<String> command = new ArrayList<>(List.of(JAVA, "-Xmx32m", "-jar", "target/nonet.jar"));
    command.addAll(List.of(args));
    return new ProcessBuilder(command).start();
  }

  private static void assertEndsQuietly(Process process, int status) throws Exception {
    assertThat(process.getErrorStream()).isEmpty();
    assertThat(process.waitFor()).isEqualTo(status);
  }

  @Test
  void streamsMoreThanItsHeapHolds() throws Exception {
    Process process = start("solve");
    CompletableFuture<Long> solved =
        CompletableFuture.supplyAsync(
            () -> process.inputReader(UTF_8).lines().filter(SOLUTION::equals).count());
    byte[] thousand = (UNIQUE + "\n").repeat(1000).getBytes(UTF_8);
    try (OutputStream in = process.getOutputStream()) {
      for (int i = 0; i < 1000; i++) {
        in.write(thousand);
      }
    }
    assertEndsQuietly(process, 0);
    assertThat(solved.get()).isEqualTo(1_000_000);
  }

  /** The first of either would add a tenth to the time for one puzzle. */
  @Test
  void solvesAPlainLineWithoutALambdaOrARegularExpression() throws Exception {
    Process process =
        new ProcessBuilder(JAVA, "-Xlog:class+load", "-jar", "target/nonet.jar", "solve", UNIQUE)
            .start();
    assertThat(process.inputReader(UTF_8).lines())
        .anyMatch(line -> line.contains(SOLUTION))
        .noneMatch(line -> line.matches(".* (dev\\.nonet\\S*Lambda|java\\.util\\.regex\\.).*"));
  }

  @Test
  void endsWhenItsReaderLeaves() throws Exception {
    Process process = start("solve", "--all", "--limit", "1e18", ".".repeat(81));
    try (BufferedReader out = process.inputReader(UTF_8)) {
      assertThat(out.readLine()).hasSize(81);
    }
    assertEndsQuietly(process, 141);
  }

  @Test
  void servesItsPageAndRefusesAPortInUse() throws Exception {
    Process process = start("serve", "--port", "0");
    try {
      URI address = URI.create(process.inputReader(UTF_8).readLine());
      assertThat(address).hasHost("127.0.0.1");
      assertThat(address.toURL().openStream()).asString(UTF_8).contains("<title>Nonet</title>");
      Process second = start("serve", "--port", Integer.toString(address.getPort()));
      assertThat(second.errorReader(UTF_8).lines())
          .singleElement()
          .asString()
          .contains("is in use");
      assertThat(second.waitFor()).isEqualTo(2);
      assertThat(process.getErrorStream().available()).isZero();
    } finally {
      process.destroy();
    }
  }

  @Test
  void aPuzzleTooLargeForTheHeapCostsNoOtherItsAnswer() throws Exception {
    Process process = start("check", "--threads", "1", UNIQUE, HEAVY, UNIQUE);
    assertThat(process.inputReader(UTF_8).lines().map(line -> line.substring(0, line.indexOf(':'))))
        .containsExactly("unique", "invalid", "unique");
    assertThat(process.errorReader(UTF_8).lines())
        .singleElement()
        .asString()
        .contains("argument 2", "out of memory");
  }

  @Test
  void aPuzzleTooLargeForTheHeapIsLeftOutOfARace() throws Exception {
    Process process = start("bench", "--strategy", "auto", "--runs", "1", HEAVY, UNIQUE);
    assertThat(process.getInputStream()).asString(UTF_8).contains("auto");
    assertThat(process.getErrorStream()).asString(UTF_8).contains("argument 1", "out of memory");
  }

  @Test
  void aPuzzleTooLargeForTheHeapIsLeftOutOfABook() throws Exception {
    Process process = start("print", "--threads", "1", UNIQUE, HEAVY, UNIQUE);
    assertThat(process.getInputStream()).asString(UTF_8).startsWith("%PDF");
    assertThat(process.getErrorStream()).asString(UTF_8).contains("argument 2", "out of memory");
    assertThat(process.waitFor()).isEqualTo(2);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "/dev/stdout >>log",
        "/dev/fd/1 >>log",
        "/dev/stderr 2>>log",
        "/dev/fd/7 7>>log",
        "link >>log"
      })
  @DisabledOnOs(OS.WINDOWS)
  void aDescriptorIsAddedToAndNeverReplaced(String output, @TempDir Path folder) throws Exception {
    Files.writeString(folder.resolve("log"), "earlier\n");
    Files.createSymbolicLink(folder.resolve("link"), Path.of("/dev/stdout"));
    String jar = Path.of("target/nonet.jar").toAbsolutePath().toString();
    String script = "\"$0\" -jar \"$1\" solve " + UNIQUE + " -o " + output;
    assertEndsQuietly(
        new ProcessBuilder("sh", "-c", script, JAVA, jar).directory(folder.toFile()).start(), 0);
    assertThat(folder.resolve("log")).hasContent("earlier\n" + SOLUTION);
  }

  @Test
  void holdsTheReadersOfJson() throws Exception {
    Process process = start("solve", "{\"puzzle\": \"" + UNIQUE + "\"}");
    assertThat(process.getInputStream()).hasContent(SOLUTION);
    assertEndsQuietly(process, 0);
  }
}
