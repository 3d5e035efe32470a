package dev.nonet.format;

import static org.assertj.core.api.Assertions.assertThat;

import dev.nonet.puzzle.Rule;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class RuleTablesTest {
  /** The tests of the writers and of the drawing take their examples from these rows. */
  @Test
  void everyRuleHasARowInTheManual() throws IOException {
    assertThat(
            Files.readAllLines(Path.of("../docs/variants.md")).stream()
                .filter(line -> line.matches("\\| `[a-z].*"))
                .map(line -> line.split("[` ]+", -1)[1]))
        .containsExactlyInAnyOrderElementsOf(Rule.ids());
  }
}
