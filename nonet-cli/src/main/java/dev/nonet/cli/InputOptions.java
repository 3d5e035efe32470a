package dev.nonet.cli;

import dev.nonet.cli.io.Source;
import dev.nonet.cli.io.Streams;
import dev.nonet.format.Format;
import dev.nonet.format.ReadOptions;
import dev.nonet.puzzle.Alphabet;
import dev.nonet.puzzle.Layout;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The inputs of a command, and what the user says about them. */
final class InputOptions {
  @Parameters(
      paramLabel = "INPUT",
      description = "A file, a puzzle's text or link, or - for standard input (the default).")
  List<String> inputs = new ArrayList<>();

  @Option(
      names = "--from",
      paramLabel = "FORMAT",
      description = "Read this format, rather than tell it from the text.")
  @Nullable String from;

  @Option(
      names = {"--x", "--X"},
      description = "Both diagonals hold every value too.")
  boolean diagonals;

  @Option(names = "--box", paramLabel = "HxW", description = "Boxes are H high and W wide.")
  @Nullable String box;

  @Option(
      names = "--symbols",
      paramLabel = "LIST",
      description = "The symbols in order: WORD, 0-9A-F, 1-16 or a,b,c.")
  @Nullable String symbols;

  List<Source> sources(Streams streams) {
    return Source.of(inputs, streams);
  }

  ReadOptions readOptions() {
    ReadOptions options = diagonals ? ReadOptions.DEFAULT.withDiagonals() : ReadOptions.DEFAULT;
    if (from != null) {
      options = options.withFormat(Values.format("--from", from, Format.all()));
    }
    if (box != null) {
      Layout boxes = Values.boxes(box);
      options = options.withBoxes(boxes.boxHeight(), boxes.boxWidth());
    }
    if (symbols != null) {
      try {
        options = options.withAlphabet(Alphabet.of(expand(symbols.strip())));
      } catch (IllegalArgumentException wrong) {
        throw new UsageException("--symbols: " + wrong.getMessage());
      }
    }
    return options;
  }

  private static List<String> expand(String list) {
    if (list.contains(",") || list.contains(" ")) {
      return List.of(list.split("[, ]+"));
    }
    Matcher numbers = Pattern.compile("(\\d{1,2})-(\\d{1,2})").matcher(list);
    if (numbers.matches()) {
      int first = Integer.parseInt(numbers.group(1));
      int last = Integer.parseInt(numbers.group(2));
      return IntStream.rangeClosed(first, last).mapToObj(Integer::toString).toList();
    }
    List<String> each = new ArrayList<>();
    for (Matcher part = Pattern.compile("(.)(?:-(.))?").matcher(list); part.find(); ) {
      int first = part.group(1).codePointAt(0);
      int last = part.group(2) == null ? first : part.group(2).codePointAt(0);
      if (last < first) {
        throw new IllegalArgumentException("the range " + part.group() + " runs backwards");
      }
      IntStream.rangeClosed(first, last).mapToObj(Character::toString).forEach(each::add);
    }
    return each;
  }
}
