package dev.nonet.format.cells;

import dev.nonet.format.text.Characters;
import dev.nonet.puzzle.Alphabet;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A line seen as cells. {@code 12} may be one cell or two, so it offers several readings. */
public final class Row {
  /** What a line is, as far as it alone can tell. */
  public enum Kind {
    EMPTY,
    BORDER,
    /** One blank mark over and over: a row of blanks, or a border. */
    MARKS,
    CELLS,
    /** Letters and no blank: a full row, or a title. */
    LETTERS,
    PROSE
  }

  private final String line;
  private final @Nullable Alphabet stated;

  /** Whether a plus before a digit is one of the {@link EntrySigns}, and so stays on its cell. */
  private final boolean signed;

  private final Tokens tokens;
  private final Kind kind;
  private final boolean joined;
  private final List<String> cells;

  private Row(String line, @Nullable Alphabet stated, boolean signed) {
    this.line = line;
    this.stated = stated;
    this.signed = signed;
    String text = signed ? EntrySigns.without(line) : line;
    tokens = Tokens.of(text);
    List<String> words = tokens.words();
    boolean named = stated != null && RowKinds.areSymbols(words, stated);
    kind = named ? Kind.CELLS : RowKinds.of(text, tokens);
    joined = !named && tokens.fields() == null && areJoined(words);
    if (tokens.fields() != null && !isPadded(tokens.fields())) {
      cells = tokens.fields();
    } else {
      List<String> all = joined ? characters(words) : words;
      cells = Characters.containsAny(text, "._") && kind != Kind.MARKS ? withoutDashes(all) : all;
    }
  }

  public static Row of(String text, @Nullable Alphabet stated) {
    boolean hasPlus = text.indexOf('+') >= 0 && Tokens.bare(text).contains("+");
    return new Row(text, stated, hasPlus && EntrySigns.areIn(Tokens.bare(text)));
  }

  /** Returns the row with each plus before a digit as the sign of an entry, or with none so. */
  public Row withEntrySigns(boolean signs) {
    return signs == signed || line.indexOf('+') < 0 ? this : new Row(line, stated, signs);
  }

  /** Returns whether it has a plus that is a bar or a blank. */
  public boolean hasOtherPlus() {
    return line.indexOf('+') >= 0
        && Tokens.bare(signed ? EntrySigns.without(line) : line).contains("+");
  }

  /** Returns whether it has a plus that is taken for a bar. */
  public boolean hasPlusAsBar() {
    return hasOtherPlus() && !Tokens.mayHavePlusBlanks(Tokens.bare(line));
  }

  private List<String> withSigns(List<String> plain) {
    return signed ? EntrySigns.restore(plain, Tokens.bare(line)) : plain;
  }

  /** Where blanks are spelt out, empty fields at the ends are left-over separators. */
  private boolean isPadded(List<String> fields) {
    List<String> words = tokens.words();
    if (!words.contains("0") && !words.contains(".") && !words.contains("_")) {
      return false;
    }
    int first = fields.indexOf(words.get(0));
    return !tokens.delimited()
        || (first >= 0
            && fields.subList(first, Math.min(fields.size(), first + words.size())).equals(words));
  }

  /** Returns whether each character is a cell, as in {@code 010 056 207}. */
  private boolean areJoined(List<String> words) {
    if (words.size() == 1) {
      return tokens.bars().isEmpty() || !words.get(0).startsWith("(");
    }
    boolean sameLength = true;

    for (String word : words) {
      if (mixesBlanks(word)) {
        return true;
      }
      sameLength &= word.length() == words.get(0).length();
    }
    if (!sameLength || words.isEmpty() || words.get(0).length() == 1) {
      return false;
    }
    boolean numbers = words.get(0).length() == 2 && words.size() >= 9;
    boolean boxesOfGroups =
        !tokens.bars().isEmpty() && tokens.bars().nextClearBit(1) < words.size();
    return !numbers
        && !(boxesOfGroups && words.stream().allMatch(Row::ascends))
        && !Characters.containsAny(words.get(0), "(/");
  }

  private static boolean mixesBlanks(String word) {
    boolean run =
        Characters.isRunOf('_', word) || Characters.isRunOf('-', word) || word.equals("..");
    return word.length() > 1 && !run && Characters.containsAny(word, "._");
  }

