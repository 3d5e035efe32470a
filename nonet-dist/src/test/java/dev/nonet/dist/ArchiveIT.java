package dev.nonet.dist;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Unpacks the archive in a folder with a space in its name, and uses it through a link on the PATH.
 */
@DisabledOnOs(OS.WINDOWS)
class ArchiveIT {
  private static final String RELEASE = System.getProperty("release");

  @TempDir static Path home;
  private static Path installed;

  @BeforeAll
  static void install() throws Exception {
    Path programs = Files.createDirectory(home.resolve("my programs"));
    installed = programs.resolve(RELEASE);
    shell(
        "tar -xzf '"
            + Path.of("target", RELEASE + ".tar.gz").toAbsolutePath()
            + "' -C 'my programs'");
    Files.createSymbolicLink(
        Files.createDirectory(home.resolve("bin")).resolve("nonet"),
        Path.of("../my programs", RELEASE, "bin/nonet"));
    Files.copy(installed.resolve("examples/newspaper.txt"), home.resolve("a puzzle.txt"));
  }

  private static Process start(String script) throws IOException {
    ProcessBuilder shell = new ProcessBuilder("bash", "-e", "-o", "pipefail", "-c", script);
    shell
        .environment()
        .put("PATH", home.resolve("bin") + File.pathSeparator + System.getenv("PATH"));
    shell.environment().put("XDG_CACHE_HOME", home.resolve("cache").toString());
    shell.environment().put("JAVA_HOME", System.getProperty("java.home"));
    return shell.directory(home.toFile()).redirectErrorStream(true).start();
  }

  private static String shell(String script) throws Exception {
    Process process = start(script);
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).as(output).isZero();
    return output;
  }

  @Test
  void solvesAndPrints() throws Exception {
    assertThat(shell("nonet solve --format line 'a puzzle.txt'")).matches("[1-9]{81}\n");
    assertThat(shell("nonet print -o out.pdf 'a puzzle.txt'; head -c 5 out.pdf"))
        .isEqualTo("%PDF-");
    assertThat(shell("nonet --version")).isEqualTo(RELEASE.replace('-', ' ') + "\n");
  }

  @Test
  void runsWithoutACacheToWriteTo() throws Exception {
    assertThat(shell("XDG_CACHE_HOME=/dev/null nonet count 'empty 4x4'")).isEqualTo("288\n");
  }

  @Test
  void serves() throws Exception {
    Process server = start("exec nonet serve --port 0");
    try {
      URI address = URI.create(server.inputReader(UTF_8).readLine());
      assertThat(address.toURL().openStream()).asString(UTF_8).contains("<title>Nonet</title>");
    } finally {
      server.destroy();
    }
  }

  /** Turkish has its own I, Arabic its own digits, and German a decimal comma. */
  @ParameterizedTest
  @ValueSource(strings = {"tr -Duser.country=TR", "ar -Duser.country=EG", "de -Duser.country=DE"})
  void theLocaleChangesNoOutput(String locale) throws Exception {
    String script =
        """
        nonet generate --seed 1 --level MEDIUM --format csv | nonet rate --format jsonl
        nonet explain --technique HIDDEN-SINGLE,singles --grids 'a puzzle.txt'
        nonet print --hint --format svg 'a puzzle.txt'
        nonet solve --limit 1234.5 || nonet --help
        """;
    assertThat(shell("export NONET_JAVA_OPTS='-Duser.language=" + locale + "'\n" + script))
        .isEqualTo(shell(script));
  }

  @Test
  void completesCommandsAndIds() throws Exception {
    String complete =
        """
        source '%s/share/bash-completion/completions/nonet'
        set +e
        offer() { COMP_WORDS=("$@"); COMP_LINE="$*"; COMP_CWORD=$(($# - 1)); _complete_nonet 2>/dev/null; echo $COMPREPLY; }
        offer nonet expl
        offer nonet hint --technique swordf
        """;
    assertThat(shell(complete.formatted(installed))).isEqualTo("explain\nswordfish\n");
  }

  @Test
  void hasAManPageAndAWindowsLauncher() {
    assertThat(installed.resolve("share/man/man1/nonet.1"))
        .content(UTF_8)
        .contains(".SS serve", "\\-\\-per\\-page");
    assertThat(installed.resolve("bin/nonet.cmd")).content(UTF_8).startsWith("@echo off\r\n");
  }
}
