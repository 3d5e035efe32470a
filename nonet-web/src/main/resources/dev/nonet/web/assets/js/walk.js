// Steps through the whole explanation. The game stays as it is, unless the player takes a step over.

import { ask, Errand } from "./api.js";
import { app, isWalking, look, on } from "./app.js";
import { byId, drawn, enable, html, onClick, setText, showProof } from "./dom.js";
import { closeHint } from "./hint.js";
import { positionForHelp } from "./marks.js";
import { warn } from "./notice.js";
import { after, startOf } from "./positions.js";

const errand = new Errand(byId("explain"), warn);

/** The answer of /page/walk, while it is shown. The place after its last step is the end. */
let walk = null;

function goTo(wanted) {
  const index = Math.max(0, Math.min(wanted, walk.steps.length));
  const { game } = app;
  const position = after(game.puzzle, startOf(walk.start, game), walk.steps.slice(0, index));
  app.overlay = { ...position, shapes: drawn(walk.steps[index]?.svg ?? "") };
  look({ step: index });
}

export const walkBy = (count) => goTo(app.view.step + count);

function open(index) {
  errand.run(async (signal) => {
    walk = await ask("/page/walk", positionForHelp(), signal);
    const names = walk.steps.map((step, i) => `${i + 1}. ${step.name} (${step.rating})`);
    byId("walk-list").replaceChildren(...[...names, "End"].map((name) => html("option", {}, name)));
    byId("walk-slider").max = walk.steps.length;
    closeHint();
    goTo(index);
    byId("walk-next").focus({ preventScroll: true });
    if (walk.mistakes.length > 0) {
      warn(...walk.mistakes, "the explanation starts with that put right");
    }
  });
}

function forget() {
  errand.cancel();
  walk = null;
  app.overlay = null;
  app.view.step = null;
}

export function closeWalk() {
  forget();
  look();
  byId("explain").focus();
}

function adopt() {
  const { values, marks } = app.overlay;
  closeWalk();
  app.game.adopt(values, marks);
}

function draw() {
  byId("walk").hidden = !isWalking();
  if (isWalking()) {
    const index = app.view.step;
    const step = walk.steps[index];
    const place = step ? `Step ${index + 1} of ${walk.steps.length}` : "";
    setText("walk-place", place);
    setText("walk-rating", step ? `Difficulty ${step.rating}` : "");
    setText("walk-name", step?.name ?? "End");
    setText("walk-text", step?.text ?? walk.end);
    setText("walk-definition", step?.definition ?? "");
    showProof("walk-proof", step?.proof);
    byId("walk-slider").value = index;
    byId("walk-slider").ariaValueText = place || "End";
    byId("walk-list").selectedIndex = index;
    enable("walk-back", index > 0);
    enable("walk-next", Boolean(step));
  }
}

onClick("explain", () => (errand.isRunning ? errand.cancel() : open(0)));
onClick("walk-back", () => walkBy(-1));
onClick("walk-next", () => walkBy(1));
onClick("walk-adopt", adopt);
onClick("walk-close", closeWalk);
byId("walk-slider").addEventListener("input", ({ target }) => goTo(Number(target.value)));
byId("walk-list").addEventListener("change", ({ target }) => goTo(target.selectedIndex));

on("move", (cause) => {
  const index = cause === "puzzle" ? app.view.step : null;
  forget();
  if (index !== null) {
    open(index);
  }
});
on("draw", draw);
