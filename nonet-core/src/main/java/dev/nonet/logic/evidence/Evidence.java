package dev.nonet.logic.evidence;

import dev.nonet.puzzle.Rule;
import java.util.List;

/**
 * Why a {@link Deduction} holds: the cells, houses and chains of its pattern, by name and without
 * words. Each family of techniques has a sealed interface, with a record for each form of argument.
 *
 * <p>A record draws itself, and is worded by its family's visitor. So a new one does not compile
 * until it has both a drawing and a sentence.
 */
public sealed interface Evidence
    permits BasicEvidence,
        SingleDigitEvidence,
        WingEvidence,
        AlsEvidence,
        UniquenessEvidence,
        ChainEvidence,
        RuleEvidence {
  /** An operation on every kind of evidence, made of one visitor for each family. */
  interface Visitor<R> {
    BasicEvidence.Visitor<R> basic();

    SingleDigitEvidence.Visitor<R> singleDigit();

    WingEvidence.Visitor<R> wing();

    AlsEvidence.Visitor<R> als();

    UniquenessEvidence.Visitor<R> uniqueness();

    ChainEvidence.Visitor<R> chain();

    RuleEvidence.Visitor<R> rule();
  }

  /** Calls the visitor's method for this record, and returns its result. */
  <R> R accept(Visitor<R> visitor);

  /** Marks its houses, candidates and chains on a diagram. */
  void draw(Diagram diagram);

  /** Returns the setter's rules from which it argues. They may repeat. */
  default List<Rule> rules() {
    return List.of();
  }
}
