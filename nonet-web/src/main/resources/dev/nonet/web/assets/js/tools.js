// The keypad and the other controls for writing, and the pointer on the grid.

import { app, isWalking, look, on } from "./app.js";
import { byId, enable, html, onClick } from "./dom.js";

const MOST_KEYS_IN_A_ROW = 9;

export function write(value) {
  const { game, view } = app;
  game.write(view.cell, value, view.mode);
}

export function erase() {
  app.game.erase(app.view.cell, app.view.mode);
}

function build() {
  const { extent, values, symbol } = app.game.puzzle;
  const keys = values.map((value) => {
    const key = html("button", { type: "button" }, symbol(value));
    key.addEventListener("click", () => write(value));
    return key;
  });
  const rows = Math.ceil(values.length / MOST_KEYS_IN_A_ROW);
  byId("keypad").style.setProperty("--columns", Math.ceil(values.length / rows));
  byId("keypad").classList.toggle("many", rows > 2);
  byId("keypad").replaceChildren(...keys);
  byId("zoom-label").hidden = Math.max(extent, values.length) <= MOST_KEYS_IN_A_ROW;
}

function draw() {
  const { game, view } = app;
  const written = view.mode === "mark" ? game.marks[view.cell] : [game.values[view.cell]];
  [...byId("keypad").children].forEach((key, index) => {
    key.ariaPressed = written.includes(index + 1);
  });
  byId("keypad").dataset.mode = view.mode;
  byId("modes").querySelector(`[value="${view.mode}"]`).checked = true;
  byId("auto").checked = game.state.automatic;
  byId("zoom").value = view.zoom;
  enable("undo", game.state.done.length > 0);
  enable("redo", game.state.undone.length > 0);
  for (const id of ["tools", "help", "auto-label", "partial-label"]) {
    byId(id).hidden = isWalking();
  }
}

// A click, a tap and a screen reader's cursor all move the focus.
byId("cells").addEventListener("focusin", ({ target }) => {
  look({ cell: Number(target.dataset.cell) });
});
byId("modes").addEventListener("change", ({ target }) => look({ mode: target.value }));
byId("auto").addEventListener("change", ({ target }) => app.game.setAutomatic(target.checked));
byId("zoom").addEventListener("input", ({ target }) => look({ zoom: Number(target.value) }));
onClick("undo", () => app.game.undo());
onClick("redo", () => app.game.redo());
onClick("erase", erase);
onClick("restart", () => app.game.restart());

on("puzzle", build);
on("draw", draw);
