package dev.nonet.cli.argument;

import dev.nonet.answer.option.Option;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * What a command takes, and what its help says.
 *
 * @param description paragraphs, of which the first stands in the list of commands
 * @param groups options that the help only names, under a heading, so that it fits a screen
 */
public record Syntax(
    List<String> description,
    List<String> examples,
    boolean takesInputs,
    List<Option> options,
    Map<String, List<Option>> groups) {
  /** Returns the syntax of a command that takes nothing yet. */
  public static Syntax describedAs(String... paragraphs) {
    return new Syntax(List.of(paragraphs), List.of(), false, List.of(), Map.of());
  }

  public Syntax withExamples(String... lines) {
    return new Syntax(description, List.of(lines), takesInputs, options, groups);
  }

  public Syntax withInputs() {
    return new Syntax(description, examples, true, options, groups);
  }

  /** Adds options. One without a description is left out of the help. */
  public Syntax with(List<Option> more) {
    List<Option> all = new ArrayList<>(options);
    all.addAll(more);
    return new Syntax(description, examples, takesInputs, all, groups);
  }

  public Syntax with(Option... more) {
    return with(List.of(more));
  }

  /** Adds options that the help names under a heading, and only the man page describes. */
  public Syntax withGroup(String heading, List<Option> more) {
    Map<String, List<Option>> all = new LinkedHashMap<>(groups);
    all.put(heading, more);
    return new Syntax(description, examples, takesInputs, options, all).with(more);
  }
}
