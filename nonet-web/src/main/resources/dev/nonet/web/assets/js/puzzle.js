// What the server says about a puzzle, and what follows from that for any values in its cells.

export const range = (count) => Array.from({ length: count }, (_, index) => index);

/** Turns the server's flat list (cell, value, cell, value) into a list of values for each cell. */
export function byCell(flat, cellCount) {
  const lists = range(cellCount).map(() => []);
  for (let i = 0; i < flat.length; i += 2) {
    lists[flat[i]].push(flat[i + 1]);
  }
  return lists;
}

export class Puzzle {
  #housesOf;
  #rulesOf;

  /** Takes the answer of /page/board. */
  constructor(board) {
    Object.assign(this, board);
    this.cells = range(this.givens.length);
    /** Values go by their ranks, from 1, so that 0 is a blank even where a symbol is "0". */
    this.values = this.symbols.map((_, index) => index + 1);
    /** The width or the height of all its cells, whichever is greater. */
    this.extent = Math.ceil(Math.max(...this.drawing.centres.flat()));
    this.#housesOf = this.#holding(this.houses);
    this.#rulesOf = this.#holding(this.rules.map((rule) => rule.cells));
  }

  /** Returns, for each cell, the indexes of the groups that hold it. */
  #holding(groups) {
    const flat = groups.flatMap((cells, index) => cells.flatMap((cell) => [cell, index]));
    return byCell(flat, this.cells.length);
  }

  /**
   * Returns the cells that lie side by side, across gaps and layers, from the top down.
   * @returns {number[][]}
   */
  rows() {
    const { centres } = this.drawing;
    const rows = [...Map.groupBy(this.cells, (cell) => centres[cell][1])];
    return rows.sort(([one], [other]) => one - other).map(([, cells]) => cells);
  }

  /**
   * Returns where an arrow key leads: to the cell ahead that is most nearly in line and then the
   * nearest, or else round to the other side.
   * @param {number} from
   * @param {[number, number]} way a step to the right and a step down
   * @returns {number}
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

  symbol = (value) => this.symbols[value - 1];

  /** Returns the rules that name a cell, in words. */
  rulesAt = (cell) => this.#rulesOf[cell].map((index) => this.rules[index].text);

  /** Returns the other cells of a cell's houses. */
  housemates(cell) {
    const all = new Set(this.#housesOf[cell].flatMap((house) => this.houses[house]));
    return [...all].filter((other) => other !== cell);
  }

  /** Returns the cells that must differ from this one, by a house or a rule. */
  peers = (cell) => [...this.housemates(cell), ...(this.apart[cell] ?? [])];

  /** Returns, for each open cell, the values that the setter allows and no peer holds. */
  candidates(values) {
    const held = this.houses.map((house) => new Set(house.map((cell) => values[cell])));
    return this.cells.map((cell) => {
      const near = new Set(this.apart[cell]?.map((other) => values[other]));
      const taken = [near, ...this.#housesOf[cell].map((house) => held[house])];
      const allowed = values[cell] ? [] : (this.allowed?.[cell] ?? this.values);
      return allowed.filter((value) => !taken.some((set) => set.has(value)));
    });
  }

  /** Returns the cells whose value a peer holds too. */
  clashes(values) {
    const clashing = new Set();
    const compare = (cell, other) => {
      if (values[cell] && values[cell] === values[other]) {
        clashing.add(cell).add(other);
      }
    };
    for (const house of this.houses) {
      const holders = new Map();
      for (const cell of house) {
        compare(cell, holders.get(values[cell]));
        holders.set(values[cell], cell);
      }
    }
    this.apart.forEach((others, cell) => {
      for (const other of others) {
        compare(cell, other);
      }
    });
    return clashing;
  }
}
