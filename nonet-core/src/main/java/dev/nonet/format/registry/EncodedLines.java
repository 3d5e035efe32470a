package dev.nonet.format.registry;

import dev.nonet.format.Format;
import dev.nonet.format.ReadOptions;
import dev.nonet.format.apps.HodokuLine;
import dev.nonet.format.apps.SiteLinks;
import dev.nonet.format.cells.EntryBuilder;
import dev.nonet.format.fpuzzles.FpuzzlesReader;
import dev.nonet.format.fpuzzles.PackedJson;
import dev.nonet.format.iss.IssReader;
import dev.nonet.format.solo.SoloReader;
import dev.nonet.format.text.Characters;
import dev.nonet.format.text.WebAddress;
import org.jspecify.annotations.Nullable;

/** The one-line formats that announce themselves: game IDs, library lines and links. */
public final class EncodedLines {
  private EncodedLines() {}

  /** Returns the record on a line, or null if no such format is announced or forced. */
  static @Nullable EntryBuilder read(
      long line, String text, @Nullable Format forced, ReadOptions options) {
    Format format = forced != null ? forced : announced(text);
    if (format == null) {
      return null;
    }
    EntryBuilder record = new EntryBuilder(line, format);
    try {
      if (format == Format.HODOKU) {
        return record.succeed(HodokuLine.read(record, text, options));
      }
      if (format == Format.SOLO) {
        return record.succeed(SoloReader.read(record, text, options));
      }
      if (format == Format.ISS) {
        return record.succeed(IssReader.read(text, options));
      }
      if (format == Format.FPUZZLES) {
        return FpuzzlesReader.read(record, PackedJson.read(WebAddress.payload(text)), options);
      }
      boolean link = format == Format.SUDOKUEXCHANGE || format == Format.SUDOKUWIKI;
      return link ? record.succeed(SiteLinks.read(record, text, options)) : null;
    } catch (IllegalArgumentException problem) {
      return record.fail(String.valueOf(problem.getMessage()));
    }
  }

  public static boolean announces(String text) {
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