  private static boolean ascends(String word) {
    return IntStream.range(1, word.length()).allMatch(at -> word.charAt(at - 1) < word.charAt(at));
  }

  public static List<String> characters(List<String> words) {
    List<String> characters = new ArrayList<>();
    for (String word : words) {
      for (int at = 0; at < word.length(); at = word.offsetByCodePoints(at, 1)) {
        characters.add(Character.toString(word.codePointAt(at)));
      }
    }
    return characters;
  }

  /** Beside other blanks, dashes between spaces are decoration. */
  private List<String> withoutDashes(List<String> all) {
    if (tokens.words().size() == 1) {
      return all;
    }
    List<String> kept = new ArrayList<>(all);
    kept.removeIf(cell -> Characters.isRunOf('-', cell));
    return kept;
  }

  public Kind kind() {
    return kind;
  }

  /** Returns the likeliest cells. */
  public List<String> cells() {
    return withSigns(cells);
  }

  public int width() {
    return cells.size();
  }

  /** Returns whether it has so many cells, if need be with its spaces or plus signs as blanks. */
  public boolean mayHaveWidth(int count) {
    return width() == count || (count > 0 && tokens.alternative().size() == count);
  }

  /** Returns whether it is a sheet's row in which one field is no cell. */
  public boolean isFaulty() {
    return isDelimited() && !tokens.alternative().isEmpty();
  }

  /** Returns whether the likeliest cells are single characters with nothing between them. */
  public boolean isJoined() {
    return joined;
  }

  public boolean isDelimited() {
    return tokens.delimited();
  }

  /** Returns whether it is separators alone, which spreadsheets also write between tables. */
  public boolean isOnlySeparators() {
    return tokens.fields() != null && tokens.delimited() && tokens.words().isEmpty() && !isFaulty();
  }

  public List<String> words() {
    return tokens.words();
  }

  /**
   * Returns the reading that has so many cells, or null.
   *
   * @param maySplit whether words that look like single cells may be taken apart
   */
  public @Nullable List<String> cells(int count, boolean maySplit) {
    List<String> plain = plainCells(count, maySplit);
    return plain == null ? null : withSigns(plain);
  }

  private @Nullable List<String> plainCells(int count, boolean maySplit) {
    List<String> fields = tokens.fields();
    if (fields != null && fields.size() == count) {
      return fields;
    }
    if (cells.size() == count) {
      return cells;
    }
    if (count > 0 && tokens.alternative().size() == count) {
      return tokens.alternative();
    }
    if (fields != null) {
      boolean padded =
          fields.size() > count && String.join("", fields.subList(count, fields.size())).isEmpty();
      return padded ? fields.subList(0, count) : null;
    }
    List<String> characters = maySplit ? characters(words()) : cells;
    for (List<String> reading :
        List.of(words(), withoutDashes(words()), characters, withoutDashes(characters))) {
      if (reading.size() == count) {
        return reading;
      }
    }
    return null;
  }

  /** Returns the numbers of cells after which a bar stands, or with {@code spaces}, any gap. */
  public BitSet dividers(boolean spaces) {
    if (!joined) {
      return spaces ? new BitSet() : tokens.bars();
    }
    BitSet dividers = new BitSet();
    int cell = 0;
    for (int word = 0; word < words().size(); word++) {
      dividers.set(cell, spaces || tokens.bars().get(word));
      cell += words().get(word).length();
    }
    return dividers;
  }

  /** Returns the first blank mark among the cells, or 0. */
  public char blankMark() {
    for (String cell : cells) {
      if (cell.equals("0")
          || (!cell.isEmpty() && Characters.isBlankMark(cell.charAt(cell.length() - 1)))) {
        return cell.charAt(cell.length() - 1);
      }
    }
    return 0;
  }

  /** Returns whether it is all dots or all underscores, which are seldom used for borders. */
  public boolean isDots() {
    return kind == Kind.MARKS && (blankMark() == '.' || blankMark() == '_');
  }

  public boolean hasLetters() {
    return String.join("", words()).codePoints().anyMatch(RowKinds::isLetterButX);
  }
}
