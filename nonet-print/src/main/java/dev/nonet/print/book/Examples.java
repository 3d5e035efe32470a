package dev.nonet.print.book;

import dev.nonet.generate.Generated;
import dev.nonet.generate.Generator;
import dev.nonet.generate.Variant;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Layout;
import dev.nonet.puzzle.Limits;
import dev.nonet.puzzle.Puzzle;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Generates the small puzzles that stand on pages of rules, with enough givens for a beginner. */
final class Examples {
  static final int SIZE = 6;

  /** Work, unlike time, gives the same example on every machine. */
  private static final Generator GENERATOR =
      Generator.create(1).withLimits(Limits.NONE.withWork(20));

  private Examples() {}

  /** Returns a puzzle without rules, in which half the cells are given. */
  static Optional<Generated> of(Layout layout) {
    Puzzle empty = Puzzle.of(layout, Grid.empty(layout.shape()));
    return first(GENERATOR.withDraft(empty), layout.cellCount() / 2);
  }

  /** Returns a puzzle of some variants: a small one, unless they need a 9x9. */
  static Optional<Generated> of(List<Variant> variants) {
    for (Layout layout : List.of(Layout.of(SIZE), Layout.CLASSIC)) {
      Generator generator = GENERATOR.withLayout(layout).withVariants(variants);
      int cells = layout.cellCount();
      // Up to half the cells, the generator wants a puzzle to need each variant, which may fail.
      Optional<Generated> example =
          first(generator, cells / 4).or(() -> first(generator, cells / 2 + 1));
      if (example.isPresent()) {
        return example;
      }
    }
    return Optional.empty();
  }

  private static Optional<Generated> first(Generator generator, int fewestGivens) {
    List<Generated> made = new ArrayList<>();
    try {
      generator.withClues(fewestGivens, fewestGivens + 3).generate(1, made::add);
    } catch (IllegalArgumentException unsuitedToTheGrid) {
      return Optional.empty();
    }
    return made.stream().findFirst();
  }
}
