package dev.nonet.logic.wording;

import static dev.nonet.logic.wording.Template.fill;

import dev.nonet.logic.evidence.CandidateSet;
import dev.nonet.logic.evidence.Conclusion;
import dev.nonet.logic.evidence.RuleChain;
import dev.nonet.logic.evidence.RuleChain.InCell;
import dev.nonet.logic.evidence.RuleChain.InClue;
import dev.nonet.logic.evidence.RuleChain.InHouse;
import dev.nonet.logic.evidence.RuleChain.Options;
import dev.nonet.logic.evidence.RuleChain.Stage;
import dev.nonet.model.Bits;
import java.util.ArrayList;
import java.util.List;

/** Sentences for a chain through rules: whole if they are short, and otherwise line by line. */
record RuleChainWording(Phrases phrases, Conclusion conclusion) {

  StepText of(RuleChain chain) {
    Stage first = chain.stages().get(0);
    String concluded = phrases.conclusion(conclusion);
    if (first.off().isEmpty()) {
      int cases =
          first.left().candidates().stream()
              .mapToInt(it -> it.cells().size() * Bits.count(it.digits()))
              .sum();
      String each = cases == 2 ? "Either way" : "In each case";
      String text =
          fill(
              "{}. {}, {}{}.",
              options(first.left()),
              each,
              concluded,
              RuleStepWording.by(chain.fromLast()));
      return StepText.at(
          place(first.left()), first.left() instanceof InCell ? text : Phrases.capital(text));
    }
    List<String> links = new ArrayList<>();
    String by = "";
    for (Stage stage : chain.stages()) {
      String off =
          stage.equals(first) ? "" : not(stage.off()) + by + RuleStepWording.by(stage.rules());
      // A clue with many ways left is told only by what it rules out next.
      boolean isTold =
          !(stage.left() instanceof InClue clue) || clue.ways() != null || clue.needed() != 0;
      by = isTold ? "" : fill(" (by {})", place(stage.left()));
      if (isTold || !off.isEmpty()) {
        links.add(!isTold ? off : (off.isEmpty() ? "" : off + ", so ") + options(stage.left()));
      }
    }
    boolean isSameCell = CandidateSet.cellsOf(first.off()).or(conclusion.cells()).size() == 1;
    String then =
        isSameCell ? "it is not " + phrases.oneOf(conclusion.digits()) : "then " + concluded;
    String either =
        fill("If {}, {}{}.", is(first.off()), then, RuleStepWording.by(chain.fromFirst()));
    String end = concluded + by + RuleStepWording.by(chain.fromLast());
    String whole = fill("{} If not, {}. So again {}.", either, String.join(". Then ", links), end);
    if (whole.length() <= Phrases.LONG_TEXT) {
      return StepText.at(place(first.left()), whole);
    }
    List<String> proof = new ArrayList<>(List.of(fill("Suppose that {}.", not(first.off()))));
    links.forEach(link -> proof.add(fill("  Then {}.", link)));
    proof.add(fill("  Then {}.", end));
    String text =
        fill(
            "{} If not, a chain through {} leads to the same.",
            either,
            Phrases.countedByKind(chain.rules().stream().distinct().toList()));
    return StepText.at(place(first.left()), text).withProof(proof);
  }

  private String is(List<CandidateSet> sets) {
    return String.join(
        " or ",
        sets.stream()
            .map(it -> phrases.oneOf(it.cells()) + " is " + phrases.span(it.digits()))
            .toList());
  }

  private String not(List<CandidateSet> sets) {
    List<String> clauses = new ArrayList<>();
    for (CandidateSet set : sets) {
      String isNot = Phrases.agree(set.cells(), " is not ", " are not ");
      clauses.add(phrases.allOf(set.cells()) + isNot + phrases.span(set.digits()));
    }
    return Phrases.clauses(clauses);
  }

  private String place(Options options) {
    if (options instanceof InClue clue) {
      return DemandWording.name(phrases, clue.state());
    }
    return options instanceof InHouse in
        ? phrases.house(in.house())
        : phrases.allOf(options.candidates().get(0).cells());
  }

  private String options(Options options) {
    if (options instanceof InClue clue) {
      return clue.ways() != null
          ? fill(
              "{} ({})",
              GeneralWording.listed(
                  phrases, clue.ways(), clue.ways().cells().size() == 1 ? "is" : "are"),
              "by " + place(clue))
          : fill("{} needs {}", place(clue), phrases.allOf(clue.needed()));
    }
    return options instanceof InHouse in
        ? fill(
            "{} has its {} in {}",
            place(in),
            phrases.allOf(in.places().digits()),
            phrases.oneOf(in.places().cells()))
        : is(options.candidates());
  }
}
