package dev.nonet.puzzle.rules.custom;

import dev.nonet.puzzle.StateMachine;
import dev.nonet.puzzle.dimensions.ValueRange;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A regular expression over values, as Glushkov's automaton. A <em>position</em> is one occurrence
 * of a value or a class in the pattern, and a state is the set of those that can have matched the
 * last cell. Position 0 stands before the first cell.
 */
final class RegularExpression implements StateMachine<BitSet> {
  private static final int MAX_POSITIONS = 1000;
  private static final int MAX_DEPTH = 32;
  private static final int MAX_ATOMS = 100_000;
  private static final Pattern COUNT = Pattern.compile("[*+?]|\\{(\\d{1,3})(,(\\d{1,3})?)?}");

  private final String pattern;
  private final ValueRange values;

  /** For each digit, the positions that match it. */
  private final List<BitSet> matches;

  /** For each position, those that may come next. */
  private final List<BitSet> followers = new ArrayList<>(List.of(new BitSet()));

  private final BitSet ends;
  private int at;
  private int atomCount;

  // A state is asked for all its moves in a row, and finding what may follow it is the slow part.
  private BitSet lastState = new BitSet();
  private BitSet lastFollowers = new BitSet();

  /** Part of a pattern: whether it matches no cells too, and where it can start and end. */
  private record Piece(boolean mayBeEmpty, BitSet first, BitSet last) {
    static Piece empty() {
      return new Piece(true, new BitSet(), new BitSet());
    }
  }

  RegularExpression(String pattern, ValueRange values) {
    // The whole line must match anyway, so anchors say nothing.
    this.pattern = pattern.replaceAll("\\s|^\\^|\\$$", "");
    this.values = values;
    matches = Stream.generate(BitSet::new).limit(values.count()).toList();
    ends = join(new Piece(false, start(), start()), alternatives(0)).last();
    if (at < this.pattern.length()) {
      throw malformed("a ) that closes nothing");
    }
  }

  private Piece alternatives(int depth) {
    if (depth > MAX_DEPTH) {
      throw malformed("brackets that nest more than " + MAX_DEPTH + " deep");
    }
    Piece all = new Piece(false, new BitSet(), new BitSet());
    do {
      Piece one = Piece.empty();
      while (at < pattern.length() && "|)".indexOf(pattern.charAt(at)) < 0) {
        one = join(one, repetition(depth));
      }
      all =
          new Piece(
              all.mayBeEmpty || one.mayBeEmpty,
              union(all.first, one.first),
              union(all.last, one.last));
    } while (take('|'));
    return all;
  }

  /** Each copy of what is repeated needs positions of its own, so its text is read again. */
  private Piece repetition(int depth) {
    int start = at;
    Piece copy = atom(depth);
    Matcher count = COUNT.matcher(pattern).region(at, pattern.length());
    if (!count.lookingAt()) {
      return copy;
    }
    String sign = count.group();
    boolean isEndless = sign.equals("*") || sign.equals("+") || sign.endsWith(",}");
    int least =
        count.group(1) != null ? Integer.parseInt(count.group(1)) : sign.equals("+") ? 1 : 0;
    int copies = isEndless || sign.equals("?") ? Math.max(least, 1) : least;
    copies = count.group(3) == null ? copies : Integer.parseInt(count.group(3));
    if (copies < least) {
      throw malformed("a count that runs backwards");
    }
    Piece all = Piece.empty();
    for (int i = 0; i < copies; i++) {
      at = start;
      copy = i == 0 ? copy : atom(depth);
      all = join(all, new Piece(copy.mayBeEmpty || i >= least, copy.first, copy.last));
    }
    if (isEndless) {
      join(copy, copy);
    }
    at = count.end();
    return all;
  }

  private Piece atom(int depth) {
    if (followers.size() > MAX_POSITIONS || ++atomCount > MAX_ATOMS) {
      throw new IllegalArgumentException(
          "the pattern passes the limit of 1,000 values, with its repetitions written out");
    }
    if (take('(')) {
      Piece inner = alternatives(depth + 1);
      if (!take(')')) {
        throw malformed("a ( that is never closed");
      }
      return inner;
    }
    BitSet position = new BitSet();
    position.set(followers.size());
    long mask = take('.') ? values.all() : take('[') ? valueClass() : 1L << digit();
    for (long rest = mask; rest != 0; rest &= rest - 1) {
      matches.get(Long.numberOfTrailingZeros(rest)).or(position);
    }
    followers.add(new BitSet());
    return new Piece(false, position, position);
  }

  private long valueClass() {
    boolean isNegated = take('^');
    long mask = 0;
    do {
      int from = digit();
      int to = take('-') ? digit() : from;
      if (to < from) {
        throw malformed("a range that runs backwards");
      }
      mask |= (2L << to) - (1L << from);
      take(',');
    } while (!take(']'));
    return isNegated ? values.all() & ~mask : mask;
  }

  private int digit() {
    char symbol = at < pattern.length() ? pattern.charAt(at) : ' ';
    int value = symbol > 'z' ? -1 : Character.digit(symbol, Character.MAX_RADIX);
    if (value < 0) {
      throw malformed(
          at < pattern.length()
              ? "a " + symbol + " in place of a value"
              : "a [ that is never closed");
    }
    at++;
    return values.checkedDigit(value);
  }

  private Piece join(Piece before, Piece after) {
    before.last.stream().forEach(position -> followers.get(position).or(after.first));
    return new Piece(
        before.mayBeEmpty && after.mayBeEmpty,
        before.mayBeEmpty ? union(before.first, after.first) : before.first,
        after.mayBeEmpty ? union(before.last, after.last) : after.last);
  }

  private static BitSet union(BitSet first, BitSet second) {
    BitSet both = (BitSet) first.clone();
    both.or(second);
    return both;
  }

  private boolean take(char symbol) {
    boolean isNext = at < pattern.length() && pattern.charAt(at) == symbol;
    at += isNext ? 1 : 0;
    return isNext;
  }

  private IllegalArgumentException malformed(String fault) {
    return new IllegalArgumentException("the pattern has " + fault + ", at character " + (at + 1));
  }

  @Override
  public BitSet start() {
    return BitSet.valueOf(new long[] {1});
  }

  @Override
  public Optional<BitSet> next(BitSet state, int value) {
    if (!state.equals(lastState)) {
      lastState = state;
      lastFollowers = new BitSet();
      state.stream().forEach(position -> lastFollowers.or(followers.get(position)));
    }
    BitSet next = (BitSet) lastFollowers.clone();
    next.and(matches.get(values.digit(value)));
    return next.isEmpty() ? Optional.empty() : Optional.of(next);
  }

  @Override
  public boolean accepts(BitSet state) {
    return state.intersects(ends);
  }
}
