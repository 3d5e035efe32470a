package dev.nonet.format.sudokupad;

import dev.nonet.puzzle.Shape;
import dev.nonet.puzzle.dimensions.Runs;
import dev.nonet.puzzle.dimensions.Tilings;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/**
 * The lists and the prose of an {@code scl}. A point is its row and column, in cells from the top
 * left corner; a thickness is in 64ths of a cell.
 */
final class Sketch {
  private final Shape shape;
  private final Map<String, List<Object>> lists = new LinkedHashMap<>();
  private final Set<String> sentences = new LinkedHashSet<>();

  Sketch(Shape shape) {
    this.shape = shape;
  }

  Map<String, List<Object>> lists() {
    return lists;
  }

  String prose() {
    return String.join("\n", sentences);
  }

  /** Adds a sentence, unless it is there. */
  void say(String sentence) {
    sentences.add(sentence);
  }

  void add(String list, Object item) {
    lists.computeIfAbsent(list, name -> new ArrayList<>()).add(item);
  }

  /** Adds a line through the centres of cells, to the {@code lines} or the {@code arrows}. */
  void line(String list, int[] cells, String colour, int thickness) {
    line(list, Arrays.stream(cells).mapToObj(this::centre).toList(), colour, thickness);
  }

  void line(String list, List<List<Double>> points, String colour, int thickness) {
    Map<String, Object> line =
        new TreeMap<>(Map.of("wayPoints", points, "color", colour, "thickness", thickness));
    if (list.equals("arrows")) {
      line.put("headLength", 0.2);
    }
    add(list, line);
  }

  /** Adds a square or a circle to the {@code underlays} or the {@code overlays}, and returns it. */
  Map<String, Object> shape(
      String list, List<Double> centre, double size, boolean isRound, String fill) {
    Map<String, Object> item =
        new TreeMap<>(Map.of("center", centre, "width", size, "height", size));
    item.put("rounded", isRound);
    item.put("backgroundColor", fill);
    add(list, item);
    return item;
  }

  /** Adds a round label, and returns it. */
  Map<String, Object> label(
      List<Double> centre, double size, String fill, String text, int fontSize) {
    Map<String, Object> item = shape("overlays", centre, size, true, fill);
    item.put("text", text);
    item.put("fontSize", fontSize);
    return item;
  }

  /** Returns the point amid some cells. */
  List<Double> centre(int... cells) {
    return List.of(
        Arrays.stream(cells).map(shape::rowOf).average().orElseThrow() + 0.5,
        Arrays.stream(cells).map(shape::columnOf).average().orElseThrow() + 0.5);
  }

  List<List<Integer>> places(int[] cells) {
    return Arrays.stream(cells)
        .mapToObj(cell -> List.of(shape.rowOf(cell), shape.columnOf(cell)))
        .toList();
  }

  /** Returns how many areas, joined by sides, some cells form. */
  int areaCount(int[] cells) {
    BitSet all = new BitSet();
    Arrays.stream(cells).forEach(all::set);
    List<int[]> links = new ArrayList<>();
    for (int cell : cells) {
      int[] beside = Arrays.stream(Runs.neighbours(shape, cell)).filter(all::get).toArray();
      links.add(Runs.join(new int[] {cell}, beside));
    }
    return Tilings.joined(links).size();
  }
}
