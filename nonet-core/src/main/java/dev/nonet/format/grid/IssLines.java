package dev.nonet.format.grid;

import dev.nonet.format.Format;
import dev.nonet.format.cells.EntryBuilder;
import dev.nonet.format.codec.OneLineCodec;
import dev.nonet.format.text.Characters;
import dev.nonet.format.text.TextInput;
import java.io.IOException;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Joins an ISS string that has an item on each line. In a list of whole strings the lines have
 * several items, or only givens, or each its own shape.
 */
final class IssLines {
  private static final Pattern ITEM = Pattern.compile("\\.(\\w*+~|[A-Z][a-z])");
  private static final Pattern BLOCK = Pattern.compile("\\.(Or|And)");
  private static final String SHAPE = ".Shape~";

  private IssLines() {}

  /** Takes such a string if one starts here, or returns null and takes nothing. */
  static @Nullable EntryBuilder at(GridInput input, GridLine first) throws IOException {
    String start = items(first);
    if (!isOneItem(start)) {
      return null;
    }
    OneLineCodec iss = (OneLineCodec) input.registry().codec(Format.ISS);
    String second = items(input.peek(input.after(1, false, GridLine::isComment), false));
    boolean opensBlock = BLOCK.matcher(start).matches();
    if (!(opensBlock || (iss.recognises(start) && isOneItem(second)))
        || !goesOn(start, second)
        || (areGivens(start) && areGivens(second))) {
      return null;
    }
    StringBuilder string = new StringBuilder();
    int index = 0;
    for (String next = start;
        string.isEmpty() || goesOn(string, next);
        next = items(input.peek(index))) {
      string.append(string.length() > TextInput.MAX_RECORD ? "" : next);
      input.take(index + 1);
      // Once a string has begun, no pause in a pipe may end it.
      index = input.after(0, true, GridLine::isComment);
    }
    return string.length() > TextInput.MAX_RECORD
        ? new EntryBuilder(first.number(), Format.ISS)
            .fail("the string is longer than " + TextInput.MAX_RECORD_IN_WORDS)
        : iss.read(first.number(), string.toString(), input.options());
  }

  /** Returns a line without its comment if it starts with an item, and else the empty string. */
  private static String items(@Nullable GridLine line) {
    String text = line == null ? "" : line.text().strip();
    if (!ITEM.matcher(text).lookingAt()) {
      return "";
    }
    int comment = text.indexOf(" #");
    return comment < 0 ? text : text.substring(0, comment).strip();
  }

  private static boolean isOneItem(String items) {
    return items.lastIndexOf('.') == 0;
  }

  /** A shape starts another string if this has one already. */
  private static boolean goesOn(CharSequence string, String items) {
    return !items.isEmpty() && !(items.contains(SHAPE) && string.toString().contains(SHAPE));
  }

  /** Returns whether an item has several givens, and so may be a whole puzzle. */
  private static boolean areGivens(String item) {
    return item.startsWith(".~") && Characters.count('~', item) > 1;
  }
}
