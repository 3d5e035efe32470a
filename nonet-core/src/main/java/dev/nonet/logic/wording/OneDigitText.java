package dev.nonet.logic.wording;

import dev.nonet.logic.board.CellSet;
import dev.nonet.logic.board.Geometry;
import dev.nonet.logic.evidence.Deduction;
import dev.nonet.logic.evidence.Part;
import dev.nonet.logic.evidence.Part.Role;
import java.util.List;

/** Sentences for fish, single-digit patterns and coloring. */
record OneDigitText(Phrases phrases, Deduction step) {
  String text() {
    return switch (step.technique()) {
      case SKYSCRAPER, TWO_STRING_KITE, TURBOT_FISH -> turbot();
      case EMPTY_RECTANGLE -> emptyRectangle();
      case SIMPLE_COLORING -> simpleColoring();
      case MULTI_COLORING -> multiColoring();
      default -> fish();
    };
  }

  private String digit() {
    return phrases.digit(Phrases.concludedDigit(step));
  }

  private String fitsOnly(int house, CellSet cells) {
    return phrases.fitsOnly(List.of(house), Phrases.concludedDigit(step), phrases.allOf(cells));
  }

  private String fish() {
    String body =
        phrases.fitsOnly(step.bases(), Phrases.concludedDigit(step), phrases.houses(step.covers()));
    String takes =
        kind(step.bases())
            + "s take the "
            + digit()
            + " of each of those "
            + kind(step.covers())
            + "s";
    if (step.parts(Role.FIN).isEmpty()) {
      return body + ". These " + takes + phrases.so(step);
    }
    CellSet fins = step.part(Role.FIN).cells();
    String theFins = Phrases.agree(fins, "the fin", "the fins");
    return body
        + ", apart from "
        + theFins
        + " "
        + phrases.allOf(fins)
        + ". Either "
        + Phrases.agree(fins, "the", "a")
        + " fin is "
        + digit()
        + " or these "
        + takes
        + ", so "
        + phrases.conclusion(step, theFins)
        + ".";
  }

  private String kind(List<Integer> lines) {
    return phrases.geometry().house(lines.get(0)).kind().id();
  }

  private String turbot() {
    List<Part> ends = step.parts();
    return fitsOnly(step.bases().get(0), Phrases.cellsOf(ends.subList(0, 2)))
        + "; in "
        + phrases.house(step.bases().get(1))
        + ", only in "
        + phrases.allOf(Phrases.cellsOf(ends.subList(2, 4)))
        + ". Of these, "
        + phrases.allOf(Phrases.cellsOf(step.parts(Role.PIVOT)))
        + " share "
        + phrases.houses(step.covers())
        + " and cannot both be "
        + digit()
        + ". "
        + phrases.soOneOf(Phrases.cellsOf(step.parts(Role.PINCER)), step);
  }

  private String emptyRectangle() {
    CellSet near = step.part(Role.PIVOT).cells();
    List<Part> pincers = step.parts(Role.PINCER);
    return fitsOnly(step.bases().get(0), near.or(pincers.get(0).cells()))
        + ". If it is in "
        + phrases.allOf(near)
        + ", then "
        + phrases.house(step.bases().get(1))
        + " can have it only in "
        + phrases.oneOf(pincers.get(1).cells())
        + ". "
        + phrases.soOneOf(Phrases.cellsOf(pincers), step);
  }

  private String cluster(int index, String color, String opposite) {
    return phrases.allOf(step.parts(Role.COLOR).get(index).cells())
        + " (color "
        + color
        + ") or else in "
        + phrases.allOf(step.parts(Role.OPPOSITE_COLOR).get(index).cells())
        + " (color "
        + opposite
        + ")";
  }

  private String firstCluster() {
    return "Following the houses that have just two places for "
        + digit()
        + ", it is either in "
        + cluster(0, "A", "B")
        + ". ";
  }

  private boolean refutesFirstColor() {
    return step.part(Role.COLOR).cells().contains(Phrases.concludedCell(step));
  }

  /** Gives "r1c1 (A) sees r1c5 (C)", for the first such two cells. */
  private String sight(CellSet from, String color, CellSet to, String otherColor) {
    Geometry geometry = phrases.geometry();
    int cell = from.and(geometry.seeingAny(to)).first();
    int seen = to.and(geometry.peers(cell)).first();
    return phrases.cell(cell)
        + " ("
        + color
        + ") sees "
        + phrases.cell(seen)
        + " ("
        + otherColor
        + ")";
  }

  private String simpleColoring() {
    CellSet color = step.part(Role.COLOR).cells();
    return firstCluster()
        + (refutesFirstColor()
            ? "But " + sight(color, "A", color, "A") + phrases.so(step)
            : "So " + phrases.conclusion(step, "both colors") + ".");
  }

  private String multiColoring() {
    CellSet a = step.part(Role.COLOR).cells();
    CellSet c = step.parts(Role.COLOR).get(1).cells();
    CellSet d = step.parts(Role.OPPOSITE_COLOR).get(1).cells();
    String start =
        firstCluster()
            + "Likewise it is either in "
            + cluster(1, "C", "D")
            + ". As "
            + sight(a, "A", c, "C");
    return refutesFirstColor()
        ? start + " and " + sight(a, "A", d, "D") + ", color A is false" + phrases.so(step)
        : start + ", color B or D is true, so " + phrases.conclusion(step, "both") + ".";
  }
}
