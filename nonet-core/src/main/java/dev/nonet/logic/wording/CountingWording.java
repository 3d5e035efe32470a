package dev.nonet.logic.wording;

import static dev.nonet.logic.wording.Template.fill;

import dev.nonet.logic.board.Demand;
import dev.nonet.logic.evidence.Conclusion;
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
import java.util.stream.Stream;

/** Sentences for the steps that count a few digits in a house, or in two sets of cells. */
record CountingWording(Phrases phrases, Conclusion conclusion) {
  private static final int MOST_CELLS_NAMED = 6;
  private static final int MOST_SETS_LISTED = 10;

  StepText of(SharedDigits shared) {
    Share capped = shared.capped();
    String house = phrases.house(shared.house());
    boolean isConfined =
        shared.others() != 0 && shared.shares().isEmpty() && shared.rest().isEmpty();
    String counted = isConfined ? "" : shared.others() == 0 ? needed(shared) : possible(shared);
    String text = fill("{} So {}.", counted, phrases.conclusion(conclusion));
    if (capped != null) {
      String left =
          shared.listing() instanceof Fillings ways
              ? GeneralWording.listed(phrases, ways, "are")
              : "they hold "
                  + phrases.oneSetOf(
                      ((DigitSets) Objects.requireNonNull(shared.listing()))
                          .choices().stream().map(it -> it.get(0)).toList());
      String share =
          isConfined
              ? fill(
                  "In {}, {} {} only in {}",
                  house,
                  phrases.allOf(shared.others()),
                  Bits.isSingle(shared.others()) ? "fits" : "fit",
                  name(capped))
              : shared.others() == 0
                  ? fill(
                      "{} That leaves at most {} for {}",
                      counted,
                      QuotaPhrases.number(capped.count()),
                      name(capped))
                  : fill(
                      "{} That leaves at least {} for those",
                      counted,
                      QuotaPhrases.number(capped.cells().size() - capped.count()));
      text = fill("{}, so {}. So {}.", share, left, phrases.conclusion(conclusion));
    }
    return StepText.at(house, text)
        .withProof(
            Stream.concat(shared.shares().stream(), Stream.ofNullable(capped))
                .filter(
                    it -> it.sets().size() <= MOST_SETS_LISTED || it.state().demand().isDerived())
                .map(
                    it ->
                        fill(
                            "With {}, the digits in {} are {}.",
                            DemandWording.name(phrases, it.state()),
                            phrases.allOf(it.cells()),
                            phrases.oneSetOf(it.sets())))
                .toList());
  }

  private String needed(SharedDigits shared) {
    List<String> takers = new ArrayList<>();
    if (!shared.singles().isEmpty()) {
      takers.add(
          fill(
              "{} {} {}",
              phrases.allOf(shared.singles()),
              Phrases.agree(shared.singles(), "takes", "take"),
              QuotaPhrases.number(shared.singles().size())));
    }
    shared
        .shares()
        .forEach(
            it ->
                takers.add(
                    fill(
                        "{} {}at least {}",
                        name(it),
                        takers.isEmpty() ? "take " : "",
                        QuotaPhrases.number(it.count()))));
    return fill(
        "Of {} in {}, {}.",
        digits(shared.digits()),
        phrases.house(shared.house()),
        Phrases.clauses(takers));
  }

  /** Counts the other digits instead, by where they can still go. */
  private String possible(SharedDigits shared) {
    List<String> takers = new ArrayList<>();
    if (!shared.rest().isEmpty()) {
      takers.add(
          fill(
              "only {} can take {}",
              phrases.allOf(shared.rest()),
              Bits.isSingle(shared.others())
                  ? "it"
                  : "one" + Phrases.agree(shared.rest(), "", " each")));
    }
    for (Share share : shared.shares()) {
      takers.add(
          fill(
              "{} {}{}",
              name(share),
              takers.isEmpty() ? "can take " : "",
              atMost(share.cells().size() - share.count())));
    }
    Share capped = shared.capped();
    return fill(
        "{} needs {}. {}{}.",
        Phrases.capital(phrases.house(shared.house())),
        digits(shared.others()),
        capped == null ? "Here " : fill("Besides {}, ", name(capped)),
        Phrases.clauses(takers));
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
      counted =
          fill(
              "The second side has no place for {}, so {}.",
              digits,
              phrases.conclusion(conclusion));
    } else if (sets.isTight()) {
      counted =
          fill(
              "On the first side {} is in {}, and on the second it fits only in {}. So {}.",
              digits,
              cells(sets.certain()),
              cells(sets.possible()),
              phrases.conclusion(conclusion));
    } else {
      counted =
          fill(
              "On the first side {} is in {}, so the second needs {} in {}. So {}.",
              digits,
              cells(sets.certain()),
              sets.certain().size() - extra == 1 ? "it" : "another",
              cells(sets.possible()),
              phrases.conclusion(conclusion));
    }
    List<String> proof = new ArrayList<>();
    if (!isSmall) {
      proof.add(fill("The first side is {}.", phrases.allOf(sets.inside())));
      proof.add(fill("The second is {}.", phrases.allOf(sets.outside())));
    }
    return StepText.at(phrases.houses(sets.houses()), premise + " " + counted).withProof(proof);
  }

  private String cells(CellSet cells) {
    return cells.isEmpty()
        ? "no cell"
        : cells.size() <= MOST_CELLS_NAMED / 2 ? phrases.allOf(cells) : cells.size() + " cells";
  }
}
