package dev.nonet.logic.fish;

import dev.nonet.engine.SearchBudget;
import dev.nonet.logic.board.Board;
import dev.nonet.logic.evidence.SingleDigitEvidence.Fish;
import dev.nonet.model.CellSet;
import dev.nonet.model.Geometry;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Where one digit fits on a board, house by house. */
final class DigitPlaces {
  /** The search for a template is only a shortcut, so it gives up after so many placements. */
  private static final int MOST_PLACEMENTS = 2000;

  private final Board board;
  private final int digit;
  private final CellSet[] byHouse;
  private final CellSet all;
  private final List<Integer> needing = new ArrayList<>();
  private int placementsLeft;

  DigitPlaces(Board board, int digit) {
    this.board = board;
    this.digit = digit;
    Geometry geometry = board.geometry();
    byHouse = new CellSet[geometry.houseCount()];
    CellSet union = CellSet.EMPTY;
    for (int house = 0; house < byHouse.length; house++) {
      byHouse[house] = geometry.cells(house, board.slotsWith(house, digit));
      union = union.or(byHouse[house]);
      if (board.places(house, digit) != 0) {
        needing.add(house);
      }
    }
    all = union;
  }

  static List<DigitPlaces> ofEachDigit(Board board) {
    return IntStream.range(0, board.digitCount())
        .mapToObj(digit -> new DigitPlaces(board, digit))
        .toList();
  }

  Geometry geometry() {
    return board.geometry();
  }

  int digit() {
    return digit;
  }

  CellSet all() {
    return all;
  }

  CellSet in(int house) {
    return byHouse[house];
  }

  CellSet in(List<Integer> houses) {
    return houses.stream().map(this::in).reduce(CellSet.EMPTY, CellSet::or);
  }

  /** Returns the houses that must still get the digit. Only these can be bases. */
  List<Integer> needing() {
    return needing;
  }

  /** Returns a fish. Its fins are the bases' places that lie in no cover, or in two bases. */
  Fish fish(List<Integer> bases, List<Integer> covers, int lastCover) {
    CellSet inBases = CellSet.EMPTY;
    CellSet shared = CellSet.EMPTY;
    for (int base : bases) {
      shared = shared.or(inBases.and(in(base)));
      inBases = inBases.or(in(base));
    }
    List<Integer> allCovers = new ArrayList<>(covers);
    allCovers.add(lastCover);
    CellSet body = inBases.and(in(allCovers)).minus(shared);
    return new Fish(digit, inOrder(bases), inOrder(allCovers), body, inBases.minus(body));
  }

  private List<Integer> inOrder(List<Integer> houses) {
    return IntStream.of(geometry().housesInLayoutOrder()).filter(houses::contains).boxed().toList();
  }

  /**
   * Returns a template: some of these cells, of which each house that needs the digit has exactly
   * one. Where there is a template there is no fish, and that is far quicker to find out.
   *
   * @return null if none was found
   */
  @Nullable CellSet templateIn(CellSet cells, SearchBudget budget) {
    placementsLeft = MOST_PLACEMENTS;
    return complete(CellSet.EMPTY, cells, budget);
  }

  private @Nullable CellSet complete(CellSet placed, CellSet free, SearchBudget budget) {
    int tightest = Geometry.NO_HOUSE;
    int fewest = Integer.MAX_VALUE;
    for (int house : needing) {
      int count = in(house).countShared(free);
      if (count < fewest && !in(house).intersects(placed)) {
        tightest = house;
        fewest = count;
      }
    }
    if (tightest == Geometry.NO_HOUSE) {
      return placed;
    }
    for (int cell : in(tightest).and(free).each()) {
      if (placementsLeft-- <= 0 || !budget.spend(1)) {
        return null;
      }
      CellSet template =
          complete(placed.or(CellSet.of(cell)), free.minus(board.peers().of(cell)), budget);
      if (template != null) {
        return template;
      }
    }
    return null;
  }
}
