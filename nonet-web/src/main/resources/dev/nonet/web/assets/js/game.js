// A puzzle in play: what stands in each cell, and the history of that. It knows no document.

import { after } from "./positions.js";
import { byCell } from "./puzzle.js";
import { areEqual, BLANK, emptyState } from "./state.js";

/** @import { Position } from "./positions.js" */
/** @import { Puzzle } from "./puzzle.js" */
/** @import { Cell, Details, Edit, Fields, State } from "./state.js" */
/** @import { Found } from "./types.js" */
/** @typedef {"entry" | "corner" | "centre" | "colour" | "given"} Mode */
/** @typedef {[number, Partial<Cell>][]} Edits */

const LONGEST_HISTORY = 1000;

/** @type {(values: number[], value: number) => number[]} */
const without = (values, value) => values.filter((other) => other !== value);

/** @type {(values: number[], value: number, isIn?: boolean) => number[]} */
const having = (values, value, isIn = true) =>
  isIn ? [...without(values, value), value].sort((a, b) => a - b) : without(values, value);

export class Game {
  /** @type {number[]} */
  givens = [];
  /** @type {number[]} */
  values = [];
  /** @type {number[][]} the candidates that are shown */
  marks = [];
  /** @type {number[][]} the corner notes that are shown */
  corners = [];

  /** Is called before any change, which another tab may have come before. */
  catchUp = () => {};
  /** @type {(what: "givens" | "move" | "draw") => void} */
  onChange = () => {};

  /**
   * @param {Puzzle} puzzle
   * @param {State} state
   */
  constructor(puzzle, state) {
    this.puzzle = puzzle;
    this.state = state;
    this.derive();
  }

  /**
   * Starts a game, with the entries and marks that came with the puzzle.
   * @param {Puzzle} puzzle
   * @param {Found} found
   */
  static begin(puzzle, found) {
    const { title = "", author = "", prose = "", entries = [], marks = [], doubtful = [] } = found;
    const marksOf = byCell(marks, puzzle.cells.length);
    const cells = puzzle.board.givens.map((given, cell) => ({
      ...BLANK,
      given,
      entry: entries[cell] ?? 0,
      marks: marksOf[cell],
    }));
    const text = found.puzzle;
    return new Game(puzzle, { ...emptyState(), text, title, author, prose, doubtful, cells });
  }

