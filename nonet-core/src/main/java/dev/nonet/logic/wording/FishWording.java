package dev.nonet.logic.wording;

import static dev.nonet.logic.wording.Template.fill;

import dev.nonet.logic.evidence.Conclusion;
import dev.nonet.logic.evidence.SingleDigitEvidence.Fish;
import dev.nonet.model.CellSet;
import dev.nonet.puzzle.House.Kind;
import java.util.List;

/** Sentences for a fish on any houses, with or without fins and chains. */
record FishWording(Phrases phrases, Conclusion conclusion, Fish fish) {
  private static final List<String> SIZES = List.of("two", "three", "four", "five", "six", "seven");

  StepText alone() {
    if (fish.fins().isEmpty()) {
      return at(Phrases.capital(basesTakeIt()) + phrases.so(conclusion));
    }
    return at(fill("{}, so {}.", finOrFish(), phrases.conclusion(conclusion, theFins())));
  }

  /** Words a Kraken fish, whose chains start from the fins and from these places in a cover. */
  StepText withChains(int cover, CellSet starts) {
    String house = phrases.house(cover);
    String concluded = phrases.conclusion(conclusion);
    return at(
        starts.isEmpty()
            ? fill("{}, {} among them. Either way, {}.", finOrFish(), house, concluded)
            : fill(
                "{}, and {} has it in {}. In each case, {}.",
                finOrFish(),
                house,
                phrases.oneOf(starts),
                concluded));
  }

  private StepText at(String argument) {
    String confined = phrases.fitsOnly(fish.bases(), fish.digit(), phrases.houses(fish.covers()));
    String fins =
        fish.fins().isEmpty()
            ? ""
            : fill(", apart from {} {}", theFins(), phrases.allOf(fish.fins()));
    return StepText.at(
        fill("the places for {} in {}", digit(), phrases.houses(fish.bases())),
        "{}{}. {}{}",
        confined,
        fins,
        noneShared(),
        argument);
  }

  /** Bases that cross could make do with one digit between them, so a player must check that. */
  private String noneShared() {
    CellSet inBases = CellSet.EMPTY;
    CellSet crossings = CellSet.EMPTY;
    for (int base : fish.bases()) {
      crossings = crossings.or(inBases.and(phrases.geometry().cells(base)));
      inBases = inBases.or(phrases.geometry().cells(base));
    }
    if (crossings.isEmpty()) {
      return "";
    }
    CellSet shared = crossings.and(fish.fins());
    return shared.isEmpty()
        ? fill("No place for {} is in more than one of {}. ", digit(), theBases())
        : fill(
            "Only {} {} {} in more than one of {}. ",
            Phrases.agree(shared, "the fin", "the fins"),
            phrases.allOf(shared),
            Phrases.agree(shared, "is", "are"),
            theBases());
  }

  private String finOrFish() {
    String fin = Phrases.agree(fish.fins(), "the fin", "a fin");
    return fill("Either {} is {} or {}", fin, digit(), basesTakeIt());
  }

  private String basesTakeIt() {
    String covers =
        isOnLines() ? "those " + kind(fish.covers().get(0)).id() + "s" : "the other " + size();
    return fill("{} take the {} of each of {}", theBases(), digit(), covers);
  }

  private String theBases() {
    return isOnLines()
        ? "these " + kind(fish.bases().get(0)).id() + "s"
        : "the first " + size() + " houses";
  }

  private String size() {
    return SIZES.get(fish.bases().size() - 2);
  }

  private boolean isOnLines() {
    return areParallel(fish.bases()) && areParallel(fish.covers());
  }

  private boolean areParallel(List<Integer> houses) {
    return phrases.geometry().isLine(houses.get(0))
        && houses.stream().map(this::kind).distinct().count() == 1;
  }

  private Kind kind(int house) {
    return phrases.geometry().house(house).kind();
  }

  private String theFins() {
    return Phrases.agree(fish.fins(), "the fin", "the fins");
  }

  private String digit() {
    return phrases.digit(fish.digit());
  }
}
