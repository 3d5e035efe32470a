package dev.nonet.logic.wording;

import static dev.nonet.logic.wording.Template.fill;

import dev.nonet.logic.evidence.ColorCluster;
import dev.nonet.logic.evidence.Conclusion;
import dev.nonet.logic.evidence.ConjugatePair;
import dev.nonet.logic.evidence.SingleDigitEvidence;
import dev.nonet.logic.evidence.SingleDigitEvidence.ColorTrap;
import dev.nonet.logic.evidence.SingleDigitEvidence.ColorWrap;
import dev.nonet.logic.evidence.SingleDigitEvidence.EmptyRectangle;
import dev.nonet.logic.evidence.SingleDigitEvidence.Fish;
import dev.nonet.logic.evidence.SingleDigitEvidence.MultiColorTrap;
import dev.nonet.logic.evidence.SingleDigitEvidence.MultiColorWrap;
import dev.nonet.logic.evidence.SingleDigitEvidence.Sighting;
import dev.nonet.logic.evidence.SingleDigitEvidence.TurbotFish;
import dev.nonet.model.CellSet;
import java.util.List;

/** Sentences for fish, single-digit patterns and coloring. */
record SingleDigitWording(Phrases phrases, Conclusion conclusion) {
  StepText tell(SingleDigitEvidence evidence) {
    if (evidence instanceof Fish fish) {
      return new FishWording(phrases, conclusion, fish).alone();
    } else if (evidence instanceof TurbotFish fish) {
      return of(fish);
    } else if (evidence instanceof EmptyRectangle rectangle) {
      return of(rectangle);
    } else if (evidence instanceof ColorWrap wrap) {
      return coloring(
          wrap.cluster(),
          "But {}, so {}.",
          sees(wrap.withinColor(), "A"),
          phrases.conclusion(conclusion));
    } else if (evidence instanceof ColorTrap trap) {
      return coloring(trap.cluster(), "So {}.", phrases.conclusion(conclusion, "both colors"));
    } else if (evidence instanceof MultiColorWrap wrap) {
      return coloring(
          wrap.one(),
          "Likewise it is {}. As {} and {}, color A is false, so {}.",
          eitherColor(wrap.other(), "C", "D"),
          sees(wrap.ofColor(), "C"),
          sees(wrap.ofOpposite(), "D"),
          phrases.conclusion(conclusion));
    } else if (evidence instanceof MultiColorTrap trap) {
      return coloring(
          trap.one(),
          "Likewise it is {}. As {}, color B or D is true, so {}.",
          eitherColor(trap.other(), "C", "D"),
          sees(trap.ofColor(), "C"),
          phrases.conclusion(conclusion, "both"));
    }
    throw new IllegalArgumentException("no case for " + evidence);
  }

  private StepText of(TurbotFish fish) {
    ConjugatePair one = fish.one();
    ConjugatePair other = fish.other();
    return StepText.at(
        placesIn(fish.digit(), phrases.houses(List.of(one.house(), other.house()))),
        "{}; in {}, only in {}. Of these, {} share {} and cannot both be {}. {}",
        conjugate(one, fish.digit()),
        phrases.house(other.house()),
        phrases.allOf(other.cells()),
        phrases.allOf(CellSet.of(one.near(), other.near())),
        phrases.house(fish.sharedHouse()),
        phrases.digit(fish.digit()),
        phrases.soOneOf(CellSet.of(one.far(), other.far()), fish.digit(), conclusion));
  }

  private StepText of(EmptyRectangle rectangle) {
    ConjugatePair pair = rectangle.pair();
    CellSet holders = rectangle.arm().or(CellSet.of(pair.far()));
    return StepText.at(
        placesIn(rectangle.digit(), phrases.houses(List.of(pair.house(), rectangle.box()))),
        "{}. If it is in {}, then {} can have it only in {}. {}",
        conjugate(pair, rectangle.digit()),
        phrases.cell(pair.near()),
        phrases.house(rectangle.box()),
        phrases.oneOf(rectangle.arm()),
        phrases.soOneOf(holders, rectangle.digit(), conclusion));
  }

  private String placesIn(int digit, String area) {
    return fill("the places for {} in {}", phrases.digit(digit), area);
  }

  private String conjugate(ConjugatePair pair, int digit) {
    return phrases.fitsOnly(List.of(pair.house()), digit, phrases.allOf(pair.cells()));
  }

  /** Introduces the first cluster as colors A and B, and goes on with the rest of the argument. */
  private StepText coloring(ColorCluster first, String template, String... parts) {
    return StepText.at(
        placesIn(first.digit(), "the whole grid"),
        "Following the houses that have just two places for {}, it is {}. {}",
        phrases.digit(first.digit()),
        eitherColor(first, "A", "B"),
        fill(template, parts));
  }

  private String eitherColor(ColorCluster cluster, String color, String opposite) {
    return fill(
        "either in {} (color {}) or else in {} (color {})",
        phrases.allOf(cluster.color()),
        color,
        phrases.allOf(cluster.opposite()),
        opposite);
  }

  private String sees(Sighting fromColorA, String seenColor) {
    return fill(
        "{} (A) sees {} ({})",
        phrases.cell(fromColorA.from()),
        phrases.cell(fromColorA.to()),
        seenColor);
  }
}
