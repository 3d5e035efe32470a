package dev.nonet.dist;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** How the JVM is started: the archive of classes, the kernels, and what a failure says. */
@DisabledOnOs(OS.WINDOWS)
class LauncherIT {
  /** The JVM's version says whether it shares classes. */
  private static final String SHOW_JVM = "NONET_JAVA_OPTS=-showversion nonet count 'empty 4x4'\n";

  private static Installation nonet;
  private static String answers;

  @BeforeAll
  static void install(@TempDir Path home) throws Exception {
    nonet = new Installation(home);
    // Without its first clues, a puzzle has several solutions.
    nonet.shell(
        """
        nonet generate --count 1500 --seed 1 --format line >unique.txt
        sed 's/^.../.../' unique.txt | cat - unique.txt >many.txt
        """);
    answers = nonet.shell("nonet solve --first many.txt");
    assertThat(answers).hasLineCount(3000);
  }

  @Test
  void runsWithoutACacheToWriteTo() throws Exception {
    assertThat(nonet.shell("XDG_CACHE_HOME=/dev/null nonet solve --first many.txt"))
        .isEqualTo(answers);
  }

  @ParameterizedTest
  @ValueSource(strings = {"-Xmx1k", "-XX:+NoSuchOption"})
  void aJvmThatCannotStartIsAnErrorAndNoAnswer(String option) throws Exception {
    String script =
        """
        NONET_JAVA_OPTS=%s nonet solve 'a puzzle.txt' >answer 2>message || echo "status $?"
        test ! -s answer
        cat message
        """;
    assertThat(nonet.shell(script.formatted(option)))
        .startsWith("status 2\nnonet: ")
        .contains("valid NONET_JAVA_OPTS");
  }

  @Tag("heavy")
  @ParameterizedTest
  @ValueSource(strings = {"", "not an archive"})
  void aDamagedArchiveOfClassesLeavesSharingOn(String content) throws Exception {
    String damage =
        """
        archive=$(find cache -name classes.jsa)
        rm -f "$archive"
        printf '%s' >"$archive"
        """;
    assertThat(nonet.shell(SHOW_JVM + damage.formatted(content) + "echo damaged\n" + SHOW_JVM))
        .matches("(?s).*damaged\n.*, sharing\\)\n288\n");
  }

  @Tag("heavy")
  @Test
  void jdksWhoseFoldersEndAlikeHaveAnArchiveEach() throws Exception {
    String script =
        """
        for jdk in one two; do
          mkdir $jdk
          ln -s "$JAVA_HOME" $jdk/Home
          XDG_CACHE_HOME=$PWD/both JAVA_HOME=$PWD/$jdk/Home nonet count 'empty 4x4'
        done
        find both -name classes.jsa -size +0 | grep -c .
        """;
    assertThat(nonet.shell(script)).isEqualTo("288\n288\n2\n");
  }

  @Tag("heavy")
  @ParameterizedTest
  @ValueSource(strings = {"native", "vector", "plain"})
  void everyKernelGivesTheSameAnswers(String kernel) throws Exception {
    String forced = "export NONET_KERNEL=" + kernel + "\n";
    assertThat(nonet.shell(forced + "nonet solve --first many.txt 2>/dev/null")).isEqualTo(answers);
    assertThat(nonet.shell(forced + "nonet bench --strategy auto --runs 2 'a puzzle.txt'"))
        .containsAnyOf("classic puzzles: " + kernel, "(no " + kernel + " kernel: ");
  }

  @Test
  void anUnknownKernelIsRefused() throws Exception {
    assertThat(nonet.shell("NONET_KERNEL=nativ nonet solve many.txt || echo \"status $?\""))
        .startsWith("nonet: NONET_KERNEL: ")
        .endsWith("status 2\n");
  }

  /** The second is a program that embeds the library: the jar's manifest does not apply to it. */
  @ParameterizedTest
  @ValueSource(strings = {"-jar \"$JAR\"", "-cp \"$JAR\" dev.nonet.cli.Main"})
  void theJvmWarnsOfNothingWithoutTheLauncher(String program) throws Exception {
    assertThat(nonet.shell("\"$JAVA_HOME/bin/java\" " + program + " solve --first many.txt"))
        .isEqualTo(answers);
  }
}
