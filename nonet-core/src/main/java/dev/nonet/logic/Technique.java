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
  private static final Map<TechniqueId, Technique> BY_KEY = new EnumMap<>(TechniqueId.class);

  static {
    for (TechniqueId key : TechniqueId.values()) {
      BY_KEY.put(key, new Technique(key));
    }
  }

  private static final List<Technique> ALL = List.copyOf(BY_KEY.values());

  /** The internal constant, which holds its title, family and rating. */
  private final TechniqueId key;

  private final String id;

  private Technique(TechniqueId key) {
    this.key = key;
    this.id = TechniqueId.idOf(key);
  }

  static Technique of(TechniqueId key) {
    return Objects.requireNonNull(BY_KEY.get(key));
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

  TechniqueId key() {
    return key;
  }

  /** Returns a word for it that never changes, such as {@code x-wing}. */
  public String id() {
    return id;
  }

  /** Returns the name that players use, such as {@code X-Wing}. */
  public String name() {
    return key.title();
  }

  /** Returns the id of its family, such as {@code fish}. */
  public String family() {
    return TechniqueId.idOf(key.family());
  }

  /**
   * Returns the rating of its simplest form, in tenths. For a technique that Sudoku Explainer lacks
   * it is an estimate, which orders hints and never enters a puzzle's rating.
   */
  public int rating() {
    return key.rating();
  }

  /** Returns what it is, in one sentence. */
  public String definition() {
    return Definitions.of(key);
  }

  @Override
  public String toString() {
    return id;
  }
}
