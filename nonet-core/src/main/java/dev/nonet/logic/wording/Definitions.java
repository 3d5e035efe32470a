package dev.nonet.logic.wording;

import dev.nonet.logic.evidence.TechniqueId;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Objects;
import java.util.Properties;

/** What each technique is, in one sentence, as {@code definitions.properties} gives it. */
public final class Definitions {
  private static final Properties BY_ID = load();

  private Definitions() {}

  /** Returns the definition of a technique. */
  public static String of(TechniqueId technique) {
    String id = TechniqueId.idOf(technique);
    return Objects.requireNonNull(BY_ID.getProperty(id), "definitions.properties lacks " + id);
  }

  private static Properties load() {
    try (InputStream in = Definitions.class.getResourceAsStream("definitions.properties")) {
      Properties definitions = new Properties();
      definitions.load(Objects.requireNonNull(in, "definitions.properties is missing"));
      return definitions;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
