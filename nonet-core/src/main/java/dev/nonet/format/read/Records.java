package dev.nonet.format.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.nonet.format.Format;
import dev.nonet.format.ReadOptions;
import dev.nonet.puzzle.Alphabet;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the next record of an input, and the reader that knows its shape. */
public final class Records {
  private final Input input;
  private final ReadOptions options;
  private boolean refused;

  public Records(Input input, ReadOptions options) {
    this.input = input;
    this.options = options;
  }

  /** Returns the one record of a text. */
  public static Reading only(String text, ReadOptions options) {
    Records records =
        new Records(new Input(new ByteArrayInputStream(text.getBytes(UTF_8))), options);
    try {
      Reading first = records.first();
      Reading second = first.problem() == null ? records.next() : null;
      return second == null ? first : second.fail("a second record starts here");
    } catch (IOException impossible) {
      throw new UncheckedIOException(impossible);
    }
  }

  public Reading first() throws IOException {
    String problem = input.isExhausted() ? "the input is empty" : Encodings.binaryProblem(input);
    Reading reading = problem == null ? next() : null;
    refused = reading == null;
    return reading != null
        ? reading
        : new Reading(1, Format.LINE)
            .fail(problem != null ? problem : "no puzzle was found in the text");
  }

  public @Nullable Reading next() throws IOException {
    Alphabet stated = options.alphabet().orElse(null);
    for (Line line = refused ? null : input.peek(0); line != null; line = input.peek(0)) {
      AnnotatedLine annotated = line.isComment() ? null : AnnotatedLine.of(line.text());
      if (line.isOverlong()) {
        input.take(1);
        return new Reading(line.number(), Format.LINE).fail("the line is too long");
      }
      if (annotated != null) {
        input.take(1);
        return annotated.read(line.number(), options);
      }
      Row row = line.row(stated);
      if (row.kind() != Row.Kind.PROSE
          && row.kind() != Row.Kind.BORDER
          && (row.width() > 65 || (row.width() > 0 && SmallLines.isPuzzle(input, line, stated)))) {
        input.take(1);
        return OneLine.read(new Reading(line.number(), Format.LINE), line.text(), options);
      }
      Block block = Block.at(input, 0, stated, true);
      input.take(Math.max(1, block.end()));
      if (!block.lines().isEmpty()) {
        return Grids.read(block, options);
      }
    }
    return null;
  }

  public boolean isBetweenLines() {
    return !refused;
  }

  public List<String> warnings(long count) {
    return List.of();
  }
}
