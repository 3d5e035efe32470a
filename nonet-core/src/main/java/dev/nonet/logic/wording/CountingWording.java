package dev.nonet.logic.wording;

import static dev.nonet.logic.wording.Template.fill;

import dev.nonet.logic.demand.Demand;
import dev.nonet.logic.evidence.Conclusion;
import dev.nonet.logic.evidence.DemandArgument;
import dev.nonet.logic.evidence.DigitKinds;
import dev.nonet.logic.evidence.EqualSets;
import dev.nonet.logic.evidence.GeneralArgument.DigitSets;
import dev.nonet.logic.evidence.GeneralArgument.Fillings;
import dev.nonet.logic.evidence.SharedDigits;
import dev.nonet.logic.evidence.SharedDigits.Share;
import dev.nonet.model.Bits;
import dev.nonet.model.CellSet;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Sentences for the steps that count a few digits in a house, or in two sets of cells. */
record CountingWording(Phrases phrases, Conclusion conclusion) {
  private static final int MOST_CELLS_NAMED = 6;
  private static final int MOST_SETS_LISTED = 10;

  StepText of(SharedDigits shared) {
    Share capped = shared.capped();
    String house = phrases.house(shared.house());
    String counted = shared.others() == 0 ? needed(shared) : possible(shared);
    if (capped != null) {
      DemandArgument listing = Objects.requireNonNull(shared.listing());
      counted +=
          listing instanceof Fillings ways
              ? ", so " + GeneralWording.listed(phrases, ways, "are")
              : ", so they hold "
                  + phrases.oneSetOf(
                      ((DigitSets) listing).choices().stream().map(it -> it.get(0)).toList());
    }
    List<String> proof = new ArrayList<>();
    for (Share share : shared.allShares()) {
      if (share.sets().size() <= MOST_SETS_LISTED || share.state().demand().isDerived()) {
        String clue = DemandWording.name(phrases, share.state());
        String cells = phrases.allOf(share.cells());
        proof.add(
            fill("With {}, the digits in {} are {}.", clue, cells, phrases.oneSetOf(share.sets())));
      }
    }
    return StepText.at(house, "{}. So {}.", counted, phrases.conclusion(conclusion))
        .withProof(proof);
  }

  /** Counts the digits by who must hold them. */
  private String needed(SharedDigits shared) {
    String house = phrases.house(shared.house());
    Share capped = shared.capped();
    if (Bits.isSingle(shared.digits()) && shared.shares().size() == 1) {
      String must =
          fill(
              "In {}, {} must hold the {}",
              house,
              name(shared.shares().get(0)),
              phrases.allOf(shared.digits()));
      return capped == null ? must : fill("{}. Then {} cannot", must, name(capped));
    }
    List<String> holders = new ArrayList<>();
    if (!shared.singles().isEmpty()) {
      holders.add(
          phrases.allOf(shared.singles())
              + " must hold "
              + QuotaPhrases.number(shared.singles().size()));
    }
    for (Share share : shared.shares()) {
      holders.add(
          fill(
              "{} {}at least {}",
              name(share),
              holders.isEmpty() ? "must hold " : "",
              QuotaPhrases.number(share.count())));
    }
    String counted =
        fill("Count {} in {}: {}", digits(shared.digits()), house, Phrases.clauses(holders));
    return capped == null
        ? counted + ". That is all of them"
        : fill("{}. That leaves {} for {}", counted, atMost(capped.count()), name(capped));
  }

