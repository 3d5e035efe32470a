package dev.nonet.format.codec;

import dev.nonet.format.Format;
import dev.nonet.format.PuzzleFormatException;
import dev.nonet.format.ReadOptions;
import dev.nonet.format.cells.ImpliedCandidates;
import dev.nonet.puzzle.Alphabet;
import dev.nonet.puzzle.Candidates;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.House;
import dev.nonet.puzzle.Layout;
import dev.nonet.puzzle.Position;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.Rule;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Reads back what a writer made, and refuses it if anything was lost. So a writer of plain grids
 * need not know what its format cannot hold.
 */
public final class RoundTrip {
  private final Format format;
  private final Codec codec;
  private final Registry registry;
  private final ReadOptions stated;

  public RoundTrip(Codec codec, Registry registry, ReadOptions options) {
    this.format = codec.format();
    this.codec = codec;
    this.registry = registry;
    ReadOptions kept =
        options.hasDiagonals() ? ReadOptions.DEFAULT.withDiagonals() : ReadOptions.DEFAULT;
    kept = options.alphabet().map(kept::withAlphabet).orElse(kept);
    Layout boxes = options.boxes().orElse(null);
    this.stated = boxes == null ? kept : kept.withBoxes(boxes.boxHeight(), boxes.boxWidth());
  }

  /** Returns whether this is a classic puzzle in digits and no more, which every format holds. */
  public static boolean isPlain(Position position) {
    return position.puzzle().isClassic()
        && position.puzzle().alphabet().equals(Alphabet.numbers(9))
        && position.marks().isEmpty()
        && position.entries().filledCount() == 0;
  }

  public void require(Position written, String text) {
    if (format.isOneLine() && format != Format.SUKAKU && isPlain(written)) {
      return;
    }
    Position read = registry.only(text, stated).position();
    String lost = read == null ? unreadable(written) : lost(written, read);
    if (lost != null) {
      throw refusal(format, lost);
    }
  }

  public static PuzzleFormatException refusal(Format format, Rule rule) {
    return refusal(format, rule.name() + "; rules and jsonl can");
  }

  public static PuzzleFormatException refusal(Format format, String lost) {
    return new PuzzleFormatException("the format " + format + " cannot hold " + lost);
  }

  static String lostShape(Layout layout) {
    return (layout.shape().isUsual() ? "small boxes or regions" : "a " + layout.shape())
        + "; rules and jsonl can";
  }

  private String unreadable(Position written) {
    if (!written.puzzle().layout().isRegular() && !codec.has(Codec.Trait.HOLDS_RULES)) {
      return lostShape(written.puzzle().layout());
    }
    Alphabet alphabet = written.puzzle().alphabet();
    return alphabet.equals(Alphabet.numbers(written.entries().shape()))
        ? "this " + written.entries().shape() + " grid so that it reads back"
        : "the symbols " + alphabet + "; jsonl can";
  }

  private @Nullable String lost(Position written, Position read) {
    Puzzle before = written.puzzle();
    Puzzle after = read.puzzle();
    boolean respelt = codec.has(Codec.Trait.RESPELLS_RULES);
    if (before.layout().size() != after.layout().size()
        || (!respelt && !before.layout().shape().equals(after.layout().shape()))) {
      return unreadable(written);
    }
    if (!respelt && !before.layout().equals(after.layout())) {
      return lostHouses(before.layout(), after.layout());
    }
    if (!codec.has(Codec.Trait.STORES_VALUES) && !before.alphabet().equals(after.alphabet())) {
      return "the symbols "
          + before.alphabet()
          + ", as the givens do not show them all in order; jsonl can";
    }
    if (!Arrays.equals(written.entries().values(), read.entries().values())) {
      return "a player's entries; jsonl can, and for a 9x9 hodoku";
    }
    boolean anyMarks = written.marks().isPresent() || read.marks().isPresent();
    if (anyMarks && !ImpliedCandidates.marks(written).equals(ImpliedCandidates.marks(read))) {
      return "these pencil marks; jsonl can, and for a 9x9 sudokuwiki";
    }
    return respelt ? null : lostClues(written, after);
  }

  private @Nullable String lostClues(Position written, Puzzle after) {
    Puzzle before = written.puzzle();
    if (!codec.has(Codec.Trait.REORDERS_RULES) && !before.rules().equals(after.rules())) {
      return "these rules so that they read back";
    }
    if (before.givens().equals(after.givens()) && before.candidates().equals(after.candidates())) {
      return null;
    }
    boolean sameGivens = before.givens().equals(after.givens()) || format == Format.SUKAKU;
    if (sameGivens && allowed(before, after.givens()).equals(allowed(after, after.givens()))) {
      return null;
    }
    return before.candidates().isPresent()
        ? "candidates as clues; candidates, sukaku and jsonl can"
        : unreadable(written);
  }

  private static String lostHouses(Layout before, Layout after) {
    if (!before.houses(House.Kind.REGION).isEmpty()) {
      return "jigsaw regions; rules and jsonl can";
    }
    if (!before.houses(House.Kind.EXTRA).isEmpty()) {
      return "extra houses; rules and jsonl can";
    }
    if (!before.isRegular()) {
      return "these houses; rules and jsonl can";
    }
    int diagonals = before.houses(House.Kind.DIAGONAL).size();
    if (diagonals != after.houses(House.Kind.DIAGONAL).size()) {
      return switch (diagonals) {
        case 0 -> "a puzzle without diagonals where they are stated";
        case 1 -> "a single diagonal; rules and jsonl can";
        default -> "diagonals; solo, jsonl and csv can";
      };
    }
    return before.hasBoxes()
        ? "boxes of %sx%s; grid, solo, jsonl and csv can"
            .formatted(before.boxHeight(), before.boxWidth())
        : "a grid of this size without boxes; solo, jsonl and csv can";
  }

  /** Returns what the clues leave in each cell, beside these givens. */
  private static Candidates allowed(Puzzle puzzle, Grid givens) {
    Candidates implied = ImpliedCandidates.candidates(puzzle.layout(), givens);
    Candidates own = puzzle.candidates().orElse(implied);
    return Candidates.of(
        givens.shape(),
        (cell, value) ->
            implied.contains(cell, value)
                && own.contains(cell, value)
                && (puzzle.givens().value(cell) == 0 || puzzle.givens().value(cell) == value));
  }
}
