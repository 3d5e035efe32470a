package dev.nonet.print.book;

import dev.nonet.rate.Level;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;

/**
 * Puzzles by their numbers, which are successive.
 *
 * @param name the empty string in a book that has no chapters
 */
record Chapter(String name, SortedMap<Long, BookPuzzle> puzzles) {
  private static Chapter numbered(String name, long first, List<BookPuzzle> puzzles) {
    SortedMap<Long, BookPuzzle> byNumber = new TreeMap<>();
    puzzles.forEach(puzzle -> byNumber.put(first + byNumber.size(), puzzle));
    return new Chapter(name, byNumber);
  }

  /**
   * Sorts puzzles into chapters. Levels run from easy to extreme, also within a variant. All else
   * keeps the order in which it first appears.
   */
  static List<Chapter> of(List<BookPuzzle> puzzles, BookSettings settings) {
    if (settings.chapters == BookSettings.Chapters.NONE) {
      return List.of(numbered("", settings.firstNumber, puzzles));
    }
    boolean byLevel = settings.chapters == BookSettings.Chapters.BY_LEVEL;
    Function<BookPuzzle, String> key =
        it -> (byLevel ? it.level() : it.variant()).toLowerCase(Locale.ROOT);
    Map<String, List<BookPuzzle>> groups = new LinkedHashMap<>();
    for (BookPuzzle puzzle : byLevel ? easiestFirst(puzzles) : puzzles) {
      groups.computeIfAbsent(key.apply(puzzle), it -> new ArrayList<>()).add(puzzle);
    }
    List<Chapter> chapters = new ArrayList<>();
    long first = settings.firstNumber;
    for (List<BookPuzzle> group : groups.values()) {
      String name = byLevel ? group.get(0).level() : group.get(0).variant();
      chapters.add(numbered(name.isEmpty() ? "More puzzles" : name, first, easiestFirst(group)));
      first += group.size();
    }
    return chapters;
  }

  private static List<BookPuzzle> easiestFirst(List<BookPuzzle> puzzles) {
    return puzzles.stream().sorted(Comparator.comparingInt(it -> rank(it.level()))).toList();
  }

  /** A setter's own levels follow those of the scale, and no level comes last. */
  private static int rank(String level) {
    return Level.byId(level.toLowerCase(Locale.ROOT))
        .map(Level.all()::indexOf)
        .orElse(Level.all().size() + (level.isEmpty() ? 1 : 0));
  }

  /** Gives "21–40". */
  String numbers() {
    return puzzles.firstKey() + (puzzles.size() == 1 ? "" : "–" + puzzles.lastKey());
  }
}
