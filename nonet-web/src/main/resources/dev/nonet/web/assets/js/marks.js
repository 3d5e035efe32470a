// Whether a player's own pencil marks are all that a cell can hold, or only notes.

import { announce, app, on } from "./app.js";
import { byId } from "./dom.js";
import { load, save } from "./storage.js";

const partial = byId("partial");

/** Returns the position from which help starts. Notes are no part of it. */
export function positionForHelp() {
  const { position, state } = app.game;
  return partial.checked && !state.automatic ? { ...position, marks: [] } : position;
}

partial.checked = load("marks")?.partial ?? false;
partial.addEventListener("change", () => {
  save("marks", { partial: partial.checked });
  announce("move");
});
on("draw", () => {
  partial.disabled = app.game.state.automatic;
});
