package dev.nonet.format.link;

import dev.nonet.format.PuzzleFormatException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The Base64 mode of lz-string, in which setters' editors pack their JSON. Each character holds six
 * bits, high bit first, and numbers are read from that stream low bit first.
 */
public final class LzString {
  private static final String BASE_64 =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  private static final int NARROW_CHARACTER = 0;
  private static final int WIDE_CHARACTER = 1;
  private static final int END = 2;
  private static final int RESERVED = 3;
  private static final int MAX_LENGTH = 1 << 21;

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
      if (text.length() > MAX_LENGTH) {
        throw new PuzzleFormatException("the link unpacks to more than 2 MiB");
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
    String previous = "";
    for (int from = 0; from < text.length(); from += previous.length()) {
      // The entries are made in the order in which the reader will make them.
      int width = width(entries);
      String first = text.substring(from, from + 1);
      boolean isNew = codes.putIfAbsent(first, entries) == null;
      entries += isNew ? 1 : 0;
      if (from > 0) {
        codes.put(previous + first, entries++);
      }
      int to = from + 1;
      while (!isNew && to < text.length() && codes.containsKey(text.substring(from, to + 1))) {
        to++;
      }
      previous = text.substring(from, to);
      if (isNew) {
        boolean narrow = first.charAt(0) < 256;
        write(bits, narrow ? NARROW_CHARACTER : WIDE_CHARACTER, width);
        write(bits, first.charAt(0), narrow ? 8 : 16);
      } else {
        write(bits, Objects.requireNonNull(codes.get(previous)), width);
      }
    }
    write(bits, END, width(entries));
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
