// The end of a game: solving it outright, and noticing that the player has.

import { ask, Errand } from "./api.js";
import { app, on } from "./app.js";
import { byId, onClick } from "./dom.js";
import { inform, warn } from "./notice.js";

const solving = new Errand(byId("solve"), warn);
const judging = new Errand(byId("title"), warn);

async function solve(signal) {
  const { game } = app;
  const verdict = app.verdict?.solution
    ? app.verdict
    : await ask("/page/verdict", game.setting, signal);
  if (!verdict.solution) {
    throw new Error(`there is no solution to show: ${verdict.reason}`);
  }
  game.fill(verdict.solution);
  judging.cancel();
  const text = verdict.status === "several" ? "This is one of several solutions." : "Solved.";
  inform(text, { label: "Undo", action: () => game.undo() });
}

/** A full grid is right if it stands as a puzzle of its own, whichever solution it is. */
async function judge(signal) {
  const { state, values } = app.game;
  const { status } = await ask("/page/verdict", { puzzle: state.text, givens: values }, signal);
  inform(
    status === "unique"
      ? "Solved. Well done!"
      : "The grid is full, but has a mistake. A hint finds it.",
  );
}

onClick("solve", () => (solving.isRunning ? solving.cancel() : solving.run(solve)));

on("givens", () => solving.cancel());
on("move", (cause) => {
  judging.cancel();
  if (cause === "move" && app.game.values.every(Boolean)) {
    judging.run(judge);
  }
});
