package dev.nonet.format.cells;

import dev.nonet.format.Format;
import dev.nonet.format.PuzzleFormatException;
import dev.nonet.format.ReadOptions;
import dev.nonet.format.text.Characters;
import dev.nonet.puzzle.Alphabet;
import dev.nonet.puzzle.Candidates;
import dev.nonet.puzzle.Grid;
import dev.nonet.puzzle.Layout;
import dev.nonet.puzzle.Position;
import dev.nonet.puzzle.Puzzle;
import dev.nonet.puzzle.Shape;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Cells that list candidates: {@code 148}, {@code 1/12/16}, or {@code (5)} for a lone one that is
 * no given. Beside entries, {@code u7} or {@code +7}, they are a player's marks; otherwise, the
 * puzzle.
 */
final class CandidateLists {
  private CandidateLists() {}

  /** A few long tokens among many blanks are typing errors, not pencil marks. */
  static boolean appearIn(List<String> tokens, Shape shape, ReadOptions options) {
    int size = shape.valueCount() + shape.lowestValue() - 1;
    boolean hasZero = shape.lowestValue() == 0;
    List<String> stated = options.alphabet().map(Alphabet::symbols).orElse(List.of());
    int groups = 0;
    int blanks = 0;
    for (String token : tokens) {
      if (Symbols.isBlank(token) || (size <= 9 && !hasZero && token.equals("0"))) {
        blanks++;
      } else if (token.length() > 1 && !stated.contains(token)) {
        if (isEntry(token) || token.startsWith("(")) {
          return true;
        }
        groups += isGroup(token, size) || (hasZero && size <= 9) ? 1 : 0;
      }
    }
    return groups > blanks
        || CellParser.isForced(Format.SDX, options)
        || CellParser.isForced(Format.CANDIDATES, options);
  }

  private static boolean isGroup(String token, int size) {
    if (Characters.isNumber(token)) {
      return size <= 9 ? token.charAt(0) != '0' : token.length() > 3;
    }
    return token.codePointCount(0, token.length()) > 1;
  }

  private static boolean isEntry(String token) {
    return token.length() > 1
        && "uU+".indexOf(token.charAt(0)) >= 0
        && Characters.isNumber(token.substring(1));
  }

  static Position read(
      EntryBuilder record, List<String> tokens, Layout layout, ReadOptions options) {
    Shape shape = layout.shape();
    List<List<String>> groups =
        groups(tokens, layout.size() + shape.lowestValue() - 1, options.alphabet().orElse(null));
    // Above 9x9, a 0 is a symbol only beside a blank, which a grid of candidates may lack.
    List<String> all = new ArrayList<>(layout.size() > 9 ? List.of(".") : List.of());
    groups.forEach(all::addAll);
    Symbols symbols = CellParser.symbols(record, all, shape, options);
    int[] givens = new int[shape.cellCount()];
    int[] entries = new int[givens.length];
    long[] masks = new long[givens.length];
    Arrays.fill(masks, tokens.size(), masks.length, -1);
    boolean played =
        CellParser.isForced(Format.SDX, options)
            || tokens.stream().anyMatch(CandidateLists::isEntry);
    for (int cell = 0; cell < tokens.size(); cell++) {
      String token = tokens.get(cell);
      masks[cell] = mask(groups.get(cell), symbols, layout, cell);
      if (token.startsWith("(")) {
        continue;
      }
      if (Long.bitCount(masks[cell]) == 1) {
        (isEntry(token) ? entries : givens)[cell] = Long.numberOfTrailingZeros(masks[cell]) + 1;
        masks[cell] = played ? 0 : masks[cell];
      } else if (isEntry(token)) {
        throw new PuzzleFormatException(
            "the entry %s at %s is not one value"
                .formatted(Characters.excerpt(token), layout.cellName(cell)));
      } else if (masks[cell] == 0 && !played) {
        masks[cell] = -1;
      }
    }
    if (!record.format().isOneLine()) {
      record.setFormat(played ? Format.SDX : Format.CANDIDATES);
    }
    Puzzle puzzle = Puzzle.of(layout, Grid.of(shape, givens)).withAlphabet(symbols.alphabet());
    Candidates listed = ImpliedCandidates.ofMasks(shape, masks);
    if (!played) {
      return Position.of(ImpliedCandidates.restrict(puzzle, listed));
    }
    // An .sdx always has marks, if only blank ones. A typed grid has them only if it lists some.
    Position position = PlayerState.of(puzzle, entries, masks);
    boolean isTyped = tokens.stream().anyMatch(token -> token.startsWith("+"));
    return isTyped ? position : position.withMarks(listed);
  }

  /** Returns the candidates that one token lists. */
  static long mask(List<String> group, Symbols symbols, Layout layout, int cell) {
    long mask = 0;
    for (String symbol : group) {
      int value = symbols.value(symbol, cell);
      if (value == 0 ? group.size() > 1 : (mask & Masks.of(value)) != 0) {
        String shown = Characters.excerpt(String.join("", group));
        throw new PuzzleFormatException(
            shown + " at " + layout.cellName(cell) + " is no list of candidates");
      }
      mask |= value == 0 ? 0 : Masks.of(value);
    }
    return mask;
  }

  /** Takes each token apart, dropping the markers with which authors point at cells. */
  static List<List<String>> groups(List<String> tokens, int size, @Nullable Alphabet stated) {
    boolean slashed = false;
    boolean numbers = size > 9;
    for (String token : tokens) {
      String bare = bare(token);
      slashed |= bare.indexOf('/') >= 0;
      numbers &= Symbols.isBlank(bare) || (Characters.isNumber(bare) && bare.length() <= 2);
    }
    if (stated != null) {
      numbers = GridText.widest(stated) > 1;
    }
    List<List<String>> groups = new ArrayList<>();
    for (String token : tokens) {
      String bare = Symbols.isBlank(bare(token)) && !token.equals("*") ? "." : bare(token);
      groups.add(slashed || numbers ? Tokens.split(bare, '/') : Row.characters(List.of(bare)));
    }
    return groups;
  }

  private static String bare(String token) {
    int from = isEntry(token) ? 1 : 0;
    int to = token.length();
    while (from < to - 1 && "(*#^@-".indexOf(token.charAt(from)) >= 0) {
      from++;
    }
    boolean starIsMarker = from < to && Characters.isDigit(token.charAt(from));
    while (from < to && (starIsMarker ? ")*#^@" : ")").indexOf(token.charAt(to - 1)) >= 0) {
      to--;
    }
    return token.substring(from, to);
  }
}
