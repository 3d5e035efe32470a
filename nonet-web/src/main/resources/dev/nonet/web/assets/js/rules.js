// Changes the rules of the puzzle in play. A change is a move like any other, and can be undone.

import { ask } from "./api.js";
import { app } from "./app.js";
import { fetchPuzzle } from "./session.js";

/** @import { Fields } from "./state.js" */

/** Changes wait for each other, so that each starts from the rules that the last has left. */
let queue = Promise.resolve();

/**
 * Takes over another text of the puzzle, once its drawing is at hand.
 * @param {Partial<Fields> & {text: string}} fields
 * @param {number[]} [givens]
 */
export async function changePuzzle(fields, givens) {
  const { game } = app;
  await fetchPuzzle(fields.text);
  if (app.game === game) {
    game.set(fields, givens);
  }
}

/**
 * Rewrites the lines of the rules format, or throws with the reason why they cannot be read.
 * @param {(lines: string[]) => string[]} rewrite
 * @param {Partial<Fields>} [fields]
 */
export function changeRules(rewrite, fields = {}) {
  const { game } = app;
  const change = queue.then(async () => {
    const { lines } = (await fetchPuzzle(game.state.text)).board;
    const rules = rewrite(lines.map((line) => line.text));
    /** @type {{text: string}} */
    const { text } = await ask("/page/edit", { ...game.setting, rules });
    if (app.game === game) {
      await changePuzzle({ ...fields, text });
    }
  });
  queue = change.catch(() => {});
  return change;
}
