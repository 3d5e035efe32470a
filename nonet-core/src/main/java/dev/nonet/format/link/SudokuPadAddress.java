package dev.nonet.format.link;

import dev.nonet.format.text.WebAddress;
import java.util.List;

/** The addresses of SudokuPad, which opens its own kinds of link and those of f-puzzles. */
public final class SudokuPadAddress {
  private static final List<String> SITES =
      List.of("sudokupad.app/", "crackingthecryptic.com/sudoku/", "sudokupad.svencodes.com/");

  private SudokuPadAddress() {}

  /** Returns what names or holds the puzzle in such a link, still encoded; otherwise nothing. */
  public static String rest(String text) {
    for (String site : SITES) {
      int at = text.indexOf(site);
      if (at >= 0) {
        String id = WebAddress.rawParameter(text, "puzzleid");
        id = id == null ? text.substring(at + site.length()) : id;
        return id.startsWith("sudoku/") ? id.substring("sudoku/".length()) : id;
      }
    }
    return "";
  }
}
