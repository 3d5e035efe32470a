package dev.nonet.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.nonet.cli.argument.ArgumentFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ArgumentFileTest {
  @TempDir Path folder;

  private String at(String text) throws IOException {
    return "@" + Files.writeString(folder.resolve("options"), text);
  }

  @Test
  void partsWordsAtSpacesOutsideQuotes() throws IOException {
    String text =
        "\uFEFF# a comment's end\r\n-a O'Brien\t--b=\"c # d\" 'e \"f\"' \"\" \"g\n\\\"h\\\"\" C:\\new#1 # more";
    assertThat(ArgumentFile.expand(at(text)))
        .containsExactly("-a", "O'Brien", "--b=c # d", "e \"f\"", "", "g\n\"h\"", "C:\\new#1");
  }

  @Test
  void servesAnyCommandAndYieldsToLaterOptions() throws IOException {
    assertThat(Nonet.run("solve", at("-f grid " + Nonet.UNIQUE), "-f", "line").outLines())
        .containsExactly(Nonet.SOLUTION);
    assertThat(Nonet.run(at("generate --seed 1"), "--count", "2"))
        .isEqualTo(Nonet.run("generate", "--seed", "1", "--count", "2"));
  }

  @Test
  void leavesValuesAndWhatFollowsTwoDashesAlone() throws IOException {
    String file = at(Nonet.UNIQUE);
    assertThat(Nonet.run("print", "-f", "svg", "--title", file, Nonet.UNIQUE).out())
        .contains("<title>" + file);
    assertThat(Nonet.run("solve", "--", file).err()).contains("no such file");
  }

  @Test
  void aFileWhoseNameStartsWithTheSignIsAnInput() throws IOException {
    // Only a relative path can start with the sign.
    Path puzzle = Files.writeString(Path.of("@" + folder.getFileName()), Nonet.UNIQUE);
    try {
      assertThat(Nonet.run("solve", puzzle.toString()).outLines()).containsExactly(Nonet.SOLUTION);
    } finally {
      Files.delete(puzzle);
    }
  }

  @Test
  void namesWhatIsWrong() throws IOException {
    assertThat(Nonet.run("generate", "@nowhere").err())
        .contains("options of @nowhere: no such file");
    assertThat(Nonet.run("print", at("-q\n--title \"Open end")).err())
        .contains("line 2: the quote");
    assertThat(Nonet.run("solve", at(at(""))).err()).contains("name itself");
    Files.write(folder.resolve("options"), new byte[] {(byte) 0xE9});
    assertThat(Nonet.run("solve", "@" + folder.resolve("options")).err()).contains("not UTF-8");
  }
}
