// The positions along an explanation: `values` and `marks` for each cell.

import { byCell } from "./puzzle.js";

/** Takes the key `start` of a hint or an explanation. */
export function startOf({ entries, marks }, game) {
  return {
    values: game.givens.map((given, cell) => given || entries[cell]),
    marks: byCell(marks, entries.length),
  };
}

/** Returns the position after some steps. */
export function after(position, ...steps) {
  const values = [...position.values];
  const marks = [...position.marks];
  for (const { placed, removed } of steps) {
    for (let i = 0; i < placed.length; i += 2) {
      values[placed[i]] = placed[i + 1];
      marks[placed[i]] = [];
    }
    for (let i = 0; i < removed.length; i += 2) {
      marks[removed[i]] = marks[removed[i]].filter((value) => value !== removed[i + 1]);
    }
  }
  return { values, marks };
}
