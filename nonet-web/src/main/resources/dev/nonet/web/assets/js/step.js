// The part of a card that goes through a step's proof a line at a time, and the key to its colours.

import { app, redraw } from "./app.js";
import { byId, drawn, enable, html, onClick, setText, show } from "./dom.js";

/** @import { Overlay } from "./app.js" */
/** @import { Step } from "./types.js" */

/** With more lines than this, the whole drawing cannot be followed, and the first line comes first. */
const MOST_LINES_AT_ONCE = 8;

/** @type {Record<string, [string, string]>} the swatch and the words for what a step draws */
const KEY = {
  pattern: ["pattern", "pattern"],
  pincer: ["pattern", "pincer"],
  set: ["pattern", "set"],
  color: ["pattern", "one colour"],
  on: ["pattern", "true"],
  blocker: ["pattern", "blocks"],
  fin: ["special", "fin"],
  pivot: ["special", "pivot"],
  guardian: ["special", "guardian"],
  premise: ["special", "supposed"],
  "opposite-color": ["opposite", "the other colour"],
  off: ["opposite", "false"],
  strong: ["strong", "makes true"],
  weak: ["weak", "makes false"],
  placed: ["placed", "placed"],
  eliminated: ["eliminated", "ruled out"],
};

/** @type {{step: Step, whole: Overlay, line: number} | null} */
let shown = null;

/** @param {number} wanted a line of the proof, or -1 for the whole step */
function goTo(wanted) {
  if (shown) {
    const { step, whole } = shown;
    shown.line = Math.max(-1, Math.min(wanted, step.proof.length - 1));
    const line = step.proof[shown.line];
    app.overlay = line
      ? { ...whole, shapes: drawn(line.svg), look: line.cells, focus: line.cells.at(-1) }
      : whole;
    setText(
      "proof-place",
      line
        ? `Line ${shown.line + 1} of ${step.proof.length}`
        : `A proof of ${step.proof.length} lines`,
    );
    setText("proof-line", line?.text.trim() ?? "");
    byId("proof-line").style.setProperty("--depth", String(line ? line.text.search(/\S/) / 2 : 0));
    enable("proof-back", shown.line >= 0);
    enable("proof-next", shown.line < step.proof.length - 1);
  }
}

/**
 * Lays a step over the grid, and its proof and key into a card.
 * @param {Step} step
 * @param {Overlay} beneath
 * @param {string} card the id of the place for them
 */
export function showStep(step, beneath, card) {
  const focus = step.placed[0] ?? step.eliminated[0];
  shown = { step, whole: { ...beneath, shapes: drawn(step.svg), focus }, line: -1 };
  byId(card).append(byId("step"));
  show("step", true);
  show("proof", step.proof.length > 0);
  byId("proof-all").textContent = step.proof.map((line) => line.text).join("\n");
  byId("key").replaceChildren(
    ...step.roles.flatMap((role) =>
      KEY[role] ? [html("li", { class: KEY[role][0] }, KEY[role][1])] : [],
    ),
  );
  goTo(step.proof.length > MOST_LINES_AT_ONCE ? 0 : -1);
}

export function hideStep() {
  shown = null;
  show("step", false);
}

/** @param {number} count */
export function proofBy(count) {
  goTo((shown?.line ?? 0) + count);
  redraw();
  byId("proof-line").scrollIntoView({ block: "nearest" });
}

onClick("proof-back", () => proofBy(-1));
onClick("proof-next", () => proofBy(1));
