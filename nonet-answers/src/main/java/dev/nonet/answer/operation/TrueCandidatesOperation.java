package dev.nonet.answer.operation;

import dev.nonet.answer.Answer;
import dev.nonet.answer.ExitStatus;
import dev.nonet.answer.FailureAnswers;
import dev.nonet.answer.InputRecord;
import dev.nonet.answer.RecordWriter;
import dev.nonet.answer.VerdictWording;
import dev.nonet.format.Format;
import dev.nonet.format.Puzzles;
import dev.nonet.puzzle.Candidates;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.solve.TrueCandidates;
import java.util.List;
import java.util.StringJoiner;

/** {@code solve --true-candidates}: the values that each cell has in some solution. */
final class TrueCandidatesOperation extends Operation {
  private final SolveOperation solve;

  TrueCandidatesOperation(SolveOperation solve) {
    super(solve.form, solve.limits);
    this.solve = solve;
  }

  @Override
  public List<String> keys() {
    return List.of("candidates", RecordWriter.EXTRA, "status", "error");
  }

  @Override
  Answer work(InputRecord item) {
    Puzzle puzzle = item.puzzle();
    TrueCandidates found = solve.solver.trueCandidates(puzzle);
    if (found.result().count() == 0) {
      return solve.unsolved(item, found.result());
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
    return GridKeys.withCandidates(answer, values);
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
