package dev.nonet.answer.option;

import dev.nonet.format.Format;
import dev.nonet.logic.Technique;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Finds things by their ids, or throws a {@link UsageException} that suggests the nearest id. */
public final class Ids {
  private Ids() {}

  /** Returns the one of the known things that has this id, which is what its toString gives. */
  public static <T> T oneOf(String kind, String id, List<T> known) {
    for (T thing : known) {
      if (String.valueOf(thing).equalsIgnoreCase(id.strip())) {
        return thing;
      }
    }
    throw new UsageException(Suggestions.unknown(kind, id, of(known)));
  }

  /** Does the same for each of some ids. */
  public static <T> List<T> someOf(String kind, List<String> ids, List<T> known) {
    List<T> chosen = new ArrayList<>();
    for (String id : ids) {
      chosen.add(oneOf(kind, id, known));
    }
    return chosen;
  }

  public static List<String> of(List<?> things) {
    return things.stream().map(String::valueOf).toList();
  }

  /** Reads ids of techniques and of their families. */
  public static List<Technique> techniques(List<String> ids) {
    List<Technique> chosen = new ArrayList<>();
    for (String id : ids) {
      List<Technique> named = Technique.named(id.strip().toLowerCase(Locale.ROOT));
      if (named.isEmpty()) {
        throw new UsageException(Suggestions.unknown("technique", id, ofTechniques()));
      }
      chosen.addAll(named);
    }
    return chosen;
  }

  /** Returns the ids of all families of techniques, and then of the techniques. */
  public static List<String> ofTechniques() {
    List<String> known = new ArrayList<>(Technique.families());
    known.addAll(of(Technique.all()));
    return known.stream().distinct().toList();
  }

  /** Returns the format that an option names, or null if it was not given. */
  public static @Nullable Format format(OptionValues given, Option option, List<Format> allowed) {
    String id = given.text(option);
    Format format = id == null ? null : Format.byId(id).orElse(null);
    if (id == null || (format != null && allowed.contains(format))) {
      return format;
    }
    throw format == null
        ? new UsageException(Suggestions.unknown("format", id, of(allowed)))
        : given.wrong(
            option, " cannot be " + id + " here; choose from " + String.join(", ", of(allowed)));
  }
}
