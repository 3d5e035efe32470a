package dev.nonet.logic;

import dev.nonet.logic.board.Bits;
import dev.nonet.logic.board.Board;
import dev.nonet.logic.board.CellSet;
import dev.nonet.logic.board.Literal;
import dev.nonet.logic.evidence.Chain;
import dev.nonet.logic.evidence.Deduction;
import dev.nonet.logic.evidence.Inference;
import dev.nonet.logic.evidence.Inference.InSet;
import dev.nonet.logic.evidence.Inference.Nested;
import dev.nonet.logic.evidence.Part;
import dev.nonet.logic.evidence.Part.Role;
import dev.nonet.logic.evidence.TechniqueId;
import dev.nonet.puzzle.House;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Turns a deduction's evidence into the public values from which a step is drawn. */
record StepDiagram(Deduction deduction, Board board) {
  List<Candidate> conclusions(boolean placements) {
    int[] literals = deduction.conclusions();
    Arrays.sort(literals);
    List<Candidate> candidates = new ArrayList<>();
    for (int literal : literals) {
      if (Literal.isOn(literal) == placements) {
        candidates.add(new Candidate(Literal.cell(literal), Literal.digit(literal) + 1));
      }
    }
    return List.copyOf(candidates);
  }

  List<House> houses(List<Integer> numbers) {
    List<House> houses = new ArrayList<>();
    for (int number : numbers) {
      houses.add(board.geometry().house(number));
    }
    return List.copyOf(houses);
  }

  List<Highlight> highlights() {
    List<Highlight> highlights = new ArrayList<>();
    for (Part part : deduction.parts()) {
      highlights.add(
          new Highlight(TechniqueId.idOf(part.role()), present(part.cells(), part.digits())));
    }
    Map<String, Set<Candidate>> byRole = new LinkedHashMap<>();
    for (Chain chain : deduction.chains()) {
      for (Inference claim : chain.claims()) {
        String role = claim.causes().isEmpty() ? "premise" : claim.on() ? "on" : "off";
        byRole.computeIfAbsent(role, key -> new LinkedHashSet<>()).addAll(candidates(claim));
        if (claim.reason() instanceof InSet set) {
          highlights.add(
              new Highlight(TechniqueId.idOf(Role.SET), present(set.cells(), set.digits())));
        }
      }
    }
    byRole.forEach((role, candidates) -> highlights.add(new Highlight(role, candidates)));
    return List.copyOf(highlights);
  }

  List<Link> links() {
    List<Link> links = new ArrayList<>();
    for (int branch = 0; branch < deduction.chains().size(); branch++) {
      List<Inference> claims = deduction.chains().get(branch).claims();
      for (Inference claim : claims) {
        for (int cause : claim.causes()) {
          links.add(new Link(candidates(claims.get(cause)), candidates(claim), claim.on(), branch));
        }
      }
    }
    return List.copyOf(links);
  }

  /** Returns the deductions inside the chains, each once. */
  Set<Deduction> nested() {
    Set<Deduction> nested = new LinkedHashSet<>();
    for (Chain chain : deduction.chains()) {
      for (Inference claim : chain.claims()) {
        if (claim.reason() instanceof Nested inner) {
          nested.add(inner.deduction());
        }
      }
    }
    return nested;
  }

  private List<Candidate> candidates(Inference claim) {
    return present(claim.cells(), Bits.of(claim.digit()));
  }

  private List<Candidate> present(CellSet cells, long digits) {
    List<Candidate> candidates = new ArrayList<>();
    for (int cell : cells.each()) {
      long held = board.isOpen(cell) ? board.candidates(cell) : Bits.of(board.digit(cell));
      for (int digit : Bits.each(held & digits)) {
        candidates.add(new Candidate(cell, digit + 1));
      }
    }
    return candidates;
  }
}
