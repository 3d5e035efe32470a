package dev.nonet.answer;

import dev.nonet.format.Format;
import dev.nonet.format.Puzzles;
import dev.nonet.puzzle.Candidates;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.solve.Solver;
import dev.nonet.solve.Strategy;
import dev.nonet.solve.TrueCandidates;
import java.util.List;
import java.util.StringJoiner;

/** The answers of {@code solve --true-candidates}. */
public record TrueCandidatesAnswers(AnswerFormat form, Solver solver) {
  public static final List<String> KEYS = List.of("candidates", ExtraCells.KEY, "status", "error");

  public Answer answer(InputRecord item) {
    Puzzle puzzle = item.puzzle();
    TrueCandidates found = solver.trueCandidates(puzzle);
    if (found.result().count() == 0) {
      return new SolveAnswers(form, solver, Strategy.AUTO, false).unsolved(item, found.result());
    }
    if (found.stop().isCutShort()) {
      // A partial result would look complete, and hide candidates that some solution has.
      return FailureAnswers.outOfTime("");
    }
    Candidates values = found.confirmed();
    String text =
        form.wasAskedFor(Format.LINE)
            ? form.withRules(item, values, line(puzzle, values) + "\n")
            : form.withRules(item, values, Puzzles.display(puzzle, values));
    Answer answer = new Answer(ExitStatus.ANSWERED, VerdictWording.word(found.result()), text);
    return ExtraCells.withCandidates(answer.key("candidates", SolveAnswers.lists(values)), values);
  }

  private static String line(Puzzle puzzle, Candidates candidates) {
    StringJoiner line = new StringJoiner(" ");
    for (int cell = 0; cell < candidates.shape().gridCellCount(); cell++) {
      StringJoiner symbols =
          new StringJoiner(candidates.size() + candidates.shape().lowestValue() > 10 ? "," : "");
      for (int value : candidates.values(cell)) {
        symbols.add(puzzle.alphabet().symbol(value));
      }
      line.add(symbols.toString());
    }
    return line.toString();
  }
}
