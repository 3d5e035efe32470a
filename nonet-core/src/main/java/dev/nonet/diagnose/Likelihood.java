package dev.nonet.diagnose;

import dev.nonet.generate.Symmetry;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.solve.clues.ClueList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;

/**
 * Weighs repairs by how easily the slip that each would undo is made, and by how much the repaired
 * puzzle looks like a published one. The weights are estimates, and not fitted to data.
 */
final class Likelihood {
  // A weight is for one particular slip. A given can be mistyped in eight ways and moved in few, so
  // each move weighs more, though wrong values are the commoner slip.
  private static final int WRONG_SYMBOL = 35;
  private static final int NEIGHBOURING_KEY = 60;
  private static final int LOOK_ALIKE = 120;
  private static final int MOVED_IN_ROW = 100;
  private static final int MOVED_IN_COLUMN = 30;
  private static final int SWAPPED_IN_ROW = 100;
  private static final int SWAPPED_IN_COLUMN = 40;
  private static final int LEFT_OUT = 30;
  private static final int INVENTED = 20;

  /** Where a rule has a number, that is far likelier to be wrong than the whole rule. */
  private static final int INVENTED_WITH_NUMBER = 10;

  /** Most published puzzles are symmetric, and hardly any other pattern is so by chance. */
  private static final int SYMMETRY_FACTOR = 100;

  /** Fewer givens than this are often symmetric by chance. */
  private static final int LEAST_GIVENS_FOR_SYMMETRY = 4;

  private static final List<String> LOOK_ALIKES =
      List.of(
          "17", "27", "35", "38", "49", "56", "68", "69", "89", "06", "08", "09", "0D", "0O", "1I",
          "2Z", "5S", "6G", "8B", "CG", "DO", "EF", "IJ", "IL", "MN", "OQ", "PR", "UV");

  private record Weighed(Edit edit, int weight) {}

  private final ClueList clues;
  private final Puzzle puzzle;

  Likelihood(ClueList clues) {
    this.clues = clues;
    this.puzzle = clues.puzzle();
  }

  /** Returns the edits with the likeliest first. Equal ones are in the order of their clues. */
  List<Edit> ranked(List<Edit> edits) {
    return edits.stream()
        .map(edit -> new Weighed(edit, ofSlip(edit) * ofPattern(edit.apply(puzzle.givens()))))
        .sorted(
            Comparator.comparingInt((Weighed weighed) -> -weighed.weight)
                .thenComparingInt(weighed -> weighed.edit.clue()))
        .map(Weighed::edit)
        .toList();
  }

  private static int ofPattern(Grid givens) {
    boolean isSymmetric =
        givens.filledCount() >= LEAST_GIVENS_FOR_SYMMETRY && Symmetry.of(givens) != Symmetry.NONE;
    return isSymmetric ? SYMMETRY_FACTOR : 1;
  }

  private int ofSlip(Edit edit) {
    return switch (edit.kind()) {
      case CHANGE ->
          ofMistyping(
              puzzle.alphabet().symbol(puzzle.givens().value(edit.clue())),
              puzzle.alphabet().symbol(edit.values()[0]));
      case CHANGE_NUMBER -> {
        Edit.NumberChange change = Objects.requireNonNull(edit.number());
        yield ofMistyping(Integer.toString(change.from()), Integer.toString(change.to()));
      }
      case MOVE -> isInOneRow(edit) ? MOVED_IN_ROW : MOVED_IN_COLUMN;
      case SWAP -> isInOneRow(edit) ? SWAPPED_IN_ROW : SWAPPED_IN_COLUMN;
      case ADD -> LEFT_OUT;
      case REMOVE, REMOVE_CANDIDATES -> INVENTED;
      case REMOVE_RULE ->
          clues.rule(edit.clue()).numbers().length > 0 ? INVENTED_WITH_NUMBER : INVENTED;
    };
  }

  private boolean isInOneRow(Edit edit) {
    return puzzle.layout().shape().rowOf(edit.cells()[0])
        == puzzle.layout().shape().rowOf(edit.cells()[1]);
  }

  /** Texts that differ in one character are judged by that. */
  private static int ofMistyping(String typed, String meant) {
    String first = typed.toUpperCase(Locale.ROOT);
    String second = meant.toUpperCase(Locale.ROOT);
    int weight = WRONG_SYMBOL;
    int differences = 0;
    for (int i = 0; first.length() == second.length() && i < first.length(); i++) {
      char low = (char) Math.min(first.charAt(i), second.charAt(i));
      char high = (char) Math.max(first.charAt(i), second.charAt(i));
      if (low != high) {
        differences++;
        boolean areNeighbours = Character.isDigit(low) && high == low + 1;
        int otherwise = areNeighbours ? NEIGHBOURING_KEY : WRONG_SYMBOL;
        weight = LOOK_ALIKES.contains("" + low + high) ? LOOK_ALIKE : otherwise;
      }
    }
    return differences == 1 ? weight : WRONG_SYMBOL;
  }
}
