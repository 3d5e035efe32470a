package dev.nonet.logic.argument;

import dev.nonet.logic.board.Board;
import dev.nonet.logic.board.Matching;
import dev.nonet.logic.demand.Demand;
import dev.nonet.logic.demand.Partners;
import dev.nonet.logic.evidence.CandidateSet;
import dev.nonet.logic.evidence.DemandState;
import dev.nonet.logic.evidence.DigitKinds;
import dev.nonet.logic.evidence.PairArgument.Coloring;
import dev.nonet.model.Bits;
import dev.nonet.model.CellSet;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * Colors the cells of a line or a run of dots by the kind of their digits: low and high in turn on
 * a whisper, odd and even along white dots, every third alike on an entropic or modular line.
 */
public final class ColoringArguments {
  private static final int FEWEST_CELLS = 3;

  private final Board board;
  private final DemandState state;
  private final DigitKinds kinds;
  private final long[] masks;
  private final List<CellSet> colors = new ArrayList<>();

  private ColoringArguments(Board board, DemandState state, DigitKinds kinds) {
    this.board = board;
    this.state = state;
    this.kinds = kinds;
    masks = kinds.masks(state.values());
  }

  /** A color loses the kinds that one of its cells lacks, and the kind that another color needs. */
  public static @Nullable Restriction argue(Board board, DemandState state) {
    List<Partners> pairs = PairArguments.pairsOf(board, state.demand());
    int cellCount = state.demand().cells().length;
    if (cellCount < FEWEST_CELLS
        || cellCount > 3 * Demand.FEW
        || pairs.size() != 2 * state.demand().parts().size()) {
      return null;
    }
    for (DigitKinds kinds : DigitKinds.values()) {
      ColoringArguments coloring = new ColoringArguments(board, state, kinds);
      if (coloring.paint(pairs)) {
        return coloring.restrict();
      }
    }
    return null;
  }

  /** Likewise for several clues, if that does more than one or two of them would alone. */
  public static @Nullable Restriction alongARun(Board board, DemandState state) {
    Restriction found = state.demand().rules().size() > 1 ? argue(board, state) : null;
    return found != null
            && (found.conclusion().cells().size() >= FEWEST_CELLS
                || ((Coloring) found.argument())
                    .lacking().stream().anyMatch(it -> it.cells().size() > 1))
        ? found
        : null;
  }

  /** Returns whether the pairs leave one color for each kind. */
  private boolean paint(List<Partners> pairs) {
    Map<Integer, Long> possible = new LinkedHashMap<>();
    IntStream.of(state.demand().cells())
        .forEach(cell -> possible.put(cell, Bits.below(masks.length)));
    if (!pairs.stream().allMatch(pair -> leads(pair, true) || leads(pair, false))) {
      return false;
    }
    // The colors are interchangeable, so the first cells that must differ may be given theirs.
    for (int color = 0; color < masks.length - 1; color++) {
      long wanted = ~Bits.below(color) & Bits.below(masks.length);
      Integer first =
          possible.keySet().stream()
              .filter(it -> possible.getOrDefault(it, 0L) == wanted)
              .findFirst()
              .orElse(null);
      if (first == null) {
        return false;
      }
      possible.put(first, Bits.of(color));
      spread(pairs, possible);
    }
    for (int color = 0; color < masks.length; color++) {
      long own = Bits.of(color);
      colors.add(state.demand().cellSet().where(cell -> possible.getOrDefault(cell, 0L) == own));
    }
    return possible.values().stream().allMatch(Bits::isSingle)
        && colors.stream().noneMatch(CellSet::isEmpty);
  }

  private void spread(List<Partners> pairs, Map<Integer, Long> possible) {
    for (int round = 0; round < possible.size(); round++) {
      for (Partners pair : pairs) {
        long own = possible.getOrDefault(pair.cell(), 0L);
        if (Bits.isSingle(own)) {
          possible.merge(pair.other(), leads(pair, true) ? own : ~own, (a, b) -> a & b);
        }
      }
    }
  }

  /** Returns whether a pair always joins digits of the same kind, or always of different kinds. */
  private boolean leads(Partners pair, boolean toSame) {
    long ofAKind = LongStream.of(masks).reduce(0, (a, b) -> a | b);
    long withoutKind = state.values().all() & ~ofAKind;
    // A digit of no kind must have no partner. On an X, 5 could only go with another 5.
    return pair.ofAny(withoutKind) == 0
        && LongStream.of(masks).allMatch(kind -> (pair.ofAny(kind) & (toSame ? ~kind : kind)) == 0);
  }

  private @Nullable Restriction restrict() {
    List<CandidateSet> lacking = new ArrayList<>();
    for (CellSet color : colors) {
      for (long kind : masks) {
        CellSet cells = unableToHold(color, kind);
        if (!cells.isEmpty()) {
          lacking.add(new CandidateSet(cells, kind));
        }
      }
    }
    List<CandidateSet> kept = keptGiven(lacking);
    for (CandidateSet witness : List.copyOf(lacking)) {
      List<CandidateSet> fewer = lacking.stream().filter(it -> !it.equals(witness)).toList();
      if (keptGiven(fewer).equals(kept)) {
        lacking.remove(witness);
      }
    }
    return lacking.isEmpty()
        ? null
        : Restriction.keeping(
            board, kept, new Coloring(kinds, List.copyOf(colors), List.copyOf(lacking)));
  }

  /** Returns the surest cell of a color that lacks a kind, or peers for which it has too few. */
  private CellSet unableToHold(CellSet color, long kind) {
    Optional<Integer> lacking =
        IntStream.of(color.each())
            .filter(cell -> (board.possible(cell) & kind) == 0)
            .boxed()
            .min(Comparator.comparingInt(board::count));
    if (lacking.isPresent()) {
      return CellSet.of(lacking.get());
    }
    for (int house : board.geometry().housesInLayoutOrder()) {
      CellSet peers = color.and(board.geometry().cells(house)).where(board::isOpen);
      if (peers.size() > 1 && !Matching.canFill(state.digitsOf(peers), kind)) {
        return peers;
      }
    }
    return CellSet.EMPTY;
  }

  /** Returns the digits of each color, over all ways to give the colors different kinds. */
  private List<CandidateSet> keptGiven(List<CandidateSet> lacking) {
    long[] allowed = new long[colors.size()];
    for (int color = 0; color < allowed.length; color++) {
      CellSet cells = colors.get(color);
      for (int kind = 0; kind < masks.length; kind++) {
        long mask = masks[kind];
        boolean lacks =
            lacking.stream().anyMatch(it -> it.digits() == mask && cells.containsAll(it.cells()));
        allowed[color] |= lacks ? 0 : Bits.of(kind);
      }
    }
    List<CandidateSet> kept = new ArrayList<>();
    for (int color = 0; color < allowed.length; color++) {
      long digits = 0;
      for (int kind : Bits.each(allowed[color])) {
        long[] tried = allowed.clone();
        tried[color] = Bits.of(kind);
        digits |= Matching.canFill(tried, Bits.below(masks.length)) ? masks[kind] : 0;
      }
      kept.add(new CandidateSet(colors.get(color), digits));
    }
    return kept;
  }
}
