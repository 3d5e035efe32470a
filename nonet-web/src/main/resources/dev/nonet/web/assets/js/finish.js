// The end of a game: solving it outright, and noticing that the player has.

import { ask, LatestTask } from "./api.js";
import { app, isSetting, on } from "./app.js";
import { byId, onClick, setText, show } from "./dom.js";
import { inform, warn, withOfferToUndo } from "./notice.js";

/** @import { Verdict } from "./types.js" */

const solving = new LatestTask(byId("solve"), warn);
const judging = new LatestTask(byId("title"), warn);

/** @param {AbortSignal} signal */
async function solve(signal) {
  const { game } = app;
  /** @type {Verdict} */
  const verdict = app.verdict?.solution
    ? app.verdict
    : await ask("/page/verdict", game.setting, signal);
  const { solution, status } = verdict;
  if (!solution) {
    throw new Error(`there is no solution to show: ${verdict.reason}`);
  }
  const news = status === "several" ? "This is one of several solutions." : "This is the solution.";
  if (withOfferToUndo(() => game.fill(solution), news)) {
    judging.cancel();
    game.note({ finished: "shown" });
  }
}

/**
 * A full grid is right if it stands as a puzzle of its own, whichever solution it is.
 * @param {AbortSignal} signal
 */
async function judge(signal) {
  const { game } = app;
  /** @type {Verdict} */
  const { status } = await ask(
    "/page/verdict",
    { puzzle: game.state.text, givens: game.values },
    signal,
  );
  if (status === "unique") {
    game.note({ finished: "solved" });
    inform("Solved. Well done!");
  } else {
    warn("The grid is full, but has a mistake. A hint finds it.");
  }
}

onClick("solve", () => solving.isRunning || solving.run(solve));

on("givens", () => solving.cancel());
on("move", () => {
  const { values, entered, state } = app.game;
  judging.cancel();
  if (values.every(Boolean) && entered.length > 0 && !state.finished && !isSetting()) {
    judging.run(judge);
  }
});
on("draw", () => {
  const { finished } = app.game.state;
  show("finished", Boolean(finished));
  setText("finished", finished === "solved" ? "✓ Solved" : "Solution shown");
  byId("viewport").classList.toggle("solved", finished === "solved" && !isSetting());
});
