package dev.nonet.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.nonet.puzzle.Puzzle;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Two puzzles cut from patterned grids, and ways to lay them out and read them. */
final class SampleInputs {
  static final String SOLVED = pattern(0);
  static final String FIRST = blanked(SOLVED, 7);
  static final String SECOND = blanked(pattern(4), 11);

  private SampleInputs() {}

  /** Returns a line in the values 0 to 8. */
  static String fromZero(String line) {
    return line.replace('9', '0');
  }

  private static String pattern(int shift) {
    return IntStream.range(0, 81)
        .mapToObj(cell -> "" + ((cell / 9 % 3 * 3 + cell / 27 + 4 * (cell % 9) + shift) % 9 + 1))
        .collect(Collectors.joining());
  }

  private static String blanked(String full, int step) {
    return IntStream.range(0, 81)
        .mapToObj(cell -> cell * step % 17 % 2 == 0 ? "." : "" + full.charAt(cell))
        .collect(Collectors.joining());
  }

  /** Returns nine lines, each made from the nine characters of a row. */
  static String rows(String line, UnaryOperator<String> row) {
    return IntStream.range(0, 9)
        .mapToObj(index -> row.apply(line.substring(9 * index, 9 * index + 9)) + "\n")
        .collect(Collectors.joining());
  }

  static String rows(String line) {
    return rows(line, row -> row);
  }

  static String parted(String characters, String separator) {
    return String.join(separator, characters.split(""));
  }

  static List<Entry> read(String text) {
    return read(text, ReadOptions.DEFAULT);
  }

  static List<Entry> read(String text, ReadOptions options) {
    return read(new ByteArrayInputStream(text.getBytes(UTF_8)), options);
  }

  static List<Entry> read(InputStream in, ReadOptions options) {
    List<Entry> entries = new ArrayList<>();
    try (PuzzleReader reader = PuzzleReader.open(in, options)) {
      for (Optional<Entry> entry = reader.next(); entry.isPresent(); entry = reader.next()) {
        entries.add(entry.get());
      }
    } catch (IOException impossible) {
      throw new UncheckedIOException(impossible);
    }
    return entries;
  }

  /** Returns for each record its givens as a line, or its problem. */
  static List<String> outcomes(String text) {
    return outcomes(read(text));
  }

  static List<String> outcomes(List<Entry> entries) {
    return entries.stream()
        .map(
            entry -> entry.problem().orElseGet(() -> line(entry.position().orElseThrow().puzzle())))
        .toList();
  }

  static String line(Puzzle puzzle) {
    return Puzzles.display(puzzle, puzzle.givens(), Format.LINE).strip();
  }
}
