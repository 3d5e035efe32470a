// Selects cells, by pointer or by keys. The order in which they were selected draws a line.

import { app, redraw } from "./app.js";
import { boxOf } from "./board.js";
import { byId } from "./dom.js";

/** How near a cell's centre a drag must pass, in cells, so that a diagonal misses its neighbours. */
const REACH = 0.42;

const grid = byId("cells");

let isDragging = false;

/** What the editor of rules wants to hear. */
export const hooks = {
  /** @type {(cell: number) => void} is called before a selection starts anew in a cell */
  onSelectingAnew: () => {},
  /** Is called when a drag has selected several cells. */
  onDragged: () => {},
};

/**
 * Moves the cursor, and selects that cell alone or adds it. To add the cell before the last is to
 * take a step back.
 * @param {number} cell
 * @param {boolean} adds
 */
export function select(cell, adds) {
  if (!adds) {
    hooks.onSelectingAnew(cell);
  }
  const { cells } = app.view;
  const more =
    cells.at(-2) === cell ? cells.slice(0, -1) : cells.includes(cell) ? cells : [...cells, cell];
  redraw({ cursor: cell, cells: adds ? more : [cell], digit: 0 });
  boxOf(cell).focus({ preventScroll: true });
}

export const selectAll = () => redraw({ cells: app.game.puzzle.cells });

/** @param {EventTarget | null} target */
const cellOf = (target) =>
  target instanceof HTMLTableCellElement ? Number(target.dataset.cell) : -1;

grid.addEventListener("pointerdown", (event) => {
  const cell = cellOf(event.target);
  if (cell < 0 || event.button !== 0) {
    return;
  }
  const { cells, addsToSelection } = app.view;
  const adds = addsToSelection || event.shiftKey || event.ctrlKey || event.metaKey;
  isDragging = !(adds && cells.includes(cell));
  if (isDragging) {
    select(cell, adds);
  } else {
    redraw({ cursor: cell, cells: cells.filter((other) => other !== cell) });
  }
});

document.addEventListener("pointermove", ({ clientX, clientY }) => {
  const cell = isDragging ? cellOf(document.elementFromPoint(clientX, clientY)) : -1;
  if (cell >= 0 && cell !== app.view.cursor) {
    const { x, y, width } = boxOf(cell).getBoundingClientRect();
    if (Math.hypot(clientX - x - width / 2, clientY - y - width / 2) < REACH * width) {
      select(cell, true);
    }
  }
});

document.addEventListener("pointerup", ({ shiftKey, ctrlKey, metaKey }) => {
  const isWhole = isDragging && !(shiftKey || ctrlKey || metaKey || app.view.addsToSelection);
  isDragging = false;
  if (isWhole && app.view.cells.length > 1) {
    hooks.onDragged();
  }
});

document.addEventListener("pointercancel", () => {
  isDragging = false;
});

// A screen reader's cursor moves the focus without a pointer or a key.
grid.addEventListener("focusin", ({ target }) => {
  if (cellOf(target) !== app.view.cursor) {
    select(cellOf(target), false);
  }
});
