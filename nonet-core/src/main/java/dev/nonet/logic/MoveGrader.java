package dev.nonet.logic;

import dev.nonet.engine.SearchBudget;
import dev.nonet.logic.board.Board;
import dev.nonet.logic.board.Literal;
import dev.nonet.logic.evidence.Conclusion;
import dev.nonet.logic.evidence.Deduction;
import dev.nonet.logic.search.StepSearch;
import dev.nonet.puzzle.Candidates;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Limits;
import dev.nonet.puzzle.Position;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.solve.Result;
import dev.nonet.solve.Solver;
import dev.nonet.solve.Verdict;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Grades the moves in one puzzle in turn, within one budget, and makes those that are right. */
final class MoveGrader {
  private final Puzzle puzzle;
  private final StepSearch search;
  private final SearchBudget budget;
  private final Solver solver;
  private final Result result;
  private final Board board;
  private final Set<Integer> made = new HashSet<>();

  /** A solution that agrees with every move made so far. */
  private @Nullable Grid solution;

  /**
   * The board before the last elimination that was forced, until a cell is filled. A step may
   * eliminate several candidates, and the first may spoil its pattern or leave an easier step.
   */
  private @Nullable Board earlier;

  MoveGrader(Puzzle puzzle, StepSearch search, Limits limits) {
    this.puzzle = puzzle;
    this.search = search;
    SearchBudget shared = new SearchBudget(limits);
    budget = shared;
    solver = Solver.create().withLimits(limits.withCancellation(() -> !shared.poll()));
    result = solver.solve(puzzle);
    solution = result.solution().orElse(null);
    board = Board.of(Position.of(puzzle), result.verdict() == Verdict.UNIQUE);
    if (solution != null) {
      board.prepareRules(budget);
    }
  }

  MoveGrade grade(Move move) {
    int cell = Objects.checkIndex(move.candidate().cell(), board.cellCount());
    int digit = Objects.checkIndex(move.candidate().value() - 1, board.digitCount());
    int literal = move.isPlacement() ? Literal.on(cell, digit) : Literal.off(cell, digit);
    MoveGrade failure = failure(literal);
    if (failure != null) {
      return failure;
    }
    if (!made.add(literal) || !board.isOpen(cell)) {
      return MoveGrade.REPEATED;
    }
    MoveGrade grade = derive(literal, board);
    if (grade.equals(MoveGrade.LUCKY) && earlier != null) {
      grade = derive(literal, earlier);
    } else if (grade.technique().isPresent()) {
      earlier = board.copy();
    }
    earlier = move.isPlacement() ? null : earlier;
    board.apply(literal);
    return grade;
  }

  /** Returns the grade of a wrong move, or null if a solution has it and all moves before it. */
  private @Nullable MoveGrade failure(int literal) {
    if (solution != null && admits(literal, solution.value(Literal.cell(literal)) - 1)) {
      return null;
    }
    Result proof = result;
    if (result.verdict() == Verdict.SEVERAL) {
      proof = solver.solveFirst(puzzle.withCandidates(candidatesAfter(literal)));
      if (proof.solution().isPresent()) {
        solution = proof.solution().get();
        return null;
      }
    }
    return proof.stop().isCutShort() ? MoveGrade.TIMEOUT : MoveGrade.WRONG;
  }

  private static boolean admits(int literal, int digit) {
    return Literal.isOn(literal) == (digit == Literal.digit(literal));
  }

  private Candidates candidatesAfter(int literal) {
    return Candidates.of(
        puzzle.layout().shape(),
        (cell, rank) ->
            (board.has(cell, rank - 1) || board.digit(cell) == rank - 1)
                && (cell != Literal.cell(literal) || admits(literal, rank - 1)));
  }

  /**
   * Takes steps that fill no other cell, easiest first, so that the hardest of them was needed.
   * Some long chain proves almost any move, so those count only while no cell can be filled.
   */
  private MoveGrade derive(int literal, Board from) {
    int cell = Literal.cell(literal);
    Board trial = from.copy();
    Deduction hardest = null;
    Deduction lastResort = null;
    while (Literal.isOn(literal) ? trial.isOpen(cell) : trial.has(cell, Literal.digit(literal))) {
      Deduction next = search.easiestPattern(cell, trial, budget);
      if (next == null) {
        Deduction any = search.easiest(trial, budget);
        if (any != null && any.conclusion().fillsNoCellBut(cell)) {
          next = any;
          lastResort = harder(lastResort, next);
        } else {
          // The player may have found another chain than the easiest.
          Deduction needed = any == null ? lastResort : harder(lastResort, any);
          next =
              needed == null
                  ? null
                  : search.chainLike(needed, Conclusion.of(literal), trial, budget);
        }
      }
      if (next == null || !budget.poll()) {
        return budget.stop() == null ? MoveGrade.LUCKY : MoveGrade.TIMEOUT;
      }
      hardest = harder(hardest, next);
      next.conclusion().applyTo(trial);
    }
    return MoveGrade.forced(hardest);
  }

  private static Deduction harder(@Nullable Deduction first, Deduction second) {
    return first == null || second.rating() > first.rating() ? second : first;
  }
}
