package dev.nonet.logic;

import dev.nonet.logic.evidence.TechniqueId;
import dev.nonet.logic.evidence.TechniqueId.Family;
import dev.nonet.logic.wording.Definitions;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/**
 * A way in which people deduce a step. There is one instance for each; later releases may add more.
 *
 * <pre>{@code
 * Technique xWing = Technique.byId("x-wing").orElseThrow();
 * List<Technique> fish = Technique.named("fish");
 * }</pre>
 */
public final class Technique {
  private static final Map<TechniqueId, Technique> BY_TACTIC = new EnumMap<>(TechniqueId.class);

  static {
    for (TechniqueId technique : TechniqueId.values()) {
      BY_TACTIC.put(technique, new Technique(technique));
    }
  }

  private static final List<Technique> ALL = List.copyOf(BY_TACTIC.values());

  private final TechniqueId technique;
  private final String id;

  private Technique(TechniqueId technique) {
    this.technique = technique;
    this.id = TechniqueId.idOf(technique);
  }

  static Technique of(TechniqueId technique) {
    return Objects.requireNonNull(BY_TACTIC.get(technique));
  }

  /** Returns every technique, easiest first. */
  public static List<Technique> all() {
    return ALL;
  }

  /** Returns the ids of the families. */
  public static List<String> families() {
    List<String> ids = new ArrayList<>();
    for (Family family : Family.values()) {
      ids.add(TechniqueId.idOf(family));
    }
    return List.copyOf(ids);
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
    List<Technique> named = new ArrayList<>(ALL);
    named.removeIf(technique -> !technique.id.equals(id) && !technique.family().equals(id));
    return List.copyOf(named);
  }

  TechniqueId technique() {
    return technique;
  }

  /** Returns a word for it that never changes, such as {@code x-wing}. */
  public String id() {
    return id;
  }

  /** Returns the name that players use, such as {@code X-Wing}. */
  public String name() {
    return technique.title();
  }

  /** Returns the id of its family, such as {@code fish}. */
  public String family() {
    return TechniqueId.idOf(technique.family());
  }

  /**
   * Returns the rating of its simplest form, in tenths. For a technique that Sudoku Explainer lacks
   * it is an estimate, which orders hints and never enters a puzzle's rating.
   */
  public int rating() {
    return technique.rating();
  }

  /** Returns what it is, in one sentence. */
  public String definition() {
    return Definitions.of(technique);
  }

  @Override
  public String toString() {
    return id;
  }
}
