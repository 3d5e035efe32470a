package dev.nonet.answer.operation;

import dev.nonet.answer.Answer;
import dev.nonet.answer.AnswerFormat;
import dev.nonet.answer.ExitStatus;
import dev.nonet.answer.InputRecord;
import dev.nonet.answer.VerdictWording;
import dev.nonet.diagnose.Diagnoser;
import dev.nonet.diagnose.Diagnosis;
import dev.nonet.format.Format;
import dev.nonet.generate.Symmetry;
import dev.nonet.puzzle.Limits;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.solve.Solver;
import java.time.Duration;
import java.util.List;

/** {@code diagnose}: what is wrong with a puzzle, and what would mend it. */
public final class DiagnoseOperation extends Operation {
  private static final List<String> KEYS =
      List.of(
          "status",
          "reason",
          "count",
          "exact",
          "violations",
          "conflict",
          "suspects",
          "repairs",
          "loose",
          "additions",
          "redundant",
          "minimal",
          "symmetry",
          "singles",
          "backdoors",
          "unfinished",
          "error");

  /** The diagnosis may have used all the time, so other boxes get only a glance. */
  private static final Duration TIME_FOR_OTHER_BOXES = Duration.ofMillis(500);

  public DiagnoseOperation(AnswerFormat form, Limits limits) {
    super(form, limits);
  }

  @Override
  public List<String> keys() {
    return KEYS;
  }

  @Override
  Answer work(InputRecord item) {
    Diagnosis found = Diagnoser.create().withLimits(limits).diagnose(item.puzzle());
    List<String> sentences = sentences(item, found, limits);
    String word = VerdictWording.word(found.result());
    String text = String.join(form.wasAskedFor(Format.LINE) ? " " : "\n", sentences);
    ExitStatus finished = word.equals("unique") ? ExitStatus.ANSWERED : ExitStatus.UNSOLVED;
    boolean isCutShort = found.stop().isCutShort();
    Answer answer =
        new Answer(isCutShort ? ExitStatus.OUT_OF_TIME : finished, word, word + ": " + text);
    if (isCutShort) {
      answer.key("unfinished", found.unfinished()).error(VerdictWording.OUT_OF_TIME);
    }
    if (form.writesRecords()) {
      addParts(answer.key("reason", String.join(" ", sentences)), item.puzzle(), found);
    }
    return answer.ignoringPlay(item);
  }

  /** Puts a diagnosis into words. */
  public static List<String> sentences(InputRecord item, Diagnosis found, Limits limits) {
    return new DiagnosisWording(item, found)
        .sentences(Solver.create().withLimits(limits.withTime(TIME_FOR_OTHER_BOXES)));
  }

  private static void addParts(Answer answer, Puzzle puzzle, Diagnosis found) {
    ClueRecords records = new ClueRecords(puzzle);
    answer.key("count", found.count()).key("exact", found.isCountExact());
    answer.key("symmetry", Symmetry.of(puzzle.givens()).id());
    switch (found.verdict()) {
      case NONE ->
          answer
              .key("violations", found.violations().stream().map(records::violation).toList())
              .key("conflict", records.clues(found.conflict()))
              .key("suspects", records.clues(found.suspects()))
              .key("repairs", found.repairs().stream().map(records::repair).toList());
      case SEVERAL -> {
        answer.key("repairs", found.repairs().stream().map(records::repair).toList());
        answer.key("loose", records.cells(found.looseCells()));
        found.additions().ifPresent(added -> answer.key("additions", records.givens(added)));
      }
      case UNIQUE -> {
        answer.key("redundant", records.clues(found.redundant()));
        if (found.redundant().size() > 0 || !found.unfinished().contains("redundant")) {
          answer.key("minimal", found.redundant().size() == 0);
        }
        if (!found.unfinished().contains("backdoors")) {
          answer.key("singles", found.needsOnlySingles());
        }
        answer.key(
            "backdoors",
            records.values(found.backdoors(), found.result().solution().orElseThrow()));
      }
      case SOLVABLE, UNKNOWN -> {}
    }
  }
}
