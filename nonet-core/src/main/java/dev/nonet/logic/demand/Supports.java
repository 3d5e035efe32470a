package dev.nonet.logic.demand;

import dev.nonet.model.Bits;
import dev.nonet.model.CellSet;
import dev.nonet.model.Connectivity;
import dev.nonet.model.Model;
import dev.nonet.model.Peers;
import dev.nonet.puzzle.constraint.AnyOf;
import dev.nonet.puzzle.constraint.Connected;
import dev.nonet.puzzle.constraint.Constraint;
import dev.nonet.puzzle.constraint.Counts;
import dev.nonet.puzzle.constraint.Sum;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Answers one question about the digits with which a constraint can be met. An area is walked, many
 * cells are counted, a choice is taken option by option, and the rest is a {@link SupportSearch}.
 */
final class Supports {
  /** All parts of a choice share these, so that no answer takes long. */
  private static final int MAX_CASES_IN_ALL = 200_000;

  private static final int MAX_CELLS_SEARCHED = 128;

  /** With more cells than this, a search that keeps peers apart would only run out of cases. */
  private static final int MAX_CELLS_WITH_PEERS = 10;

  private final Model model;
  private int cases;

  Supports(Model model) {
    this.model = model;
  }

  /** Returns the digits that each cell keeps: none, if the constraint cannot be met. */
  long[] of(Constraint constraint, long[] digits) {
    if (constraint instanceof AnyOf choice) {
      long[] union = new long[digits.length];
      for (long[] left : byOption(choice, digits)) {
        Arrays.setAll(union, i -> union[i] | left[i]);
      }
      return union;
    }
    if (constraint instanceof Connected area) {
      long[] left = digits.clone();
      return new Connectivity(area).narrow(left) ? left : new long[digits.length];
    }
    if (constraint instanceof Counts counts && !AutomatonTranslator.canRead(counts)) {
      return new QuotaCount(counts, digits).supported();
    }
    if (!maySearch(digits)) {
      return digits;
    }
    long undecided = Arrays.stream(digits).filter(mask -> !Bits.isSingle(mask)).count();
    if (constraint instanceof Sum && undecided > 2 * MAX_CELLS_WITH_PEERS) {
      return digits;
    }
    long[] left =
        undecided <= MAX_CELLS_WITH_PEERS ? search(constraint, digits, model.peers()) : null;
    left = left != null ? left : search(constraint, digits, null);
    return left != null ? left : digits;
  }

  private boolean maySearch(long[] digits) {
    return digits.length <= MAX_CELLS_SEARCHED && cases <= MAX_CASES_IN_ALL;
  }

  private long @Nullable [] search(Constraint constraint, long[] digits, @Nullable Peers peers) {
    SupportSearch search = new SupportSearch(model.values(), peers, constraint, digits);
    long[] left = search.supported();
    cases += search.caseCount();
    return left;
  }

  /** Returns what each option of a choice would leave to its cells. */
  List<long[]> byOption(AnyOf choice, long[] digits) {
    long[] none = new long[digits.length];
    List<long[]> outcomes = new ArrayList<>();
    for (List<Constraint> option : choice.options()) {
      long[] left = digits.clone();
      outcomes.add(option.stream().allMatch(part -> narrow(part, choice, left)) ? left : none);
    }
    return outcomes;
  }

  private boolean narrow(Constraint part, AnyOf choice, long[] digits) {
    int[] indexes = indexesIn(choice, part);
    long[] left = of(part, select(digits, indexes));
    boolean canMeet = true;
    for (int i = 0; i < indexes.length; i++) {
      digits[indexes[i]] &= left[i];
      canMeet &= digits[indexes[i]] != 0;
    }
    return canMeet;
  }

  /** Returns each way to meet a constraint, or none if they are too many to list. */
  List<int[]> fillings(Constraint constraint, long[] digits, int most) {
    return Objects.requireNonNullElse(allFillings(constraint, digits, most), List.of());
  }

  private @Nullable List<int[]> allFillings(Constraint constraint, long[] digits, int most) {
    if (constraint instanceof AnyOf choice) {
      return fillingsOfAny(choice, digits, most);
    }
    if (constraint instanceof Connected
        || (constraint instanceof Counts counts && !AutomatonTranslator.canRead(counts))
        || !maySearch(digits)) {
      return null;
    }
    SupportSearch search = new SupportSearch(model.values(), model.peers(), constraint, digits);
    List<int[]> found = search.ways(most);
    cases += search.caseCount();
    return found;
  }

  /** Only options that each read all the cells, as those of a lunchbox do, fill them. */
  private @Nullable List<int[]> fillingsOfAny(AnyOf choice, long[] digits, int most) {
    Set<int[]> found = new TreeSet<>(Arrays::compare);
    for (List<Constraint> option : choice.options()) {
      int[] indexes = indexesIn(choice, option.get(0));
      boolean readsAll = option.size() == 1 && CellSet.of(indexes).size() == digits.length;
      List<int[]> ways =
          readsAll ? allFillings(option.get(0), select(digits, indexes), most) : null;
      if (ways == null) {
        return null;
      }
      for (int[] way : ways) {
        int[] inOrder = new int[digits.length];
        IntStream.range(0, way.length).forEach(i -> inOrder[indexes[i]] = way[i]);
        found.add(inOrder);
      }
    }
    return found.size() > most ? null : List.copyOf(found);
  }

  private static int[] indexesIn(AnyOf choice, Constraint part) {
    int[] indexes = part.cells().clone();
    Arrays.setAll(indexes, i -> Arrays.binarySearch(choice.cells(), indexes[i]));
    return indexes;
  }

  private static long[] select(long[] digits, int[] indexes) {
    long[] selected = new long[indexes.length];
    Arrays.setAll(selected, i -> digits[indexes[i]]);
    return selected;
  }
}
