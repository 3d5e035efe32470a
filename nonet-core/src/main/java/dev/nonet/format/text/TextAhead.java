package dev.nonet.format.text;

import java.io.IOException;
import java.io.Reader;

/**
 * The text ahead, for a library's parser. It is handed out in pieces that end where a value may
 * end, so the parser neither waits for the next value nor swallows any of it. Nothing is taken from
 * the input until {@link #take}, and the text seems to end where a record must.
 */
public final class TextAhead extends Reader {
  private final TextInput input;
  private final String lastCharacters;
  private String piece = "";
  private int handedOut;
  private int length;

  /** Creates a view whose pieces end after any of these characters. */
  public TextAhead(TextInput input, String lastCharacters) {
    this.input = input;
    this.lastCharacters = lastCharacters;
  }

  /** Returns how many code units the parser has seen. */
  public int length() {
    return length;
  }

  /** Returns whether the parser has run into the limit on a record. */
  public boolean isOverlong() {
    return length > TextInput.MAX_RECORD;
  }

  /** Takes from the input what the parser has seen. */
  public void take() throws IOException {
    input.skip(length);
    length = 0;
  }

  @Override
  public int read(char[] target, int offset, int most) throws IOException {
    if (handedOut == piece.length()) {
      int from = length;
      int last = 0;
      while (!isOverlong() && !Characters.isOneOf(lastCharacters, last) && input.at(length) >= 0) {
        last = input.at(length++);
      }
      piece = input.text(from, length);
      handedOut = 0;
    }

    int count = Math.min(most, piece.length() - handedOut);
    piece.getChars(handedOut, handedOut + count, target, offset);
    handedOut += count;
    return piece.isEmpty() ? -1 : count;
  }

  @Override
  public void close() {}
}
