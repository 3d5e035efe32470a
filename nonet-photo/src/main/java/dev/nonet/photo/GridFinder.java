package dev.nonet.photo;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Finds the grids in a picture, by growing a lattice from each thing that looks like a cell. */
final class GridFinder {
  /** For each scale. It bounds the time that a picture of tiles or of graph paper takes. */
  private static final int MOST_SEARCHES = 10_000;

  /** The inner crossings of a 4x4. */
  private static final int FEWEST_NODES = 9;

  private static final int TRIES_AT_A_PLACE = 3;
  private static final int MOST_PIXELS_AT_FIRST = 2_100_000;

  private final List<Mesh> found = new ArrayList<>();

  private GridFinder() {}

  /** Returns the grids with dark lines, or with light ones, in reading order. None overlap. */
  static List<Mesh> find(Plane light, boolean hasLightLines) {
    GridFinder finder = new GridFinder();
    Plane plane = hasLightLines ? light.inverted() : light;
    // A large picture takes long at full scale, where only a tiny grid needs it.
    boolean isLarge = plane.image().totalPixels() > MOST_PIXELS_AT_FIRST;
    Plane reduced = isLarge ? plane.halved() : plane;
    for (int scale = isLarge ? 2 : 1; reduced.shorterSide() >= 3 * Seed.SMALLEST; scale *= 2) {
      finder.search(reduced, scale, hasLightLines);
      reduced = reduced.halved();
    }
    if (isLarge && finder.found.stream().noneMatch(mesh -> mesh.size() >= 9)) {
      finder.search(plane, 1, hasLightLines);
    }
    return inReadingOrder(finder.best());
  }

  private void search(Plane plane, int scale, boolean isInverted) {
    List<Seed> seeds = new ArrayList<>(Seed.find(plane));
    // Small holes are mostly letters and digits, which the cells around them will rule out.
    seeds.sort(Comparator.comparingDouble(seed -> -seed.right().length()));
    seeds.addAll(
        seeds.stream()
            .map(Seed::third)
            .filter(seed -> seed.right().length() > Seed.SMALLEST)
            .toList());
    List<Lattice> tried = new ArrayList<>();
    int searches = 0;
    for (Seed seed : seeds) {
      Point place = enlarged(seed.middle(), scale);
      double near = seed.right().length() / 4;
      if (searches > MOST_SEARCHES
          || found.stream()
              .anyMatch(mesh -> mesh.size() >= 9 && mesh.score() > 0.97 && mesh.contains(place))
          || tried.stream().filter(lattice -> lattice.hasNodeNear(seed.corner(0, 0), near)).count()
              >= TRIES_AT_A_PLACE) {
        continue;
      }
      Lattice lattice = new Lattice(plane, seed);
      searches += lattice.searches();
      if (lattice.nodes().size() >= FEWEST_NODES) {
        tried.add(lattice);
        for (Mesh mesh : new GridSelector(plane, isInverted, lattice).grids()) {
          found.add(mesh.moved(point -> enlarged(point, scale)));
        }
      }
    }
  }

  private static Point enlarged(Point point, int scale) {
    return point.times(scale).plus(new Point(0.5, 0.5), scale - 1);
  }

  /** Of grids that overlap, keeps the one with most cells, since the boxes of a 16x16 are a 4x4. */
  private List<Mesh> best() {
    found.sort(Comparator.comparingInt(Mesh::size).thenComparingDouble(Mesh::score).reversed());
    List<Mesh> kept = new ArrayList<>();
    for (Mesh mesh : found) {
      if (kept.stream()
          .noneMatch(other -> other.contains(mesh.middle()) || mesh.contains(other.middle()))) {
        kept.add(mesh);
      }
    }
    return kept;
  }

  private static List<Mesh> inReadingOrder(List<Mesh> grids) {
    List<Mesh> left = new ArrayList<>(grids);
    left.sort(Comparator.comparingDouble(mesh -> mesh.middle().y()));
    List<Mesh> ordered = new ArrayList<>();
    while (!left.isEmpty()) {
      double bottom = left.get(0).middle().y() + left.get(0).side() / 2;
      left.stream()
          .filter(mesh -> mesh.middle().y() <= bottom)
          .sorted(Comparator.comparingDouble(mesh -> mesh.middle().x()))
          .forEach(ordered::add);
      left.removeAll(ordered);
    }
    return ordered;
  }
}
