package dev.nonet.format.spi;

import dev.nonet.format.Field;
import dev.nonet.format.Format;
import dev.nonet.format.PuzzleFormatException;
import dev.nonet.format.Puzzles;
import dev.nonet.format.cells.GridText;
import dev.nonet.puzzle.Alphabet;
import dev.nonet.puzzle.Position;
import dev.nonet.puzzle.Puzzle;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The columns of a CSV output, which its first record fixes. Immutable. */
public final class Columns {
  /** JSON records may differ in their keys, so there the late ones get a column to share. */
  private static final String OTHER = "other";

  private final Map<String, Integer> places = new LinkedHashMap<>();
  private final boolean hasOther;
  private final int placeOfOther;
  private final DataSyntax syntax;

  /** Creates columns of these different names, for records that come from this format. */
  public Columns(List<String> names, Format source, DataSyntax syntax) {
    this(names, List.of(), source, syntax);
  }

  /** Takes also the names of columns that follow all others, even the one for late keys. */
  public Columns(List<String> names, List<String> last, Format source, DataSyntax syntax) {
    for (String name : names) {
      places.put(name, places.size());
    }
    placeOfOther = places.size();
    for (String name : last) {
      places.put(name, places.size());
    }
    this.hasOther = source == Format.JSON || source == Format.JSONL;
    this.syntax = syntax;
  }

  /**
   * Returns an input's fields under names that differ from the output's own keys, in either case,
   * and from each other: {@code status} becomes {@code input_status}.
   */
  public static List<Field> carried(List<Field> fields, Collection<String> ownKeys) {
    Set<String> own = new HashSet<>();
    for (String key : ownKeys) {
      own.add(key.toLowerCase(Locale.ROOT));
    }
    Map<String, Integer> uses = new HashMap<>();
    List<Field> carried = new ArrayList<>();
    for (Field field : fields) {
      String stem =
          own.contains(field.name().toLowerCase(Locale.ROOT))
              ? "input_" + field.name()
              : field.name();
      String name = stem;
      while (uses.putIfAbsent(name, 1) != null) {
        name = stem + "_" + uses.merge(stem, 1, Integer::sum);
      }
      carried.add(
          field.isJson() ? Field.ofJson(name, field.value()) : Field.ofText(name, field.value()));
    }
    return carried;
  }

  /** Returns the field {@code symbols}, unless a line of the givens would be read with them. */
  public static Optional<Field> ofSymbols(Puzzle puzzle) {
    Alphabet alphabet = puzzle.alphabet();
    return alphabet.equals(Alphabet.numbers(puzzle.layout().shape())) || showsAlphabet(puzzle)
        ? Optional.empty()
        : Optional.of(Field.ofText("symbols", alphabet.toString()));
  }

  private static boolean showsAlphabet(Puzzle puzzle) {
    if (!puzzle.layout().shape().isUsual()) {
      return false;
    }
    try {
      return Puzzles.parse(GridText.of(puzzle, Format.LINE)).alphabet().equals(puzzle.alphabet());
    } catch (PuzzleFormatException unreadable) {
      return false;
    }
  }

  /** Returns the fields {@code entries} and {@code marks}, each if the position has any. */
  public static List<Field> ofPlay(Position position) {
    Alphabet alphabet = position.puzzle().alphabet();
    List<Field> fields = new ArrayList<>();
    if (position.entries().filledCount() > 0) {
      int cells = position.puzzle().layout().cellCount();
      fields.add(
          Field.ofText("entries", GridText.line(position.entries(), 0, cells, alphabet, ".")));
    }
    position
        .marks()
        .ifPresent(marks -> fields.add(Field.ofText("marks", GridText.groups(marks, alphabet))));
    return fields;
  }

  /** Returns the header and a newline. */
  public String header() {
    List<String> names = new ArrayList<>(places.keySet());
    if (hasOther) {
      names.add(placeOfOther, places.containsKey(OTHER) ? OTHER + "_keys" : OTHER);
    }
    return syntax.csvRecord(names);
  }

  /** Returns whether there is a column of this name. */
  public boolean has(String name) {
    return places.containsKey(name);
  }

  /** Returns a row and a newline. */
  public String row(List<Field> fields) {
    List<String> cells = new ArrayList<>(Collections.nCopies(places.size(), ""));
    List<Field> others = new ArrayList<>();
    for (Field field : fields) {
      Integer place = places.get(field.name());
      if (place == null) {
        others.add(field);
      } else if (!field.isJson() || !field.value().equals("null")) {
        cells.set(place, field.value());
      }
    }
    if (hasOther) {
      cells.add(placeOfOther, others.isEmpty() ? "" : syntax.jsonObject(others));
    }
    return syntax.csvRecord(cells);
  }

  /** Returns the names of the fields whose values {@link #row} has no place for. */
  public List<String> leftOut(List<Field> fields) {
    return fields.stream()
        .filter(field -> !hasOther && !has(field.name()) && !field.value().isEmpty())
        .map(Field::name)
        .toList();
  }
}
