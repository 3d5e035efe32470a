package dev.nonet.answer.operation;

import dev.nonet.answer.Answer;
import dev.nonet.answer.AnswerFormat;
import dev.nonet.answer.InputRecord;
import dev.nonet.answer.option.Ids;
import dev.nonet.answer.option.Option;
import dev.nonet.answer.option.OptionValues;
import dev.nonet.logic.Explainer;
import dev.nonet.logic.Mistake;
import dev.nonet.logic.Reveal;
import dev.nonet.logic.Technique;
import dev.nonet.puzzle.Limits;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What {@code hint} and {@code explain} share: their techniques, and advice for a stuck player. */
public abstract class StepOperation extends Operation {
  private static final Option TECHNIQUE =
      Option.ids("technique", "Keep to these: x-wing, subsets, fish, chains, ...").withAlias("-t");
  private static final Option MARKS =
      Option.value("marks", "KIND", "full (default), or partial if marks are notes.");
  static final Option REVEAL = Option.flag("reveal", "If no step is found, give away one cell.");
  public static final List<Option> OPTIONS = List.of(TECHNIQUE, MARKS, REVEAL);

  final Explainer explainer;

  /** Null if the steps are wanted as keys rather than as text. */
  final @Nullable Narrator narrator;

  private final boolean reveals;
  private final boolean knowsMarks;

  StepOperation(OptionValues given, AnswerFormat form, Limits limits, @Nullable Narrator narrator) {
    super(form, limits);
    boolean areNotes = given.choice(MARKS, "full", "partial").equals("partial");
    Explainer withAll = Explainer.create().withLimits(limits).withPartialMarks(areNotes);
    List<Technique> techniques = Ids.techniques(given.ids(TECHNIQUE));
    this.explainer = techniques.isEmpty() ? withAll : withAll.withTechniques(techniques);
    this.narrator = narrator;
    this.reveals = given.isOn(REVEAL);
    this.knowsMarks = given.has(MARKS);
  }

  /** Returns some keys, and after them that for a revealed cell if there can be one. */
  final List<String> keysWithReveal(String... keys) {
    return Stream.concat(Stream.of(keys), reveals ? Stream.of(REVEAL.name()) : Stream.empty())
        .toList();
  }

  /** Returns a line that gives a cell away or offers to, or else nothing. */
  final String revealLine(InputRecord item, Optional<Reveal> reveal) {
    String offer =
        "To be told the value of one cell, add " + item.optionStyle().spell(REVEAL.name()) + ".";
    return reveal.map(cell -> (reveals ? cell.text() : offer) + "\n").orElse("");
  }

  /** Adds the revealed cell, and a warning if the mistakes may only be marks that are notes. */
  final void advise(
      Answer answer, InputRecord item, Optional<Reveal> reveal, List<Mistake> mistakes) {
    if (reveals) {
      reveal.ifPresent(cell -> answer.key(REVEAL.name(), records(item).reveal(cell)));
    }
    if (!knowsMarks && mistakes.stream().anyMatch(mistake -> !mistake.isEntry())) {
      answer.warning(
          "a cell's marks are taken for all that it can hold; if they are only notes, add "
              + item.optionStyle().spell(MARKS.name())
              + " partial");
    }
  }

  static StepRecords records(InputRecord item) {
    return new StepRecords(item.puzzle().layout().shape());
  }
}
