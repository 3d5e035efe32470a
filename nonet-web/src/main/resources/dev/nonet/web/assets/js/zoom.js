// Enlarges the grid within its frame, and keeps the cell that matters in view.

import { app, on, redraw } from "./app.js";
import { boxOf } from "./board.js";
import { byId, enable, onClick } from "./dom.js";

const FACTOR = 1.4;

/** Widths of a cell in pixels: below the first, marks cannot be read and the grid starts zoomed. */
const TOO_SMALL = 26;
const ENOUGH = 42;
const LARGEST = 130;

let followed = "";

const cellWidth = () => boxOf(0).getBoundingClientRect().width;

/** @param {number} steps */
export function zoomBy(steps) {
  const zoom = app.view.zoom * FACTOR ** steps;
  if (steps < 0 || cellWidth() < LARGEST) {
    redraw({ zoom: zoom < 1.1 ? 1 : zoom });
  }
}

on("draw", () => {
  const { view, overlay } = app;
  const { style } = byId("board");
  if (view.zoom === 0) {
    style.setProperty("--zoom", "1");
    view.zoom = cellWidth() > 0 && cellWidth() < TOO_SMALL ? ENOUGH / cellWidth() : 1;
  }
  style.setProperty("--zoom", String(view.zoom));
  byId("viewport").classList.toggle("zoomed", view.zoom > 1);
  enable("zoom-out", view.zoom > 1);
  const cell = overlay?.focus ?? view.cursor;
  if (followed !== `${cell} ${view.zoom}`) {
    const hasZoomed = !followed.endsWith(` ${view.zoom}`) || overlay?.focus !== undefined;
    const where = hasZoomed ? "center" : "nearest";
    followed = `${cell} ${view.zoom}`;
    if (view.zoom > 1) {
      boxOf(cell).scrollIntoView({ block: where, inline: where });
    }
  }
});

onClick("zoom-in", () => zoomBy(1));
onClick("zoom-out", () => zoomBy(-1));
