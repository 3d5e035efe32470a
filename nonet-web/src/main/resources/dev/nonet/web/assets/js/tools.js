// The keypad and the other controls for writing.

import { app, isSetting, isWalking, on, redraw, setDraft } from "./app.js";
import { COLOURS } from "./cell.js";
import { button, byId, enable, onClick, press, setText, show } from "./dom.js";
import { inform, withOfferToUndo } from "./notice.js";
import { paintRegion } from "./regions.js";

/** @import { Mode } from "./game.js" */

const MOST_KEYS_IN_A_ROW = 9;

/** @type {Mode[]} */
const MODES = ["entry", "corner", "centre", "colour"];

let shownKeys = "";

/** @returns {Mode} */
export const mode = () => (isSetting() ? "given" : app.view.mode);

/** Returns what is written on each key. */
export const keyLabels = () =>
  mode() === "colour"
    ? COLOURS.map((_, index) => String(index + 1))
    : app.game.puzzle.board.symbols;

/**
 * With nothing selected, a value is highlighted instead.
 * @param {number} value
 * @param {Mode} how
 */
export function write(value, how = mode()) {
  const { game, view } = app;
  if (view.cells.length === 0) {
    redraw({ digit: view.digit === value ? 0 : value });
  } else if (isSetting() && view.tool === "regions") {
    paintRegion(value);
  } else {
    game.write(view.cells, value, how);
  }
}

export const erase = () => app.game.erase(app.view.cells, mode());

export function nextMode() {
  if (!isSetting()) {
    redraw({ mode: MODES[(MODES.indexOf(app.view.mode) + 1) % MODES.length] });
    setText("spoken", byId(`mode-${app.view.mode}`).textContent ?? "");
  }
}

function buildKeypad() {
  const labels = keyLabels();
  const isColour = mode() === "colour";
  const keys = labels.map((text, index) =>
    button(
      text,
      () => write(index + 1),
      isColour ? { class: COLOURS[index], "aria-label": `${text}, ${COLOURS[index]}` } : {},
    ),
  );
  const rows = Math.ceil(labels.length / MOST_KEYS_IN_A_ROW);
  byId("keypad").style.setProperty("--columns", String(Math.ceil(labels.length / rows)));
  byId("keypad").classList.toggle("many", rows > 1);
  byId("keypad").replaceChildren(...keys);
}

function draw() {
  const { game, view } = app;
  const keys = String([mode() === "colour", keyLabels()]);
  if (shownKeys !== keys) {
    shownKeys = keys;
    buildKeypad();
  }
  [...byId("keypad").children].forEach((key, index) => {
    const isWritten = view.cells.every((cell) => game.written(cell, mode()).includes(index + 1));
    key.ariaPressed = String(view.cells.length > 0 ? isWritten : view.digit === index + 1);
  });
  byId("keypad").dataset.mode = mode();
  for (const each of MODES) {
    press(`mode-${each}`, each === view.mode);
  }
  press("auto", game.state.automatic);
  press("several", view.addsToSelection);
  press("play", !isSetting());
  press("set", isSetting());
  enable("undo", game.state.done.length > 0);
  enable("redo", game.state.undone.length > 0);
  show("tools", !isWalking());
  show("keypad", !isSetting() || ["given", "regions"].includes(view.tool));
  const doing = isSetting() ? "set" : isWalking() ? "walk" : "play";
  if (document.body.dataset.doing !== doing) {
    document.body.dataset.doing = doing;
    byId("panel").scrollTop = 0;
  }
}

for (const each of MODES) {
  onClick(`mode-${each}`, () => redraw({ mode: each }));
}
onClick("play", () => setDraft(false));
onClick("set", () => setDraft(true));
onClick("auto", () => app.game.set({ automatic: !app.game.state.automatic }));
onClick("several", () => redraw({ addsToSelection: !app.view.addsToSelection }));
onClick("undo", () => app.game.undo());
onClick("redo", () => app.game.redo());
onClick("erase", erase);
onClick("restart", () => withOfferToUndo(() => app.game.restart(), "The grid is cleared."));

/** @type {number[]} */
let entered = [];

// A setter does not see the player's entries, so the loss of one is told.
on("move", (cause) => {
  const { game } = app;
  const lost = entered.filter((cell) => !game.state.cells[cell]?.entry);
  if (cause !== "game" && isSetting() && lost.length > 0) {
    const cells = lost.length > 1 ? `${lost.length} cells` : game.puzzle.board.ids[lost[0]];
    inform(`That took away your entry in ${cells}.`);
  }
  entered = game.entered;
});
on("draw", draw);
