package dev.nonet.logic.evidence;

import dev.nonet.logic.evidence.Diagram.Role;
import dev.nonet.logic.evidence.GeneralArgument.Fillings;
import dev.nonet.puzzle.Rule;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An alternating chain whose links may be rules. Unless one of the first stage's false candidates
 * is true, each stage follows from the one before alone. Either end rules out the same candidates.
 *
 * @param fromFirst the rules by which the first stage's false candidates would rule them out
 * @param fromLast the rules by which the last stage does
 */
public record RuleChain(
    List<Stage> stages, List<CandidateSet> targets, List<Rule> fromFirst, List<Rule> fromLast)
    implements RuleEvidence {
  /**
   * Some candidates are false, and that leaves fewer options to a cell, a house or a clue.
   *
   * @param rules those by which the stage before makes them false
   */
  public record Stage(List<CandidateSet> off, List<Rule> rules, Options left) {}

  /** The options that are left. */
  public sealed interface Options {
    /** Returns the candidates that occur in them. */
    List<CandidateSet> candidates();
  }

  /** A cell has one of some digits. */
  public record InCell(CandidateSet digits) implements Options {
    @Override
    public List<CandidateSet> candidates() {
      return List.of(digits);
    }
  }

  /** A house has a digit in one of some cells. */
  public record InHouse(int house, CandidateSet places) implements Options {
    @Override
    public List<CandidateSet> candidates() {
      return List.of(places);
    }
  }

  /**
   * A demand is met in one of some ways.
   *
   * @param ways all of them, if they are few
   * @param needed the digits that they all use, and that the chain goes on with
   */
  public record InClue(
      DemandState state, List<CandidateSet> candidates, @Nullable Fillings ways, long needed)
      implements Options {}

  @Override
  public void draw(Diagram diagram) {
    List<CandidateSet> before = List.of();
    for (Stage stage : stages) {
      if (stage.left() instanceof InHouse in) {
        diagram.bases(List.of(in.house()));
      }
      if (stage.off().isEmpty()) {
        stage.left().candidates().forEach(set -> diagram.highlight(Role.PATTERN, set));
      } else if (before.isEmpty()) {
        stage.off().forEach(set -> diagram.highlight(Role.PREMISE, set));
      }
      diagram.arrow(before, stage.off(), false).arrow(stage.off(), stage.left().candidates(), true);
      before = stage.left().candidates();
    }
    diagram.arrow(before, targets, false);
  }

  @Override
  public List<Rule> rules() {
    List<Rule> rules = new ArrayList<>(fromFirst);
    for (Stage stage : stages) {
      rules.addAll(stage.rules());
      if (stage.left() instanceof InClue clue) {
        rules.addAll(clue.state().demand().rules());
      }
    }
    rules.addAll(fromLast);
    return rules;
  }
}
