package dev.nonet.logic.wording;

import static dev.nonet.logic.wording.Template.fill;

import dev.nonet.logic.board.Literal;
import dev.nonet.logic.evidence.AlsEvidence;
import dev.nonet.logic.evidence.AlsEvidence.AlignedExclusion;
import dev.nonet.logic.evidence.AlsEvidence.AlsXz;
import dev.nonet.logic.evidence.AlsEvidence.DeathBlossom;
import dev.nonet.logic.evidence.AlsEvidence.DoublyLinkedAls;
import dev.nonet.logic.evidence.AlsEvidence.Excluded;
import dev.nonet.logic.evidence.AlsEvidence.Petal;
import dev.nonet.logic.evidence.AlsEvidence.Side;
import dev.nonet.logic.evidence.AlsEvidence.SueDeCoq;
import dev.nonet.logic.evidence.CandidateSet;
import dev.nonet.logic.evidence.Conclusion;
import dev.nonet.model.CellSet;
import java.util.ArrayList;
import java.util.List;

/** Sentences for almost locked sets, Sue de Coq and aligned exclusion. */
record AlsWording(Phrases phrases, Conclusion conclusion) {
  StepText tell(AlsEvidence evidence) {
    if (evidence instanceof AlsXz sets) {
      return of(sets);
    } else if (evidence instanceof DoublyLinkedAls sets) {
      return twoSets(
          sets.one(),
          sets.other(),
          fill(
              "They cannot share {}, whose places in A all see those in B, so each holds one of the two and all its other digits. Therefore {}.",
              phrases.oneOf(sets.restricted()),
              phrases.conclusion(conclusion)));
    } else if (evidence instanceof DeathBlossom blossom) {
      return of(blossom);
    } else if (evidence instanceof SueDeCoq pattern) {
      return of(pattern);
    } else if (evidence instanceof AlignedExclusion exclusion) {
      return of(exclusion);
    }
    throw new IllegalArgumentException("no case for " + evidence);
  }

  private StepText of(AlsXz sets) {
    String x = phrases.digit(sets.x());
    return twoSets(
        sets.one(),
        sets.other(),
        fill(
            "Every {} in A sees every {} in B, so one set does without {} and holds all its other digits, including {}. Therefore {}.",
            x,
            x,
            x,
            phrases.allOf(sets.zDigits()),
            phrases.conclusion(conclusion, "every place for that in both sets")));
  }

  /** Introduces the sets as A and B, and goes on with the rest of the argument. */
  private StepText twoSets(CandidateSet a, CandidateSet b, String rest) {
    return StepText.at(
        phrases.allOf(a.cells().or(b.cells())),
        "Set A, {}, and set B, {}, each have one digit more than cells. {}",
        phrases.withDigits(a),
        phrases.withDigits(b),
        rest);
  }

  private StepText of(DeathBlossom blossom) {
    CellSet cells = blossom.stem().cells();
    List<String> cases = new ArrayList<>();
    for (Petal petal : blossom.petals()) {
      cells = cells.or(petal.set().cells());
      cases.add(
          fill("{} from {}", phrases.digit(petal.stemDigit()), phrases.withDigits(petal.set())));
    }
    String z = phrases.digit(blossom.z());
    return StepText.at(
        phrases.allOf(cells),
        "Whichever digit {} takes, it takes it from a set with just one to spare: {}. That set then holds {}, so {}.",
        phrases.allOf(blossom.stem().cells()),
        String.join("; or ", cases),
        z,
        phrases.conclusion(conclusion, fill("every {} in these sets", z)));
  }

  private StepText of(SueDeCoq pattern) {
    Side one = pattern.one();
    Side other = pattern.other();
    String houses = phrases.houses(List.of(one.house(), other.house()));
    long twice = one.set().digits() & other.set().digits();
    CellSet cells = CandidateSet.cellsOf(List.of(pattern.core(), one.set(), other.set()));
    return StepText.at(
        houses,
        "Take {}, where {} cross, with {} and {}. As {}, these {} cells need every one of those digits, so {}.",
        phrases.withDigits(pattern.core()),
        houses,
        side(one),
        side(other),
        twice == 0 ? "none can repeat" : fill("only {} can occur twice", phrases.allOf(twice)),
        Integer.toString(cells.size()),
        phrases.conclusion(conclusion));
  }

  private String side(Side side) {
    return fill("{} in {}", phrases.withDigits(side.set()), phrases.house(side.house()));
  }

  private StepText of(AlignedExclusion exclusion) {
    CellSet base = CandidateSet.cellsOf(exclusion.base());
    List<String> excluders = exclusion.excluders().stream().map(phrases::withDigits).toList();
    List<String> proof = exclusion.excluded().stream().map(this::failure).distinct().toList();
    return StepText.at(
            phrases.allOf(base.or(CandidateSet.cellsOf(exclusion.excluders()))),
            "{} must avoid a clash{}. Trying every combination shows that {}.",
            phrases.allOf(base),
            excluders.isEmpty() ? "" : " and leave a digit for " + Phrases.list(excluders, "and"),
            phrases.conclusion(conclusion))
        .withProof(proof);
  }

  private String failure(Excluded combination) {
    List<String> choices =
        combination.choices().stream()
            .map(it -> phrases.digit(Literal.digit(it)) + " in " + phrases.cell(Literal.cell(it)))
            .toList();
    String together = Phrases.list(choices, "and");
    CandidateSet emptied = combination.emptied();
    return emptied == null
        ? fill("{} would clash.", together)
        : fill("{} would leave nothing for {}.", together, phrases.allOf(emptied.cells()));
  }
}