  /** Counts the other digits instead, by where they can still go. */
  private String possible(SharedDigits shared) {
    String house = phrases.house(shared.house());
    Share capped = shared.capped();
    boolean isOne = Bits.isSingle(shared.others());
    if (capped != null && shared.shares().isEmpty() && shared.rest().isEmpty()) {
      return fill(
          "In {}, {} {} only in {}",
          house,
          phrases.allOf(shared.others()),
          isOne ? "fits" : "fit",
          name(capped));
    }
    List<String> holders = new ArrayList<>();
    for (Share share : shared.shares()) {
      String most = atMost(share.cells().size() - share.count());
      holders.add(
          fill(
              "{} {}",
              name(share),
              isOne ? "cannot hold it" : (holders.isEmpty() ? "can hold " : "") + most));
    }
    if (capped != null && !shared.rest().isEmpty()) {
      holders.add(
          fill(
              "{} {}{}",
              phrases.allOf(shared.rest()),
              holders.isEmpty() ? "can hold " : "",
              Phrases.agree(shared.rest(), "one", "one each")));
    }
    String last =
        capped == null
            ? phrases.allOf(shared.rest())
            : fill(
                "{}, which must hold {}",
                name(capped),
                isOne
                    ? "it"
                    : "at least " + QuotaPhrases.number(capped.cells().size() - capped.count()));
    return fill(
        "{} needs {}, and {}. That leaves only {}",
        Phrases.capital(house),
        digits(shared.others()),
        Phrases.clauses(holders),
        last);
  }

  private static String atMost(int count) {
    return count == 0 ? "none" : "at most " + QuotaPhrases.number(count);
  }

  /** Gives "1 and 2", or "the even digits 2, 4 and 8". */
  private String digits(long digits) {
    long[] masks = DigitKinds.PARITY.masks(phrases.values());
    for (int kind = 0; kind < masks.length && Bits.count(digits) > 2; kind++) {
      if ((digits & ~masks[kind]) == 0) {
        return fill("the {} digits {}", DigitKinds.PARITY.names().get(kind), phrases.allOf(digits));
      }
    }
    return phrases.allOf(digits);
  }

  /** Gives "r1c1 and r1c2 (white dot)". */
  private String name(Share share) {
    Demand demand = share.state().demand();
    String kinds =
        demand.isDerived()
            ? "a derived sum"
            : Phrases.list(demand.rules().stream().map(RuleNouns::of).distinct().toList(), "and");
    return fill("{} ({})", phrases.allOf(share.cells()), kinds);
  }

  StepText of(EqualSets sets) {
    int extra = sets.houses().size() - sets.lessHouses().size();
    boolean isSmall = sets.inside().size() + sets.outside().size() <= 2 * MOST_CELLS_NAMED;
    String more =
        extra == 0
            ? ""
            : fill(
                ", but the {} has {} more of each",
                extra > 0 ? "first" : "second",
                QuotaPhrases.number(Math.abs(extra)));
    String premise =
        fill(
            "Set {} against {}. Without their common cells, {} {} the same digits{}.",
            phrases.houses(sets.houses()),
            phrases.houses(sets.lessHouses()),
            isSmall ? phrases.allOf(sets.inside()) : "both sides",
            isSmall ? Phrases.agree(sets.inside(), "holds", "hold") : "hold",
            (isSmall ? " as " + phrases.allOf(sets.outside()) : "") + more);
    String digits = phrases.oneOf(sets.digits());
    String counted;
    if (sets.possible().isEmpty() && extra == 0) {
      counted = fill("The second side has no place for {}, so", digits);
    } else {
      String needs = sets.certain().size() - extra == 1 ? "it" : "another";
      counted =
          fill(
              "On the first side {} is in {}, {} in {}. So",
              digits,
              cells(sets.certain()),
              sets.isTight() ? "and on the second it fits only" : "so the second needs " + needs,
              cells(sets.possible()));
    }
    String text = fill("{} {} {}.", premise, counted, phrases.conclusion(conclusion));
    List<String> proof = new ArrayList<>();
    if (!isSmall) {
      proof.add(fill("The first side is {}.", phrases.allOf(sets.inside())));
      proof.add(fill("The second is {}.", phrases.allOf(sets.outside())));
    }
    return StepText.at(phrases.houses(sets.houses()), text).withProof(proof);
  }

  private String cells(CellSet cells) {
    return cells.isEmpty()
        ? "no cell"
        : cells.size() <= MOST_CELLS_NAMED / 2 ? phrases.allOf(cells) : cells.size() + " cells";
  }
}
