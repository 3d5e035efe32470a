package dev.nonet.generate;

import dev.nonet.puzzle.Layout;
import dev.nonet.puzzle.Rule;
import dev.nonet.puzzle.Shape;
import dev.nonet.puzzle.rules.RuleTypes;
import dev.nonet.puzzle.rules.type.RuleShape;
import dev.nonet.puzzle.rules.type.RuleType;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Something that a generator invents or adds for each puzzle, beside its givens: houses, an
 * arrangement of grids, or rules. Nearly every type of rule that can be drawn on the grid is one,
 * under its own id. More may be added.
 *
 * <pre>{@code
 * Variant thermo = Variant.byId("thermo").orElseThrow();
 * }</pre>
 */
public final class Variant {
  /** Irregular regions in place of boxes. */
  public static final Variant JIGSAW = ofRules("jigsaw");

  /** Cages with sums that cover the grid, and as few givens as may be. */
  public static final Variant KILLER = ofRules("killer", "cage");

  /** The table is made on first use, since a classic puzzle needs none of the types of rule. */
  private static final class Table {
    /**
     * The first two have no picture, the third says nothing about a square grid, and the last two
     * come as {@code xv}: to a player, the variant X means the diagonals.
     */
    static final Set<String> LEFT_OUT = Set.of("count", "connected", "same-house-values", "x", "v");

    static final List<Variant> ALL = all();

    private Table() {}

    static List<Variant> all() {
      List<Variant> all =
          new ArrayList<>(
              List.of(
                  JIGSAW,
                  KILLER,
                  ofHouses("windoku", Layout::withWindows),
                  ofHouses("disjoint-groups", Layout::withDisjointGroups),
                  ofGrids("samurai", new int[][] {{0, 0}, {0, 12}, {6, 6}, {12, 0}, {12, 12}}),
                  ofGrids("twodoku", new int[][] {{0, 0}, {6, 6}}),
                  ofGrids("butterfly", new int[][] {{0, 0}, {0, 3}, {3, 0}, {3, 3}}),
                  ofGrids("flower", new int[][] {{0, 3}, {3, 0}, {3, 3}, {3, 6}, {6, 3}}),
                  ofRules("kropki", "white-dot", "black-dot"),
                  ofRules("xv", "x", "v"),
                  ofRules("odd-even", "odd", "even")));
      for (RuleType type : RuleTypes.all()) {
        boolean canBePlaced =
            type.shape() == RuleShape.GLOBAL || RandomFigures.canDraw(type.shape());
        if (canBePlaced && !LEFT_OUT.contains(type.id())) {
          all.add(ofRules(type.id(), type.id()));
        }
      }
      return List.copyOf(all);
    }
  }

  private final String id;
  private final List<String> ruleIds;
  private final @Nullable UnaryOperator<Layout> houses;
  private final @Nullable Shape grids;

  private Variant(
      String id,
      List<String> ruleIds,
      @Nullable UnaryOperator<Layout> houses,
      @Nullable Shape grids) {
    this.id = id;
    this.ruleIds = ruleIds;
    this.houses = houses;
    this.grids = grids;
  }

  private static Variant ofRules(String id, String... ruleIds) {
    return new Variant(id, List.of(ruleIds), null, null);
  }

  private static Variant ofHouses(String id, UnaryOperator<Layout> houses) {
    return new Variant(id, List.of(), houses, null);
  }

  private static Variant ofGrids(String id, int[][] corners) {
    return new Variant(id, List.of(), null, Shape.overlapping(9, corners));
  }

  /** Returns all variants. */
  public static List<Variant> all() {
    return Table.ALL;
  }

  /** Returns the variant with this id, if there is one. */
  public static Optional<Variant> byId(String id) {
    return all().stream().filter(variant -> variant.id.equals(id)).findFirst();
  }

  /** Returns its name on the command line, which never changes. */
  public String id() {
    return id;
  }

  List<RuleType> types() {
    return ruleIds.stream().map(RuleTypes::byId).toList();
  }

  boolean hasRules() {
    return !ruleIds.isEmpty();
  }

  boolean owns(Rule rule) {
    return ruleIds.contains(rule.id());
  }

  boolean addsHouses() {
    return houses != null;
  }

  boolean overlapsGrids() {
    return grids != null;
  }

  /**
   * Returns a layout with the grids and houses of some variants, apart from invented regions.
   *
   * @throws IllegalArgumentException if one of them does not suit it
   */
  static Layout applyAll(List<Variant> variants, Layout plain) {
    Layout layout = plain;
    for (Variant variant : variants) {
      if (variant.grids != null) {
        boolean hasDiagonals = layout.equals(Layout.CLASSIC.withDiagonals());
        if (!hasDiagonals && !layout.equals(Layout.CLASSIC)) {
          throw new IllegalArgumentException("a " + variant + " is made of single 9x9 grids");
        }
        layout = Layout.of(variant.grids);
        layout = hasDiagonals ? layout.withDiagonals() : layout;
      }
    }
    for (Variant variant : variants) {
      layout = variant.houses == null ? layout : variant.houses.apply(layout);
    }
    return layout;
  }

  @Override
  public String toString() {
    return id;
  }
}
