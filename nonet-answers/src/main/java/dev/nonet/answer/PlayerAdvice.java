package dev.nonet.answer;

import dev.nonet.logic.Mistake;
import dev.nonet.logic.Reveal;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What {@code hint} and {@code explain} add for a player who is stuck, or whose marks may be notes.
 * Options are named as this user writes them.
 *
 * @param reveals whether a cell is given away, and not just offered
 * @param marksOption null if the user has said what the marks are
 */
public record PlayerAdvice(boolean reveals, String revealOption, @Nullable String marksOption) {
  private static final String KEY = "reveal";

  /** Returns an answer's keys, with its own if that can occur. */
  List<String> keys(List<String> others) {
    return reveals ? Stream.concat(others.stream(), Stream.of(KEY)).toList() : others;
  }

  /** Returns a line that gives a cell away or offers to, or else nothing. */
  String line(Optional<Reveal> reveal) {
    String offer = "To be told the value of one cell, add " + revealOption + ".";
    return reveal.map(cell -> (reveals ? cell.text() : offer) + "\n").orElse("");
  }

  void addTo(Answer answer, Optional<Reveal> reveal, List<Mistake> mistakes, StepRecords records) {
    if (reveals) {
      reveal.ifPresent(cell -> answer.key(KEY, records.reveal(cell)));
    }
    if (marksOption != null && mistakes.stream().anyMatch(mistake -> !mistake.isEntry())) {
      answer.warning(
          "a cell's marks are taken for all that it can hold; if they are only notes, add "
              + marksOption
              + " partial");
    }
  }
}
