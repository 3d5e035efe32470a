package dev.nonet.logic.wording;

import dev.nonet.logic.board.Bits;
import dev.nonet.logic.board.CellSet;
import dev.nonet.logic.board.Literal;
import dev.nonet.logic.evidence.Deduction;
import dev.nonet.logic.evidence.Part;
import dev.nonet.logic.evidence.Part.Role;
import java.util.ArrayList;
import java.util.List;

/** Sentences for wings, almost locked sets, Sue de Coq and aligned exclusion. */
record SetText(Phrases phrases, Deduction step) {
  String text() {
    return switch (step.technique()) {
      case XY_WING, XYZ_WING -> wing();
      case W_WING -> wWing();
      case ALS_XZ -> alsXz();
      case DEATH_BLOSSOM -> deathBlossom();
      case SUE_DE_COQ -> sueDeCoq();
      default -> alignedExclusion();
    };
  }

  private String z() {
    return phrases.digit(Phrases.concludedDigit(step));
  }

  private String wing() {
    Part pivot = step.part(Role.PIVOT);
    long z = Bits.of(Phrases.concludedDigit(step));
    List<String> cases = new ArrayList<>();
    for (Part pincer : step.parts(Role.PINCER)) {
      cases.add(
          "it is "
              + phrases.oneOf(pincer.digits() & ~z)
              + ", then "
              + phrases.withDigits(pincer)
              + " is "
              + z());
    }
    CellSet holders =
        Phrases.cellsOf((pivot.digits() & z) == 0 ? step.parts(Role.PINCER) : step.parts());
    return phrases.allOf(pivot.cells())
        + " is "
        + phrases.oneOf(pivot.digits())
        + ". If "
        + String.join("; if ", cases)
        + ". "
        + phrases.soOneOf(holders, step);
  }

  private String wWing() {
    Part link = step.part(Role.PIVOT);
    Part pincers = step.part(Role.PINCER);
    String x = phrases.digit(link.digit());
    return phrases.allOf(pincers.cells())
        + " both have only "
        + phrases.allOf(pincers.digits())
        + ". They cannot both be "
        + x
        + ", as they see "
        + phrases.allOf(link.cells())
        + ", the only places for "
        + x
        + " in "
        + phrases.houses(step.bases())
        + ". "
        + phrases.soOneOf(pincers.cells(), step);
  }

  private String alsXz() {
    List<Part> sets = step.parts(Role.SET);
    long links = step.part(Role.PIVOT).digits();
    String start =
        "Set A, "
            + phrases.withDigits(sets.get(0))
            + ", and set B, "
            + phrases.withDigits(sets.get(1))
            + ", each have one digit more than cells. ";
    if (Bits.count(links) == 2) {
      return start
          + "They cannot share "
          + phrases.oneOf(links)
          + ", whose places in A all see those in B, so each holds one of the two and all its other digits. Therefore "
          + phrases.conclusion(step)
          + ".";
    }
    long ends = 0;
    for (int conclusion : step.conclusions()) {
      ends |= Bits.of(Literal.digit(conclusion));
    }
    String x = phrases.allOf(links);
    return start
        + "Every "
        + x
        + " in A sees every "
        + x
        + " in B, so one set does without "
        + x
        + " and holds all its other digits, including "
        + phrases.allOf(ends)
        + ". Therefore "
        + phrases.conclusion(step, "every place for that in both sets")
        + ".";
  }

  private String deathBlossom() {
    Part stem = step.part(Role.PIVOT);
    int[] digits = Bits.each(stem.digits());
    List<String> cases = new ArrayList<>();
    for (int i = 0; i < digits.length; i++) {
      cases.add(
          phrases.digit(digits[i]) + " from " + phrases.withDigits(step.parts(Role.SET).get(i)));
    }
    return "Whichever digit "
        + phrases.allOf(stem.cells())
        + " takes, it takes it from a set with just one to spare: "
        + String.join("; or ", cases)
        + ". That set then holds "
        + z()
        + ", so "
        + phrases.conclusion(step, "every " + z() + " in these sets")
        + ".";
  }

  private String sueDeCoq() {
    List<Part> wings = step.parts(Role.SET);
    long twice = wings.get(0).digits() & wings.get(1).digits();
    String repeats =
        twice == 0 ? "none can repeat" : "only " + phrases.allOf(twice) + " can occur twice";
    return "Take "
        + phrases.withDigits(step.part(Role.PIVOT))
        + ", where "
        + phrases.houses(step.covers())
        + " cross, with "
        + phrases.withDigits(wings.get(0))
        + " in "
        + phrases.house(step.covers().get(0))
        + " and "
        + phrases.withDigits(wings.get(1))
        + " in "
        + phrases.house(step.covers().get(1))
        + ". As "
        + repeats
        + ", these "
        + Phrases.cellsOf(step.parts()).size()
        + " cells need every one of those digits"
        + phrases.so(step);
  }

  private String alignedExclusion() {
    List<String> excluders = new ArrayList<>();
    for (Part excluder : step.parts(Role.SET)) {
      excluders.add(phrases.withDigits(excluder));
    }
    String leaving =
        excluders.isEmpty() ? "" : " and leave a digit for " + Phrases.list(excluders, "and");
    return phrases.allOf(Phrases.cellsOf(step.parts(Role.PIVOT)))
        + " must avoid a clash"
        + leaving
        + ". Trying every combination shows that "
        + phrases.conclusion(step)
        + ".";
  }
}
