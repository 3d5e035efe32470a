package dev.nonet.cli.argument;

import dev.nonet.answer.option.Option;
import java.util.ArrayList;
import java.util.List;

/**
 * What a command takes, and what its help says.
 *
 * @param description paragraphs, of which the first stands in the list of commands
 */
public record Syntax(
    List<String> description, List<String> examples, boolean takesInputs, List<Option> options) {
  /** Returns the syntax of a command that takes nothing yet. */
  public static Syntax describedAs(String... paragraphs) {
    return new Syntax(List.of(paragraphs), List.of(), false, List.of());
  }

  public Syntax withExamples(String... lines) {
    return new Syntax(description, List.of(lines), takesInputs, options);
  }

  public Syntax withInputs() {
    return new Syntax(description, examples, true, options);
  }

  /** Adds options. One without a description is left out of the help. */
  public Syntax with(List<Option> more) {
    List<Option> all = new ArrayList<>(options);
    all.addAll(more);
    return new Syntax(description, examples, takesInputs, all);
  }

  public Syntax with(Option... more) {
    return with(List.of(more));
  }
}
