// The puzzle as text. It follows the grid, and the grid follows it as soon as it can be read.

import { LatestTask } from "./api.js";
import { app, isSetting, on } from "./app.js";
import { byId, element, onClick, reporter, setValue, show } from "./dom.js";
import { dismiss, warn } from "./notice.js";
import { read } from "./open.js";
import { changePuzzle } from "./rules.js";
import { begin, fetchPuzzle, writeDown } from "./session.js";
import { areEqual } from "./state.js";

/** @import { Found } from "./types.js" */

const MILLISECONDS_AFTER_A_KEY = 500;

const field = element("rule-text", HTMLTextAreaElement);

const report = reporter("text-problem");

const reading = new LatestTask(byId("text-heading"), report);
const writing = new LatestTask(byId("text-heading"), report);

/** @type {Found | null} a puzzle of another size, which cannot take the place of this one */
let other = null;
let timer = 0;
let isApplying = false;

/** @param {AbortSignal} signal */
async function apply(signal) {
  const { game } = app;
  const { typed } = game.state;
  const { records } = await read(new Blob([typed]), {}, signal);
  const problem = records.find((record) => record.problem);
  if (problem || records.length > 1) {
    const { line, problem: cause = "another puzzle begins" } = problem ?? records[1];
    throw new Error(/\bline \d/.test(cause) ? cause : `line ${line}: ${cause}`);
  }
  const { board } = await fetchPuzzle(records[0].puzzle, signal);
  const fits =
    areEqual(board.names, game.puzzle.board.names) &&
    board.symbols.length === game.puzzle.values.length;
  other = fits ? null : records[0];
  show("text-new", !fits);
  const remarks = /^\s*#/m.test(typed) ? ["lines that start with # are not kept"] : [];
  const warnings = [...(records[0].warnings ?? []), ...remarks];
  report(fits ? warnings.join("; ") : "this grid has another size");
  if (fits && typed === game.state.typed) {
    isApplying = true;
    await changePuzzle({ text: records[0].puzzle }, board.givens).finally(() => {
      isApplying = false;
    });
    dismiss();
    game.note({ typed: typed === game.state.typed ? "" : game.state.typed });
  }
}

/** What was typed and cannot be read yet stays, even across a reload. */
function follow() {
  const { typed } = app.game.state;
  if (typed) {
    setValue(field, typed);
  } else if (isSetting()) {
    writing.run(async (signal) => {
      const { rules } = await writeDown(signal);
      setValue(field, app.game.state.typed || rules);
    });
  }
}

field.addEventListener("input", () => {
  reading.cancel();
  app.game.note({ typed: field.value });
  clearTimeout(timer);
  timer = setTimeout(() => app.game.state.typed && reading.run(apply), MILLISECONDS_AFTER_A_KEY);
});
field.addEventListener("blur", follow);

function discard() {
  app.game.note({ typed: "" });
  report("");
  show("text-new", false);
  follow();
}

function warnOfPendingText() {
  if (app.game.state.typed && isSetting() && !isApplying) {
    warn("your text is not applied yet, and will replace what you draw now", {
      label: "Discard the text",
      action: discard,
    });
  }
}

onClick("text-discard", discard);
onClick("text-new", () =>
  reading.run(async (signal) => {
    const { game } = app;
    if (other) {
      const { title, author, prose } = game.state;
      game.note({ typed: "" });
      await begin(other, signal, { isDraft: true, title, author, prose });
    }
  }),
);

on("game", () => {
  clearTimeout(timer);
  reading.cancel();
  report(app.game.state.typed && "this text is not applied yet");
  show("text-new", false);
  field.blur();
});
on("move", follow);
on("move", warnOfPendingText);
on("draw", () => show("text-discard", Boolean(app.game.state.typed)));
