package dev.nonet.answer;

import dev.nonet.format.Entry;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.House;
import dev.nonet.puzzle.Layout;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.Stop;
import dev.nonet.puzzle.Violation;
import dev.nonet.solve.Result;
import dev.nonet.solve.Solver;
import dev.nonet.solve.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Says in words what a search found, and why. */
public final class VerdictWording {
  public static final String OUT_OF_TIME = "out of time; a longer timeout allows more";

  public static final int MOST_CELLS_NAMED = 12;

  private VerdictWording() {}

  /** Returns the word for the key {@code status}. */
  public static String word(Result result) {
    return switch (result.verdict()) {
      case UNIQUE -> "unique";
      case SEVERAL -> "several";
      case NONE -> "none";
      case SOLVABLE -> result.stop().isCutShort() ? "timeout" : "solved";
      case UNKNOWN -> result.stop() == Stop.STUCK ? "stuck" : "timeout";
    };
  }

  /** Says why the number of solutions is not known. */
  public static String whyUndecided(Verdict verdict) {
    return verdict == Verdict.SOLVABLE
        ? "it has a solution, but time ran out in the search for a second"
        : "time ran out before a solution was found";
  }

  /** Returns the first few names of a long list, and then how many more there are. */
  public static List<String> atMost(int most, List<String> names) {
    if (names.size() <= most + 1) {
      return names;
    }
    List<String> some = new ArrayList<>(names.subList(0, most));
    some.add((names.size() - most) + " more");
    return some;
  }

  /** Returns a list as in a sentence: {@code a, b and 3 more}. */
  public static String listed(int most, List<String> names, String conjunction) {
    List<String> some = atMost(most, names);
    int last = some.size() - 1;
    return last == 0
        ? some.get(0)
        : String.join(", ", some.subList(0, last)) + " " + conjunction + " " + some.get(last);
  }

  /** Says of a method, as the rest of a sentence, that it is only for regular layouts. */
  public static String knowsNoShape(Layout layout) {
    return "knows only square grids with whole houses, not "
        + (layout.shape().isUsual() ? "small boxes or regions" : "a " + layout.shape());
  }

  /** Returns why a puzzle has no solution, if more can be said than that it has none. */
  public static Optional<String> whyNone(InputRecord item, Result result, Solver solver) {
    Optional<String> clash = result.clash().map(Violation::message);
    Optional<String> tall = tallReading(item, solver);
    return clash.isPresent() && tall.isPresent()
        ? Optional.of(clash.get() + "; " + tall.get())
        : clash.or(() -> tall);
  }

  /** Where the text left the shape of the boxes open, the other shape may have been meant. */
  public static Optional<String> tallReading(InputRecord item, Solver solver) {
    Entry entry = item.entry();
    Layout wide = item.puzzle().layout();
    if (entry == null || !entry.boxesAssumed() || wide.boxHeight() == wide.boxWidth()) {
      return Optional.empty();
    }
    Layout boxes = Layout.ofBoxes(wide.boxWidth(), wide.boxHeight());
    boolean hasDiagonals = !wide.houses(House.Kind.DIAGONAL).isEmpty();
    Layout tall = hasDiagonals ? boxes.withDiagonals() : boxes;
    if (tall.houses().size() != wide.houses().size() || !wide.hasBoxes()) {
      return Optional.empty(); // Other houses, such as windows, would be lost.
    }
    String option =
        item.optionStyle().spell("box") + " " + tall.boxHeight() + "x" + tall.boxWidth();
    return solver
        .solveFirst(item.puzzle().withLayout(tall))
        .solution()
        .map(found -> "it has a solution with tall boxes: try " + option);
  }

  /** Returns where two solutions differ and, if too few symbols are given, says so first. */
  public static String whySeveral(Puzzle puzzle, Result result) {
    Grid first = result.solution().orElseThrow();
    Grid second = result.secondSolution().orElseThrow();
    List<String> named = new ArrayList<>();

    for (int cell = 0; cell < puzzle.layout().cellCount(); cell++) {
      if (first.value(cell) != second.value(cell)) {
        named.add(puzzle.layout().cellName(cell));
      }
    }
    return tooFewSymbols(puzzle)
        + "two solutions differ at "
        + listed(MOST_CELLS_NAMED, named, "and");
  }

  /** Two symbols that no given shows can be swapped in any solution, if the puzzle has no rules. */
  private static String tooFewSymbols(Puzzle puzzle) {
    long seen = 0;
    for (int value : puzzle.givens().values()) {
      seen |= value == 0 ? 0 : 1L << (value - 1);
    }
    int size = puzzle.layout().size();
    if (Long.bitCount(seen) >= size - 1
        || !puzzle.layout().isRegular()
        || puzzle.candidates().isPresent()
        || !puzzle.rules().isEmpty()) {
      return "";
    }
    return "too few different symbols are given for a unique solution ("
        + Long.bitCount(seen)
        + " of "
        + size
        + "); ";
  }
}
