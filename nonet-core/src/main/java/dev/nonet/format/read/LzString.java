package dev.nonet.format.read;

import dev.nonet.format.PuzzleFormatException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The Base64 mode of lz-string, in which f-puzzles packs its JSON. Each character holds six bits,
 * high bit first, and numbers are read from that stream low bit first.
 */
public final class LzString {
  private static final String BASE_64 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  private static final int NARROW_CHARACTER = 0;
  private static final int WIDE_CHARACTER = 1;
  private static final int END = 2;
  private static final int RESERVED = 3;

  private final String packed;
  private int bitsRead;

  LzString(String packed) {
    this.packed = packed;
  }

  /** Returns how many characters have been read. Damage lies before that. */
  int progress() {
    return Math.min(packed.length(), (bitsRead + 5) / 6);
  }

  /** Returns the text, or null if the stream is damaged. Throws if the text is beyond the limit. */
  @Nullable String unpack() {
    StringBuilder text = new StringBuilder();
    // Each entry is a stretch of the text so far: its start and its end.
    List<int[]> entries = new ArrayList<>(Collections.nCopies(RESERVED, new int[0]));
    int previous = -1;
    for (int code = read(2); code != END; code = read(width(entries.size()))) {
      int start = text.length();
      if (code == NARROW_CHARACTER || code == WIDE_CHARACTER) {
        text.append((char) read(code == NARROW_CHARACTER ? 8 : 16));
        entries.add(new int[] {start, start + 1});
      } else if (code >= RESERVED && code < entries.size()) {
        text.append(text.substring(entries.get(code)[0], entries.get(code)[1]));
      } else if (code == entries.size() && previous >= 0) {
        text.append(text.substring(previous)).append(text.charAt(previous));
      } else {
        return null;
      }
      if (previous >= 0) {
        entries.add(new int[] {previous, start + 1});
      }
      previous = start;
      if (text.length() > Input.MAX_RECORD) {
        throw new PuzzleFormatException("the link unpacks to more than " + Input.MAX_RECORD_IN_WORDS);
      }
    }
    return text.toString();
  }

  /** Returns -1 at the end of the stream, or at a character that is not of it. */
  private int read(int bits) {
    int number = 0;
    for (int bit = 0; bit < bits; bit++, bitsRead++) {
      int six = bitsRead / 6 < packed.length() ? BASE_64.indexOf(packed.charAt(bitsRead / 6)) : -1;
      if (six < 0) {
        return -1;
      }
      number |= ((six >> (5 - bitsRead % 6)) & 1) << bit;
    }
    return number;
  }

  private static int width(int entries) {
    return Integer.SIZE - Integer.numberOfLeadingZeros(entries);
  }

  /** Returns the packed form of a text. */
  public static String pack(String text) {
    Map<String, Integer> codes = new HashMap<>();
    StringBuilder bits = new StringBuilder();
    int entries = RESERVED;
    int to = 0;
    for (int from = 0; from < text.length(); from = to) {
      to = from + 1;
      while (to < text.length() && codes.containsKey(text.substring(from, to + 1))) {
        to++;
      }
      // The reader learns of an entry one code later than the writer makes it.
      int width = width(from == 0 ? entries : entries - 1);
      Integer code = codes.get(text.substring(from, to));
      if (code == null) {
        char character = text.charAt(from);
        write(bits, character < 256 ? NARROW_CHARACTER : WIDE_CHARACTER, width);
        write(bits, character, character < 256 ? 8 : 16);
        codes.put(text.substring(from, to), entries++);
      } else {
        write(bits, code, width);
      }
      codes.putIfAbsent(text.substring(from, Math.min(to + 1, text.length())), entries++);
    }
    write(bits, END, width(entries - 1));
    bits.append("0".repeat(6 - bits.length() % 6));
    StringBuilder packed = new StringBuilder();
    for (int at = 0; at < bits.length(); at += 6) {
      packed.append(BASE_64.charAt(Integer.parseInt(bits, at, at + 6, 2)));
    }
    return packed + "=".repeat(-packed.length() & 3);
  }

  private static void write(StringBuilder bits, int number, int width) {
    for (int bit = 0; bit < width; bit++) {
      bits.append((number >> bit) & 1);
    }
  }
}
