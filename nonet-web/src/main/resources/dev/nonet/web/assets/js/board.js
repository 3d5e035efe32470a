// Draws the grid. The lines, the rules and the marks of a step come from the server, which draws
// them as it does for print; the values are written here, so that typing waits for nothing.

import { app, isSetting, isWalking, on, ruleTool } from "./app.js";
import { COLOURS, cellShapes, cellWords } from "./cell.js";
import { byId, drawn, element, html, svg } from "./dom.js";

/** @import { Look } from "./cell.js" */
/** @import { Drawing } from "./types.js" */

const MARGIN = 0.15;
const MOST_VALUES_WITH_PLACES = 9;

/** @type {{box: HTMLElement, group: Element, shown: string}[]} */
let cells = [];

/** @type {Element[] | undefined} */
let shownShapes;

/** @param {number} cell */
export const boxOf = (cell) => cells[cell].box;

/** @param {string} id */
const layer = (id) => element(id, SVGElement);

/**
 * Returns the part of a drawing that is seen: left, top, width and height in cells.
 * @param {Drawing} drawing
 */
const frameOf = ({ bounds: [x, y, width, height] }) => [
  x - MARGIN / 2,
  y - MARGIN,
  width + 2.5 * MARGIN,
  height + 3 * MARGIN,
];

/** @param {Drawing} drawing */
export const viewBoxOf = (drawing) =>
  frameOf(drawing)
    .map((length) => length * drawing.unit)
    .join(" ");

/** Lays each cell of the table exactly under its place in the drawing. */
function build() {
  const { puzzle } = app.game;
  const { drawing } = puzzle;
  const frame = frameOf(drawing);
  const hadFocus = byId("cells").contains(document.activeElement);
  layer("drawing").setAttribute("viewBox", viewBoxOf(drawing));
  document.body.style.setProperty("--width-in-cells", String(frame[2]));
  document.body.style.setProperty("--height-in-cells", String(frame[3]));
  cells = drawing.centres.map(([x, y], cell) => {
    const box = html("td", { role: "gridcell", "data-cell": cell, tabindex: -1 });
    box.style.setProperty("--left", String(x - 0.5 - frame[0]));
    box.style.setProperty("--top", String(y - 0.5 - frame[1]));
    const transform = `translate(${x * drawing.unit},${y * drawing.unit})`;
    return { box, group: svg("g", { transform }), shown: "" };
  });
  const lines = puzzle.rows().map((row) => html("tr", { role: "row" }, ...row.map(boxOf)));
  byId("cells").role = "grid";
  byId("cells").ariaMultiSelectable = "true";
  byId("cells").replaceChildren(html("tbody", {}, ...lines));
  layer("values").replaceChildren(...cells.map(({ group }) => group));
  layer("backdrop").replaceChildren(...drawn(drawing.svg));
  byId("notes").replaceChildren(...drawing.notes.map((note) => noteItem(note, drawing.unit)));
  if (hadFocus) {
    boxOf(app.view.cursor).focus({ preventScroll: true });
  }
}

/** @type {(note: Drawing["notes"][0], unit: number) => Element} */
function noteItem(note, unit) {
  const viewBox = [-1.4, -0.5, 2.8, 1].map((length) => length * unit).join(" ");
  const sample = note.svg ? [svg("svg", { viewBox, "aria-hidden": true }, ...drawn(note.svg))] : [];
  return html("li", {}, ...sample, note.text);
}

/** @param {Element[] | undefined} shapes */
function drawStep(shapes) {
  if (shapes !== shownShapes) {
    shownShapes = shapes;
    /** @param {Element} shape */
    const layerOf = (shape) =>
      shape.matches(".house") ? "under" : shape.matches(".link, .elimination") ? "over" : "marks";
    for (const id of ["under", "marks", "over"]) {
      layer(id).replaceChildren(...(shapes ?? []).filter((shape) => layerOf(shape) === id));
    }
  }
}

/** Shows the order of the cells while a rule is drawn. */
function drawPath() {
  const { centres, unit } = app.game.puzzle.drawing;
  const isLine = ["line", "outside"].includes(ruleTool()?.shape ?? "");
  const points = isLine ? app.view.cells.flatMap((cell) => centres[cell]) : [];
  layer("path").setAttribute("points", points.map((length) => length * unit).join(" "));
}

/** @returns {(cell: number) => Look} */
function looks() {
  const { game, view, verdict, overlay } = app;
  const { puzzle, state } = game;
  const isPlayed = !isSetting();
  const values = overlay?.values ?? (isPlayed ? game.values : game.givens);
  const marks = overlay?.marks ?? (isPlayed ? game.marks : []);
  const selected = isWalking() ? [] : view.cells;
  const isOne = selected.length === 1 && !overlay;
  const highlighted = isOne ? values[selected[0]] : overlay || selected.length > 0 ? 0 : view.digit;
  const regions = !isPlayed && view.tool === "regions" ? game.regions : [];
  const signs = Object.entries({
    peer: isOne && isPlayed ? puzzle.peers(selected[0]) : [],
    twin: puzzle.cells.filter((cell) => highlighted && values[cell] === highlighted),
    selected,
    look: overlay?.look,
    loose: overlay ? [] : verdict?.loose.filter((cell) => !values[cell]),
    doubtful: state.doubtful,
    spare: overlay?.spare,
    clash: [...puzzle.clashes(values), ...(verdict?.clashing ?? [])],
    wrong: overlay?.wrong,
  }).map(([sign, signed]) => ({ sign, cells: new Set(signed) }));
  const isAutomatic = state.automatic && puzzle.values.length <= MOST_VALUES_WITH_PLACES;
  return (cell) => {
    const corner = isPlayed && !overlay?.marks ? game.corners[cell] : [];
    const own = isPlayed && !overlay ? state.cells[cell].colour : 0;
    return {
      value: values[cell],
      isGiven: game.givens[cell] !== 0,
      marks: values[cell] ? [] : (marks[cell] ?? []),
      marksHavePlaces: overlay?.marks
        ? Boolean(overlay.shapes) || puzzle.values.length <= MOST_VALUES_WITH_PLACES
        : isAutomatic && corner.length === 0,
      corner,
      colour: regions[cell] ? 1 + ((regions[cell] - 1) % COLOURS.length) : own,
      region: regions[cell] ?? 0,
      highlighted: [...(marks[cell] ?? []), ...corner].includes(highlighted) ? highlighted : 0,
      isCursor: cell === view.cursor,
      signs: signs.filter((it) => it.cells.has(cell)).map((it) => it.sign),
    };
  };
}

function draw() {
  const { puzzle } = app.game;
  const lookOf = looks();
  cells.forEach((parts, cell) => {
    const look = lookOf(cell);
    const shown = JSON.stringify(look);
    if (shown !== parts.shown) {
      parts.shown = shown;
      parts.box.className = [...look.signs, COLOURS[look.colour - 1] ?? ""].join(" ");
      parts.box.tabIndex = look.isCursor ? 0 : -1;
      parts.box.ariaSelected = String(look.signs.includes("selected"));
      parts.box.ariaLabel = cellWords(puzzle, cell, look);
      parts.group.replaceChildren(...cellShapes(puzzle, look));
    }
  });
  drawStep(app.overlay?.shapes);
  drawPath();
}

on("puzzle", build);
on("draw", draw);
