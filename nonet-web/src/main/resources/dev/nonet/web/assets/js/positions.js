// The positions along an explanation.

import { byCell } from "./puzzle.js";

/** @import { Puzzle } from "./puzzle.js" */
/** @import { Start, Step } from "./types.js" */
/** @typedef {{values: number[], marks: number[][]}} Position */

/**
 * @param {Start} start
 * @param {number[]} givens
 * @returns {Position}
 */
export function startOf({ entries, marks }, givens) {
  return {
    values: givens.map((given, cell) => given || entries[cell]),
    marks: byCell(marks, entries.length),
  };
}

/**
 * Returns the position after some steps. What a rule takes away is a step of its own.
 * @param {Puzzle} puzzle
 * @param {Position} position
 * @param {Pick<Step, "placed" | "eliminated">[]} steps
 * @returns {Position}
 */
export function after(puzzle, position, steps) {
  const values = [...position.values];
  const marks = [...position.marks];
  /** @type {(cell: number, value: number) => void} */
  const remove = (cell, value) => {
    marks[cell] = marks[cell].filter((mark) => mark !== value);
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
