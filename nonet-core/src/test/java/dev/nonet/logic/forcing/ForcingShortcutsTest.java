package dev.nonet.logic.forcing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.nonet.engine.SearchBudget;
import dev.nonet.format.Puzzles;
import dev.nonet.logic.ProperPuzzles;
import dev.nonet.logic.board.Board;
import dev.nonet.logic.board.CandidateGraph;
import dev.nonet.logic.board.ConflictTable;
import dev.nonet.logic.board.Literal;
import dev.nonet.logic.chain.NiceLoopFinder;
import dev.nonet.logic.evidence.Deduction;
import dev.nonet.logic.evidence.DeductionCollector;
import dev.nonet.logic.evidence.Finder;
import dev.nonet.model.Bits;
import dev.nonet.model.CellSet;
import dev.nonet.puzzle.Layout;
import dev.nonet.puzzle.Limits;
import dev.nonet.puzzle.Position;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.rate.scale.ScaleSolver;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** Holds the tables that speed forcing chains up against plain searches. */
class ForcingShortcutsTest {
  static final Puzzle RATED_9_2 =
      Puzzles.parse(
          ".6..9..14.....5.....72....6.3.....5..5..4..63...5..98.2..8......85..3...9...1....");
  private static final List<Board> BOARDS = boards();

  /** Returns the boards on which the scale takes a step harder than a single, in every layout. */
  private static List<Board> boards() {
    Random random = new Random(14);
    List<Puzzle> puzzles = new ArrayList<>(List.of(RATED_9_2));
    for (Layout layout : ProperPuzzles.LAYOUTS) {
      puzzles.add(ProperPuzzles.minimal(layout, random));
    }
    List<Board> boards = new ArrayList<>();
    for (Puzzle puzzle : puzzles) {
      Board board = Board.of(Position.of(puzzle), true);
      ScaleSolver.solve(
          board,
          Integer.MAX_VALUE,
          new SearchBudget(Limits.NONE),
          step -> {
            if (step.rating() > 23 && random.nextInt(4) == 0) {
              boards.add(board.copy());
            }
          });
    }
    return boards;
  }

  @Test
  void conflictsAreWhatFollowsAlongTheLinksOfTheBoard() {
    Set<List<Object>> outcomes = new HashSet<>();
    for (Board board : BOARDS) {
      CandidateGraph graph = board.graph();
      ConflictTable table = graph.conflicts();
      List<Set<Integer>> eliminated = new ArrayList<>();
      for (int candidate = 0; candidate < graph.candidateCount(); candidate++) {
        int off = graph.elimination(candidate);
        Set<Integer> implied = implied(board, Literal.not(off), false);
        implied.removeIf(Literal::isOn);
        eliminated.add(implied);
        assertThat(table.mayRefute(candidate)).isEqualTo(implied.contains(off));
        outcomes.add(List.of("refutes", implied.contains(off)));
      }
      for (int constraint = 0; constraint < graph.constraintCount(); constraint++) {
        int[] members = graph.members(constraint);
        if (members.length > 0) {
          Set<Integer> common = new HashSet<>(eliminated.get(members[0]));
          Arrays.stream(members).forEach(member -> common.retainAll(eliminated.get(member)));
          assertThat(table.mayForce(constraint)).isEqualTo(!common.isEmpty());
          outcomes.add(List.of("forces", common.isEmpty()));
        }
      }
    }
    assertThat(outcomes).hasSize(4);
  }

  @Test
  void aPremiseImpliesWhatPlainPropagationFinds() {
    Set<Boolean> outcomes = new HashSet<>();
    for (Board board : BOARDS) {
      CandidateGraph graph = board.graph();
      PropagationRules rules = new PropagationRules(true, true, List.of());
      PremisePropagator propagator =
          new PremisePropagator(board, rules, HelperCache.NONE, new SearchBudget(Limits.NONE));
      for (int premise = 0; premise < DenseLiteral.limit(graph); premise += 7) {
        Set<Integer> expected = implied(board, DenseLiteral.literal(premise, graph), true);
        boolean clashes = expected.stream().anyMatch(each -> expected.contains(Literal.not(each)));
        ImplicationGraph implications = propagator.follow(premise);
        Set<Integer> found = new HashSet<>();
        for (int entry = 0; entry < implications.size(); entry++) {
          found.add(DenseLiteral.literal(implications.claim(entry), graph));
        }
        assertThat(implications.isContradictory()).isEqualTo(clashes);
        assertThat(clashes || found.equals(expected)).isTrue();
        outcomes.add(clashes);
      }
    }
    assertThat(outcomes).hasSize(2);
  }

  @Test
  void noChainOfTheScaleIsSkipped() {
    Set<Boolean> outcomes = new HashSet<>();
    for (Board board : BOARDS) {
      List<List<Object>> expected = findAll(ForcingShortcutsTest::findFromEveryStart, board);
      assertThat(findAll(new ScaleChains(), board)).isEqualTo(expected);
      outcomes.add(expected.isEmpty());
    }
    assertThat(outcomes).hasSize(2);
  }

  private static void findFromEveryStart(Board board, DeductionCollector collector) {
    NiceLoopFinder.ON_THE_SCALE.forEach(loops -> loops.find(board, collector));
  }

  /** Returns the rank and the conclusions of each deduction. */
  static List<List<Object>> findAll(Finder finder, Board board) {
    DeductionCollector collector = DeductionCollector.each(new SearchBudget(Limits.NONE));
    finder.find(board, collector);
    List<List<Object>> found = new ArrayList<>();
    for (Deduction deduction : collector.all()) {
      found.add(List.of(deduction.rank(), Arrays.toString(deduction.conclusion().literals())));
    }
    return found;
  }

  /** Returns all the literals that follow from one, going on past any contradiction. */
  private static Set<Integer> implied(Board board, int premise, boolean dynamic) {
    List<Integer> queue = new ArrayList<>(List.of(premise));
    Set<Integer> implied = new HashSet<>(queue);
    Set<Integer> followed = new HashSet<>();
    for (int next = 0; next < queue.size(); next++) {
      int literal = queue.get(next);
      for (List<Integer> rivals : rivals(board, Literal.cell(literal), Literal.digit(literal))) {
        if (!Literal.isOn(literal)) {
          rivals.removeAll(followed);
          rivals.replaceAll(Literal::not);
        }
        if (Literal.isOn(literal) || rivals.size() == 1) {
          rivals.stream().filter(implied::add).forEach(queue::add);
        }
      }
      if (dynamic) {
        followed.add(literal);
      }
    }
    return implied;
  }

  /** Returns the eliminations of a candidate's rivals, in its cell and in each of its houses. */
  private static List<List<Integer>> rivals(Board board, int cell, int digit) {
    List<Integer> inCell = new ArrayList<>();
    for (int other : Bits.each(board.candidates(cell) & ~Bits.of(digit))) {
      inCell.add(Literal.off(cell, other));
    }
    List<List<Integer>> rivals = new ArrayList<>(List.of(inCell));
    for (int house : board.geometry().housesOf(cell)) {
      List<Integer> inHouse = new ArrayList<>();
      for (int other : board.cellsWith(house, digit).minus(CellSet.of(cell)).each()) {
        inHouse.add(Literal.off(other, digit));
      }
      rivals.add(inHouse);
    }
    return rivals;
  }
}
