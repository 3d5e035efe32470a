// What the server says about a puzzle, and what follows from that for any values in its cells.

/** @import { Board } from "./types.js" */

/** @param {number} count */
export const range = (count) => Array.from({ length: count }, (_, index) => index);

/**
 * Turns a flat list (cell, value, cell, value) into a list of values for each cell.
 * @param {number[]} flat
 * @param {number} cellCount
 */
export function byCell(flat, cellCount) {
  /** @type {number[][]} */
  const lists = range(cellCount).map(() => []);
  for (let i = 0; i < flat.length; i += 2) {
    lists[flat[i]].push(flat[i + 1]);
  }
  return lists;
}

export class Puzzle {
  #housesOf;
  #rulesOf;

  /** @param {Board} board */
  constructor(board) {
    this.board = board;
    this.title = `${board.name} Sudoku`;
    this.drawing = board.drawing;
    this.cells = range(board.givens.length);
    this.values = board.symbols.map((_, index) => index + 1);
    this.#housesOf = this.#holding(board.houses);
    this.#rulesOf = this.#holding(board.rules.map((rule) => rule.cells));
  }

  /**
   * Returns, for each cell, the indexes of the groups that hold it.
   * @param {number[][]} groups
   */
  #holding(groups) {
    const flat = groups.flatMap((cells, index) => cells.flatMap((cell) => [cell, index]));
    return byCell(flat, this.cells.length);
  }

  /** Returns the cells that lie side by side, across gaps and layers, from the top down. */
  rows() {
    const { centres } = this.drawing;
    const rows = [...Map.groupBy(this.cells, (cell) => centres[cell][1])];
    return rows.sort(([one], [other]) => one - other).map(([, cells]) => cells);
  }

  /**
   * Returns the cell whose centre lies at a place, or -1.
   * @param {number} x
   * @param {number} y
   */
  cellAt = (x, y) => this.drawing.centres.findIndex((at) => Math.hypot(at[0] - x, at[1] - y) < 0.1);

  /**
   * Returns where an arrow key leads: to the cell ahead that is most nearly in line and then the
   * nearest, or else round to the other side.
   * @param {number} from
   * @param {number[]} way a step to the right and a step down
   */
  next(from, [right, down]) {
    const { centres } = this.drawing;
    const ways = centres.map(([x, y], cell) => {
      const [dx, dy] = [x - centres[from][0], y - centres[from][1]];
      return { cell, ahead: dx * right + dy * down, aside: Math.abs(dx * down - dy * right) };
    });
    const ahead = ways.filter((way) => way.ahead > 0);
    const choices = ahead.length > 0 ? ahead : ways;
    return choices.sort((one, other) => one.aside - other.aside || one.ahead - other.ahead)[0].cell;
  }

  /** @param {number} value */
  symbol = (value) => this.board.symbols[value - 1];

  /**
   * Returns the rules that name a cell, in words.
   * @param {number} cell
   */
  rulesAt = (cell) => this.#rulesOf[cell].map((index) => this.board.rules[index].text);

  /**
   * Returns the other cells of a cell's houses.
   * @param {number} cell
   */
  housemates(cell) {
    const all = new Set(this.#housesOf[cell].flatMap((house) => this.board.houses[house]));
    return [...all].filter((other) => other !== cell);
  }

  /**
   * Returns the cells that must differ from this one, by a house or a rule.
   * @param {number} cell
   */
  peers = (cell) => [...this.housemates(cell), ...(this.board.apart[cell] ?? [])];

  /** @param {number} cell */
  allowed = (cell) => this.board.allowed?.[cell] ?? this.values;

  /**
   * Returns, for each open cell, the values that the setter allows and no peer holds.
   * @param {number[]} values
   */
  candidates(values) {
    const held = this.board.houses.map((house) => new Set(house.map((cell) => values[cell])));
    return this.cells.map((cell) => {
      const near = new Set(this.board.apart[cell]?.map((other) => values[other]));
      const taken = [near, ...this.#housesOf[cell].map((house) => held[house])];
      const allowed = values[cell] ? [] : this.allowed(cell);
      return allowed.filter((value) => !taken.some((set) => set.has(value)));
    });
  }

  /**
   * Returns the cells whose value a peer holds too.
   * @param {number[]} values
   */
  clashes(values) {
    const repeated = this.board.houses.flatMap((house) =>
      [...Map.groupBy(house, (cell) => values[cell])].flatMap(([value, cells]) =>
        value && cells.length > 1 ? cells : [],
      ),
    );
    const byRules = this.board.apart.flatMap((others, cell) =>
      values[cell] && others.some((other) => values[other] === values[cell]) ? [cell] : [],
    );
    return new Set([...repeated, ...byRules]);
  }
}
