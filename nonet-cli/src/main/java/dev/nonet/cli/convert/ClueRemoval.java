package dev.nonet.cli.convert;

import dev.nonet.answer.ExitStatus;
import dev.nonet.answer.InputRecord;
import dev.nonet.answer.VerdictWording;
import dev.nonet.cli.pipeline.OutputPage;
import dev.nonet.diagnose.Clues;
import dev.nonet.diagnose.Diagnoser;
import dev.nonet.diagnose.Minimized;
import dev.nonet.generate.Symmetry;
import dev.nonet.puzzle.Candidates;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Limits;
import dev.nonet.puzzle.Position;
import java.util.StringJoiner;

/** How {@code convert} removes redundant clues. */
public record ClueRemoval(Symmetry symmetry, Limits limits) {
  /** Returns a record's position with fewer clues. If time runs out, it keeps what was done. */
  Position apply(InputRecord item, Position played, OutputPage page) throws NotConverted {
    Minimized minimized;
    try {
      minimized = Diagnoser.create().withLimits(limits).minimize(item.puzzle(), symmetry);
    } catch (IllegalArgumentException unfit) {
      throw NotConverted.unsuitable(unfit);
    }
    switch (minimized.verdict()) {
      case NONE -> throw notUnique("no solution");
      case SEVERAL -> throw notUnique("several solutions");
      case SOLVABLE, UNKNOWN -> throw NotConverted.outOfTime();
      case UNIQUE -> {}
    }
    if (minimized.stop().isCutShort()) {
      page.fail(
          item,
          ExitStatus.OUT_OF_TIME,
          "it is unique but may not be minimal: " + VerdictWording.OUT_OF_TIME);
    }
    if (minimized.removed().size() > 0) {
      page.warning(item, "removed " + counted(minimized.removed()));
    } else if (!minimized.stop().isCutShort()) {
      String why = symmetry == Symmetry.NONE ? "" : ", by the solution or by the symmetry";
      page.warning(item, "removed nothing: each clue is needed" + why);
    }
    Position position = Position.of(minimized.puzzle()).withEntries(played.entries());
    return played.marks().map(all -> position.withMarks(ofOpenCells(all, item))).orElse(position);
  }

  private static String counted(Clues clues) {
    StringJoiner kinds = new StringJoiner(" and ");
    addCount(clues.givens().filledCount(), "given", kinds);
    addCount(clues.candidateCells().length, "candidate list", kinds);
    addCount(clues.rules().size(), "rule", kinds);
    return kinds.toString();
  }

  private static void addCount(int count, String noun, StringJoiner kinds) {
    if (count > 0) {
      kinds.add(count + " " + noun + (count == 1 ? "" : "s"));
    }
  }

  /** Marks on a given meant nothing, and must not come to mean something once it has gone. */
  private static Candidates ofOpenCells(Candidates marks, InputRecord item) {
    Grid givens = item.puzzle().givens();
    return Candidates.of(
        marks.shape(), (cell, value) -> givens.value(cell) == 0 && marks.contains(cell, value));
  }

  private static NotConverted notUnique(String solutions) {
    return new NotConverted(
        "only a unique puzzle can be minimized, and this has "
            + solutions
            + "; 'nonet diagnose' tells more",
        ExitStatus.UNSOLVED);
  }
}
