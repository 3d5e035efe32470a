package dev.nonet.cli;

import dev.nonet.cli.io.Status;
import dev.nonet.cli.pipeline.Item;
import dev.nonet.format.Format;
import dev.nonet.format.Puzzles;
import dev.nonet.puzzle.Candidates;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.solve.TrueCandidates;
import java.util.StringJoiner;

/** The answers of {@code solve --true-candidates}. */
final class Looseness {
  private final SolveJob solve;

  Looseness(SolveJob solve) {
    this.solve = solve;
  }

  Answer answer(Item item) {
    Puzzle puzzle = item.puzzle();
    TrueCandidates found = solve.solver.trueCandidates(puzzle);
    if (found.result().count() == 0) {
      return solve.unsolved(item, found.result());
    }
    if (found.stop().isCutShort()) {
      // Half a survey would pass for a whole one, and show a loose puzzle as tighter than it is.
      return new Answer(Status.OUT_OF_TIME, "timeout", "timeout").error(Reasons.OUT_OF_TIME);
    }
    Candidates values = found.confirmed();
    String text =
        solve.presenter.wasAskedFor(Format.LINE)
            ? line(puzzle, values)
            : Puzzles.display(puzzle, values);
    return new Answer(Status.ANSWERED, Reasons.word(found.result()), text)
        .key("candidates", SolveJob.lists(values));
  }

  private static String line(Puzzle puzzle, Candidates candidates) {
    StringJoiner line = new StringJoiner(" ");
    for (int cell = 0; cell < puzzle.layout().cellCount(); cell++) {
      StringJoiner symbols = new StringJoiner(candidates.size() > 9 ? "," : "");
      for (int value : candidates.values(cell)) {
        symbols.add(puzzle.alphabet().symbol(value));
      }
      line.add(symbols.toString());
    }
    return line.toString();
  }
}
