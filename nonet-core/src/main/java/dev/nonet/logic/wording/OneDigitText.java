package dev.nonet.logic.wording;

import dev.nonet.logic.board.CellSet;
import dev.nonet.logic.board.Geometry;
import dev.nonet.logic.evidence.Deduction;
import dev.nonet.logic.evidence.Part;
import dev.nonet.logic.evidence.Part.Role;
import java.util.List;

/** Sentences for fish, single-digit patterns and coloring. */
record OneDigitText(Words words, Deduction step) {
  String text() {
    return switch (step.tactic()) {
      case SKYSCRAPER, TWO_STRING_KITE, TURBOT_FISH -> turbot();
      case EMPTY_RECTANGLE -> emptyRectangle();
      case SIMPLE_COLORING -> simpleColoring();
      case MULTI_COLORING -> multiColoring();
      default -> fish();
    };
  }

  private String digit() {
    return words.digit(Words.concludedDigit(step));
  }

  private String fitsOnly(int house, CellSet cells) {
    return words.fitsOnly(List.of(house), Words.concludedDigit(step), words.allOf(cells));
  }

  private String fish() {
    String body =
        words.fitsOnly(step.bases(), Words.concludedDigit(step), words.houses(step.covers()));
    String takes =
        kind(step.bases())
            + "s take the "
            + digit()
            + " of each of those "
            + kind(step.covers())
            + "s";
    if (step.parts(Role.FIN).isEmpty()) {
      return body + ". These " + takes + words.so(step);
    }
    CellSet fins = step.part(Role.FIN).cells();
    String theFins = Words.agree(fins, "the fin", "the fins");
    return body
        + ", apart from "
        + theFins
        + " "
        + words.allOf(fins)
        + ". Either "
        + Words.agree(fins, "the", "a")
        + " fin is "
        + digit()
        + " or these "
        + takes
        + ", so "
        + words.conclusion(step, theFins)
        + ".";
  }

  private String kind(List<Integer> lines) {
    return words.geometry().house(lines.get(0)).kind().id();
  }

  private String turbot() {
    List<Part> ends = step.parts();
    return fitsOnly(step.bases().get(0), Words.cellsOf(ends.subList(0, 2)))
        + "; in "
        + words.house(step.bases().get(1))
        + ", only in "
        + words.allOf(Words.cellsOf(ends.subList(2, 4)))
        + ". Of these, "
        + words.allOf(Words.cellsOf(step.parts(Role.PIVOT)))
        + " share "
        + words.houses(step.covers())
        + " and cannot both be "
        + digit()
        + ". "
        + words.soOneOf(Words.cellsOf(step.parts(Role.PINCER)), step);
  }

  private String emptyRectangle() {
    CellSet near = step.part(Role.PIVOT).cells();
    List<Part> pincers = step.parts(Role.PINCER);
    return fitsOnly(step.bases().get(0), near.or(pincers.get(0).cells()))
        + ". If it is in "
        + words.allOf(near)
        + ", then "
        + words.house(step.bases().get(1))
        + " can have it only in "
        + words.oneOf(pincers.get(1).cells())
        + ". "
        + words.soOneOf(Words.cellsOf(pincers), step);
  }

  private String cluster(int index, String color, String opposite) {
    return words.allOf(step.parts(Role.COLOR).get(index).cells())
        + " (color "
        + color
        + ") or else in "
        + words.allOf(step.parts(Role.OPPOSITE_COLOR).get(index).cells())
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
    return step.part(Role.COLOR).cells().contains(Words.concludedCell(step));
  }

  /** Gives "r1c1 (A) sees r1c5 (C)", for the first such two cells. */
  private String sight(CellSet from, String color, CellSet to, String otherColor) {
    Geometry geometry = words.geometry();
    int cell = from.and(geometry.seeingAny(to)).first();
    int seen = to.and(geometry.peers(cell)).first();
    return words.cell(cell) + " (" + color + ") sees " + words.cell(seen) + " (" + otherColor + ")";
  }

  private String simpleColoring() {
    CellSet color = step.part(Role.COLOR).cells();
    return firstCluster()
        + (refutesFirstColor()
            ? "But " + sight(color, "A", color, "A") + words.so(step)
            : "So " + words.conclusion(step, "both colors") + ".");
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
        ? start + " and " + sight(a, "A", d, "D") + ", color A is false" + words.so(step)
        : start + ", color B or D is true, so " + words.conclusion(step, "both") + ".";
  }
}
