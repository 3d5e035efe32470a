// The positions along an explanation: `values` and `marks` for each cell.

import { byCell } from "./puzzle.js";

/** Takes the key `start` of a hint or an explanation. */
export function startOf({ entries, marks }, game) {
  return {
    values: game.givens.map((given, cell) => given || entries[cell]),
    marks: byCell(marks, entries.length),
  };
}

/** Returns the position after some steps. What a rule takes away is a step of its own. */
export function after(puzzle, position, steps) {
  const values = [...position.values];
  const marks = [...position.marks];
  const remove = (cell, value) => {
    if (marks[cell].includes(value)) {
      marks[cell] = marks[cell].filter((mark) => mark !== value);
    }
  };
  for (const { placed, eliminated } of steps) {
    for (let i = 0; i < placed.length; i += 2) {
      const [cell, value] = placed.slice(i, i + 2);
      values[cell] = value;
      marks[cell] = [];
      for (const peer of puzzle.housemates(cell)) {
        remove(peer, value);
      }
    }
    for (let i = 0; i < eliminated.length; i += 2) {
      remove(eliminated[i], eliminated[i + 1]);
    }
  }
  return { values, marks };
}
