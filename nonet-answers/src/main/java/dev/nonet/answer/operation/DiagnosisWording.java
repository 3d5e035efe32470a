package dev.nonet.answer.operation;

import static dev.nonet.answer.VerdictWording.MOST_CELLS_NAMED;
import static dev.nonet.answer.VerdictWording.atMost;
import static dev.nonet.answer.VerdictWording.listed;

import dev.nonet.answer.InputRecord;
import dev.nonet.answer.VerdictWording;
import dev.nonet.diagnose.Clues;
import dev.nonet.diagnose.Diagnosis;
import dev.nonet.diagnose.Repair;
import dev.nonet.generate.Symmetry;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.Violation;
import dev.nonet.solve.Solver;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** Says a diagnosis in a few sentences, and of an unfinished part only what is proved. */
final class DiagnosisWording {
  private static final int MOST_CLUES_NAMED = 24;
  private static final int MOST_IN_CONFLICT = 40;
  private static final int MOST_RULES_NAMED = 8;

  private static final int MOST_OTHERS_NAMED = 4;

  private final InputRecord item;
  private final Puzzle puzzle;
  private final Diagnosis found;
  private final List<String> sentences = new ArrayList<>();

  DiagnosisWording(InputRecord item, Diagnosis found) {
    this.item = item;
    this.puzzle = item.puzzle();
    this.found = found;
  }

  /** The first sentence is to follow the word of the verdict. */
  List<String> sentences(Solver solver) {
    switch (found.verdict()) {
      case NONE -> sayNone(solver);
      case SEVERAL -> saySeveral();
      case UNIQUE -> sayUnique();
      case SOLVABLE, UNKNOWN -> say(VerdictWording.whyUndecided(found.verdict()));
    }
    if (found.stop().isCutShort() && isFinished("verdict")) {
      say("Time ran out before these were finished: " + all(found.unfinished()));
    }
    return sentences;
  }

  private void sayNone(Solver solver) {
    say("the puzzle has no solution");
    VerdictWording.tallReading(item, solver).ifPresent(reading -> say("But " + reading));
    List<String> violations = found.violations().stream().map(Violation::message).toList();
    if (!violations.isEmpty()) {
      say("The clues clash: " + String.join("; ", atMost(MOST_OTHERS_NAMED, violations)));
    } else if (found.conflict().size() == 0) {
      say("Its rows, columns and regions cannot be filled even without any clue");
      return;
    } else if (isFinished("conflict") || found.conflict().size() <= MOST_IN_CONFLICT) {
      say("These cannot all hold: " + listed(MOST_IN_CONFLICT, named(found.conflict()), "and"));
    }
    sayRepairs();
    int suspects = found.suspects().size();
    if (found.repairs().isEmpty() && suspects > 0) {
      String which = suspects == 1 ? "this clue" : "any one of these";
      String names = listed(MOST_CLUES_NAMED, named(found.suspects()), "or");
      say("It can be solved if " + which + " is left out: " + names);
    } else if (found.repairs().isEmpty() && isFinished("suspects")) {
      say("Nor does it help to leave out any one clue, so look for more than one slip");
    }
  }

  private void saySeveral() {
    String count = String.format(Locale.ROOT, "%,d", found.count());
    say("the puzzle has " + (found.isCountExact() ? "" : "at least ") + count + " solutions");
    int[] loose = found.looseCells();
    int blanks = puzzle.layout().cellCount() - puzzle.givens().filledCount();
    List<String> names = Arrays.stream(loose).mapToObj(puzzle.layout()::cellName).toList();
    if (loose.length == blanks && blanks > MOST_CELLS_NAMED) {
      say("They differ in all " + blanks + " blank cells");
    } else {
      say(
          "They differ in %s%s: %s"
              .formatted(
                  isFinished("loose") ? "" : "at least ",
                  loose.length + (loose.length == 1 ? " cell" : " cells"),
                  listed(MOST_CELLS_NAMED, names, "and")));
    }
    sayRepairs();
    Grid added = found.additions().orElse(null);
    if (added != null && added.filledCount() > 1) {
      String givens = all(named(added));
      say("These " + added.filledCount() + " more givens together make it unique: " + givens);
    } else if (added != null && (found.repairs().isEmpty() || !adds(found.repairs().get(0)))) {
      say("One more given makes it unique: " + named(added).get(0));
    }
  }

