package dev.nonet.dist;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What the archive holds, and that its commands work. */
@DisabledOnOs(OS.WINDOWS)
class ArchiveIT {
  private static Installation nonet;

  @BeforeAll
  static void install(@TempDir Path home) throws Exception {
    nonet = new Installation(home);
  }

  @Test
  void solvesAndPrints() throws Exception {
    assertThat(nonet.shell("nonet solve --format line 'a puzzle.txt'")).matches("[1-9]{81}\n");
    assertThat(nonet.shell("nonet print -o out.pdf 'a puzzle.txt'; head -c 5 out.pdf"))
        .isEqualTo("%PDF-");
    assertThat(nonet.shell("nonet --version"))
        .isEqualTo(Installation.RELEASE.replace('-', ' ') + "\n");
  }

  @Test
  void serves() throws Exception {
    Process server = nonet.start("exec nonet serve --port 0");
    try {
      URI address = URI.create(server.inputReader(UTF_8).readLine());
      assertThat(address.toURL().openStream()).asString(UTF_8).contains("<title>Nonet</title>");
    } finally {
      server.destroy();
    }
  }

  /** Turkish has its own I, Arabic its own digits, and German a decimal comma. */
  @Tag("heavy")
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
    assertThat(nonet.shell("export NONET_JAVA_OPTS='-Duser.language=" + locale + "'\n" + script))
        .isEqualTo(nonet.shell(script));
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
    assertThat(nonet.shell(complete.formatted(nonet.folder))).isEqualTo("explain\nswordfish\n");
  }

  @Test
  void theNoticesNameThePackagesOfEveryLibrary() throws Exception {
    String notices = Files.readString(nonet.folder.resolve("NOTICES.md"));
    List<String> folders =
        Pattern.compile("`([a-z0-9.]+)`")
            .matcher(notices)
            .results()
            .map(name -> name.group(1).replace('.', '/') + "/")
            .toList();
    try (ZipFile jar = new ZipFile(nonet.folder.resolve("lib/nonet.jar").toFile())) {
      assertThat(
              jar.stream()
                  .map(entry -> entry.getName().replaceFirst("^META-INF/versions/\\d+/", "")))
          .filteredOn(name -> name.endsWith(".class") && !name.startsWith("dev/nonet/"))
          .isNotEmpty()
          .allMatch(name -> folders.stream().anyMatch(name::startsWith));
    }
  }

  @Test
  void hasAManPageAndAWindowsLauncher() {
    assertThat(nonet.folder.resolve("share/man/man1/nonet.1"))
        .content(UTF_8)
        .contains(".SS serve", "\\-\\-per\\-page");
    assertThat(nonet.folder.resolve("bin/nonet.cmd")).content(UTF_8).startsWith("@echo off\r\n");
  }
}
