package dev.nonet.logic.evidence;

import dev.nonet.logic.evidence.Consequence.ByDemand;
import dev.nonet.logic.evidence.Consequence.Narrowing;
import dev.nonet.logic.evidence.Diagram.Role;
import dev.nonet.model.CellSet;
import dev.nonet.puzzle.Rule;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Evidence for the steps that follow from a setter's rules. Finding the {@link DemandArgument} that
 * a person can check takes a search of its own, so it is supplied only when a step is worded.
 */
public sealed interface RuleEvidence extends Evidence {
  /** An operation with a case for each record. */
  interface Visitor<R> {
    R visit(NoRepeat repeat);

    R visit(RulePointing pointing);

    R visit(RuleRestriction restriction);

    R visit(LockedInRule locked);

    R visit(RuleContradiction trial);
  }

  /** The rules make other cells differ from this one, which holds the digit. */
  record NoRepeat(int cell, int digit, List<Rule> rules) implements RuleEvidence {
    @Override
    public <R> R accept(Evidence.Visitor<R> visitor) {
      return visitor.rule().visit(this);
    }

    @Override
    public void draw(Diagram diagram) {
      diagram.highlight(Role.PATTERN, CellSet.of(cell), digit);
    }
  }

  /** With the help of the rules, other cells differ from every place of the digit in the house. */
  record RulePointing(int house, int digit, CellSet places, List<Rule> rules)
      implements RuleEvidence {
    @Override
    public <R> R accept(Evidence.Visitor<R> visitor) {
      return visitor.rule().visit(this);
    }

    @Override
    public void draw(Diagram diagram) {
      diagram.bases(List.of(house)).highlight(Role.PATTERN, places, digit);
    }
  }

  /** A demand cannot be met with some candidates of its own cells. */
  record RuleRestriction(DemandState state, Supplier<DemandArgument> argument)
      implements RuleEvidence {
    @Override
    public <R> R accept(Evidence.Visitor<R> visitor) {
      return visitor.rule().visit(this);
    }

    @Override
    public void draw(Diagram diagram) {
      diagram
          .bases(state.demand().houses())
          .highlight(Role.PATTERN, CandidateSet.allIn(CellSet.of(state.demand().cells())));
    }

    @Override
    public List<Rule> rules() {
      return state.demand().rules();
    }
  }

  /** A demand cannot be met without the digit, which has these places among its cells. */
  record LockedInRule(
      DemandState state, int digit, CellSet places, Supplier<DemandArgument> argument)
      implements RuleEvidence {
    @Override
    public <R> R accept(Evidence.Visitor<R> visitor) {
      return visitor.rule().visit(this);
    }

    @Override
    public void draw(Diagram diagram) {
      diagram.bases(state.demand().houses()).highlight(Role.PATTERN, places, digit);
    }

    @Override
    public List<Rule> rules() {
      return state.demand().rules();
    }
  }

  /**
   * Supposing the digit in the cell leads to something impossible.
   *
   * @param leadUp what follows before that, in order
   */
  record RuleContradiction(int cell, int digit, List<Narrowing> leadUp, Consequence impossible)
      implements RuleEvidence {
    @Override
    public <R> R accept(Evidence.Visitor<R> visitor) {
      return visitor.rule().visit(this);
    }

    @Override
    public void draw(Diagram diagram) {
      diagram.highlight(Role.PIVOT, CellSet.of(cell), digit);
      CellSet reached = impossible.cells();
      for (Narrowing narrowing : leadUp) {
        reached = reached.or(narrowing.cells());
      }
      if (!reached.isEmpty()) {
        diagram.highlight(Role.PATTERN, CandidateSet.allIn(reached));
      }
    }

    @Override
    public List<Rule> rules() {
      return Stream.concat(leadUp.stream(), Stream.of(impossible))
          .flatMap(it -> it instanceof ByDemand by ? by.demand().rules().stream() : Stream.empty())
          .toList();
    }
  }
}
