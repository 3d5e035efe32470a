package dev.nonet.model;

import java.util.ArrayList;
import java.util.List;

/**
 * Two houses that share two or more cells, such as a box and a row through it.
 *
 * @param baseSlots the shared cells, as slots of the base
 * @param coverSlots the same cells, as slots of the cover
 */
public record Intersection(int base, int cover, long baseSlots, long coverSlots) {
  /** Lists them as the rating scale scans them: boxes with columns, boxes with rows, the rest. */
  static List<Intersection> allOf(Geometry geometry) {
    List<Intersection> found = new ArrayList<>();
    int boxes = geometry.boxCount();
    int houses = geometry.houseCount();
    collect(geometry, 0, boxes, 0, geometry.row(0), found);
    collect(geometry, 0, boxes, geometry.row(0), houses, found);
    collect(geometry, boxes, houses, 0, houses, found);
    return List.copyOf(found);
  }

  private static void collect(
      Geometry geometry,
      int baseFrom,
      int baseTo,
      int coverFrom,
      int coverTo,
      List<Intersection> found) {
    for (int base = baseFrom; base < baseTo; base++) {
      for (int cover = coverFrom; cover < coverTo; cover++) {
        if (base != cover && geometry.cells(base).countShared(geometry.cells(cover)) > 1) {
          long baseSlots = geometry.slots(base, geometry.cells(cover));
          long coverSlots = geometry.slots(cover, geometry.cells(base));
          found.add(new Intersection(base, cover, baseSlots, coverSlots));
        }
      }
    }
  }
}
