// Hints in three degrees: where to look, what to look for, and the move.

import { ask, Errand } from "./api.js";
import { app, isWalking, look, on } from "./app.js";
import { byId, drawn, onClick, setText, showProof } from "./dom.js";
import { positionForHelp } from "./marks.js";
import { warn } from "./notice.js";
import { after, startOf } from "./positions.js";

const DEGREES = ["Where to look", "What to look for", "The move"];

/** The parts of a step's drawing that each degree shows. */
const SHAPES = [".house", ".house, .cover", "*"];

const errand = new Errand(byId("hint"), warn);

/** The answer of /page/hint for the present position, if it has come. */
let hint = null;

const hasMore = () => Boolean(hint?.step || hint?.mistake) && app.view.hintDegree < DEGREES.length;

function overlay(degree) {
  const { mistake, step } = hint;
  if (mistake) {
    return degree < DEGREES.length ? { look: mistake.area } : { wrong: mistake.cell };
  }
  if (!step) {
    return null;
  }
  const shapes = drawn(step.svg).filter((shape) => shape.matches(SHAPES[degree - 1]));
  if (degree < DEGREES.length) {
    return { shapes, look: hint.focus };
  }
  // A lone placement needs no other candidates, and a player who shows none wants none.
  const { marks } = startOf(hint.start, app.game);
  const [cell] = step.placed;
  return {
    shapes,
    marks: step.isSingle ? app.game.marks.with(cell, marks[cell]) : marks,
  };
}

function show(degree) {
  app.overlay = overlay(degree);
  look({ hintDegree: degree });
  byId("hint-card").scrollIntoView({ block: "nearest" });
}

function request(degree) {
  errand.run(async (signal) => {
    hint = await ask("/page/hint", positionForHelp(), signal);
    show(degree);
  });
}

export function moreHint() {
  if (errand.isRunning) {
    errand.cancel();
  } else if (hint) {
    show(app.view.hintDegree + (hasMore() ? 1 : 0));
  } else {
    request(1);
  }
}

function forgetHint() {
  errand.cancel();
  hint = null;
  if (!isWalking()) {
    app.overlay = null;
  }
  app.view.hintDegree = 0;
}

export function closeHint() {
  forgetHint();
  look();
}

function apply() {
  const { game } = app;
  const { mistake, step, start, reveal } = hint;
  if (reveal) {
    game.write(reveal.cell, reveal.value, "entry");
    look({ cell: reveal.cell });
  } else if (mistake) {
    game.write(mistake.cell, mistake.value, mistake.isEntry ? "entry" : "mark");
  } else if (step.placed.length === 2) {
    game.write(...step.placed, "entry");
  } else {
    const { values, marks } = after(game.puzzle, startOf(start, game), [step]);
    game.adopt(values, marks);
  }
}

function draw() {
  const degree = app.view.hintDegree;
  const isMove = degree === DEGREES.length;
  byId("hint-card").hidden = !hint;
  setText("hint", hint && hasMore() ? "Tell me more" : "Hint");
  if (hint) {
    const isAboutNothing = !hint.step && !hint.mistake;
    setText("hint-degree", isAboutNothing ? "" : `${degree} of 3 · ${DEGREES[degree - 1]}`);
    setText("hint-rating", hint.step && degree > 1 ? `Difficulty ${hint.step.rating}` : "");
    setText("hint-text", hint.texts[degree - 1]);
    setText("hint-apply", hint.reveal ? "Reveal a cell" : hint.mistake ? "Put it right" : "Apply");
    byId("hint-apply").hidden = isAboutNothing ? !hint.reveal : !isMove;
    showProof("hint-proof", isMove ? hint.step?.proof : []);
  }
}

onClick("hint", moreHint);
for (const [id, action] of [
  ["hint-apply", apply],
  ["hint-close", closeHint],
]) {
  onClick(id, () => {
    action();
    byId("hint").focus();
  });
}

on("move", (cause) => {
  const degree = cause === "puzzle" ? app.view.hintDegree : 0;
  forgetHint();
  if (degree > 0) {
    request(degree);
  }
});
on("draw", draw);
