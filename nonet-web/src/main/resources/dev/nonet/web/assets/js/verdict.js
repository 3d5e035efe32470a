// The number of solutions and the rating, which follow the givens and the rules as they change.

import { ask, LatestTask } from "./api.js";
import { app, on, redraw } from "./app.js";
import { byId, capitalised, sentence, setText, show } from "./dom.js";
import { writeDown } from "./session.js";

/** @import { Verdict } from "./types.js" */

/**
 * @typedef {object} Rating
 * @property {number} [er]
 * @property {string} [level]
 * @property {boolean} [estimated]
 * @property {boolean} [at_least]
 * @property {number} [minutes]
 * @property {boolean} [extrapolated]
 */

const WORDS = {
  unique: "One solution",
  several: "Several solutions",
  none: "No solution",
  timeout: "Undecided",
};

/** @type {(text: string, status?: string, reason?: string) => void} */
function tell(text, status = "", reason = "") {
  setText("verdict", text);
  setText("reason", reason && sentence(reason));
  byId("verdict").dataset.status = status;
}

const checking = new LatestTask(byId("verdict"), (cause) => tell("Not checked", "", cause));
const rating = new LatestTask(byId("rating"), () => setText("rating", "Not rated"));

/** @param {AbortSignal} signal */
async function rate(signal) {
  show("rating", true);
  setText("rating", "Rating");
  const puzzle = (await writeDown(signal)).text;
  /** @type {Rating} */
  const answer = await ask("/api/rate", { puzzle, minutes: true }, signal);
  const { er, level, estimated, at_least: atLeast, minutes, extrapolated } = answer;
  if (er === undefined || level === undefined) {
    setText("rating", "Not rated");
    return;
  }
  const name = capitalised(level) + (atLeast && level !== "extreme" ? " or harder" : "");
  const number = `${estimated || atLeast ? "estimated" : "SE"} ${er.toFixed(1)}${atLeast ? "+" : ""}`;
  const time =
    minutes && `${extrapolated ? "perhaps" : "about"} ${Math.max(1, Math.round(minutes))} min`;
  setText("rating", [name, number, time].filter(Boolean).join(" · "));
  app.game.note({ level: name });
}

/** @param {AbortSignal} signal */
async function check(signal) {
  app.verdict = null;
  rating.cancel();
  show("rating", false);
  tell("Checking");
  /** @type {Verdict} */
  const verdict = await ask("/page/verdict", app.game.setting, signal);
  const isUnique = verdict.status === "unique";
  // Where every open cell is loose, marking them all would say nothing.
  const openCells = app.game.givens.filter((given) => !given).length;
  app.verdict = verdict.loose.length < openCells ? verdict : { ...verdict, loose: [] };
  const legend = app.verdict.loose.length > 0 ? ". Cells known to vary have a dotted frame" : "";
  tell(WORDS[verdict.status], verdict.status, isUnique ? "" : verdict.reason + legend);
  redraw();
  if (isUnique) {
    rating.run(rate);
  } else {
    app.game.note({ level: "" });
  }
}

on("givens", () => checking.run(check));
