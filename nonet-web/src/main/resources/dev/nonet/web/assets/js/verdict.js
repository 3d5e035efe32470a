// The title, the number of solutions and the rating.

import { ask, Errand } from "./api.js";
import { app, look, on } from "./app.js";
import { byId, capitalised, sentence, setText } from "./dom.js";
import { writeDown } from "./session.js";

const WORDS = {
  unique: "One solution",
  several: "Several solutions",
  none: "No solution",
  timeout: "Undecided",
};

function show(text, status = "", reason = "") {
  setText("verdict", text);
  setText("reason", reason && sentence(reason));
  byId("verdict").dataset.status = status;
}

const checking = new Errand(byId("verdict"), (cause) => show("Not checked", "", cause));
const rating = new Errand(byId("rating"), () => setText("rating", "Not rated"));

/**
 * @param {{er?: number, level?: string, estimated?: boolean, at_least?: boolean}} answer
 * @returns {string}
 */
function ratingText({ er, level, estimated, at_least: atLeast }) {
  if (er === undefined || level === undefined) {
    return "Not rated";
  }
  if (atLeast) {
    return `${capitalised(level)}${level === "extreme" ? "" : " or harder"} · estimated ${er.toFixed(1)}+`;
  }
  return `${capitalised(level)} · ${estimated ? "estimated" : "SE"} ${er.toFixed(1)}`;
}

/**
 * @param {{minutes?: number, extrapolated?: boolean}} answer
 * @returns {string}
 */
function timeText({ minutes, extrapolated }) {
  if (!minutes) {
    return "";
  }
  return ` · about ${Math.max(1, Math.round(minutes))} min${extrapolated ? " (extrapolated)" : ""}`;
}

async function rate(signal) {
  byId("rating").hidden = false;
  setText("rating", "Rating");
  const puzzle = (await writeDown(signal)).text;
  const answer = await ask("/api/rate", { puzzle, minutes: true }, signal);
  setText("rating", ratingText(answer) + timeText(answer));
}

async function check(signal) {
  app.verdict = null;
  rating.cancel();
  byId("rating").hidden = true;
  show("Checking");
  const verdict = await ask("/page/verdict", app.game.setting, signal);
  const isUnique = verdict.status === "unique";
  // Where every open cell is loose, marking them all would say nothing.
  const openCells = app.game.givens.filter((given) => !given).length;
  app.verdict = verdict.loose.length < openCells ? verdict : { ...verdict, loose: [] };
  const legend = app.verdict.loose.length > 0 ? ". Cells known to vary have a dotted frame" : "";
  show(WORDS[verdict.status], verdict.status, isUnique ? "" : verdict.reason + legend);
  look();
  if (isUnique) {
    rating.run(rate);
  }
}

on("puzzle", () => {
  const { state, puzzle } = app.game;
  const title = state.title || `${puzzle.name} Sudoku`;
  setText("title", title);
  document.title = `${title} – Nonet`;
});

on("givens", () => checking.run(check));
