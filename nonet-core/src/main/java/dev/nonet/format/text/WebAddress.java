package dev.nonet.format.text;

import dev.nonet.format.Format;
import dev.nonet.format.PuzzleFormatException;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Takes setters' links apart. Nothing is ever fetched. */
public final class WebAddress {
  private static final List<String> SUDOKUPAD =
      List.of("sudokupad.app/", "crackingthecryptic.com/sudoku/", "sudokupad.svencodes.com/");
  private static final List<String> SHORTENERS =
      List.of("tinyurl.com/", "bit.ly/", "t.co/", "git.io/");
  private static final String PACKED_JSON = "N4Ig";

  private WebAddress() {}

  /** Returns the format of a setter's link or string, or null for other text. */
  public static @Nullable Format formatOf(String text) {
    if (text.contains("Interactive-Sudoku-Solver/?") || isIssString(text)) {
      return Format.ISS;
    }
    boolean bare =
        text.length() > 40
            && text.indexOf(' ') < 0
            && (text.startsWith(PACKED_JSON) || text.startsWith("fpuz"));
    return bare
            || text.contains("f-puzzles.com/?")
            || text.contains("/fpuz")
            || isSudokuPad(text)
            || isShortened(text)
        ? Format.FPUZZLES
        : null;
  }

  private static boolean isIssString(String text) {
    if (!text.startsWith(".")) {
      return false;
    }
    int tilde = text.indexOf('~');
    if (tilde > 0 && text.chars().anyMatch(Character::isLetter)) {
      return true;
    }
    for (String start :
        new String[] {".Anti", ".Strict", ".NoBoxes", ".Windoku", ".DisjointSets"}) {
      if (text.startsWith(start)) {
        return true;
      }
    }
    return false;
  }

  /** In a sentence, such a link may lead anywhere. Alone on its line, it stands for a puzzle. */
  private static boolean isShortened(String text) {
    for (String host : SHORTENERS) {
      if (text.startsWith("https://" + host) || text.startsWith("http://" + host)) {
        return text.indexOf(' ') < 0;
      }
    }
    return false;
  }

  private static boolean isSudokuPad(String text) {
    for (String site : SUDOKUPAD) {
      if (text.contains(site) && !text.endsWith(site)) {
        return true;
      }
    }
    return false;
  }

  private static String sudokuPadId(String text) {
    for (String site : SUDOKUPAD) {
      int at = text.indexOf(site);
      if (at >= 0) {
        String id =
            text.contains("puzzleid=")
                ? parameter(text, "puzzleid")
                : valueAt(text, at + site.length());
        return id.startsWith("sudoku/") ? id.substring("sudoku/".length()) : id;
      }
    }
    return "";
  }

  /** Returns the packed f-puzzles JSON in a link, or throws the reason why there is none. */
  public static String payload(String text) {
    String id = sudokuPadId(text);
    if (id.isEmpty() && (text.contains("/fpuz") || text.startsWith("fpuz"))) {
      id = valueAt(text, text.indexOf("fpuz"));
    }
    if (id.startsWith("fpuz")) {
      return id.substring((id.startsWith("fpuzzles") ? "fpuzzles" : "fpuz").length());
    }
    if (id.length() > 40
        && (id.startsWith("scl") || id.startsWith("ctc") || id.startsWith("scf"))) {
      throw new PuzzleFormatException(
          "this SudokuPad link is of the kind '"
              + id.substring(0, 3)
              + "', which holds drawings rather than rules; ask for an f-puzzles link");
    }
    String packed = text.contains("?") ? parameter(text, "load") : valueAt(text, 0);
    if (!id.isEmpty() || isShortened(text) || !parameter(text, "id").isEmpty()) {
      throw new PuzzleFormatException(
          "the link only names a puzzle on a server, and Nonet never goes online;"
              + " use the long link that holds the puzzle itself");
    }
    return packed;
  }

  /** Returns the decoded value of a parameter, or the empty string. */
  public static String parameter(String link, String name) {
    // A page may have spelt the & as any entity, such as &#038;.
    String value = rawParameter(link.replace(";" + name + "=", "&" + name + "="), name);
    return value == null ? "" : decoded(value);
  }

  /** Returns the value of a parameter as it is written, or null. */
  public static @Nullable String rawParameter(String link, String name) {
    for (String before : List.of("?", "&", "&amp;")) {
      String key = before + name + "=";
      int at = Math.max(link.indexOf(key), link.indexOf(key.toUpperCase(Locale.ROOT)));
      if (at >= 0) {
        return rawValueAt(link, at + key.length());
      }
    }
    return null;
  }

  private static String valueAt(String link, int from) {
    return decoded(rawValueAt(link, from));
  }

  private static String rawValueAt(String link, int from) {
    int to = from;
    while (to < link.length() && !Characters.isOneOf("&#)]>\"', \t", link.charAt(to))) {
      to++;
    }
    return link.substring(from, to);
  }

  /** Leaves out a query that follows the value, and keeps a plus, which base 64 uses. */
  private static String decoded(String value) {
    int query = value.indexOf('?');
    try {
      return URLDecoder.decode(
          (query < 0 ? value : value.substring(0, query)).replace("+", "%2B"),
          StandardCharsets.UTF_8);
    } catch (IllegalArgumentException damaged) {
      throw new PuzzleFormatException("the link has a % without two hexadecimal digits after it");
    }
  }
}
