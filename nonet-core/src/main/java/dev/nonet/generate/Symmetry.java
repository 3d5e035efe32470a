package dev.nonet.generate;

import dev.nonet.model.Geometry;
import dev.nonet.puzzle.Layout;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** A pattern that the cells with givens keep. Later releases may add more. */
public final class Symmetry {
  /** Any cells. */
  public static final Symmetry NONE = new Symmetry("none", (r, c, last) -> new int[] {r, c});

  /** The same after a half turn, as in most newspapers. */
  public static final Symmetry ROTATE_180 =
      new Symmetry("rotate180", (r, c, last) -> new int[] {last - r, last - c});

  /** The same after a quarter turn. */
  public static final Symmetry ROTATE_90 =
      new Symmetry("rotate90", (r, c, last) -> new int[] {c, last - r});

  /** The left half mirrors the right. */
  public static final Symmetry MIRROR =
      new Symmetry("mirror", (r, c, last) -> new int[] {r, last - c});

  /** Mirrored in the diagonal that falls from the top left. */
  public static final Symmetry DIAGONAL =
      new Symmetry("diagonal", (r, c, last) -> new int[] {c, r});

  private interface Move {
    int[] image(int row, int column, int last);
  }

  private final String id;
  private final Move move;

  private Symmetry(String id, Move move) {
    this.id = id;
    this.move = move;
  }

  /** Returns all symmetries. */
  public static List<Symmetry> all() {
    return List.of(NONE, ROTATE_180, ROTATE_90, MIRROR, DIAGONAL);
  }

  /** Returns the symmetry with this id, if there is one. */
  public static Optional<Symmetry> byId(String id) {
    return all().stream().filter(symmetry -> symmetry.id.equals(id)).findFirst();
  }

  /** Returns its name on the command line, which never changes. */
  public String id() {
    return id;
  }

  /** Returns the groups of cells that are given or blank together. */
  int[][] orbits(int size) {
    Geometry geometry = Geometry.of(Layout.of(size));
    List<int[]> orbits = new ArrayList<>();
    for (int first = 0; first < geometry.cellCount(); first++) {
      int[] orbit =
          IntStream.iterate(first, cell -> image(cell, geometry))
              .limit(4)
              .distinct()
              .sorted()
              .toArray();
      if (orbit[0] == first) {
        orbits.add(orbit);
      }
    }
    return orbits.toArray(int[][]::new);
  }

  private int image(int cell, Geometry geometry) {
    int[] place =
        move.image(geometry.rowOf(cell), geometry.columnOf(cell), geometry.rowCount() - 1);
    return geometry.cellAt(place[0], place[1]);
  }

  @Override
  public String toString() {
    return id;
  }
}
