package dev.nonet.logic.wording;

import static dev.nonet.logic.wording.Template.fill;

import dev.nonet.logic.evidence.Chain;
import dev.nonet.logic.evidence.ChainEvidence;
import dev.nonet.logic.evidence.ChainEvidence.AlternatingChain;
import dev.nonet.logic.evidence.ChainEvidence.CandidateCases;
import dev.nonet.logic.evidence.ChainEvidence.CellCases;
import dev.nonet.logic.evidence.ChainEvidence.ContinuousLoop;
import dev.nonet.logic.evidence.ChainEvidence.ContradictingChains;
import dev.nonet.logic.evidence.ChainEvidence.DiscontinuousLoop;
import dev.nonet.logic.evidence.ChainEvidence.HouseCases;
import dev.nonet.logic.evidence.ChainEvidence.KrakenFish;
import dev.nonet.logic.evidence.ChainEvidence.RemotePair;
import dev.nonet.logic.evidence.Conclusion;
import dev.nonet.logic.evidence.Inference;
import java.util.ArrayList;
import java.util.List;

/** Sums up what chains show; a {@link ChainProof} then walks along them. */
record ChainWording(Phrases phrases, Conclusion conclusion) {
  StepText tell(ChainEvidence evidence) {
    if (evidence instanceof AlternatingChain open) {
      return of(open);
    } else if (evidence instanceof RemotePair remote) {
      return of(remote);
    } else if (evidence instanceof ContinuousLoop loop) {
      return proved(
          loop,
          startFrom(loop.chain().premise()),
          fill(
              "A chain closes into a loop, which can be filled in just two ways. Either {}; or {}. Both ways, {}.",
              way(loop.chain(), true),
              way(loop.chain(), false),
              concluded()));
    } else if (evidence instanceof DiscontinuousLoop loop) {
      return of(loop);
    } else if (evidence instanceof CellCases cases) {
      return of(cases);
    } else if (evidence instanceof HouseCases cases) {
      return of(cases);
    } else if (evidence instanceof CandidateCases cases) {
      return of(cases);
    } else if (evidence instanceof ContradictingChains clash) {
      return of(clash);
    } else if (evidence instanceof KrakenFish kraken) {
      return new FishWording(phrases, conclusion, kraken.fish())
          .withChains(kraken.cover(), kraken.starts())
          .withProof(ChainProof.of(kraken.chains(), phrases));
    }
    throw new IllegalArgumentException("no case for " + evidence);
  }

  private StepText of(AlternatingChain open) {
    Inference first = open.chain().premise();
    Inference last = open.chain().end();
    String so =
        first.digit() == last.digit()
            ? phrases.soOneOf(first.cells().or(last.cells()), first.digit(), conclusion)
            : fill(
                "So {} or {}, and either way {}.",
                phrases.holds(first),
                phrases.holds(last),
                concluded());
    return proved(
        open,
        startFrom(first),
        fill("If {}, then {}. {}", phrases.claim(first), phrases.claim(last), so));
  }

  private StepText of(RemotePair remote) {
    List<String> cells = remote.cells().stream().map(phrases::cell).toList();
    String text =
        fill(
            "{} all have only {}, and each sees the next, so the first and the last differ. Therefore {}.",
            Phrases.list(cells, "and"),
            phrases.allOf(remote.pair()),
            phrases.conclusion(conclusion, "both"));
    return new StepText(startFrom(remote.chain().premise()), text, List.of());
  }

  private StepText of(DiscontinuousLoop loop) {
    Inference premise = loop.chain().premise();
    return proved(
        loop,
        startFrom(premise),
        fill(
            "Supposing that {} leads to the opposite, so {}.",
            phrases.claim(premise),
            concluded()));
  }

  private StepText of(CellCases cases) {
    String cell = phrases.cell(cases.cell());
    return proved(
        cases,
        fill("Start from the candidates in {}.", cell),
        fill(
            "Whether {} is {}, it follows that {}.",
            cell,
            phrases.oneOf(cases.digits()),
            concluded()));
  }

  private StepText of(HouseCases cases) {
    String house = phrases.house(cases.house());
    String digit = phrases.digit(cases.digit());
    return proved(
        cases,
        fill("Look at the places for {} in {}.", digit, house),
        fill(
            "Whether {} has its {} in {}, it follows that {}.",
            house,
            digit,
            phrases.oneOf(cases.places()),
            concluded()));
  }

  private StepText of(CandidateCases cases) {
    Inference premise = cases.ifTrue().premise();
    return proved(
        cases,
        startFrom(premise),
        fill("Whether or not {}, it follows that {}.", phrases.claim(premise), concluded()));
  }

  private StepText of(ContradictingChains clash) {
    Inference premise = clash.toTrue().premise();
    Inference end = clash.toTrue().end();
    return proved(
        clash,
        startFrom(premise),
        fill(
            "If {}, then {} both is and is not {}, so {}.",
            phrases.claim(premise),
            phrases.allOf(end.cells()),
            phrases.digit(end.digit()),
            concluded()));
  }

  private StepText proved(ChainEvidence evidence, String where, String text) {
    return new StepText(where, text, ChainProof.of(evidence.chains(), phrases));
  }

  private String concluded() {
    return phrases.conclusion(conclusion);
  }

  private String startFrom(Inference premise) {
    return fill(
        "Start from the candidate {} in {}.",
        phrases.digit(premise.digit()),
        phrases.allOf(premise.cells()));
  }

  /** Lists a loop's "on" nodes or its "off" nodes, as true. Its last claim repeats the first. */
  private String way(Chain loop, boolean on) {
    List<String> truths = new ArrayList<>();
    for (Inference claim : loop.claims().subList(0, loop.claims().size() - 1)) {
      if (claim.on() == on) {
        truths.add(phrases.holds(claim));
      }
    }
    return Phrases.list(truths, "and");
  }
}
