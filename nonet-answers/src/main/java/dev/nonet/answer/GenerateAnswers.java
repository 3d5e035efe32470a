package dev.nonet.answer;

import dev.nonet.format.Field;
import dev.nonet.generate.Generated;
import dev.nonet.rate.Rating;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;

/** The answers of {@code generate}. */
public final class GenerateAnswers {
  private GenerateAnswers() {}

  /** Returns what a record says of a new puzzle, the first of which has the number 1. */
  public static List<Field> fields(Generated next, long seed, long number) {
    List<Field> fields = new ArrayList<>();
    fields.add(Field.ofJson("seed", Long.toString(seed)));
    fields.add(Field.ofJson("number", Long.toString(number)));
    fields.add(Field.ofJson("clues", Integer.toString(next.puzzle().givens().filledCount())));
    next.level().ifPresent(level -> fields.add(Field.ofText("level", level.id())));
    next.rating().ifPresent(rating -> fields.add(Field.ofJson("er", Rating.format(rating.er()))));
    if (next.rating().filter(Rating::isEstimated).isPresent()) {
      fields.add(Field.ofJson("estimated", "true"));
    }
    OptionalDouble minutes = next.rating().map(Rating::minutes).orElse(OptionalDouble.empty());
    if (minutes.isPresent()) {
      long tenths = Math.round(10 * minutes.getAsDouble());
      fields.add(Field.ofJson("minutes", BigDecimal.valueOf(tenths, 1).toString()));
    }
    return fields;
  }

  /** Says that time ran out before all were made. */
  public static String shortfall(long made, long count) {
    return "found "
        + made
        + " of "
        + count
        + " puzzles: time ran out in the search for another. Ask for less, or allow a longer timeout";
  }
}
