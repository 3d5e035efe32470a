// Draws the grid. The lines, the rules and the marks of a step come from the server, which draws
// them as it does for print; the values are written here, so that typing waits for nothing.
//
// An overlay may have: `values` and `marks` to show in place of the game's, a step's
// `shapes`, cells to `look` at, and a `wrong` cell.

import { app, isWalking, on } from "./app.js";
import { cellShapes, cellWords } from "./cell.js";
import { byId, drawn, html, svg } from "./dom.js";

const MARGIN = 0.15;

/** For each cell, its `box` in the table, its `group` in the drawing, and what they `show`. */
let cells = [];
let shownShapes = null;

export const boxOf = (cell) => cells[cell].box;

/**
 * Sets the part of the drawing that is seen, and returns it: left, top, width and height in cells.
 * @param {{ bounds: number[], unit: number }} drawing
 * @returns {number[]}
 */
function frame({ bounds: [x, y, width, height], unit }) {
  const box = [x - MARGIN / 2, y - MARGIN, width + 2.5 * MARGIN, height + 3 * MARGIN];
  byId("drawing").setAttribute("viewBox", box.map((length) => length * unit).join(" "));
  document.body.style.setProperty("--width-in-cells", box[2]);
  document.body.style.setProperty("--height-in-cells", box[3]);
  return box;
}

/** Lays each cell of the table exactly under its place in the drawing. */
function build() {
  const { puzzle } = app.game;
  const { drawing } = puzzle;
  const [left, top] = frame(drawing);
  cells = drawing.centres.map(([x, y], cell) => {
    const box = html("td", { role: "gridcell", "data-cell": cell });
    box.style.setProperty("--left", x - 0.5 - left);
    box.style.setProperty("--top", y - 0.5 - top);
    const transform = `translate(${x * drawing.unit},${y * drawing.unit})`;
    return { box, group: svg("g", { transform }) };
  });
  const lines = puzzle.rows().map((row) => html("tr", { role: "row" }, ...row.map(boxOf)));
  byId("cells").role = "grid";
  byId("cells").replaceChildren(html("tbody", {}, ...lines));
  byId("values").replaceChildren(...cells.map(({ group }) => group));
  byId("backdrop").replaceChildren(...drawn(drawing.svg));
  byId("notes").replaceChildren(...drawing.notes.map((note) => noteItem(note, drawing.unit)));
}

function noteItem(note, unit) {
  const viewBox = [-1.4, -0.5, 2.8, 1].map((length) => length * unit).join(" ");
  const sample = note.svg ? [svg("svg", { viewBox, "aria-hidden": true }, ...drawn(note.svg))] : [];
  return html("li", {}, ...sample, note.text);
}

function drawStep(shapes) {
  if (shapes !== shownShapes) {
    shownShapes = shapes;
    const layerOf = (shape) =>
      shape.matches(".house") ? "under" : shape.matches(".link, .elimination") ? "over" : "marks";
    for (const layer of ["under", "marks", "over"]) {
      byId(layer).replaceChildren(...(shapes ?? []).filter((shape) => layerOf(shape) === layer));
    }
  }
}

/** Returns a function that says how a cell looks. */
function looks() {
  const { game, view, verdict, overlay } = app;
  const { values = game.values, marks = game.marks, wrong } = overlay ?? {};
  const cursor = isWalking() ? -1 : view.cell;
  const peers = new Set(overlay ? [] : game.puzzle.peers(view.cell));
  const clashing = new Set([...game.puzzle.clashes(values), ...(verdict?.clashing ?? [])]);
  const loose = new Set(overlay ? [] : verdict?.loose);
  const look = new Set(overlay?.look);
  return (cell) => ({
    value: values[cell],
    isGiven: game.givens[cell] !== 0,
    marks: marks[cell],
    isFocus: cell === view.cell,
    isCursor: cell === cursor,
    signs: Object.entries({
      peer: peers.has(cell),
      twin: !overlay && values[cell] && values[cell] === values[view.cell],
      look: look.has(cell),
      loose: loose.has(cell) && !values[cell],
      clash: clashing.has(cell),
      wrong: cell === wrong,
    }).flatMap(([sign, isSet]) => (isSet ? [sign] : [])),
  });
}

function draw() {
  const { puzzle } = app.game;
  const lookOf = looks();
  cells.forEach((parts, cell) => {
    const look = lookOf(cell);
    const show = JSON.stringify(look);
    if (show !== parts.show) {
      parts.show = show;
      parts.box.className = look.signs.join(" ");
      parts.box.tabIndex = look.isFocus ? 0 : -1;
      parts.box.ariaSelected = look.isCursor;
      parts.box.ariaLabel = cellWords(puzzle, cell, look);
      parts.group.replaceChildren(...cellShapes(puzzle, look));
    }
  });
  drawStep(app.overlay?.shapes);
  byId("viewport").classList.toggle("zoomed", app.view.zoom > 0);
  byId("board").style.setProperty("--zoom", `${app.view.zoom}px`);
}

on("puzzle", build);
on("draw", draw);
