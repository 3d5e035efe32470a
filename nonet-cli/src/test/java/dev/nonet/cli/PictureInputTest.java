package dev.nonet.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A picture is an input like any other. */
class PictureInputTest {
  @TempDir static Path folder;

  private static String picture;

  @BeforeAll
  static void print() {
    picture = folder.resolve("puzzle.png").toString();
    assertThat(Nonet.run("print", "--output", picture, Nonet.UNIQUE).status()).isZero();
  }

  @ParameterizedTest
  @ValueSource(strings = {"solve", "check", "count", "hint", "explain", "rate", "convert"})
  void aCommandAnswersAsForTheTypedGrid(String command) {
    String grid = Nonet.run("convert", "--format", "grid", Nonet.UNIQUE).out();
    assertThat(Nonet.run(command, picture)).isEqualTo(Nonet.pipe(grid, command));
  }

  @Test
  void itsFieldsAreWrittenAndReadBackWithoutAWarning() {
    for (String format : new String[] {"jsonl", "csv"}) {
      String records = Nonet.run("convert", "--format", format, picture).out();
      assertThat(records).contains("corners", "doubtful");
      assertThat(Nonet.pipe(records, "convert", "--format", "line"))
          .isEqualTo(new Nonet(0, Nonet.lines(Nonet.UNIQUE), ""));
    }
  }
}
