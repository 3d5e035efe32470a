package example;

import dev.nonet.format.Puzzles;
import dev.nonet.generate.Generator;
import dev.nonet.logic.Explainer;
import dev.nonet.puzzle.Position;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.rate.Level;
import dev.nonet.rate.Rater;
import dev.nonet.rate.Rating;
import dev.nonet.solve.Solver;

/** Solves, hints, rates and generates. */
public final class Tour {
  private Tour() {}

  public static void main(String[] args) {
    Puzzle puzzle =
        Puzzles.parse(
            ".4.....51.2...4...56...13.....6.5..87...2...54..9.8.....14...97...8...4.89.....3.");
    System.out.println("Solution: " + Solver.create().solve(puzzle).solution().orElseThrow());
    System.out.println("Hint: " + Explainer.create().hint(Position.of(puzzle)).text(3));

    Rating rating = Rater.create().rate(puzzle);
    System.out.println("Rating: " + Rating.format(rating.er()) + ", " + rating.level());

    Generator.create(42)
        .withLevel(Level.HARD)
        .generate(1, made -> System.out.println("Generated: " + made.puzzle().givens()));
  }
}
