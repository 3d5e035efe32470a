package dev.nonet.format.read;

import dev.nonet.format.Format;
import dev.nonet.format.PuzzleFormatException;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Takes setters' links apart. Nothing is ever fetched. */
final class WebAddress {
  private static final List<String> SUDOKUPAD =
      List.of("sudokupad.app/", "crackingthecryptic.com/sudoku/", "sudokupad.svencodes.com/");
  private static final List<String> SHORTENERS =
      List.of("tinyurl.com/", "bit.ly/", "t.co/", "git.io/");
  private static final String PACKED_JSON = "N4Ig";

  private WebAddress() {}

  /** Returns the format of a setter's link or string, or null for other text. */
  static @Nullable Format formatOf(String text) {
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
  static String payload(String text) {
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

  /** Returns the value of a parameter, or the empty string. */
  static String parameter(String link, String name) {
    for (char before : new char[] {'?', '&', ';'}) {
      int at = link.indexOf(before + name + "=");
      if (at >= 0) {
        return valueAt(link, at + name.length() + 2);
      }
    }
    return "";
  }

  private static String valueAt(String link, int from) {
    int to = from;
    while (to < link.length() && !Characters.isOneOf("?&#)]>\"', \t", link.charAt(to))) {
      to++;
    }
    try {
      return URLDecoder.decode(
          link.substring(from, to).replace("+", "%2B"), StandardCharsets.UTF_8);
    } catch (IllegalArgumentException damaged) {
      throw new PuzzleFormatException("the link has a % without two hexadecimal digits after it");
    }
  }
}
