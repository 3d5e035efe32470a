package dev.nonet.engine.bands;

import java.util.Arrays;

/**
 * A stack of states, and the deductions on the top one: singles and locked candidates. A frame is
 *
 * <pre>
 *   0 to 26    at 9 * band + digit, the digit's places in the band
 *   27 to 29   each band's open cells
 *   30         a bit for each of the 27 sets of places that has changed since it was looked at
 * </pre>
 */
final class StateStack {
  static final int SETS = 27;

  private static final int OPEN = SETS;
  private static final int CHANGED = 30;
  private static final int FRAME = 32;

  private int[] stack = new int[16 * FRAME];
  private int top;
  private boolean keepsBatchOrder;

  /**
   * For each band, the cells with two candidates, as of the last {@link #deduce}, or else three.
   */
  private final int[] scarce = new int[3];

  /** Starts anew with one frame. The givens are 81 values, with 0 for a blank. */
  void load(byte[] givens, boolean keepsBatchOrder) {
    this.keepsBatchOrder = keepsBatchOrder;
    top = 0;
    Arrays.fill(stack, 0, CHANGED + 1, Band.ALL);
    for (int band = 0; band < 3; band++) {
      int given = 0;
      for (int cell = 0; cell < 27; cell++) {
        given |= (-givens[27 * band + cell] >>> 31) << cell;
      }
      for (; given != 0; given &= given - 1) {
        int cell = Integer.numberOfTrailingZeros(given);
        place(band, cell, givens[27 * band + cell] - 1);
      }
    }
  }

  /** Makes a cell the digit's only place in its row and box. The rest follows from that. */
  private void place(int band, int cell, int digit) {
    stack[top + 9 * band + digit] &= ~Band.peers(cell);
    stack[top + CHANGED] |= 1 << (9 * band + digit);
  }

  /** Deduces all that follows, and returns false on a contradiction. */
  boolean deduce() {
    while (lockCandidates()) {
      if (isSolved()) {
        return true;
      }
      if (!placeNakedSingles(0) || !placeNakedSingles(1) || !placeNakedSingles(2)) {
        return false;
      }
      if (stack[top + CHANGED] == 0 && !(keepsBatchOrder && claimColumns())) {
        return true;
      }
    }
    return false;
  }

  private boolean lockCandidates() {
    int[] state = stack;
    int frame = top;
    int changed = state[frame + CHANGED];
    while (changed != 0) {
      for (int sweep = changed; sweep != 0; sweep &= sweep - 1) {
        int set = Integer.numberOfTrailingZeros(sweep);
        int triads = Band.triads(state[frame + set]);
        int places = state[frame + set] & Band.possible(triads);
        if (places == 0) {
          return false;
        }
        int columns = Band.loneColumns(places);
        int above = set < 9 ? set + 18 : set - 9;
        int below = set < 18 ? set + 9 : set - 18;
        changed |= remove(state, frame, above, columns) | remove(state, frame, below, columns);

        int band = set / 9;
        int solved = places & Band.certain(triads) & columns & state[frame + OPEN + band];
        if (solved != 0) {
          state[frame + OPEN + band] ^= solved;
          for (int digit = 0; digit < 9; digit++) {
            changed |= remove(state, frame, 9 * band + digit, solved);
          }
        }
        state[frame + set] = places;
        changed &= ~(1 << set);
      }
    }
    state[frame + CHANGED] = 0;
    return true;
  }

  /**
   * Finds the locked candidates that only a whole stack shows, and returns whether there were any.
   */
  private boolean claimColumns() {
    for (int digit = 0; digit < 9; digit++) {
      int first = top + digit;
      int useless =
          Band.uselessColumns(
              Band.columns(stack[first])
                  | Band.columns(stack[first + 9]) << 9
                  | Band.columns(stack[first + 18]) << 18);
      for (int set = digit; useless != 0; set += 9, useless >>>= 9) {
        stack[top + CHANGED] |= remove(stack, top, set, Band.cellsOfColumns(useless));
      }
    }
    return stack[top + CHANGED] != 0;
  }

  /** Takes cells from a set of places, and returns the set's bit if that changed it. */
  private static int remove(int[] state, int frame, int set, int cells) {
    int lost = state[frame + set] & cells;
    state[frame + set] ^= lost;
    return (-lost >>> 31) << set;
  }

  private boolean placeNakedSingles(int band) {
    int first = top + 9 * band;
    int once = 0;
    int twice = 0;
    int thrice = 0;
    for (int digit = 0; digit < 9; digit++) {
      int places = stack[first + digit];
      thrice |= twice & places;
      twice |= once & places;
      once |= places;
    }
    scarce[band] = twice & ~thrice;
    int singles = stack[top + OPEN + band] & once & ~twice;
    for (; singles != 0; singles &= singles - 1) {
      int cell = Integer.numberOfTrailingZeros(singles);
      int digits = candidates(band, cell);
      if (digits == 0) {
        return false;
      }
      place(band, cell, Integer.numberOfTrailingZeros(digits));
    }
    return once == Band.ALL;
  }

