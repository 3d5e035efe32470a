package dev.nonet.bench;

import dev.nonet.format.Entry;
import dev.nonet.format.PuzzleReader;
import dev.nonet.format.ReadOptions;
import dev.nonet.puzzle.Position;
import dev.nonet.puzzle.Puzzle;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** The puzzles of the file that {@code -p file=PATH} names, over and over. */
@State(Scope.Thread)
public class PuzzleFile {
  @Param("examples/newspaper.txt")
  public String file = "";

  private final List<Puzzle> puzzles = new ArrayList<>();
  private int next;

  @Setup
  public void read() throws IOException {
    try (PuzzleReader reader =
        PuzzleReader.open(Files.newInputStream(Path.of(file)), ReadOptions.DEFAULT)) {
      for (Optional<Entry> entry = reader.next(); entry.isPresent(); entry = reader.next()) {
        Optional<Position> position = entry.get().position();
        if (position.isEmpty()) {
          throw new IOException(file + ": " + entry.get());
        }
        puzzles.add(position.get().puzzle());
      }
    }
  }

  int size() {
    return puzzles.size();
  }

  Puzzle next() {
    Puzzle puzzle = puzzles.get(next);
    next = next + 1 == puzzles.size() ? 0 : next + 1;
    return puzzle;
  }
}
