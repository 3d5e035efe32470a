package dev.nonet.circuits;

/**
 * The kernel's memory. A plane holds one bit for each lane, and a lane works on one puzzle:
 *
 * <pre>
 *                          lane 0  lane 1  lane 2  ...
 *   1 may stand in r1c1       1       0       1
 *   2 may stand in r1c1       1       0       0
 *   ...
 *   9 may stand in r9c9       0       1       1
 * </pre>
 *
 * <p>Cells count from 0 in reading order, and digits from 0 too, except in a {@link BitField},
 * where 0 is a blank. Each constant here is the first plane of a run that ends where the next
 * begins.
 */
final class PlaneLayout {
  /** A number that takes a plane for each of its bits. */
  record BitField(int first, int width) {
    BitField at(int index) {
      return new BitField(first + index * width, width);
    }

    int end(int count) {
      return first + count * width;
    }
  }

  static final int DEPTH_BITS = 4;
  static final int MAX_DEPTH = (1 << DEPTH_BITS) - 1;

  /** The longs that hold a grid at four bits a cell. */
  static final int GRID_LONGS = 6;

  private static final int GRID_PLANES = GRID_LONGS * Long.SIZE;

  // What the driver asks of each lane.

  /** The lane has a new puzzle. */
  static final int FRESH = 0;

  /** The lane is to open a choice, and try its first digit. */
  static final int GUESS = FRESH + 1;

  /** The lane is to go back to its last open choice, and try the next digit. */
  static final int BACK = GUESS + 1;

  /** The lane's solution is to be recorded. */
  static final int RECORD = BACK + 1;

  // What each lane reports.

  /** The lane has met no contradiction. */
  static final int ALIVE = RECORD + 1;

  /** Some cell is still open. */
  static final int UNSOLVED = ALIVE + 1;

  /** Nothing more follows without a guess. */
  static final int AT_REST = UNSOLVED + 1;

  /** The number of open choices. */
  static final BitField DEPTH = new BitField(AT_REST + 1, DEPTH_BITS);

  /** Where the driver puts puzzles and takes solutions. */
  static final int PORT = DEPTH.end(1);

  // Propagation.

  /** A box has a row of nine planes, one for each digit, for each of its 9 cells and 6 triads. */
  private static final int PLANES_OF_A_BOX = (9 + 6) * 9;

  private static final int BOXES = PORT + GRID_PLANES;
  private static final int LONE = BOXES + 9 * PLANES_OF_A_BOX;
  private static final int NAKED = LONE + 9;
  private static final int SPARE = NAKED + 9;

  // Choosing a cell.

  private static final int OPEN = SPARE + 9;
  private static final int PAIR = OPEN + 81;
  private static final int FEW = PAIR + 81;
  private static final BitField OPEN_IN_TRIAD = new BitField(FEW + 81, 2);
  private static final BitField OPEN_IN_BOX = new BitField(OPEN_IN_TRIAD.end(9 * 6), 4);
  private static final BitField OPEN_ALONG_ROW = new BitField(OPEN_IN_BOX.end(9), 4);
  private static final BitField OPEN_BEYOND = new BitField(OPEN_ALONG_ROW.end(9 * 3), 3);

  /** The merit of the best cell so far. */
  static final BitField BEST = new BitField(OPEN_BEYOND.end(9 * 3), 7);

  private static final int PICKED = BEST.end(1);

  /** An earlier cell than the one at hand has been picked. */
  static final int TAKEN = PICKED + 81;

  private static final int OPTION = TAKEN + 1;

  // Branching.

  /** The depth before the branch that is under way. */
  static final BitField OLD_DEPTH = new BitField(OPTION + 9, DEPTH_BITS);

  /** The digit that the branch tries. */
  static final BitField TRIAL = new BitField(OLD_DEPTH.end(1), 4);

  /** The choice has more digits after the one that is tried. */
  static final int MORE = TRIAL.end(1);

  private static final BitField FIXED = new BitField(MORE + 1, 4);
  private static final BitField STAMP = new BitField(FIXED.end(81), DEPTH_BITS);
  private static final int CHOICE = STAMP.end(81);
  private static final int UNTRIED = CHOICE + 81;

