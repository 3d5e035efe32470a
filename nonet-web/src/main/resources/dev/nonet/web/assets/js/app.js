// What the parts of the page share. They change it, and then all of them draw themselves from it.

/** @import { Game, Mode } from "./game.js" */
/** @import { Verdict } from "./types.js" */

/**
 * @typedef {object} View how one tab looks at its game
 * @property {number} cursor the cell that the arrows move from
 * @property {number[]} cells the selection, in the order in which it was made
 * @property {Mode} mode what a digit writes in play
 * @property {number} digit the value that is highlighted while nothing is selected
 * @property {boolean} addsToSelection
 * @property {number} zoom 1 shows the whole grid, and 0 leaves the choice to the page
 * @property {string} tool what is drawn in setting: "given", "regions" or the id of a rule
 * @property {number} hintDegree
 * @property {number | null} step where an explanation stands, if one is open
 * @property {number | null} goal the cell to which that leads, unless it is the whole
 *
 * @typedef {object} Overlay what is laid over the grid, or shown in its place
 * @property {number[]} [values]
 * @property {number[][]} [marks]
 * @property {Element[]} [shapes] a step's drawing
 * @property {number[]} [look]
 * @property {number[]} [wrong]
 * @property {number[]} [spare] redundant givens
 * @property {number} [focus] a cell to keep in view
 *
 * @typedef {"game" | "puzzle" | "givens" | "move" | "draw"} Change
 */

/** @type {Record<Change, ((cause: Change) => void)[]>} */
const listeners = { game: [], puzzle: [], givens: [], move: [], draw: [] };

/** @returns {View} */
export const freshView = () => ({
  cursor: 0,
  cells: [0],
  mode: "entry",
  digit: 0,
  addsToSelection: false,
  zoom: 0,
  tool: "given",
  hintDegree: 0,
  step: null,
  goal: null,
});

/** @type {Game | null} */
let game = null;

export const app = {
  get hasGame() {
    return game !== null;
  },
  get game() {
    if (game === null) {
      throw new Error("no puzzle is open");
    }
    return game;
  },
  set game(next) {
    game = next;
  },
  view: freshView(),
  /** @type {Verdict | null} */
  verdict: null,
  /** @type {Overlay | null} */
  overlay: null,
};

/**
 * Listens for another "game", other rules in its "puzzle", other "givens", any "move", or the call
 * to "draw". Each of these brings the later ones with it.
 * @param {Change} change
 * @param {(cause: Change) => void} listener
 */
export function on(change, listener) {
  listeners[change].push(listener);
}

/** @param {Change} change */
export function announce(change) {
  const all = Object.values(listeners);
  for (const listener of all.slice(all.indexOf(listeners[change])).flat()) {
    listener(change);
  }
}

/**
 * Draws everything anew, perhaps with changes to the view.
 * @param {Partial<View>} changes
 */
export function redraw(changes = {}) {
  Object.assign(app.view, changes);
  announce("draw");
}

export const isWalking = () => app.view.step !== null;

export const isSetting = () => app.game.state.isDraft;

/** Goes from playing to setting, or back.
 * @param {boolean} isDraft */
export function setDraft(isDraft) {
  app.game.note({ isDraft });
  announce("move");
}

/** Returns the type of rule that a setter is drawing, if any. */
export const ruleTool = () =>
  isSetting() ? app.game.puzzle.board.tools.find(({ id }) => id === app.view.tool) : undefined;
