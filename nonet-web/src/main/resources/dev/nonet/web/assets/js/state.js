// All that is kept of a game, and its saved forms. It knows neither the document nor the server.

/** @import { View } from "./app.js" */

/**
 * @typedef {object} Cell is replaced and never changed
 * @property {number} given
 * @property {number} entry
 * @property {number} order greater for a later entry
 * @property {number[]} marks the player's candidates, in the centre
 * @property {number[]} corner notes, which need not be all that the cell can hold
 * @property {number[]} struck what the player or a step has ruled out
 * @property {number[]} covered marks and notes that are hidden while a peer's entry has their value
 * @property {number} colour
 *
 * @typedef {object} Fields what undo covers beside the cells
 * @property {string} text the puzzle, whose givens those of the cells replace
 * @property {boolean} automatic whether candidates are worked out in place of the marks
 * @property {number[]} regions regions that are being redrawn and do not fit yet
 *
 * @typedef {Partial<Fields> & {cells: [number, Cell][]}} Edit
 *
 * @typedef {object} Details what undo leaves alone
 * @property {string} title
 * @property {string} author
 * @property {string} prose the setter's own words for the rules
 * @property {string} level
 * @property {string} finished "solved" by the player, "shown" by the program, or empty
 * @property {boolean} isDraft whether it is being set rather than played
 * @property {string} typed a setter's text that does not read as this puzzle yet
 * @property {string} photo the picture from which it was read, until that has been checked
 * @property {number[]} doubtful the cells that may have been misread there
 *
 * @typedef {Fields & Details & {cells: Cell[], done: Edit[], undone: Edit[]}} State
 *
 * @typedef {{id: string, updated: number, state: State}} Saved
 */

const VERSION = 2;

/** @type {Cell} */
export const BLANK = {
  given: 0,
  entry: 0,
  order: 0,
  marks: [],
  corner: [],
  struck: [],
  covered: [],
  colour: 0,
};

/** @returns {State} */
export const emptyState = () => ({
  text: "",
  automatic: false,
  regions: [],
  title: "",
  author: "",
  prose: "",
  level: "",
  finished: "",
  isDraft: false,
  typed: "",
  photo: "",
  doubtful: [],
  cells: [],
  done: [],
  undone: [],
});

/** @type {(one: unknown, other: unknown) => boolean} */
export const areEqual = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/**
 * Returns the text that is stored. A cell leaves out whatever it has of a blank.
 * @param {Saved} saved
 */
export function encode(saved) {
  return JSON.stringify({ version: VERSION, ...saved }, (key, value) =>
    key in BLANK && (value === 0 || value.length === 0) ? undefined : value,
  );
}

/**
 * Returns the parts of a parsed object that a model has too, and the model's for the rest.
 * @template {object} Model
 * @param {Model} model
 * @param {Record<string, unknown>} parsed
 * @returns {Model}
 */
function like(model, parsed) {
  const parts = Object.entries(model).map(([key, usual]) => {
    const value = parsed[key] ?? usual;
    if (typeof value !== typeof usual || Array.isArray(value) !== Array.isArray(usual)) {
      throw new Error(`its '${key}' is damaged`);
    }
    return [key, value];
  });
  return Object.fromEntries(parts);
}

/** @param {Record<string, unknown>} parsed */
function stateOf(parsed) {
  const state = like(emptyState(), parsed);
  /** @param {Cell} parsedCell */
  const cellOf = (parsedCell) => {
    const cell = like(BLANK, parsedCell);
    if (!Object.values(cell).flat().every(Number.isInteger)) {
      throw new Error("a cell is damaged");
    }
    return cell;
  };
  /** @type {(edit: Edit) => Edit} */
  const editOf = (edit) => ({
    ...edit,
    cells: edit.cells.map(([index, cell]) => [index, cellOf(cell)]),
  });
  if (!state.text || state.cells.length === 0) {
    throw new Error("it has no puzzle");
  }
  const [done, undone] = [state.done.map(editOf), state.undone.map(editOf)];
  return { ...state, cells: state.cells.map(cellOf), done, undone };
}

/**
 * Reads a stored game, or throws.
 * @param {string} text
 * @returns {Saved}
 */
export function decode(text) {
  const { version, id, updated, state } = JSON.parse(text);
  if (version !== VERSION) {
    throw new Error("it was saved by another version of Nonet");
  }
  return { ...like({ id: "", updated: 0 }, { id, updated }), state: stateOf(state) };
}

/**
 * Reads a game of version 1, or throws. Its cells and its history are a part of today's. The age
 * of its entries follows from that history, and its id from its content.
 * @param {string} text
 * @returns {Saved & {view: Partial<View>}}
 */
export function migrate(text) {
  const { version, game, view } = JSON.parse(text);
  if (version !== 1) {
    throw new Error("it is not of version 1");
  }
  const state = { ...stateOf(game), isDraft: view.mode === "given" };
  state.cells = state.cells.map((cell, index) => {
    /** @type {(edit: Edit) => boolean} */
    const enters = (edit) =>
      edit.cells.some(([at, was]) => at === index && was.entry !== cell.entry);
    return cell.entry ? { ...cell, order: 1 + state.done.findLastIndex(enters) } : cell;
  });
  let hash = 0;
  for (const character of JSON.stringify(game)) {
    hash = (hash * 31 + character.charCodeAt(0)) % 2 ** 47;
  }
  const mode = view.mode === "mark" ? "centre" : "entry";
  const id = `v1-${hash.toString(36)}`;
  return { id, updated: Date.now(), state, view: { cursor: view.cell, cells: [view.cell], mode } };
}
