// What a setter can have drawn on the grid: the true candidates, and the diagnosis with its repairs.

import { ask, LatestTask } from "./api.js";
import { app, isSetting, on, redraw, setDraft } from "./app.js";
import { button, byId, html, onClick, press, sentence, setText, show } from "./dom.js";
import { warn, warnOf } from "./notice.js";
import { byCell } from "./puzzle.js";
import { changePuzzle } from "./rules.js";

/** @import { Overlay } from "./app.js" */
/** @import { Diagnosis, Repair } from "./types.js" */

/** It is done again after every change, so it must not take long. */
const SECONDS = 8;

/** Each analysis is switched by the button of its id, and follows every change while it is on. */
const analyses = Object.entries({ candidates: findCandidates, diagnose }).map(([id, work]) => ({
  id,
  work,
  isOn: false,
  task: new LatestTask(byId(id), warn),
}));

/** @type {Overlay} */
let found = {};

/** The panel scrolls to a diagnosis that was asked for, and not to one that follows a change. */
let isAwaited = false;

/** @param {Overlay} more */
function overlay(more) {
  found = { ...found, ...more };
  app.overlay = found;
  redraw();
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
  const accept = () => changePuzzle({ text: puzzle }, givens).catch(warnOf);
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
  for (const { id, work, isOn, task } of analyses) {
    press(id, isOn);
    task.cancel();
    if (isOn && isSetting()) {
      task.run(work);
    }
  }
}

for (const analysis of analyses) {
  onClick(analysis.id, () => {
    analysis.isOn = !analysis.isOn;
    isAwaited = analysis.work === diagnose;
    refresh();
    redraw();
  });
}

/** Takes a player whose puzzle has no solution to where it can be mended. */
export function startDiagnosis() {
  for (const analysis of analyses) {
    analysis.isOn ||= analysis.work === diagnose;
  }
  isAwaited = true;
  setDraft(true);
}

on("move", refresh);
