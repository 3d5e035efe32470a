package dev.nonet.dist;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** The archive, unpacked in a folder with a space in its name and linked onto the PATH. */
final class Installation {
  static final String RELEASE = System.getProperty("release");

  final Path folder;
  private final Path home;

  Installation(Path home) throws Exception {
    this.home = home;
    folder = Files.createDirectory(home.resolve("my programs")).resolve(RELEASE);
    Path archive = Path.of("target", RELEASE + ".tar.gz").toAbsolutePath();
    shell("tar -xzf '" + archive + "' -C 'my programs'");
    Files.createSymbolicLink(
        Files.createDirectory(home.resolve("bin")).resolve("nonet"),
        Path.of("../my programs", RELEASE, "bin/nonet"));
    Files.copy(folder.resolve("examples/newspaper.txt"), home.resolve("a puzzle.txt"));
  }

  /** Starts a script in the home folder. It finds the jar in the variable JAR. */
  Process start(String script) throws IOException {
    ProcessBuilder shell = new ProcessBuilder("bash", "-e", "-o", "pipefail", "-c", script);
    Map<String, String> variables = shell.environment();
    variables.put("PATH", home.resolve("bin") + File.pathSeparator + System.getenv("PATH"));
    variables.put("XDG_CACHE_HOME", home.resolve("cache").toString());
    variables.put("JAVA_HOME", System.getProperty("java.home"));
    variables.put("JAR", folder.resolve("lib/nonet.jar").toString());
    return shell.directory(home.toFile()).redirectErrorStream(true).start();
  }

  /** Runs a script that must succeed, and returns its output and its messages. */
  String shell(String script) throws Exception {
    Process process = start(script);
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).as(output).isZero();
    return output;
  }
}
