package dev.nonet.logic;

import dev.nonet.logic.board.Board;
import dev.nonet.logic.board.Literal;
import dev.nonet.logic.evidence.Conclusion;
import dev.nonet.logic.evidence.Deduction;
import dev.nonet.logic.wording.Phrases;
import dev.nonet.logic.wording.RuleNouns;
import dev.nonet.logic.wording.StepText;
import dev.nonet.logic.wording.Wording;
import dev.nonet.puzzle.House;
import dev.nonet.puzzle.Position;
import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.dimensions.ValueRange;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One deduction: what it places or eliminates, why in words, and what to draw. Immutable. */
public final class Step {
  private final Deduction deduction;
  private final Phrases phrases;
  private final List<Candidate> placements;
  private final List<Candidate> eliminations;
  private final List<House> houses;
  private final List<House> coverHouses;
  private final List<Highlight> highlights;
  private final List<Link> links;
  private final List<Step> subSteps;

  /** Made when first asked for. Threads that race to do so make equal, immutable values. */
  private @Nullable StepText worded;

  Step(Deduction deduction, Board board, Phrases phrases) {
    this.deduction = deduction;
    this.phrases = phrases;
    Conclusion conclusion = deduction.conclusion();
    List<Candidate> concluded = candidates(conclusion, board.model().ranks());
    placements = conclusion.isPlacement() ? concluded : List.of();
    eliminations = conclusion.isPlacement() ? List.of() : concluded;
    StepDiagram diagram = new StepDiagram(board);
    deduction.evidence().draw(diagram);
    houses = diagram.baseHouses();
    coverHouses = diagram.coverHouses();
    highlights = diagram.highlights();
    links = diagram.links();
    subSteps =
        deduction.chains().stream()
            .flatMap(chain -> chain.claims().stream())
            .flatMap(claim -> Stream.ofNullable(claim.nested()))
            .distinct()
            .map(nested -> new Step(nested, board, phrases))
            .toList();
  }

  private static List<Candidate> candidates(Conclusion conclusion, ValueRange values) {
    return IntStream.of(conclusion.literals())
        .sorted()
        .mapToObj(it -> new Candidate(Literal.cell(it), values.value(Literal.digit(it))))
        .toList();
  }

  private StepText worded() {
    StepText text = worded;
    if (text == null) {
      text = Wording.of(deduction, phrases);
      worded = text;
    }
    return text;
  }

  /** Returns its technique. */
  public Technique technique() {
    return Technique.of(deduction.technique());
  }

  /**
   * Returns its title: its technique's name or, if it uses one kind of rule, one such as {@code
   * Arrow Range}.
   */
  public String name() {
    return RuleNouns.title(deduction);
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
    return worded().where();
  }

  /** Returns the argument and its conclusion in English. Later releases may word it otherwise. */
  public String text() {
    return worded().text();
  }

  /**
   * Returns the lines that bear out the text of a chain or an aligned exclusion; for other steps,
   * none. A line is indented by two spaces for each supposition on which it depends.
   */
  public List<String> proof() {
    return worded().proof();
  }

  /** Returns the setter's rules from which it argues, each once; none if houses suffice. */
  public List<Rule> rules() {
    return deduction.evidence().rules().stream().distinct().toList();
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
    Board board = Board.ofMarks(position);
    deduction.conclusion().applyTo(board);
    return board.toPosition();
  }

  @Override
  public String toString() {
    return name() + ": " + text();
  }
}