  /** Works out what is shown. It must follow any change of the puzzle or the state. */
  derive() {
    const { puzzle } = this;
    const { cells, automatic } = this.state;
    this.givens = cells.map((cell) => cell.given);
    this.values = cells.map((cell) => cell.given || cell.entry);
    /** @type {(cell: number, values: number[]) => number[]} */
    const shown = (cell, values) =>
      this.values[cell] ? [] : values.filter((value) => !this.#isCovered(cell, value));
    this.corners = cells.map(({ corner }, cell) => shown(cell, corner));
    this.marks = automatic
      ? puzzle
          .candidates(this.values)
          .map((values, cell) => values.filter((value) => !cells[cell].struck.includes(value)))
      : puzzle.cells.map((cell) => shown(cell, this.#ownMarks(cell)));
  }

  /** @type {(cell: number, value: number) => boolean} */
  #isCovered = (cell, value) =>
    this.state.cells[cell].covered.includes(value) &&
    this.puzzle.peers(cell).some((peer) => this.values[peer] === value);

  /**
   * Where the setter's candidates are the clues, they stand in for marks not yet made.
   * @param {number} cell
   */
  #ownMarks(cell) {
    const { marks } = this.state.cells[cell];
    const allowed = this.puzzle.allowed(cell);
    return marks.length > 0 || allowed.length === this.puzzle.values.length ? marks : allowed;
  }

  /** Returns the puzzle as the server takes it. */
  get setting() {
    return { puzzle: this.state.text, givens: this.givens };
  }

  /** Returns the puzzle and the player's work. Corner notes are no part of that. */
  get position() {
    const { cells, automatic } = this.state;
    const marks = cells.flatMap(({ struck }, cell) => {
      const own = automatic ? [] : this.marks[cell].length > 0 ? this.#ownMarks(cell) : [];
      const hasPeersByRule = automatic && this.puzzle.board.apart[cell]?.length > 0;
      // The server works out by itself what the houses leave.
      if (this.values[cell] || (own.length === 0 && struck.length === 0 && !hasPeersByRule)) {
        return [];
      }
      const left = this.puzzle.allowed(cell).filter((value) => !struck.includes(value));
      const values = own.length > 0 ? own : automatic ? this.marks[cell] : left;
      return values.flatMap((value) => [cell, value]);
    });
    return { ...this.setting, entries: cells.map((cell) => cell.entry), marks };
  }

  /** Returns each cell's region: as the puzzle has it, or as it is being redrawn. */
  get regions() {
    return this.state.regions.length > 0 ? this.state.regions : this.puzzle.board.regions;
  }

  /** Returns the cells that have entries, the oldest first. */
  get entered() {
    const { cells } = this.state;
    return this.puzzle.cells
      .filter((cell) => cells[cell].entry)
      .sort((one, other) => cells[one].order - cells[other].order);
  }

  #nextOrder = () => 1 + Math.max(...this.state.cells.map((cell) => cell.order));

  /** Returns what a cell shows of the values that a mode writes.
   * @param {number} cell
   * @param {Mode} mode
   */
  written(cell, mode) {
    const { given, entry, colour } = this.state.cells[cell];
    const single = { given: [given], entry: [entry], colour: [colour] };
    return { ...single, corner: this.corners[cell], centre: this.marks[cell] }[mode];
  }

  /**
   * Writes a value in those of the cells that can take it, or takes it out if all have it.
   * @param {number[]} cells
   * @param {number} value
   * @param {Mode} mode
   */
  write(cells, value, mode) {
    this.catchUp();
    const blocking = { entry: this.givens, corner: this.values, centre: this.values };
    const free =
      mode === "given" || mode === "colour" ? cells : cells.filter((cell) => !blocking[mode][cell]);
    const isIn = !free.every((cell) => this.written(cell, mode).includes(value));
    /** @type {Edits} */
    const edits = free.map((cell) => [cell, this.#writing(cell, value, mode, isIn)]);
    const covers = mode === "entry" && isIn ? this.#covering(free, value) : [];
    this.#change([...edits, ...covers]);
  }

  /** @type {(cell: number, value: number, mode: Mode, isIn: boolean) => Partial<Cell>} */
  #writing = (cell, value, mode, isIn) => {
    const { cells, automatic } = this.state;
    const now = cells[cell];
    const covered = without(now.covered, value);
    const single = isIn ? value : 0;
    switch (mode) {
      case "given":
        return { given: single, entry: 0 };
      case "entry":
        return { entry: single, order: isIn ? this.#nextOrder() : 0 };
      case "colour":
        return { colour: single };
      case "corner":
        return { corner: having(now.corner, value, isIn), covered };
      default:
        return automatic
          ? { struck: having(now.struck, value, !isIn) }
          : {
              marks: having(this.#ownMarks(cell), value, isIn),
              struck: without(now.struck, value),
              covered,
            };
    }
  };

  /**
   * An entry hides its value in its peers' marks, where a player would rub it out. So they come
   * back if the entry goes.
   * @type {(cells: number[], value: number) => Edits}
   */
  #covering = (cells, value) =>
    [...new Set(cells.flatMap(this.puzzle.peers))].flatMap((peer) => {
      const { marks, corner, covered } = this.state.cells[peer];
      const isMarked = [...marks, ...corner].includes(value) && !cells.includes(peer);
      return isMarked ? [[peer, { covered: having(covered, value) }]] : [];
    });

  /**
   * Erases the topmost of what the cells show: values, or else marks, or else colours. Marks that
   * are not shown stay.
   * @param {number[]} cells
   * @param {Mode} mode
   */
  erase(cells, mode) {
    this.catchUp();
    const { automatic } = this.state;
    /** @type {Partial<Cell>} */
    const centre = automatic ? { struck: [] } : { marks: [], struck: [] };
    const open = cells.filter((cell) => !this.values[cell]);
    /** @type {(some: number[], parts: Partial<Cell>) => Edits} */
    const layer = (some, parts) => some.map((cell) => [cell, parts]);
    const layers = {
      given: layer(cells, { given: 0 }),
      entry: layer(cells, { entry: 0, order: 0 }),
      corner: layer(open, { corner: [] }),
      centre: layer(open, centre),
      colour: layer(cells, { colour: 0 }),
    };
    const usual = [layers.entry, layer(open, { corner: [], ...centre }), layers.colour];
    const tried = mode === "given" ? [layers.given] : [layers[mode], ...usual];
    this.#change(tried.find((edits) => this.#altered(edits).length > 0) ?? []);
  }

  restart() {
    this.catchUp();
    this.#change(this.givens.map((given, cell) => [cell, { ...BLANK, given }]));
  }

  /**
   * Enters a value in each cell that has none given.
   * @param {number[]} values
   */
  fill(values) {
    this.catchUp();
    this.#change(values.map((value, cell) => [cell, { entry: this.givens[cell] ? 0 : value }]));
  }

  /**
   * Puts back a candidate that was wrongly ruled out.
   * @param {number} cell
   * @param {number} value
   */
  restore(cell, value) {
    this.catchUp();
    const { marks, struck } = this.state.cells[cell];
    const own = marks.length > 0 ? having(marks, value) : marks;
    this.#change([[cell, { marks: own, struck: without(struck, value) }]]);
  }

  /**
   * Takes over what some steps have done. What they rule out stays out, whether or not candidates
   * are automatic, and a cell that loses any shows what is left.
   * @param {Position} position
   * @param {Position} before where the steps began
   */
  adopt({ values, marks }, before) {
    this.catchUp();
    const candidates = this.puzzle.candidates(values);
    const placed = values.flatMap((value, cell) =>
      value && !before.values[cell] ? [cell, value] : [],
    );
    const byHouses = after(this.puzzle, before, [{ placed, eliminated: [] }]);
    const order = this.#nextOrder();
    this.#change(
      this.state.cells.map((now, cell) => {
        if (values[cell]) {
          return [
            cell,
            now.given || now.entry === values[cell] ? {} : { entry: values[cell], order },
          ];
        }
        const lost = byHouses.marks[cell].filter((value) => !marks[cell].includes(value));
        /** @param {number[]} own */
        const left = (own) => own.filter((value) => !lost.includes(value));
        const isBare = now.marks.length === 0 && lost.length > 0 && !this.state.automatic;
        // The steps may have begun by putting a mistake right.
        const restored = before.marks[cell].filter((value) => !now.marks.includes(value));
        const own = isBare
          ? marks[cell]
          : now.marks.length > 0 && !this.state.automatic
            ? [...now.marks, ...restored].sort((a, b) => a - b)
            : now.marks;
        const struck = [
          ...now.struck.filter((value) => !before.marks[cell].includes(value)),
          ...lost,
        ];
        const covered = [...new Set([...own, ...now.corner])].filter(
          (value) => !candidates[cell].includes(value),
        );
        return [cell, { entry: 0, marks: left(own), corner: left(now.corner), struck, covered }];
      }),
    );
  }

  /**
   * Changes the rules or a setting, and with them perhaps the givens.
   * @param {Partial<Fields>} fields
   * @param {number[]} [givens]
   */
  set(fields, givens = []) {
    this.catchUp();
    this.#change(
      givens.map((given, cell) => [cell, given ? { given, entry: 0 } : { given }]),
      fields,
    );
  }

  /**
   * Changes what undo leaves alone.
   * @param {Partial<Details>} details
   */
  note(details) {
    this.catchUp();
    if (!areEqual(this.state, { ...this.state, ...details })) {
      Object.assign(this.state, details);
      this.onChange("draw");
    }
  }

  /** @type {(edits: Edits) => [number, Cell][]} */
  #altered = (edits) =>
    edits.flatMap(([cell, parts]) => {
      const next = { ...this.state.cells[cell], ...parts };
      return areEqual(next, this.state.cells[cell]) ? [] : [[cell, next]];
    });

  /** @type {(edits: Edits, fields?: Partial<Fields>) => void} */
  #change = (edits, fields = {}) => {
    const { state } = this;
    const cells = this.#altered(edits);
    const before = this.#present(fields);
    if (cells.length > 0 || !areEqual(before, fields)) {
      state.undone = [];
      state.done.splice(0, state.done.length + 1 - LONGEST_HISTORY);
      this.#swap({ ...fields, cells }, state.done);
    }
  };

  /** @type {(fields: Partial<Fields>) => Partial<Fields>} */
  #present = (fields) =>
    Object.fromEntries(Object.keys(fields).map((key) => [key, Reflect.get(this.state, key)]));

  undo() {
    this.catchUp();
    this.#swap(this.state.done.pop(), this.state.undone);
  }

  redo() {
    this.catchUp();
    this.#swap(this.state.undone.pop(), this.state.done);
  }

  /**
   * Makes an edit, if there is one, and adds the edit that takes it back to a history.
   * @param {Edit | undefined} edit
   * @param {Edit[]} history
   */
  #swap(edit, history) {
    if (!edit) {
      return;
    }
    const { cells: changed, ...fields } = edit;
    const { cells } = this.state;
    history.push({ ...this.#present(fields), cells: changed.map(([cell]) => [cell, cells[cell]]) });
    const hasOtherGivens = changed.some(([cell, next]) => next.given !== cells[cell].given);
    const { values } = this;
    for (const [cell, next] of changed) {
      cells[cell] = next;
    }
    Object.assign(this.state, fields);
    this.derive();
    if (!areEqual(values, this.values) || "text" in fields) {
      this.state.finished = "";
    }
    this.onChange(hasOtherGivens ? "givens" : "move");
  }
}
