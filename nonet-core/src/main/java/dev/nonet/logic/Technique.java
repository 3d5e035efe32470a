package dev.nonet.logic;

import dev.nonet.logic.evidence.TechniqueId;
import dev.nonet.logic.evidence.TechniqueId.Family;
import dev.nonet.logic.wording.Definitions;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A way in which people deduce a step. There is one instance for each; later releases may add more.
 *
 * <pre>{@code
 * Technique xWing = Technique.byId("x-wing").orElseThrow();
 * List<Technique> fish = Technique.named("fish");
 * }</pre>
 */
public final class Technique {
  private static final Map<TechniqueId, Technique> BY_ROW = new EnumMap<>(TechniqueId.class);

  static {
    for (TechniqueId row : TechniqueId.values()) {
      BY_ROW.put(row, new Technique(row));
    }
  }

  private static final List<Technique> ALL = List.copyOf(BY_ROW.values());

  /** Its row in the internal table, which is all that there is to it. */
  private final TechniqueId row;

  private final String id;

  private Technique(TechniqueId row) {
    this.row = row;
    this.id = TechniqueId.idOf(row);
  }

  static Technique of(TechniqueId row) {
    return Objects.requireNonNull(BY_ROW.get(row));
  }

  /** Returns every technique, easiest first. */
  public static List<Technique> all() {
    return ALL;
  }

  /** Returns the ids of the families. */
  public static List<String> families() {
    return Stream.of(Family.values()).map(TechniqueId::idOf).toList();
  }

  /** Returns the technique with this id, if there is one. */
  public static Optional<Technique> byId(String id) {
    for (Technique technique : ALL) {
      if (technique.id.equals(id)) {
        return Optional.of(technique);
      }
    }
    return Optional.empty();
  }

  /** Returns the technique with this id, or all of the family with this id, or none. */
  public static List<Technique> named(String id) {
    return ALL.stream().filter(it -> it.id.equals(id) || it.family().equals(id)).toList();
  }

  TechniqueId row() {
    return row;
  }

  /** Returns a word for it that never changes, such as {@code x-wing}. */
  public String id() {
    return id;
  }

  /** Returns the name that players use, such as {@code X-Wing}. */
  public String name() {
    return row.title();
  }

  /** Returns the id of its family, such as {@code fish}. */
  public String family() {
    return TechniqueId.idOf(row.family());
  }

  /**
   * Returns the rating of its simplest form, in tenths. For a technique that Sudoku Explainer lacks
   * it is an estimate, which orders hints and never enters a puzzle's rating.
   */
  public int rating() {
    return row.rating();
  }

  /** Returns what it is, in one sentence. */
  public String definition() {
    return Definitions.of(row);
  }

  @Override
  public String toString() {
    return id;
  }
}
