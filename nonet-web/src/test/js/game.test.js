// The model of a game, without a browser: node --test

import assert from "node:assert/strict";
import { test } from "node:test";
import { Game } from "../../main/resources/dev/nonet/web/assets/js/game.js";
import { Puzzle, range } from "../../main/resources/dev/nonet/web/assets/js/puzzle.js";
import { decode, encode } from "../../main/resources/dev/nonet/web/assets/js/state.js";

/** A 4x4 with rows and columns alone, and a given 4 in its last cell. */
function begin() {
  const lines = (step, start) =>
    range(4).map((line) => range(4).map((at) => line * start + at * step));
  const board = {
    symbols: ["1", "2", "3", "4"],
    givens: range(16).map((cell) => (cell === 15 ? 4 : 0)),
    houses: [...lines(1, 4), ...lines(4, 1)],
    apart: [],
    rules: [],
  };
  return Game.begin(new Puzzle(board), { puzzle: "text" });
}

const positionOf = (game) => ({ values: game.values, marks: game.puzzle.candidates(game.values) });

test("marks that an entry rubs out come back when it goes", () => {
  const game = begin();
  game.write([1], 2, "centre");
  game.write([1], 3, "centre");
  game.write([4], 2, "corner");
  game.write([0], 2, "entry");
  assert.deepEqual([game.marks[1], game.corners[4]], [[3], []]);
  game.write([0], 1, "entry");
  assert.deepEqual([game.marks[1], game.corners[4]], [[2, 3], [2]]);
});

test("a mark that was rubbed out can be written again", () => {
  const game = begin();
  game.write([1], 2, "centre");
  game.write([0], 2, "entry");
  game.write([1], 2, "centre");
  assert.deepEqual(game.marks[1], [2]);
});

test("erasing leaves the marks that are not shown", () => {
  const game = begin();
  game.write([0], 1, "centre");
  game.write([0], 2, "entry");
  game.erase([0], "centre");
  assert.deepEqual([game.values[0], game.marks[0]], [0, [1]]);
  game.set({ automatic: true });
  game.erase([0], "entry");
  game.set({ automatic: false });
  assert.deepEqual(game.marks[0], [1]);
});

test("an elimination stays applied, and switches nothing", () => {
  const game = begin();
  const before = positionOf(game);
  game.adopt({ ...before, marks: before.marks.with(0, [1, 2, 4]) }, before);
  assert.equal(game.state.automatic, false);
  assert.deepEqual(game.position.marks, [0, 1, 0, 2, 0, 4]);
  game.set({ automatic: true });
  assert.deepEqual(game.marks[0], [1, 2, 4]);
});

test("corner notes are no part of the position", () => {
  const game = begin();
  game.write([0, 1], 3, "corner");
  assert.deepEqual(game.position.marks, []);
});

test("several cells get a value unless all have it, and a given stays", () => {
  const game = begin();
  game.write([0], 1, "entry");
  game.write([0, 5, 15], 1, "entry");
  assert.deepEqual([game.values[0], game.values[5], game.values[15]], [1, 1, 4]);
  game.write([0, 5, 15], 1, "entry");
  assert.deepEqual(game.entered, []);
});

test("entries know their age, through undo too", () => {
  const game = begin();
  game.write([9], 1, "entry");
  game.write([2], 2, "entry");
  game.erase([9], "entry");
  game.undo();
  assert.deepEqual(game.entered, [9, 2]);
});

test("a change of rules is undone with its givens, and keeps the entries", () => {
  const game = begin();
  game.write([0], 1, "entry");
  game.set({ text: "other" }, game.givens.with(1, 2));
  assert.deepEqual(game.values.slice(0, 2), [1, 2]);
  game.undo();
  assert.deepEqual([game.state.text, game.values[1]], ["text", 0]);
});

test("a game is stored whole, and damage is noticed", () => {
  const game = begin();
  game.write([0], 1, "colour");
  game.write([1], 1, "centre");
  game.undo();
  const text = encode({ id: "a", updated: 1, state: game.state });
  assert.deepEqual(decode(text).state, game.state);
  assert.throws(() => decode(text.replace('"colour":1', '"colour":"x"')), /damaged/);
});
