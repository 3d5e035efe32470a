package dev.nonet.logic;

import dev.nonet.logic.board.Board;
import dev.nonet.logic.evidence.CandidateSet;
import dev.nonet.logic.evidence.Chain;
import dev.nonet.logic.evidence.Diagram;
import dev.nonet.logic.evidence.Diagram.Role;
import dev.nonet.logic.evidence.Inference;
import dev.nonet.logic.evidence.Inference.InSet;
import dev.nonet.logic.evidence.TechniqueId;
import dev.nonet.model.Bits;
import dev.nonet.model.CellSet;
import dev.nonet.model.Geometry;
import dev.nonet.puzzle.House;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** Collects what evidence draws, as the public values of a {@link Step}. */
final class StepDiagram implements Diagram {
  private final Board board;
  private final List<House> bases = new ArrayList<>();
  private final List<House> covers = new ArrayList<>();
  private final List<Highlight> highlights = new ArrayList<>();
  private final List<Link> links = new ArrayList<>();

  /** Starts an empty diagram of the board as it stands before the step. */
  StepDiagram(Board board) {
    this.board = board;
  }

  List<House> baseHouses() {
    return List.copyOf(bases);
  }

  List<House> coverHouses() {
    return List.copyOf(covers);
  }

  List<Highlight> highlights() {
    return List.copyOf(highlights);
  }

  List<Link> links() {
    return List.copyOf(links);
  }

  /** Returns the cells of its highlights and its base houses. */
  CellSet cells() {
    return CellSet.of(
        IntStream.concat(
                highlights.stream()
                    .flatMap(it -> it.candidates().stream())
                    .mapToInt(Candidate::cell),
                bases.stream().flatMapToInt(house -> IntStream.of(house.cells())))
            .toArray());
  }

  @Override
  public Diagram bases(List<Integer> houses) {
    return addTo(bases, houses);
  }

  @Override
  public Diagram covers(List<Integer> houses) {
    return addTo(covers, houses);
  }

  private Diagram addTo(List<House> marked, List<Integer> houses) {
    for (int house : houses) {
      marked.add(board.geometry().house(house));
    }
    return this;
  }

  @Override
  public Diagram highlight(Role role, CandidateSet candidates) {
    highlights.add(
        new Highlight(TechniqueId.idOf(role), onBoard(candidates.cells(), candidates.digits())));
    return this;
  }

  /** Takes the cell that blocks the most each time, so that few are drawn. */
  @Override
  public Diagram blockers(int house, int digit) {
    CellSet unblocked = board.geometry().cells(house, board.openSlots(house));
    int[] holders =
        board.peers().seeingAny(unblocked).where(cell -> board.digit(cell) == digit).each();
    CellSet blockers = CellSet.EMPTY;
    while (true) {
      int best = Geometry.NO_CELL;
      int most = 0;
      for (int holder : holders) {
        int blocked = board.peers().of(holder).countShared(unblocked);
        if (blocked > most) {
          best = holder;
          most = blocked;
        }
      }
      if (most == 0) {
        return blockers.isEmpty() ? this : highlight(Role.BLOCKER, blockers, digit);
      }
      blockers = blockers.or(CellSet.of(best));
      unblocked = unblocked.minus(board.peers().of(best));
    }
  }

  @Override
  public Diagram chains(List<Chain> chains) {
    Map<String, Set<Candidate>> byRole = new LinkedHashMap<>();
    for (int branch = 0; branch < chains.size(); branch++) {
      List<Inference> claims = chains.get(branch).claims();
      for (Inference claim : claims) {
        String role = claim.causes().isEmpty() ? "premise" : claim.on() ? "on" : "off";
        byRole.computeIfAbsent(role, key -> new LinkedHashSet<>()).addAll(onBoard(claim));
        if (claim.reason() instanceof InSet set) {
          highlight(Role.SET, new CandidateSet(set.cells(), set.digits()));
        }
        for (int cause : claim.causes()) {
          links.add(new Link(onBoard(claims.get(cause)), onBoard(claim), claim.on(), branch));
        }
      }
    }
    byRole.forEach((role, candidates) -> highlights.add(new Highlight(role, candidates)));
    return this;
  }

  @Override
  public Diagram arrow(List<CandidateSet> from, List<CandidateSet> to, boolean makesTrue) {
    List<Candidate> effect = onBoard(to);
    if (!onBoard(from).isEmpty() && !effect.isEmpty()) {
      links.add(new Link(onBoard(from), effect, makesTrue, 0));
      Highlight shown = new Highlight(makesTrue ? "on" : "off", effect);
      if (highlights.stream().noneMatch(it -> it.candidates().equals(effect))) {
        highlights.add(shown);
      }
    }
    return this;
  }

  private List<Candidate> onBoard(List<CandidateSet> sets) {
    return sets.stream().flatMap(set -> onBoard(set.cells(), set.digits()).stream()).toList();
  }

  private List<Candidate> onBoard(Inference claim) {
    return onBoard(claim.cells(), Bits.of(claim.digit()));
  }

  /** Returns those of the digits that the cells hold or have as candidates. */
  private List<Candidate> onBoard(CellSet cells, long digits) {
    List<Candidate> candidates = new ArrayList<>();
    for (int cell : cells.each()) {
      for (int digit : Bits.each(board.possible(cell) & digits)) {
        candidates.add(new Candidate(cell, board.model().ranks().value(digit)));
      }
    }
    return candidates;
  }
}
