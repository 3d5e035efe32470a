package dev.nonet.web.page;

import dev.nonet.answer.InputRecord;
import dev.nonet.answer.JsonObject;
import dev.nonet.format.Format;
import dev.nonet.format.PuzzleFormatException;
import dev.nonet.format.Puzzles;
import dev.nonet.puzzle.Candidates;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Layout;
import dev.nonet.puzzle.Position;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.Shape;
import dev.nonet.web.http.Refusal;
import dev.nonet.web.http.RequestBody;
import dev.nonet.web.http.RequestWork;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * A game as the page sends it: a puzzle's text and, for each cell, what has been typed since. The
 * page knows values by their {@linkplain Shape ranks} and symbols alone.
 */
final class GameState {
  private GameState() {}

  /** Reads a game that is to be searched. */
  static InputRecord read(RequestBody body, RequestWork work) {
    InputRecord item = read(body);
    work.expect(item.puzzle().layout());
    return item;
  }

  /** Takes the last keys of a request. */
  static InputRecord read(RequestBody body) {
    Puzzle puzzle = Puzzles.parse(body.take("puzzle", ""));
    List<String> givens = body.takeList("givens");
    List<String> entries = body.takeList("entries");
    List<String> marks = body.takeList("marks");
    body.end();
    Shape shape = puzzle.layout().shape();
    try {
      Position position =
          Position.of(givens.isEmpty() ? puzzle : puzzle.withGivens(grid(givens, shape)));
      position = entries.isEmpty() ? position : position.withEntries(grid(entries, shape));
      position = marks.isEmpty() ? position : position.withMarks(marks(marks, puzzle.layout()));
      return InputRecord.of(position);
    } catch (IllegalArgumentException | IndexOutOfBoundsException wrong) {
      throw Refusal.badInput("the game does not fit its puzzle: " + wrong.getMessage());
    }
  }

  private static Grid grid(List<String> values, Shape shape) {
    return Grid.of(shape, values.stream().mapToInt(Integer::parseInt).toArray());
  }

  private static Candidates marks(List<String> flat, Layout layout) {
    boolean[][] marked = new boolean[layout.cellCount()][layout.size() + 1];
    for (int i = 0; i < flat.size(); i += 2) {
      marked[Integer.parseInt(flat.get(i))][Integer.parseInt(flat.get(i + 1))] = true;
    }
    return Candidates.of(layout.shape(), (cell, value) -> marked[cell][value]);
  }

  /** Returns the plainest text that reads back as the puzzle. */
  static String text(Puzzle puzzle) {
    return written(puzzle, Format.LINE)
        .or(() -> written(puzzle, Format.RULES))
        .orElseGet(() -> Puzzles.write(puzzle, Format.JSONL))
        .strip();
  }

  /** Likewise as a grid, with a rule on each line. */
  static String forSetters(Puzzle puzzle) {
    return written(puzzle, Format.RULES).orElseGet(() -> text(puzzle));
  }

  private static Optional<String> written(Puzzle puzzle, Format format) {
    try {
      return Optional.of(Puzzles.write(puzzle, format));
    } catch (PuzzleFormatException cannotHoldIt) {
      return Optional.empty();
    }
  }

  /** Returns the keys for a player's work. */
  static JsonObject keys(Position position) {
    List<Integer> marks =
        position.marks().map(all -> flat(all, position.filled())).orElse(List.of());
    return JsonObject.of("entries", list(position.entries().values())).with("marks", marks);
  }

  /** Returns the candidates of the open cells. */
  static List<Integer> flat(Candidates candidates, Grid filled) {
    List<Integer> flat = new ArrayList<>();
    int[] values = filled.values();
    for (int cell = 0; cell < values.length; cell++) {
      if (values[cell] == 0) {
        for (int value : candidates.values(cell)) {
          flat.addAll(List.of(cell, value));
        }
      }
    }
    return flat;
  }

  static List<Integer> list(int[] numbers) {
    return IntStream.of(numbers).boxed().toList();
  }
}
