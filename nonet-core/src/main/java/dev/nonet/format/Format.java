package dev.nonet.format;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A way to write puzzles down. Later releases add more. */
public final class Format {
  /** Each constant adds itself, so this stands first and never changes afterwards. */
  private static final List<Format> ALL = new ArrayList<>();

  /** A puzzle a line, with {@code .} for a blank. */
  public static final Format LINE = new Format("line", true);

  /** Rows with borders round the boxes. */
  public static final Format GRID = new Format("grid", false);

  /** Rows grouped by box, with {@code 0} for a blank: {@code 010 056 207}. */
  public static final Format BLOCKS = new Format("blocks", false);

  /** Rows of cells parted by spaces. */
  public static final Format PLAIN = new Format("plain", false);

  /** A pencil-mark grid, whose candidates are the puzzle. */
  public static final Format CANDIDATES = new Format("candidates", false);

  /** A table with a header and a puzzle in each row. */
  public static final Format CSV = new Format("csv", true);

  /** A JSON object a line. */
  public static final Format JSONL = new Format("jsonl", true);

  /** A JSON array of objects. */
  public static final Format JSON = new Format("json", true);

  /** A puzzle a line, with {@code 0} for a blank. */
  public static final Format SDM = new Format("sdm", true);

  /** SadMan's and SudoCue's rows, with headers and the player's entries. */
  public static final Format SDK = new Format("sdk", false);

  /** Simple Sudoku's rows. */
  public static final Format SS = new Format("ss", false);

  /** SudoCue's rows of givens, entries and marks. */
  public static final Format SDX = new Format("sdx", false);

  /** A line with a place for each candidate of each cell. */
  public static final Format SUKAKU = new Format("sukaku", true);

  /** A line of HoDoKu's library, with entries and marks. */
  public static final Format HODOKU = new Format("hodoku", true);

  /**
   * A game ID of Simon Tatham's Solo, with box shape, diagonals, jigsaw regions and killer cages.
   */
  public static final Format SOLO = new Format("solo", true);

  /** A list of rows, as in JSON, Python or C. */
  public static final Format LISTS = new Format("lists", false);

  /** Rows with a comma-separated field for each cell. */
  public static final Format SPREADSHEET = new Format("spreadsheet", false);

  /** The XML of the app OpenSudoku. */
  public static final Format OPENSUDOKU = new Format("opensudoku", true);

  /** A link to Sudoku Exchange. */
  public static final Format SUDOKUEXCHANGE = new Format("sudokuexchange", true);

  /** A link to SudokuWiki, with entries and marks. */
  public static final Format SUDOKUWIKI = new Format("sudokuwiki", true);

  /** A grid and then a rule a line, such as {@code cage 15 r1c1 r1c2}. It holds every rule. */
  public static final Format RULES = new Format("rules", false);

  /** A link to f-puzzles. Its JSON, and SudokuPad's links to it, are read too. */
  public static final Format FPUZZLES = new Format("fpuzzles", true);

  /** A constraint string of Interactive Sudoku Solver. */
  public static final Format ISS = new Format("iss", true);

  /** Any text with exactly 81 digits. It is read only on request, and never written. */
  public static final Format DIGITS = new Format("digits", true);

  /** A saved game of GNOME Sudoku, with entries and marks. It is only read. */
  public static final Format GNOME = new Format("gnome", true);

  /** A saved game of KSudoku, with houses, cages, entries and marks. It is only read. */
  public static final Format KSUDOKU = new Format("ksudoku", true);

  /**
   * A link to SudokuPad, in which any puzzle can be played. Of other such links, plain ones are
   * read.
   */
  public static final Format SUDOKUPAD = new Format("sudokupad", true);

  /** A link to SudokuMaker, or its saved file. It is only read. */
  public static final Format SUDOKUMAKER = new Format("sudokumaker", true);

  private final String id;
  private final boolean oneLine;

  private Format(String id, boolean oneLine) {
    this.id = id;
    this.oneLine = oneLine;
    ALL.add(this);
  }

  /** Returns every format. */
  public static List<Format> all() {
    return List.copyOf(ALL);
  }

  /** Returns the format with this id, in either letter case. */
  public static Optional<Format> byId(String id) {
    for (Format format : ALL) {
      if (format.id.equalsIgnoreCase(id)) {
        return Optional.of(format);
      }
    }
    return Optional.empty();
  }

  /** Returns the stable name, such as {@code line}. */
  public String id() {
    return id;
  }

  /** Returns whether puzzles can be written in this format. All formats can be read. */
  public boolean canWrite() {
    return this != DIGITS && this != GNOME && this != KSUDOKU && this != SUDOKUMAKER;
  }

  /** Returns whether a puzzle takes one line, rather than a line for each row. */
  public boolean isOneLine() {
    return oneLine;
  }

  @Override
  public String toString() {
    return id;
  }
}
