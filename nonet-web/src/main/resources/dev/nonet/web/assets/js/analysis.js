// What a setter can have drawn on the grid: the true candidates, and the diagnosis with its repairs.

import { ask, causeOf, Errand } from "./api.js";
import { announce, app, isSetting, look, on } from "./app.js";
import { button, byId, html, onClick, press, sentence, setText, show } from "./dom.js";
import { warn } from "./notice.js";
import { byCell } from "./puzzle.js";
import { changePuzzle } from "./rules.js";

/** @import { Overlay } from "./app.js" */
/** @import { Diagnosis, Repair } from "./types.js" */

/** It is done again after every change, so it must not take long. */
const SECONDS = 8;

const isOn = { candidates: false, diagnose: false };
const errands = {
  candidates: new Errand(byId("candidates"), warn),
  diagnose: new Errand(byId("diagnose"), warn),
};

/** @type {Overlay} */
let found = {};

/** The panel scrolls to a diagnosis that was asked for, and not to one that follows a change. */
let isAwaited = false;

/** @param {Overlay} more */
function overlay(more) {
  found = { ...found, ...more };
  app.overlay = found;
  look();
}

/** @param {AbortSignal} signal */
async function findCandidates(signal) {
  /** @type {{marks: number[], isComplete: boolean}} */
  const { marks, isComplete } = await ask(
    "/page/candidates",
    { ...app.game.setting, timeout: SECONDS },
    signal,
  );
  overlay({ marks: byCell(marks, app.game.givens.length) });
  if (!isComplete) {
    warn("time ran out, so some true candidates may be missing");
  }
}

/** @param {Repair} repair */
function repairItem({ text, cells, puzzle, givens }) {
  const accept = () =>
    changePuzzle({ text: puzzle }, givens).catch((failure) => warn(causeOf(failure)));
  const choice = button(sentence(text), accept, { class: "line" });
  for (const event of ["pointerenter", "focus"]) {
    choice.addEventListener(event, () => overlay({ look: cells, focus: cells[0] }));
  }
  return html("li", {}, choice);
}

/** @type {(lines: string[], sign: string) => void} */
function markRules(lines, sign) {
  for (const item of byId("rule-list").querySelectorAll("li")) {
    item.classList.toggle(sign, lines.includes(item.dataset.rule ?? ""));
  }
}

/** @param {AbortSignal} signal */
async function diagnose(signal) {
  /** @type {Diagnosis} */
  const answer = await ask("/page/diagnose", { ...app.game.setting, timeout: SECONDS }, signal);
  const named = [...answer.conflictRules, ...answer.redundantRules];
  const lines = app.game.puzzle.board.lines.filter((line) => named.includes(line.text));
  setText("diagnosis-text", answer.sentences.map(sentence).join(" "));
  byId("repairs").replaceChildren(...answer.repairs.map(repairItem));
  markRules(answer.conflictRules, "conflict");
  markRules(answer.redundantRules, "redundant");
  show("diagnosis", true);
  if (isAwaited) {
    isAwaited = false;
    byId("diagnosis").scrollIntoView({ block: "nearest" });
  }
  overlay({
    wrong: answer.conflict,
    spare: answer.redundant,
    look: lines.flatMap((line) => line.groups.flat()),
  });
}

function refresh() {
  if (app.overlay === found) {
    app.overlay = null;
  }
  found = {};
  show("diagnosis", false);
  markRules([], "conflict");
  markRules([], "redundant");
  for (const [name, work] of /** @type {const} */ ([
    ["candidates", findCandidates],
    ["diagnose", diagnose],
  ])) {
    press(name, isOn[name]);
    errands[name].cancel();
    if (isOn[name] && isSetting()) {
      errands[name].run(work);
    }
  }
}

for (const name of /** @type {const} */ (["candidates", "diagnose"])) {
  onClick(name, () => {
    isOn[name] = !isOn[name];
    isAwaited = name === "diagnose";
    refresh();
    look();
  });
}

/** Takes a player whose puzzle has no solution to where it can be mended. */
export function startDiagnosis() {
  isOn.diagnose = true;
  isAwaited = true;
  app.game.note({ isDraft: true });
  announce("move");
}

on("move", refresh);