  private int candidates(int band, int cell) {
    int digits = 0;
    for (int digit = 0; digit < 9; digit++) {
      digits |= (stack[top + 9 * band + digit] >>> cell & 1) << digit;
    }
    return digits;
  }

  boolean isSolved() {
    return (open(0) | open(1) | open(2)) == 0;
  }

  /**
   * Returns whether just four cells are open after {@link #deduce}. None is alone in a house, so
   * they form a rectangle with the same two digits in each corner, which has two solutions.
   */
  boolean isLastRectangle() {
    return Integer.bitCount(open(0)) + Integer.bitCount(open(1)) + Integer.bitCount(open(2)) == 4;
  }

  private int open(int band) {
    return stack[top + OPEN + band];
  }

  /**
   * Tries a digit in a new frame, and leaves the other possibilities in the old one. Of the cells
   * with two candidates, or else three, or else any, it takes the one that sees the most open
   * cells.
   */
  void guess() {
    if ((scarce[0] | scarce[1] | scarce[2]) == 0 && keepsBatchOrder) {
      for (int band = 0; band < 3; band++) {
        scarce[band] = triples(band);
      }
    }
    boolean hasScarce = (scarce[0] | scarce[1] | scarce[2]) != 0;
    int best = 0;
    for (int band = 0; band < 3; band++) {
      int open = open(band);
      long elsewhere = (long) open(band == 0 ? 1 : 0) << 32 | open(band == 2 ? 1 : 2);
      for (int rest = hasScarce ? scarce[band] : open; rest != 0; rest &= rest - 1) {
        int cell = Integer.numberOfTrailingZeros(rest);
        int seen =
            Integer.bitCount(open & Band.peers(cell))
                + Long.bitCount(elsewhere & Band.column(cell) * (1L + (1L << 32)));
        best = Math.max(best, seen << 7 | band << 5 | cell);
      }
    }
    branch(best >>> 5 & 3, best & 31);
  }

  /** Returns the cells of a band that have just three candidates. */
  private int triples(int band) {
    int once = 0;
    int twice = 0;
    int thrice = 0;
    int more = 0;
    for (int digit = 0; digit < 9; digit++) {
      int places = stack[top + 9 * band + digit];
      more |= thrice & places;
      thrice |= twice & places;
      twice |= once & places;
      once |= places;
    }
    return thrice & ~more;
  }

  /** Leaves the lowest digit on top. The others get a frame each, or else share one. */
  private void branch(int band, int cell) {
    int digits = candidates(band, cell);
    if (!keepsBatchOrder && Integer.bitCount(digits) > 2) {
      int lowest = Integer.numberOfTrailingZeros(digits);
      copyTop();
      stack[top + CHANGED] |= remove(stack, top, 9 * band + lowest, 1 << cell);
      top += FRAME;
      digits = 1 << lowest;
    }
    for (; (digits & (digits - 1)) != 0; digits ^= Integer.highestOneBit(digits)) {
      copyTop();
      place(band, cell, Integer.numberOfTrailingZeros(Integer.highestOneBit(digits)));
      top += FRAME;
    }
    place(band, cell, Integer.numberOfTrailingZeros(digits));
  }

  private void copyTop() {
    if (top + 2 * FRAME > stack.length) {
      stack = Arrays.copyOf(stack, 2 * stack.length);
    }
    System.arraycopy(stack, top, stack, top + FRAME, FRAME);
  }

  /** Drops the top frame, and returns whether there is another. */
  boolean pop() {
    top -= FRAME;
    return top >= 0;
  }

  int depth() {
    return top / FRAME;
  }

  /**
   * Writes the sets of places without the solved cells, and returns a hash of them. Only its top
   * bits are well mixed.
   */
  int copyOpenPlaces(int[] places) {
    int hash = 0;
    for (int band = 0; band < 3; band++) {
      int open = open(band);
      for (int set = 9 * band; set < 9 * band + 9; set++) {
        places[set] = stack[top + set] & open;
        hash = Integer.rotateLeft(hash, 7) + places[set];
      }
    }
    return hash * 0x9E3779B9;
  }

  /** Writes the 81 values of a solved frame. */
  void copySolution(byte[] values) {
    for (int set = 0; set < 27; set++) {
      for (int rest = stack[top + set]; rest != 0; rest &= rest - 1) {
        values[set / 9 * 27 + Integer.numberOfTrailingZeros(rest)] = (byte) (set % 9 + 1);
      }
    }
  }
}
