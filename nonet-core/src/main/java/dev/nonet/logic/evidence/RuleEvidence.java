package dev.nonet.logic.evidence;

import dev.nonet.logic.evidence.Consequence.Narrowing;
import dev.nonet.logic.evidence.Diagram.Role;
import dev.nonet.model.CellSet;
import dev.nonet.puzzle.Rule;
import java.util.List;
import java.util.stream.Stream;

/** Evidence for the steps that follow from a setter's rules. */
public sealed interface RuleEvidence extends Evidence
    permits RuleEvidence.NoRepeat,
        RuleEvidence.RulePointing,
        RuleEvidence.RuleRestriction,
        RuleEvidence.LockedInRule,
        RuleEvidence.RuleSubset,
        RuleEvidence.RuleContradiction,
        SharedDigits,
        EqualSets,
        RuleChain {
  /** The rules make other cells differ from this one, which holds the digit. */
  record NoRepeat(int cell, int digit, List<Rule> rules) implements RuleEvidence {
    @Override
    public void draw(Diagram diagram) {
      diagram.highlight(Role.PATTERN, CellSet.of(cell), digit);
    }
  }

  /** With the help of the rules, other cells differ from every place of the digit in the house. */
  record RulePointing(int house, int digit, CellSet places, List<Rule> rules)
      implements RuleEvidence {
    @Override
    public void draw(Diagram diagram) {
      diagram.bases(List.of(house)).highlight(Role.PATTERN, places, digit);
    }
  }

  /**
   * A demand cannot be met with some candidates of its own cells.
   *
   * @param kept the digits to which that confines cells, if it is better told that way
   */
  record RuleRestriction(DemandState state, DemandArgument argument, List<CandidateSet> kept)
      implements RuleEvidence {
    @Override
    public void draw(Diagram diagram) {
      List<CellSet> colors =
          argument instanceof PairArgument.Coloring coloring
              ? coloring.colors()
              : List.of(state.demand().cellSet());
      List<Role> roles =
          colors.size() == 1
              ? List.of(Role.PATTERN)
              : List.of(Role.COLOR, Role.OPPOSITE_COLOR, Role.PIVOT);
      state.drawHouses(diagram);
      for (int i = 0; i < colors.size(); i++) {
        diagram.highlight(roles.get(i), CandidateSet.allIn(colors.get(i)));
      }
    }

    @Override
    public List<Rule> rules() {
      return state.demand().rules();
    }
  }

  /**
   * A demand cannot be met without each of the digits in one of these places.
   *
   * @param seenBy the rules by which cells that lose the digit see those places
   */
  record LockedInRule(
      DemandState state, long digits, CellSet places, DemandArgument argument, List<Rule> seenBy)
      implements RuleEvidence {
    @Override
    public void draw(Diagram diagram) {
      state.drawHouses(diagram).highlight(Role.PATTERN, new CandidateSet(places, digits));
    }

    @Override
    public List<Rule> rules() {
      return Stream.concat(state.demand().rules().stream(), seenBy.stream()).toList();
    }
  }

  /** Cells that see each other have as many digits. The rules help them, or others, to see. */
  record RuleSubset(CandidateSet set, List<Rule> rules) implements RuleEvidence {
    @Override
    public void draw(Diagram diagram) {
      diagram.highlight(Role.SET, set);
    }
  }

  /**
   * Supposing one of the digits in the cell leads to something impossible.
   *
   * @param leadUp what follows before that, in order
   * @param causes for each of those and then for the end, the indexes of those on which it depends,
   *     where -1 is the supposition
   */
  record RuleContradiction(
      int cell,
      long digits,
      List<Narrowing> leadUp,
      Consequence impossible,
      List<List<Integer>> causes)
      implements RuleEvidence {
    @Override
    public void draw(Diagram diagram) {
      CandidateSet supposed = CandidateSet.of(cell, digits);
      diagram.highlight(Role.PREMISE, supposed).highlight(Role.PATTERN, impossible.shown());
      for (int i = 0; i <= leadUp.size(); i++) {
        Consequence effect = i < leadUp.size() ? leadUp.get(i) : impossible;
        for (int cause : causes.get(i)) {
          CandidateSet from = cause < 0 ? supposed : leadUp.get(cause).shown();
          diagram.arrow(
              List.of(from),
              List.of(effect.shown()),
              i < leadUp.size() && leadUp.get(i).isShownTrue());
        }
      }
    }

    @Override
    public List<Rule> rules() {
      return Stream.concat(leadUp.stream(), Stream.of(impossible))
          .flatMap(it -> Stream.ofNullable(it.clue()))
          .flatMap(state -> state.demand().rules().stream())
          .toList();
    }
  }
}
