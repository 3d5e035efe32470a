package dev.nonet.logic.evidence;

import dev.nonet.engine.Ints;
import dev.nonet.logic.board.Bits;
import dev.nonet.logic.board.Board;
import dev.nonet.logic.board.CellSet;
import dev.nonet.logic.board.Literal;
import dev.nonet.logic.evidence.Part.Role;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Placements or eliminations, with their evidence. A finder fills it in; nothing changes it later.
 */
public final class Deduction {
  private final TechniqueId technique;
  private final Ints conclusions = new Ints();
  private final List<Integer> bases = new ArrayList<>();
  private final List<Integer> covers = new ArrayList<>();
  private final List<Part> parts = new ArrayList<>();
  private List<Chain> chains = List.of();
  private long rank;
  private @Nullable Grounds grounds;

  private Deduction(TechniqueId technique) {
    this.technique = technique;
    this.rank = Rank.of(technique.rating(), 0, 0);
  }

  /** Starts a deduction that has the technique's own rating. */
  public static Deduction by(TechniqueId technique) {
    return new Deduction(technique);
  }

  /** Sets its {@link Rank}. */
  public Deduction ranked(long rank) {
    this.rank = rank;
    return this;
  }

  /** Ranks it behind those of its technique that have fewer cells. */
  public Deduction sized(int cells) {
    return ranked(Rank.of(technique.rating(), cells, 0));
  }

  /** Adds a house in which the pattern is found. */
  public Deduction in(int house) {
    bases.add(house);
    return this;
  }

  /** Adds a house on which the pattern acts. */
  public Deduction covering(int house) {
    covers.add(house);
    return this;
  }

  /** Adds a part of the pattern. */
  public Deduction with(Role role, CellSet cells, long digits) {
    parts.add(new Part(role, cells, digits));
    return this;
  }

  /** Sets the chains that prove it. */
  public Deduction along(List<Chain> chains) {
    this.chains = chains;
    return this;
  }

  /** Sets what it takes from a setter's rules. */
  public Deduction on(Grounds grounds) {
    this.grounds = grounds;
    return this;
  }

  /** Returns what it takes from a setter's rules, if anything. */
  public @Nullable Grounds grounds() {
    return grounds;
  }

  /** Adds a {@link Literal} to what it shows. */
  public Deduction concluding(int literal) {
    if (!conclusions.contains(literal)) {
      conclusions.add(literal);
    }
    return this;
  }

  /** Adds several {@link Literal}s to what it shows. */
  public Deduction concluding(Ints literals) {
    for (int i = 0; i < literals.size(); i++) {
      concluding(literals.get(i));
    }
    return this;
  }

  /** Adds a placement. */
  public Deduction placing(int cell, int digit) {
    return concluding(Literal.on(cell, digit));
  }

  /** Adds the elimination of these digits from those of the cells that still have them. */
  public Deduction removing(Board board, CellSet cells, long digits) {
    for (int cell : cells.each()) {
      for (long rest = board.candidates(cell) & digits; rest != 0; rest &= rest - 1) {
        concluding(Literal.off(cell, Bits.first(rest)));
      }
    }
    return this;
  }

  /** Adds the elimination of a digit, known to be in one of the holders, from all that see them. */
  public Deduction removingAround(Board board, CellSet holders, int digit) {
    return removing(board, board.geometry().seeingAll(holders), Bits.of(digit));
  }

  /** Makes its placements and eliminations. */
  public void applyTo(Board board) {
    for (int i = 0; i < conclusions.size(); i++) {
      board.apply(conclusions.get(i));
    }
  }

  /** Returns its technique. */
  public TechniqueId technique() {
    return technique;
  }

  /** Returns its {@link Rank}. */
  public long rank() {
    return rank;
  }

  /** Returns its rating in tenths. */
  public int rating() {
    return Rank.rating(rank);
  }

  /** Returns whether it shows anything. */
  public boolean isProductive() {
    return conclusions.size() > 0;
  }

  /** Returns whether it places a digit. One that does so eliminates nothing. */
  public boolean isPlacement() {
    return Literal.isOn(conclusions.get(0));
  }

  /** Returns the {@link Literal}s that it shows. */
  public int[] conclusions() {
    return conclusions.toArray();
  }

  /** Returns the houses in which the pattern is found. */
  public List<Integer> bases() {
    return bases;
  }

  /** Returns the houses on which the pattern acts. */
  public List<Integer> covers() {
    return covers;
  }

  /** Returns the parts of the pattern. */
  public List<Part> parts() {
    return parts;
  }

  /** Returns the parts that have a role. */
  public List<Part> parts(Role role) {
    List<Part> chosen = new ArrayList<>(parts);
    chosen.removeIf(part -> part.role() != role);
    return chosen;
  }

  /** Returns the first part that has a role. There must be one. */
  public Part part(Role role) {
    return parts(role).get(0);
  }

  /** Returns the chains that prove it, if it is proved by chains. */
  public List<Chain> chains() {
    return chains;
  }
}
