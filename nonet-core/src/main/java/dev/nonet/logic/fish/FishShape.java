package dev.nonet.logic.fish;

import dev.nonet.logic.evidence.SingleDigitEvidence.Fish;
import dev.nonet.model.Geometry;
import dev.nonet.puzzle.House.Kind;
import java.util.List;
import java.util.Set;

/** The kinds of house that a fish may have as bases and as covers. */
record FishShape(Set<Kind> bases, Set<Kind> covers) {
  private static final Set<Kind> ALL =
      Set.of(Kind.ROW, Kind.COLUMN, Kind.BOX, Kind.REGION, Kind.DIAGONAL, Kind.EXTRA);

  static final List<FishShape> BASIC = bothWays(Set.of(Kind.ROW), Set.of(Kind.COLUMN));

  /** These include the basic shapes. */
  static final List<FishShape> FRANKEN =
      bothWays(Set.of(Kind.ROW, Kind.BOX, Kind.REGION), Set.of(Kind.COLUMN, Kind.BOX, Kind.REGION));

  static final List<FishShape> ANY = List.of(new FishShape(ALL, ALL));

  private static List<FishShape> bothWays(Set<Kind> one, Set<Kind> other) {
    return List.of(new FishShape(one, other), new FishShape(other, one));
  }

  boolean fits(Fish fish, Geometry geometry) {
    return fish.bases().stream().allMatch(house -> bases.contains(geometry.house(house).kind()))
        && fish.covers().stream().allMatch(house -> covers.contains(geometry.house(house).kind()));
  }
}
