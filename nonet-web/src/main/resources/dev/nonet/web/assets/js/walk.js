// Steps through an explanation: the whole, or the way to one cell. The game stays as it is, unless
// the player takes a position over.

import { ask, LatestTask } from "./api.js";
import { app, isWalking, on, redraw } from "./app.js";
import { byId, element, enable, html, onClick, setText, show } from "./dom.js";
import { closeHint } from "./hint.js";
import { warn } from "./notice.js";
import { after, startOf } from "./positions.js";
import { hideStep, showStep } from "./step.js";

/** @import { Walk } from "./types.js" */

const task = new LatestTask(byId("explain"), warn);
const list = element("walk-list", HTMLSelectElement);

/** @type {Walk | null} while it is shown; the place after its last step is the end */
let walk = null;

/** @type {(shown: Walk, index: number) => import("./positions.js").Position} */
const positionAt = ({ start, steps }, index) =>
  after(app.game.puzzle, startOf(start, app.game.givens), steps.slice(0, index));

/** @param {number} wanted */
function goTo(wanted) {
  if (walk) {
    const index = Math.max(0, Math.min(wanted, walk.steps.length));
    const position = positionAt(walk, index);
    if (index < walk.steps.length) {
      showStep(walk.steps[index], position, "walk-step");
    } else {
      hideStep();
      app.overlay = position;
    }
    redraw({ step: index });
  }
}

/** @param {number} count */
export const walkBy = (count) => goTo((app.view.step ?? 0) + count);

/** @type {(index: number, goal: number | null) => void} */
function open(index, goal) {
  task.run(async (signal) => {
    /** @type {Walk} */
    const answer = await ask("/page/walk", { ...app.game.position, cell: goal }, signal);
    const names = answer.steps.map((step, i) => `${i + 1}. ${step.name} (${step.rating})`);
    list.replaceChildren(...[...names, "End"].map((name) => html("option", {}, name)));
    closeHint();
    walk = answer;
    app.view.goal = goal;
    goTo(index);
    byId("walk-next").focus({ preventScroll: true });
    if (answer.mistakes.length > 0) {
      warn([...answer.mistakes, "the explanation starts with that put right"]);
    }
  });
}

function forget() {
  task.cancel();
  if (walk) {
    app.overlay = null;
    hideStep();
  }
  walk = null;
  app.view.step = null;
}

export function closeWalk() {
  forget();
  redraw();
  byId("explain").focus();
}

/** @param {Walk} shown */
function adopt(shown) {
  const [before, position] = [positionAt(shown, 0), positionAt(shown, app.view.step ?? 0)];
  closeWalk();
  app.game.adopt(position, before);
}

function draw() {
  const { game, view } = app;
  show("walk", isWalking());
  enable("hint-cell", view.cells.length === 1 && !game.values[view.cells[0]]);
  if (walk && view.step !== null) {
    const step = walk.steps[view.step];
    setText("walk-place", step ? `Step ${view.step + 1} of ${walk.steps.length}` : "");
    setText("walk-rating", step ? `Difficulty ${step.rating}` : "");
    setText("walk-name", step?.name ?? "End");
    setText("walk-text", step?.text ?? walk.end);
    setText("walk-definition", step?.definition ?? "");
    list.selectedIndex = view.step;
    enable("walk-back", view.step > 0);
    enable("walk-next", Boolean(step));
  }
}

onClick("explain", () => task.isRunning || open(0, null));
onClick("hint-cell", () => task.isRunning || open(0, app.view.cells[0]));
onClick("walk-back", () => walkBy(-1));
onClick("walk-next", () => walkBy(1));
onClick("walk-adopt", () => walk && adopt(walk));
onClick("walk-close", closeWalk);
list.addEventListener("change", () => goTo(list.selectedIndex));

on("move", (cause) => {
  const index = cause === "game" ? app.view.step : null;
  forget();
  if (index !== null) {
    open(index, app.view.goal);
  }
});
on("draw", draw);
