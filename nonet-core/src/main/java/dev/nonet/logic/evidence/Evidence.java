package dev.nonet.logic.evidence;

import dev.nonet.puzzle.Rule;
import java.util.List;

/**
 * Why a {@link Deduction} holds: the cells, houses and chains of its pattern, by name and without
 * words. Each family of techniques has a sealed interface, with a record for each form of argument.
 *
 * <p>A record draws itself, and {@code logic.wording} has a case for each.
 */
public sealed interface Evidence
    permits BasicEvidence,
        SingleDigitEvidence,
        WingEvidence,
        AlsEvidence,
        UniquenessEvidence,
        ChainEvidence,
        RuleEvidence {

  /** Marks its houses, candidates and chains on a diagram. */
  void draw(Diagram diagram);

  /** Returns the setter's rules from which it argues. They may repeat. */
  default List<Rule> rules() {
    return List.of();
  }
}
