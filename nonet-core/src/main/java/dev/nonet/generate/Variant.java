package dev.nonet.generate;

import java.util.List;
import java.util.Optional;

/** Something that a generator invents for each puzzle, beside its givens. More may be added. */
public final class Variant {
  /** Irregular regions in place of boxes. */
  public static final Variant JIGSAW = new Variant("jigsaw");

  /** Cages with sums that cover the grid, and as few givens as may be. */
  public static final Variant KILLER = new Variant("killer");

  private final String id;

  private Variant(String id) {
    this.id = id;
  }

  /** Returns all variants. */
  public static List<Variant> all() {
    return List.of(JIGSAW, KILLER);
  }

  /** Returns the variant with this id, if there is one. */
  public static Optional<Variant> byId(String id) {
    return all().stream().filter(variant -> variant.id.equals(id)).findFirst();
  }

  /** Returns its name on the command line, which never changes. */
  public String id() {
    return id;
  }

  @Override
  public String toString() {
    return id;
  }
}