  private boolean adds(Repair repair) {
    return repair.cells().length == 1 && puzzle.givens().value(repair.cells()[0]) == 0;
  }

  private void sayRepairs() {
    List<Repair> repairs = found.repairs();
    if (repairs.isEmpty()) {
      if (isFinished("repairs")) {
        say("No single small change makes it unique");
      }
      return;
    }
    Repair first = repairs.get(0);
    String rank = repairs.size() == 1 && isFinished("repairs") ? "only" : "likeliest";
    boolean restoresSymmetry =
        Symmetry.of(puzzle.givens()) == Symmetry.NONE
            && puzzle.givens().filledCount() > 2
            && Symmetry.of(first.puzzle().givens()) != Symmetry.NONE;
    say(
        "The %s small change that makes it unique%s: %s%s"
            .formatted(
                rank,
                isFinished("repairs") ? "" : ", of those found",
                first,
                restoresSymmetry ? ", which restores its symmetry" : ""));
    List<String> others = repairs.stream().skip(1).map(Repair::description).toList();
    if (!others.isEmpty()) {
      say("Or else: " + String.join("; ", atMost(MOST_OTHERS_NAMED, others)));
    }
    say("If it was copied, compare it with its source: the slip may be a larger one");
  }

  private void sayUnique() {
    say("the puzzle has exactly one solution");
    Clues redundant = found.redundant();
    if (redundant.size() > 0) {
      String which = redundant.size() == 1 ? "This clue" : "Any one of these clues";
      int most = redundant.rules().isEmpty() ? MOST_CLUES_NAMED : MOST_RULES_NAMED;
      String names = listed(most, named(redundant), "or");
      say("It is not minimal. " + which + " could go: " + names);
    } else if (isFinished("redundant")) {
      say("It is minimal: each of its clues is needed");
    }
    if (puzzle.givens().filledCount() > 0) {
      Symmetry symmetry = Symmetry.of(puzzle.givens());
      say(
          "Its givens have "
              + (symmetry == Symmetry.NONE ? "no symmetry" : "the symmetry " + symmetry));
    }
    List<String> backdoors = named(found.backdoors(), found.result().solution().orElseThrow());
    if (found.needsOnlySingles()) {
      say(puzzle.givens().isFull() ? "It has no blank cell" : "Singles alone solve it");
    } else if (!backdoors.isEmpty()) {
      String which = backdoors.size() == 1 ? "this backdoor" : "any one of these backdoors";
      say("Singles solve it after " + which + ": " + listed(MOST_CELLS_NAMED, backdoors, "or"));
    } else if (isFinished("backdoors") && puzzle.rules().isEmpty()) {
      say("It has no backdoor: no one cell's value leaves only singles");
    }
  }

  private boolean isFinished(String part) {
    return !found.unfinished().contains(part);
  }

  private void say(String sentence) {
    sentences.add(sentence + ".");
  }

  private List<String> named(Clues clues) {
    List<String> names = new ArrayList<>();
    clues.rules().forEach(rule -> names.add("'" + rule + "'"));
    names.addAll(named(clues.givens()));
    for (int cell : clues.candidateCells()) {
      names.add("the candidates of " + puzzle.layout().cellName(cell));
    }
    return names;
  }

  private List<String> named(Grid values) {
    return named(ClueRecords.filledCells(values), values);
  }

  private List<String> named(int[] cells, Grid values) {
    return Arrays.stream(cells)
        .mapToObj(
            cell ->
                puzzle.layout().cellName(cell) + "=" + puzzle.alphabet().symbol(values.value(cell)))
        .toList();
  }

  private static String all(List<String> names) {
    return listed(names.size(), names, "and");
  }
}
