package dev.nonet.format.iss;

import static dev.nonet.format.cells.Refusals.require;

import java.util.BitSet;

/** A list of bits as text: six to a character, from its least significant. */
final class IssBits {
  private static final String ALPHABET =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
  private static final int WIDTH = 6;

  private IssBits() {}

  static BitSet read(String text) {
    BitSet bits = new BitSet();
    for (int at = 0; at < text.length(); at++) {
      int digit = ALPHABET.indexOf(text.charAt(at));
      require(digit >= 0, "its code has a character that is not of base 64");
      for (int bit = 0; bit < WIDTH; bit++) {
        bits.set(at * WIDTH + bit, (digit >> bit & 1) != 0);
      }
    }
    return bits;
  }

  static String write(BitSet bits) {
    StringBuilder text = new StringBuilder();
    for (int at = 0; at < bits.length(); at += WIDTH) {
      text.append(ALPHABET.charAt(bits.get(at, at + WIDTH).stream().map(bit -> 1 << bit).sum()));
    }
    return text.toString();
  }
}
