package dev.nonet.logic;

import dev.nonet.logic.board.Board;
import dev.nonet.logic.evidence.Deduction;
import dev.nonet.logic.wording.Wording;
import dev.nonet.puzzle.House;
import dev.nonet.puzzle.Position;
import java.util.ArrayList;
import java.util.List;

/** One deduction: what it places or eliminates, why in words, and what to draw. Immutable. */
public final class Step {
  private final Deduction deduction;
  private final Wording wording;
  private final List<Candidate> placements;
  private final List<Candidate> eliminations;
  private final List<House> houses;
  private final List<House> coverHouses;
  private final List<Highlight> highlights;
  private final List<Link> links;
  private final List<Step> subSteps;

  Step(Deduction deduction, Board board, Wording wording) {
    this.deduction = deduction;
    this.wording = wording;
    StepDiagram drawing = new StepDiagram(deduction, board);
    placements = drawing.conclusions(true);
    eliminations = drawing.conclusions(false);
    houses = drawing.houses(deduction.bases());
    coverHouses = drawing.houses(deduction.covers());
    highlights = drawing.highlights();
    links = drawing.links();
    List<Step> inner = new ArrayList<>();
    for (Deduction nested : drawing.nested()) {
      inner.add(new Step(nested, board, wording));
    }
    subSteps = List.copyOf(inner);
  }

  /** Returns its technique. */
  public Technique technique() {
    return Technique.of(deduction.technique());
  }

  /** Returns how hard it is, in tenths: its technique's rating, and more for a long chain. */
  public int rating() {
    return deduction.rating();
  }

  /** Returns the values that it places. What those rule out in other cells is not listed. */
  public List<Candidate> placements() {
    return placements;
  }

  /** Returns the candidates that it rules out. */
  public List<Candidate> eliminations() {
    return eliminations;
  }

  /** Returns a sentence on where to look, which gives away neither technique nor move. */
  public String where() {
    return wording.where(deduction);
  }

  /** Returns the argument and its conclusion in English. Later releases may word it otherwise. */
  public String text() {
    return wording.text(deduction);
  }

  /**
   * Returns the lines that bear out the text of a chain or an aligned exclusion; for other steps,
   * none. A line is indented by two spaces for each supposition on which it depends.
   */
  public List<String> proof() {
    return wording.proof(deduction);
  }

  /** Returns the houses in which the pattern is found, such as the rows of an X-Wing. */
  public List<House> houses() {
    return houses;
  }

  /** Returns the houses on which the pattern acts, such as the columns of that X-Wing. */
  public List<House> coverHouses() {
    return coverHouses;
  }

  /** Returns the candidates that make up the pattern or the chains. */
  public List<Highlight> highlights() {
    return highlights;
  }

  /** Returns the arrows of its chains, in the order of the argument. */
  public List<Link> links() {
    return links;
  }

  /** Returns the steps inside its chains. They hold only under the suppositions made there. */
  public List<Step> subSteps() {
    return subSteps;
  }

  /** Returns the position after this step, with every candidate marked, given the one before it. */
  public Position applyTo(Position position) {
    Board board = Board.of(position, false);
    deduction.applyTo(board);
    return board.toPosition();
  }

  @Override
  public String toString() {
    return technique().name() + ": " + text();
  }
}
