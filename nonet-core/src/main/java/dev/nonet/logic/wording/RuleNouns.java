package dev.nonet.logic.wording;

import dev.nonet.logic.evidence.Deduction;
import dev.nonet.puzzle.Rule;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Names a step after the kind of rule that it uses. */
public final class RuleNouns {
  private RuleNouns() {}

  /** Gives "white dot": a rule's name without its article and its place. */
  static String of(Rule rule) {
    return rule.name().replaceFirst("^the ", "").replaceFirst(" (at \\S+|from \\S+ to \\S+)$", "");
  }

  /** Gives "Arrow Range", or the technique's own title unless the rules are of one kind. */
  public static String title(Deduction deduction) {
    String last = deduction.technique().wordAfterRule();
    List<String> nouns =
        last == null
            ? List.of()
            : deduction.evidence().rules().stream().map(RuleNouns::of).distinct().toList();
    if (nouns.size() != 1) {
      return deduction.technique().title();
    }
    return Stream.of(nouns.get(0).replaceFirst(" (line|rule|clue|mark)$", "").split(" ", -1))
            .map(word -> Set.of("of", "for").contains(word) ? word : Phrases.capital(word))
            .collect(Collectors.joining(" "))
        + " "
        + last;
  }
}
