package dev.nonet.logic.wording;

import static dev.nonet.logic.wording.Template.fill;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import org.junit.jupiter.api.Test;

class TemplateTest {
  @Test
  void fillsTheGapsInOrder() {
    assertThat(fill("{} is {}{}.", "r1c1", "1", "2")).isEqualTo("r1c1 is 12.");
  }

  @Test
  void leavesBracesInAPartAlone() {
    assertThat(fill("{} and {}", "{}", "{1,2}")).isEqualTo("{} and {1,2}");
  }

  @Test
  void refusesTooFewOrTooManyParts() {
    assertThatIllegalArgumentException().isThrownBy(() -> fill("{} is {}", "r1c1"));
    assertThatIllegalArgumentException().isThrownBy(() -> fill("{}", "r1c1", "1"));
  }
}
