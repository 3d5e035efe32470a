package dev.nonet.format.read;

import dev.nonet.format.Format;
import dev.nonet.format.ReadOptions;
import dev.nonet.format.fpuzzles.FpuzzlesReader;
import dev.nonet.format.fpuzzles.PackedJson;
import dev.nonet.format.iss.IssReader;
import dev.nonet.format.solo.SoloReader;
import org.jspecify.annotations.Nullable;

/** The one-line formats that announce themselves: game IDs, library lines and links. */
final class EncodedLines {
  private EncodedLines() {}

  /** Returns the record on a line, or null if no such format is announced or forced. */
  static @Nullable Reading read(
      long line, String text, @Nullable Format forced, ReadOptions options) {
    Format format = forced != null ? forced : announced(text);
    if (format == null) {
      return null;
    }
    Reading reading = new Reading(line, format);
    try {
      if (format == Format.HODOKU) {
        return reading.succeed(HodokuLine.read(reading, text, options));
      }
      if (format == Format.SOLO) {
        return reading.succeed(SoloReader.read(reading, text, options));
      }
      if (format == Format.ISS) {
        return reading.succeed(IssReader.read(text, options));
      }
      if (format == Format.FPUZZLES) {
        return FpuzzlesReader.read(reading, PackedJson.read(WebAddress.payload(text)), options);
      }
      boolean link = format == Format.SUDOKUEXCHANGE || format == Format.SUDOKUWIKI;
      return link ? reading.succeed(SiteLinks.read(reading, text, options)) : null;
    } catch (IllegalArgumentException problem) {
      return reading.fail(String.valueOf(problem.getMessage()));
    }
  }

  static boolean announces(String text) {
    return announced(text) != null;
  }

  private static @Nullable Format announced(String text) {
    // A line of digits and dots, the usual input, loads none of the readers.
    if (!Characters.containsAny(text, ":=#~/NSWkn")) {
      return null;
    }
    Format ofSetter = WebAddress.formatOf(text);
    if (ofSetter != null) {
      return ofSetter;
    }
    if (text.startsWith(":") && HodokuLine.isOne(text)) {
      return Format.HODOKU;
    }
    if (Characters.isDigit(text.charAt(0)) && SoloReader.isOne(text)) {
      return Format.SOLO;
    }
    return text.indexOf('?') < 0 ? null : SiteLinks.formatOf(text);
  }
}
