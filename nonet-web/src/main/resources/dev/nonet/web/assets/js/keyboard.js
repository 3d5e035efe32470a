// The keys. They do the same wherever the focus is, unless a field or a dialog has it.

import { app, isSetting, isWalking, redraw } from "./app.js";
import { boxOf } from "./board.js";
import { closeHint, isHinting, moreHint } from "./hint.js";
import { keyInEditor } from "./rule-editor.js";
import { select, selectAll } from "./selection.js";
import { proofBy } from "./step.js";
import { erase, keyLabels, mode, nextMode, write } from "./tools.js";
import { closeWalk, walkBy } from "./walk.js";
import { zoomBy } from "./zoom.js";

/** @import { Mode } from "./game.js" */
/** @import { Edit } from "./state.js" */
/** @typedef {Record<string, (() => void) | undefined>} Actions */

const MILLISECONDS_WITHIN_A_SYMBOL = 1000;

/** @type {Record<string, number[]>} */
const ARROWS = { ArrowUp: [0, -1], ArrowDown: [0, 1], ArrowLeft: [-1, 0], ArrowRight: [1, 0] };

/**
 * The last keys, which may be the start of a symbol such as 12, and the history around them.
 * @type {{text: string, time: number, cells: number[], before?: Edit, after?: Edit}}
 */
let typed = { text: "", time: 0, cells: [] };

/**
 * Letter case counts only where the puzzle has a symbol in both.
 * @param {string} text
 */
function valueSpelt(text) {
  const exact = keyLabels().indexOf(text);
  return (
    1 +
    (exact >= 0 ? exact : keyLabels().findIndex((it) => it.toLowerCase() === text.toLowerCase()))
  );
}

/** @param {string} text */
const begins = (text) =>
  keyLabels().some((symbol) => symbol.toLowerCase().startsWith(text.toLowerCase()));

/**
 * Writes the symbol that ends with this key, and returns whether there is or may yet be one.
 * @type {(key: string, time: number, how: Mode) => boolean}
 */
function type(key, time, how) {
  const { game, view } = app;
  const last = () => game.state.done.at(-1);
  const goesOn =
    typed.cells === view.cells &&
    typed.after === last() &&
    time - typed.time < MILLISECONDS_WITHIN_A_SYMBOL &&
    begins(typed.text + key);
  if (goesOn && typed.before !== typed.after) {
    game.undo();
  }
  const text = goesOn ? typed.text + key : key;
  const before = last();
  if (valueSpelt(text)) {
    write(valueSpelt(text), how);
  }
  typed = { text, time, cells: view.cells, before, after: last() };
  return begins(text);
}

/**
 * Shift with a digit writes a corner note, unless that is how the keyboard types the digit.
 * @param {KeyboardEvent} event
 */
function typeCharacter({ key, code, shiftKey, timeStamp }) {
  const shifted =
    shiftKey && !begins(key) && mode() !== "given" ? /^Digit(\d)$/.exec(code)?.[1] : undefined;
  if (type(shifted ?? key, timeStamp, shifted ? "corner" : mode())) {
    return true;
  }
  const isBlank = "0.".includes(key);
  if (isBlank) {
    erase();
  }
  return isBlank;
}

/** @type {(event: KeyboardEvent) => Actions} */
function actionsInPlay({ key, shiftKey }) {
  const { cursor, cells } = app.view;
  const row = [...(boxOf(cursor).parentElement?.querySelectorAll("td") ?? [])];
  const next = () => app.game.puzzle.next(cursor, ARROWS[key]);
  const isPassing = app.view.addsToSelection && cells.length > 0;
  return {
    // While cells are picked one by one, the cursor passes over others, and Insert picks.
    [key in ARROWS ? key : ""]: () =>
      isPassing && !shiftKey ? passTo(next()) : select(next(), shiftKey),
    Insert: () => select(cursor, true),
    Home: () => select(Number(row[0].dataset.cell), false),
    End: () => select(Number(row[row.length - 1].dataset.cell), false),
    Backspace: erase,
    Delete: erase,
    Escape: () => (isHinting() ? closeHint() : redraw({ cells: [], digit: 0 })),
    "?": isSetting() ? undefined : moreHint,
    " ": nextMode,
  };
}

/** @param {number} cell */
function passTo(cell) {
  redraw({ cursor: cell });
  boxOf(cell).focus({ preventScroll: true });
}

/** @type {Actions} */
const ACTIONS_IN_A_WALK = {
  ArrowLeft: () => walkBy(-1),
  ArrowRight: () => walkBy(1),
  ArrowUp: () => proofBy(-1),
  ArrowDown: () => proofBy(1),
  " ": () => walkBy(1),
  Escape: closeWalk,
};

/** @type {(event: KeyboardEvent) => Actions} */
const actionsWithControl = ({ shiftKey }) => ({
  z: () => (shiftKey ? app.game.redo() : app.game.undo()),
  y: () => app.game.redo(),
  a: selectAll,
});

/**
 * Returns whether the key was taken.
 * @param {KeyboardEvent} event
 */
function take(event) {
  const { key } = event;
  const hasControl = event.ctrlKey || event.metaKey;
  if (event.altKey || (hasControl && isWalking())) {
    return false;
  }
  if (!hasControl && keyInEditor(event)) {
    return true;
  }
  /** @type {Actions} */
  const zoom = begins(key) ? {} : { "+": () => zoomBy(1), "-": () => zoomBy(-1) };
  const action = hasControl
    ? actionsWithControl(event)[key.toLowerCase()]
    : { ...zoom, ...(isWalking() ? ACTIONS_IN_A_WALK : actionsInPlay(event)) }[key];
  action?.();
  return (
    Boolean(action) ||
    (!hasControl && !isWalking() && [...key].length === 1 && typeCharacter(event))
  );
}

/** @param {KeyboardEvent} event */
const isForThePage = ({ target }) =>
  app.hasGame &&
  !document.querySelector("dialog[open]") &&
  !(target instanceof Element && target.matches("input, textarea, select"));

document.addEventListener("keydown", (event) => {
  if (isForThePage(event) && take(event)) {
    event.preventDefault();
  }
});

// Firefox presses a button when Space comes up.
document.addEventListener("keyup", (event) => {
  if (event.key === " " && isForThePage(event)) {
    event.preventDefault();
  }
});