  /** The last solution that each lane has recorded. */
  static final int SOLUTION = UNTRIED + 9 * MAX_DEPTH;

  static final int COUNT = SOLUTION + GRID_PLANES;

  private PlaneLayout() {}

  /** The cell at a row and a column of a box, all counted from 0. */
  static int cell(int box, int row, int column) {
    return (box / 3 * 3 + row) * 9 + box % 3 * 3 + column;
  }

  /** The cell at a place of a box, both counted in reading order. */
  static int cell(int box, int place) {
    return cell(box, place / 3, place % 3);
  }

  /** Planes for cells lie box by box, in the order in which a pass uses them. */
  private static int slot(int cell) {
    int row = cell / 9;
    int column = cell % 9;
    return (row / 3 * 3 + column / 3) * 9 + row % 3 * 3 + column % 3;
  }

  /** The digit may stand in the cell. */
  static int candidate(int cell, int digit) {
    return BOXES + slot(cell) / 9 * PLANES_OF_A_BOX + slot(cell) % 9 * 9 + digit;
  }

  /** The cell had several candidates after the last pass. */
  static int open(int cell) {
    return OPEN + slot(cell);
  }

  /**
   * The digit has a place in a triad: three cells that a box shares with a line. Triads 0 to 2 are
   * the rows of the box, and 3 to 5 its columns.
   */
  static int triad(int box, int digit, int triad) {
    return BOXES + box * PLANES_OF_A_BOX + (9 + triad) * 9 + digit;
  }

  /** The digit has at most one place in the box at hand. */
  static int lone(int digit) {
    return LONE + digit;
  }

  /** This cell of the box at hand has at most one candidate. */
  static int naked(int place) {
    return NAKED + place;
  }

  /** This cell of the box at hand is no digit's only place. */
  static int spare(int place) {
    return SPARE + place;
  }

  /** The cell has just two candidates. */
  static int pair(int cell) {
    return PAIR + slot(cell);
  }

  /** The cell has at most three candidates. */
  static int few(int cell) {
    return FEW + slot(cell);
  }

  /** The number of open cells in a triad. */
  static BitField openInTriad(int box, int triad) {
    return OPEN_IN_TRIAD.at(box * 6 + triad);
  }

  /** The number of open cells in a box. */
  static BitField openInBox(int box) {
    return OPEN_IN_BOX.at(box);
  }

  /** The number of open cells in a box and in one of the rows through it. */
  static BitField openAlongRow(int box, int row) {
    return OPEN_ALONG_ROW.at(box * 3 + row);
  }

  /** The number of open cells in one of the columns through a box, outside that box. */
  static BitField openBeyond(int box, int column) {
    return OPEN_BEYOND.at(box * 3 + column);
  }

  /** The cell is the one to guess in. */
  static int picked(int cell) {
    return PICKED + slot(cell);
  }

  /** The digit is left to try in the choice at hand. */
  static int option(int digit) {
    return OPTION + digit;
  }

  /** The digit that the cell held at the latest guess. No contradiction can wipe it. */
  static BitField fixed(int cell) {
    return FIXED.at(slot(cell));
  }

  /** The depth at which the cell was fixed, or the current depth while it is not. */
  static BitField stamp(int cell) {
    return STAMP.at(slot(cell));
  }

  /** The cell holds a guess, and has more digits to try. */
  static int choice(int cell) {
    return CHOICE + slot(cell);
  }

  /** The digit is left to try in an open choice. Level 0 is the latest. */
  static int untried(int level, int digit) {
    return UNTRIED + digit * MAX_DEPTH + level;
  }

  /** A cell of a whole grid, placed as the core's {@code PackedGrids} draws it. */
  static BitField packed(int grid, int cell) {
    return new BitField(grid + cell / 16 * Long.SIZE + cell % 8 * 8 + cell / 8 % 2 * 4, 4);
  }

  /** One of the two other boxes in the band (for a row triad) or the stack (for a column triad). */
  static int neighbour(int box, int triad, int distance) {
    return triad < 3 ? box / 3 * 3 + (box + distance) % 3 : (box + 3 * distance) % 9;
  }
}
