package dev.nonet.print.draw;

import dev.nonet.print.canvas.Colour;
import dev.nonet.puzzle.dimensions.Runs;
import java.awt.Shape;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;

/** Pale colours for the cages of a scene, in which neighbours differ. */
final class CageTints {
  /** A map always has a region with at most five neighbours, so six colours never run out. */
  private static final List<Colour> TINTS =
      List.of(
          Colour.TINT_1, Colour.TINT_2, Colour.TINT_3, Colour.TINT_4, Colour.TINT_5, Colour.TINT_6);

  private final List<Set<Integer>> cages = new ArrayList<>();
  private final Map<Integer, Colour> byCell = new HashMap<>();

  /** Adds a connected cage that overlaps no other. */
  void add(Set<Integer> cells) {
    cages.add(cells);
  }

  /** Returns the colour on which a cell's marks lie. */
  Colour under(int cell) {
    return byCell.getOrDefault(cell, Colour.PAPER);
  }

  void draw(Scene scene) {
    for (Set<Integer> cage : smallestLast(scene)) {
      List<Colour> taken = beside(cage, scene).mapToObj(this::under).toList();
      Colour tint = TINTS.stream().filter(it -> !taken.contains(it)).findFirst().orElseThrow();
      cage.forEach(cell -> byCell.put(cell, tint));
      Shape area = scene.cells().area(cage, 0);
      scene.add(ZOrder.TINTS, "tint", canvas -> canvas.fill(area, tint));
    }
  }

  /** Returns the cages in an order in which each has at most five neighbours before it. */
  private Deque<Set<Integer>> smallestLast(Scene scene) {
    Map<Integer, Set<Integer>> cageOfCell = new HashMap<>();
    cages.forEach(cage -> cage.forEach(cell -> cageOfCell.put(cell, cage)));
    Deque<Set<Integer>> rest = new ArrayDeque<>(cages);
    Deque<Set<Integer>> order = new ArrayDeque<>();
    while (!rest.isEmpty()) {
      scene.checkpoint().poll();
      Set<Integer> cage = rest.removeLast();
      long neighbours =
          beside(cage, scene).mapToObj(cageOfCell::get).filter(Objects::nonNull).distinct().count();
      if (neighbours < TINTS.size()) {
        order.addFirst(cage);
        cage.forEach(cageOfCell::remove);
      } else {
        rest.addFirst(cage);
      }
    }
    return order;
  }

  private static IntStream beside(Set<Integer> cage, Scene scene) {
    return cage.stream()
        .flatMapToInt(cell -> Arrays.stream(Runs.neighbours(scene.grid(), cell)))
        .filter(cell -> !cage.contains(cell));
  }
}
