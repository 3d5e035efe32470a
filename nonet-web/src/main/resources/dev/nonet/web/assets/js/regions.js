// Redraws the regions. They become the puzzle's as soon as each has the right number of cells.

import { app, on } from "./app.js";
import { setText } from "./dom.js";
import { warnOf } from "./notice.js";
import { changeRules } from "./rules.js";

/** @param {number[]} regions */
function misfits(regions) {
  const { values, symbol } = app.game.puzzle;
  return values
    .map((region) => ({ region, count: regions.filter((it) => it === region).length }))
    .filter(({ count }) => count !== values.length)
    .map(({ region, count }) => `region ${symbol(region)} has ${count}`);
}

/**
 * Puts the selected cells into a region.
 * @param {number} region
 */
export function paintRegion(region) {
  const { game, view } = app;
  const regions = game.regions.map((own, cell) => (view.cells.includes(cell) ? region : own));
  if (misfits(regions).length > 0) {
    game.set({ regions });
    return;
  }
  const rows = game.puzzle
    .rows()
    .map((row) => row.map((cell) => String.fromCharCode(64 + regions[cell])).join(""));
  changeRules(
    (lines) => [
      `regions ${rows.join(" ")}`,
      ...lines.filter((line) => !/^(regions|boxes|no-boxes)\b/.test(line)),
    ],
    { regions: [] },
  ).catch(warnOf);
}

on("draw", () => {
  const { state, puzzle } = app.game;
  const wrong = state.regions.length > 0 ? misfits(state.regions) : [];
  setText(
    "regions-state",
    wrong.length > 0
      ? `The new regions count once each has ${puzzle.values.length} cells: ${wrong.join(", ")}.`
      : "",
  );
});
