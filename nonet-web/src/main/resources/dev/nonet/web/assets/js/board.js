// Draws the grid. The lines, the rules and the marks of a step come from the server, which draws
// them as it does for print; the values are written here, so that typing waits for nothing.
//
// An overlay may have: `values` and `marks` to show in place of the game's, a step's
// `shapes`, cells to `look` at, and a `wrong` cell.

import { app, isWalking, on } from "./app.js";
import { cellShapes, cellWords } from "./cell.js";
import { byId, drawn, html, svg } from "./dom.js";
import { range } from "./puzzle.js";

const MARGIN = 0.15;

/** For each cell, its `box` in the table, its `group` in the drawing, and what they `show`. */
let cells = [];
let shownShapes = null;

export const boxOf = (cell) => cells[cell].box;

/** Lays the table of cells exactly under the grid of the drawing. */
function frame({ size, drawing }) {
  const [x, y, width, height] = drawing.bounds;
  const [left, top] = [x - MARGIN / 2, y - MARGIN];
  const right = Math.max(x + width + MARGIN, size + 2 * MARGIN);
  const bottom = Math.max(y + height + MARGIN, size + 2 * MARGIN);
  const box = [left, top, right - left, bottom - top];
  byId("drawing").setAttribute("viewBox", box.map((length) => length * drawing.unit).join(" "));
  byId("board").style.setProperty("--width-in-cells", box[2]);
  Object.assign(byId("cells").style, {
    left: `${(-100 * left) / box[2]}%`,
    top: `${(-100 * top) / box[3]}%`,
    width: `${(100 * size) / box[2]}%`,
    height: `${(100 * size) / box[3]}%`,
  });
}

function build() {
  const { puzzle } = app.game;
  const { size, drawing } = puzzle;
  frame(puzzle);
  cells = puzzle.cells.map((cell) => {
    const centre = [puzzle.column(cell), puzzle.row(cell)].map((at) => (at + 0.5) * drawing.unit);
    return {
      box: html("td", { role: "gridcell", "data-cell": cell }),
      group: svg("g", { transform: `translate(${centre})` }),
    };
  });
  const rows = range(size).map((row) => cells.slice(row * size, (row + 1) * size));
  const lines = rows.map((row) => html("tr", { role: "row" }, ...row.map(({ box }) => box)));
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
