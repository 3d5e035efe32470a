package dev.nonet.answer.option;

import dev.nonet.generate.Generator;
import dev.nonet.generate.Symmetry;
import dev.nonet.generate.Variant;
import dev.nonet.puzzle.Layout;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What kind of puzzles {@code generate} is to make, as the options of these names have it. */
public record Commission(
    @Nullable String size,
    @Nullable String box,
    boolean diagonals,
    List<String> variants,
    String symmetry,
    @Nullable String level,
    @Nullable String rating,
    List<String> techniques,
    @Nullable String clues,
    boolean minimal) {
  public Generator generator(long seed) {
    return withDifficulty(withShape(Generator.create(seed)));
  }

  public Layout layout() {
    int side = size == null ? 9 : (int) Values.whole("--size", size, 1, Layout.maxSize());
    Layout boxes = box == null ? Layout.of(side) : Values.boxes(box);
    if (size != null && boxes.size() != side) {
      throw new UsageException("--box " + box + " does not fit --size " + size);
    }
    return diagonals ? boxes.withDiagonals() : boxes;
  }

  private Generator withShape(Generator generator) {
    return generator
        .withLayout(layout())
        .withVariants(
            variants.stream()
                .map(id -> Values.oneOf("variant", id, Variant.all(), Variant::id))
                .toList())
        .withSymmetry(Values.oneOf("symmetry", symmetry, Symmetry.all(), Symmetry::id));
  }

  private Generator withDifficulty(Generator generator) {
    if (level != null && rating != null) {
      throw new UsageException("--level and --rating exclude each other");
    }
    Generator graded = level == null ? generator : generator.withLevel(Values.level(level));
    if (rating != null) {
      RatingRange range = RatingRange.parse(rating);
      graded = graded.withRatings(range.lowest(), range.highest());
    }
    return (clues == null ? graded : withClues(graded, clues))
        .withTechniques(Values.techniques(techniques))
        .withMinimal(minimal);
  }

  private static Generator withClues(Generator generator, String range) {
    String[] ends = range.split("-", -1);
    String last = ends[ends.length - 1];
    if (range.matches("\\d{1,4}(-\\d{0,4})?|-\\d{1,4}")) {
      int fewest = ends[0].isEmpty() ? 0 : Integer.parseInt(ends[0]);
      int most = last.isEmpty() ? Integer.MAX_VALUE : Integer.parseInt(last);
      if (fewest <= most) {
        return generator.withClues(fewest, most);
      }
    }
    throw new UsageException(
        "--clues takes a range, such as 24-30, 30- or 25, not '" + range + "'");
  }
}
