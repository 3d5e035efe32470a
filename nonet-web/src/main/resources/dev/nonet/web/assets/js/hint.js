// Hints in three degrees: where to look, what to look for, and the move.

import { startDiagnosis } from "./analysis.js";
import { ask, LatestTask } from "./api.js";
import { app, isWalking, on, redraw } from "./app.js";
import { byId, drawn, onClick, setText, show } from "./dom.js";
import { warn } from "./notice.js";
import { after, startOf } from "./positions.js";
import { hideStep, showStep } from "./step.js";

/** @import { Hint } from "./types.js" */

const DEGREES = ["Where to look", "What to look for", "The move"];

/** The parts of a step's drawing that the first degrees show. */
const SHAPES = [".house", ".house, .cover"];

const task = new LatestTask(byId("hint"), warn);

/** @type {Hint | null} the hint for the present position, if it has come */
let hint = null;

export const isHinting = () => hint !== null || task.isRunning;

const isBroken = () => app.verdict?.status === "none";

const hasMore = () => Boolean(hint?.step || hint?.mistake) && app.view.hintDegree < DEGREES.length;

/** @type {(shown: Hint, degree: number) => void} */
function showDegree({ mistake, step, focus = [], start }, degree) {
  const isMove = degree === DEGREES.length;
  if (mistake) {
    app.overlay = isMove
      ? { wrong: [mistake.cell], focus: mistake.cell }
      : { look: mistake.area, focus: mistake.area[0] };
  } else if (step && !isMove) {
    const shapes = drawn(step.svg).filter((shape) => shape.matches(SHAPES[degree - 1]));
    app.overlay = { shapes, look: focus, focus: focus[0] };
  } else if (step) {
    // A lone placement needs no other candidates, and a player who shows none wants none.
    const { marks } = startOf(start, app.game.givens);
    const [cell] = step.placed;
    showStep(
      step,
      { marks: step.isSingle ? app.game.marks.with(cell, marks[cell]) : marks },
      "hint-step",
    );
  }
  redraw({ hintDegree: degree });
  byId("hint-card").scrollIntoView({ block: "nearest" });
}

/** @param {number} degree */
function request(degree) {
  task.run(async (signal) => {
    /** @type {Hint} */
    const answer = await ask(
      "/page/hint",
      { ...app.game.position, oldest: app.game.entered },
      signal,
    );
    hint = answer;
    showDegree(answer, degree);
  });
}

export function moreHint() {
  if (hint) {
    showDegree(hint, app.view.hintDegree + (hasMore() ? 1 : 0));
  } else if (!task.isRunning) {
    request(1);
  }
}

function forgetHint() {
  task.cancel();
  if (hint && !isWalking()) {
    app.overlay = null;
    hideStep();
  }
  hint = null;
  app.view.hintDegree = 0;
}

export function closeHint() {
  forgetHint();
  redraw();
}

/** @param {Hint} applied */
function apply({ mistake, step, start, reveal }) {
  const { game } = app;
  if (isBroken()) {
    startDiagnosis();
  } else if (reveal) {
    game.write([reveal.cell], reveal.value, "entry");
    redraw({ cursor: reveal.cell, cells: [reveal.cell] });
  } else if (mistake?.isEntry) {
    game.write([mistake.cell], mistake.value, "entry");
  } else if (mistake) {
    game.restore(mistake.cell, mistake.value);
  } else if (step?.placed.length === 2) {
    game.write([step.placed[0]], step.placed[1], "entry");
  } else if (step) {
    const before = startOf(start, game.givens);
    game.adopt(after(game.puzzle, before, [step]), before);
  }
}

function draw() {
  const degree = app.view.hintDegree;
  show("hint-card", hint !== null);
  setText("hint", hasMore() ? "Tell me more" : "Hint");
  if (hint) {
    const isAboutNothing = !hint.step && !hint.mistake;
    const count =
      hint.wrongEntries > 1
        ? `${hint.wrongEntries} entries are wrong, and this is the oldest. `
        : "";
    setText("hint-degree", isAboutNothing ? "" : `${degree} of 3 · ${DEGREES[degree - 1]}`);
    setText("hint-rating", hint.step && degree > 1 ? `Difficulty ${hint.step.rating}` : "");
    setText("hint-text", count + hint.texts[degree - 1]);
    const action = hint.reveal ? "Reveal a cell" : hint.mistake ? "Put it right" : "Apply";
    setText("hint-apply", isBroken() ? "Find the slip" : action);
    show("hint-apply", isAboutNothing ? Boolean(hint.reveal) || isBroken() : !hasMore());
    show("hint-more", hasMore());
  }
}

// The second click of a double click would give away more than was asked for.
onClick("hint", ({ detail }) => (detail !== 2 || !isHinting()) && moreHint());
onClick("hint-more", moreHint);
onClick("hint-close", closeHint);
onClick("hint-apply", () => hint && apply(hint));

on("move", (cause) => {
  const degree = cause === "game" ? app.view.hintDegree : 0;
  forgetHint();
  if (degree > 0) {
    request(degree);
  }
});
on("draw", draw);
