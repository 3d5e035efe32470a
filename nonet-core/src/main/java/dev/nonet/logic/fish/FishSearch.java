package dev.nonet.logic.fish;

import dev.nonet.engine.SearchBudget;
import dev.nonet.model.CellSet;
import dev.nonet.model.Geometry;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.BiConsumer;

/**
 * Finds n bases that share no place for a digit, and whose places lie in only n - 1 covers, once
 * some places are struck out. The bases need the digit n times, so a struck place must be true.
 *
 * <p>It takes a base, covers its places, and goes on with a base that meets one of those covers. A
 * house that has been tried is closed to the later branches, so no choice is reached twice.
 */
final class FishSearch {
  private final Geometry geometry;
  private final SearchBudget budget;
  private final BiConsumer<List<Integer>, List<Integer>> found;
  private final CellSet[] left;
  private final BitSet openBases = new BitSet();
  private final BitSet openCovers = new BitSet();
  private final List<Integer> bases = new ArrayList<>();
  private final List<Integer> covers = new ArrayList<>();
  private int size;

  /** Takes a receiver of the bases and covers, which must not keep the lists. */
  FishSearch(
      DigitPlaces places,
      CellSet struck,
      FishShape shape,
      SearchBudget budget,
      BiConsumer<List<Integer>, List<Integer>> found) {
    this.budget = budget;
    this.found = found;
    geometry = places.geometry();
    left = new CellSet[geometry.houseCount()];
    for (int house = 0; house < left.length; house++) {
      left[house] = places.in(house).minus(struck);
      openCovers.set(house, shape.covers().contains(geometry.house(house).kind()));
    }
    for (int house : places.needing()) {
      // A single, or a house that loses all its places, is an argument without any fish.
      boolean isSimpler = places.in(house).size() == 1 || left[house].isEmpty();
      openBases.set(house, !isSimpler && shape.bases().contains(geometry.house(house).kind()));
    }
  }

  /** Reports the choices of so many bases. */
  void run(int baseCount) {
    size = baseCount;
    addBase(CellSet.EMPTY, CellSet.EMPTY);
  }

  private void addBase(CellSet inBases, CellSet inCovers) {
    BitSet tried = new BitSet();
    for (int house = openBases.nextSetBit(0); house >= 0; house = openBases.nextSetBit(house + 1)) {
      boolean joins = bases.isEmpty() || left[house].intersects(inCovers);
      if (joins && !left[house].intersects(inBases) && !covers.contains(house)) {
        tried.set(house);
        openBases.clear(house);
        bases.add(house);
        cover(inBases.or(left[house]), inCovers);
        bases.remove(bases.size() - 1);
      }
    }
    openBases.or(tried);
  }

  private void cover(CellSet inBases, CellSet inCovers) {
    if (!budget.spend(1)) {
      return;
    }
    if (!inCovers.containsAll(inBases)) {
      if (covers.size() < size - 1) {
        addCover(inBases.minus(inCovers).first(), inBases, inCovers);
      }
    } else if (bases.size() == size) {
      found.accept(bases, covers);
    } else if (covers.size() >= bases.size()) {
      // With fewer covers than bases, this would be a smaller fish already.
      addBase(inBases, inCovers);
    }
  }

  private void addCover(int cell, CellSet inBases, CellSet inCovers) {
    BitSet tried = new BitSet();
    for (int house : geometry.housesOf(cell)) {
      if (openCovers.get(house) && !bases.contains(house)) {
        tried.set(house);
        openCovers.clear(house);
        covers.add(house);
        cover(inBases, inCovers.or(left[house]));
        covers.remove(covers.size() - 1);
      }
    }
    openCovers.or(tried);
  }
}
