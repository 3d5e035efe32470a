// A puzzle in play: what stands in each cell, and the history of that. It knows no document.

import { byCell } from "./puzzle.js";

const LONGEST_HISTORY = 1000;

/**
 * A cell, which is replaced and never changed. `marks` are the player's own. With automatic
 * candidates on, those show instead, less the ones that the player has `struck` out.
 */
const BLANK = { given: 0, entry: 0, marks: [], struck: [] };

const toggled = (values, value) =>
  values.includes(value)
    ? values.filter((other) => other !== value)
    : [...values, value].sort((a, b) => a - b);

export class Game {
  /**
   * Takes a puzzle and the state that is saved: its `text` and `title`, its `cells`, whether
   * candidates are `automatic`, and the changes that are `done` and `undone`.
   */
  constructor(puzzle, state) {
    this.puzzle = puzzle;
    this.state = state;
    this.onChange = () => {};
    this.#derive();
  }

  /** Starts a game, with the entries and marks that came with the puzzle. */
  static begin(puzzle, { puzzle: text, title = "", entries = [], marks = [] }) {
    const marksOf = byCell(marks, puzzle.cells.length);
    const cells = puzzle.givens.map((given, cell) => ({
      ...BLANK,
      given,
      entry: entries[cell] ?? 0,
      marks: marksOf[cell],
    }));
    return new Game(puzzle, {
      text,
      title,
      cells,
      automatic: false,
      done: [],
      undone: [],
    });
  }

  #derive() {
    const { cells, automatic } = this.state;
    this.givens = cells.map((cell) => cell.given);
    this.values = cells.map((cell) => cell.given || cell.entry);
    this.marks = automatic
      ? this.puzzle
          .candidates(this.values)
          .map((values, cell) => values.filter((value) => !cells[cell].struck.includes(value)))
      : cells.map(({ marks }, cell) => (this.values[cell] ? [] : this.#ownMarks(cell, marks)));
  }

  /** Where the setter's candidates are the clues, they stand in for marks not yet made. */
  #ownMarks(cell, marks) {
    const allowed = this.puzzle.allowed?.[cell] ?? this.puzzle.values;
    return marks.length > 0 || allowed.length === this.puzzle.values.length ? marks : allowed;
  }

  /** Returns the puzzle as the server takes it. */
  get setting() {
    return { puzzle: this.state.text, givens: this.givens };
  }

  /** Returns the puzzle and the player's work. */
  get position() {
    const { cells, automatic } = this.state;
    // The server works out by itself what the houses leave.
    const goesWithoutSaying = (cell) =>
      automatic && cells[cell].struck.length === 0 && !this.puzzle.apart[cell]?.length;
    const marks = this.marks.flatMap((values, cell) =>
      goesWithoutSaying(cell) ? [] : values.flatMap((value) => [cell, value]),
    );
    return { ...this.setting, entries: cells.map((cell) => cell.entry), marks };
  }

  /** Writes a value as an "entry", a "mark" or a "given", or takes it out if it is there. */
  write(cell, value, mode) {
    const now = this.state.cells[cell];
    if (mode === "given") {
      this.#change([[cell, { given: now.given === value ? 0 : value, entry: 0 }]]);
    } else if (mode === "entry" && !now.given) {
      this.#change(now.entry === value ? [[cell, { entry: 0 }]] : this.#placing(cell, value));
    } else if (mode === "mark" && !this.values[cell]) {
      this.#change([[cell, this.#marking(cell, value)]]);
    }
  }

  /** An entry rubs its value out of its peers' marks, as a player would. */
  #placing(cell, value) {
    const { cells } = this.state;
    const marked = this.puzzle.peers(cell).filter((peer) => cells[peer].marks.includes(value));
    const rubbed = marked.map((peer) => [peer, { marks: toggled(cells[peer].marks, value) }]);
    return [[cell, { entry: value }], ...rubbed];
  }

  #marking(cell, value) {
    const { struck } = this.state.cells[cell];
    if (!this.state.automatic) {
      return { marks: toggled(this.marks[cell], value) };
    }
    const isCandidate = this.marks[cell].includes(value) || struck.includes(value);
    return isCandidate ? { struck: toggled(struck, value) } : {};
  }

  erase(cell, mode) {
    const { given, entry } = this.state.cells[cell];
    if (!given) {
      this.#change([[cell, entry ? { entry: 0 } : BLANK]]);
    } else if (mode === "given") {
      this.#change([[cell, BLANK]]);
    }
  }

  restart() {
    this.#change(this.givens.map((given, cell) => [cell, { ...BLANK, given }]));
  }

  setAutomatic(automatic) {
    this.#change([], automatic);
  }

  /** Enters a value in each cell that has none given. */
  fill(values) {
    this.#change(values.map((value, cell) => [cell, { entry: this.givens[cell] ? 0 : value }]));
  }

  /** Takes over these values, and exactly these candidates. */
  adopt(values, marks) {
    const candidates = this.puzzle.candidates(values);
    const edits = values.map((value, cell) => {
      const struck = candidates[cell].filter((candidate) => !marks[cell].includes(candidate));
      return [cell, { entry: this.givens[cell] ? 0 : value, struck }];
    });
    this.#change(edits, true);
  }

  #change(edits, automatic = this.state.automatic) {
    const { cells, done } = this.state;
    const changed = edits
      .map(([cell, parts]) => [cell, { ...cells[cell], ...parts }])
      .filter(([cell, next]) => JSON.stringify(next) !== JSON.stringify(cells[cell]));
    if (changed.length > 0 || automatic !== this.state.automatic) {
      this.state.undone = [];
      done.splice(0, done.length + 1 - LONGEST_HISTORY);
      this.#swap({ cells: changed, automatic }, done);
    }
  }

  undo() {
    this.#swap(this.state.done.pop(), this.state.undone);
  }

  redo() {
    this.#swap(this.state.undone.pop(), this.state.done);
  }

  /** Makes a change, if there is one, and adds the change that takes it back to a history. */
  #swap(change, history) {
    if (!change) {
      return;
    }
    const { cells, automatic } = this.state;
    history.push({
      cells: change.cells.map(([cell]) => [cell, cells[cell]]),
      automatic,
    });
    const hasOtherGivens = change.cells.some(([cell, next]) => next.given !== cells[cell].given);
    for (const [cell, next] of change.cells) {
      cells[cell] = next;
    }
    this.state.automatic = change.automatic;
    this.#derive();
    this.onChange(hasOtherGivens);
  }
}
