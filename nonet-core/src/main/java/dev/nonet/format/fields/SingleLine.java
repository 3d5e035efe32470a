package dev.nonet.format.fields;

import dev.nonet.format.Field;
import dev.nonet.format.Format;
import dev.nonet.format.ReadOptions;
import dev.nonet.format.cells.CellParser;
import dev.nonet.format.cells.CountText;
import dev.nonet.format.cells.EntryBuilder;
import dev.nonet.format.cells.OneLine;
import dev.nonet.format.cells.Tokens;
import dev.nonet.format.codec.OneLineCodec;
import dev.nonet.format.codec.Registry;
import dev.nonet.format.text.Characters;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads a line or a field that is one whole record, with whatever stands beside the puzzle. */
public final class SingleLine {
  private SingleLine() {}

  /** Reads a text in any one-line format. */
  public static EntryBuilder read(
      Registry registry, long number, String text, ReadOptions options) {
    boolean isBare = CellParser.classic(text) != null || CountText.isScientific(text);
    EntryBuilder record = isBare ? null : readUnlessBare(registry, null, number, text, options);
    return record != null
        ? record
        : OneLine.read(new EntryBuilder(number, Format.LINE), PuzzleWords.unquoted(text), options);
  }

  /**
   * Reads a record that announces itself, or a puzzle among other words. Returns null for mere
   * cells, which may be a row.
   *
   * @param stated the codec that the user has named, if it is one of a line
   */
  public static @Nullable EntryBuilder readUnlessBare(
      Registry registry,
      @Nullable OneLineCodec stated,
      long number,
      String text,
      ReadOptions options) {
    OneLineCodec codec = stated != null ? stated : registry.announcedBy(text);
    if (codec != null) {
      return readAnnounced(registry, codec, number, text, options);
    }
    AnnotatedLine annotated = AnnotatedLine.of(text);
    return annotated == null ? null : annotated.read(number, options);
  }

  /** A link is one word, and the other words of its line are a remark. */
  private static EntryBuilder readAnnounced(
      Registry registry, OneLineCodec codec, long number, String text, ReadOptions options) {
    // A semicolon also ends an entity such as &amp;.
    String delimiters = text.contains("&amp;") || text.contains("&#") ? " \t," : " \t,;";
    List<String> words = Tokens.words(text, delimiters);
    words.removeIf(word -> !Characters.containsAny(word, "?/") || !codec.recognises(word));
    String link = words.isEmpty() ? text : words.get(0);
    EntryBuilder record = codec.read(number, link, options);
    int at = text.indexOf(link);
    String rest = text.substring(0, at) + " " + text.substring(at + link.length());
    String remark =
        rest.substring(0, Tokens.commentStart(rest)).replace(',', ' ').replace(';', ' ').strip();
    if (remark.isEmpty()) {
      return record;
    }

    if (new LeftoverCheck(registry).holdsPuzzle(record.puzzle(), remark)
        || registry.announcedBy(remark) != null) {
      return record.fail(AnnotatedLine.SEVERAL_PUZZLES);
    }
    UnnamedFields.add(record, Field.ofText("remark", remark));
    return record;
  }
}
