package dev.nonet.data;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.nonet.format.Entry;
import dev.nonet.format.Format;
import dev.nonet.format.PuzzleReader;
import dev.nonet.format.PuzzleWriter;
import dev.nonet.format.ReadOptions;
import dev.nonet.puzzle.Position;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A puzzle, and ways to read and convert texts. */
final class Inputs {
  static final String SOLUTION =
      "123456789456789123789123456231564897564897231897231564312645978645978312978312645";
  static final String PUZZLE = SOLUTION.replaceAll("(.)..", "$1..");

  private Inputs() {}

  /** Reads a text in which {@code %P} and {@code %S} stand for the puzzle and its solution. */
  static List<Entry> read(String text) throws IOException {
    return read(
        text.replace("%P", PUZZLE).replace("%S", SOLUTION).getBytes(UTF_8), ReadOptions.DEFAULT);
  }

  static List<Entry> read(byte[] bytes, ReadOptions options) throws IOException {
    List<Entry> entries = new ArrayList<>();
    try (PuzzleReader reader = PuzzleReader.open(new ByteArrayInputStream(bytes), options)) {
      for (Optional<Entry> entry = reader.next(); entry.isPresent(); entry = reader.next()) {
        entries.add(entry.get());
      }
    }
    return entries;
  }

  /** All that an input gives but for its carried fields. The messages are problems and warnings. */
  record Result(List<Position> positions, List<String> messages) {}

  static Result result(String text) throws IOException {
    byte[] bytes = text.replace("%P", PUZZLE).replace("%S", SOLUTION).getBytes(UTF_8);
    Result result = new Result(new ArrayList<>(), new ArrayList<>());
    try (PuzzleReader reader =
        PuzzleReader.open(new ByteArrayInputStream(bytes), ReadOptions.DEFAULT)) {
      for (Optional<Entry> entry = reader.next(); entry.isPresent(); entry = reader.next()) {
        entry.get().position().ifPresent(result.positions()::add);
        entry.get().problem().ifPresent(result.messages()::add);
        entry.get().statedSolutionProblem().ifPresent(result.messages()::add);
        result.messages().addAll(entry.get().warnings());
      }
      result.messages().addAll(reader.warnings());
    }
    return result;
  }

  /** Returns for each record its line and then {@code ok} for the puzzle, or else what it is. */
  static List<String> outcomes(String text) throws IOException {
    return read(text).stream()
        .map(
            entry ->
                entry.line()
                    + " "
                    + entry
                        .problem()
                        .orElseGet(
                            () ->
                                entry
                                    .position()
                                    .orElseThrow()
                                    .filled()
                                    .toString()
                                    .replace(PUZZLE, "ok")))
        .toList();
  }

  static String convert(String text, Format format) throws IOException {
    StringBuilder out = new StringBuilder();
    try (PuzzleWriter writer = PuzzleWriter.open(out, format)) {
      for (Entry entry : read(text)) {
        writer.write(entry);
      }
    }
    return out.toString().replace(PUZZLE, "%P").replace(SOLUTION, "%S");
  }
}
