package dev.nonet.format.grid;

import dev.nonet.format.Format;
import dev.nonet.format.ReadOptions;
import dev.nonet.format.codec.ReadContext;
import dev.nonet.format.codec.Registry;
import dev.nonet.format.text.TextInput;
import dev.nonet.puzzle.Alphabet;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The lines of an input as {@link GridLine}s, with what the user has stated about them. */
final class GridInput {
  private final TextInput input;
  private final ReadContext context;
  private final boolean alwaysWaits;
  private final List<GridLine> ahead = new ArrayList<>();

  GridInput(ReadContext context) {
    this.context = context;
    this.input = context.input();
    // Once a format of several lines is stated, no record may depend on when its lines come.
    this.alwaysWaits = !options().format().orElse(Format.LINE).isOneLine();
  }

  ReadOptions options() {
    return context.options();
  }

  Registry registry() {
    return context.registry();
  }

  /** Returns a line that is not yet taken, or null beyond the end of the input or the window. */
  @Nullable GridLine peek(int index) throws IOException {
    return peek(index, true);
  }

  /** Like {@link #peek(int)}, but unless {@code wait}, a line that has not begun may be null. */
  @Nullable GridLine peek(int index, boolean wait) throws IOException {
    if (input.peek(index, wait || alwaysWaits) == null) {
      return null;
    }
    if (!ahead.isEmpty() && !ahead.get(0).source().equals(input.peek(0))) {
      // Another reader has taken some of the input since.
      ahead.clear();
    }
    while (ahead.size() <= index) {
      Alphabet stated = options().alphabet().orElse(null);
      ahead.add(new GridLine(Objects.requireNonNull(input.peek(ahead.size())), stated));
    }
    return ahead.get(index);
  }

  /** Returns the index of the first line from here on that fails a test, or that is not there. */
  int after(int from, boolean wait, Predicate<GridLine> test) throws IOException {
    int index = from;
    for (GridLine line = peek(index, wait); line != null && test.test(line); ) {
      line = peek(++index, wait);
    }
    return index;
  }

  /** Returns so many of the next lines, which have been looked at. */
  List<GridLine> lines(int count) {
    return List.copyOf(ahead.subList(0, count));
  }

  /** Returns whether an empty line stands above the line at this index. */
  boolean isApart(int index) {
    return lines(index).stream().anyMatch(GridLine::isBlank);
  }

  void take(int lines) throws IOException {
    ahead.subList(0, lines).clear();
    input.take(lines);
  }

  /** Returns whether a word comes next, after any space and comments. No line is cut for this. */
  boolean hasWordAhead() throws IOException {
    boolean comment = false;
    for (int at = 0; at < TextInput.MAX_RECORD && (alwaysWaits || input.hasArrived(at)); at++) {
      int next = input.at(at);
      comment = next == '#' || (comment && !TextInput.isLineEnd(next));
      if (next < 0 || (!comment && next > ' ')) {
        return next < 0x80 && Character.isLetter(next);
      }
    }
    return false;
  }
}
