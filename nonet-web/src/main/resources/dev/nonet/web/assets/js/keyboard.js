// The keys, which work wherever the focus is, unless a field or a dialog has it.

import { app, isWalking, look } from "./app.js";
import { boxOf } from "./board.js";
import { setText } from "./dom.js";
import { closeHint, moreHint } from "./hint.js";
import { erase, write } from "./tools.js";
import { closeWalk, walkBy } from "./walk.js";

const MILLISECONDS_WITHIN_A_SYMBOL = 1000;
const ARROWS = {
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
};

/** The last keys, which may be the start of a symbol such as 12, and the move that they made. */
let typed = { text: "" };

/** Letter case counts only where the puzzle has a symbol in both. */
function valueSpelt(text) {
  const { symbols } = app.game.puzzle;
  const exact = symbols.indexOf(text);
  return (
    1 + (exact >= 0 ? exact : symbols.findIndex((it) => it.toLowerCase() === text.toLowerCase()))
  );
}

/** Writes the symbol that ends with this key, and returns whether there is or may yet be one. */
function type(key, time) {
  const { game, view } = app;
  const begins = (text) =>
    game.puzzle.symbols.some((symbol) => symbol.toLowerCase().startsWith(text.toLowerCase()));
  const last = () => game.state.done.at(-1);
  const goesOn =
    typed.cell === view.cell &&
    typed.after === last() &&
    time - typed.time < MILLISECONDS_WITHIN_A_SYMBOL &&
    begins(typed.text + key);
  if (goesOn && typed.before !== typed.after) {
    game.undo();
  }
  const text = goesOn ? typed.text + key : key;
  const before = last();
  if (valueSpelt(text)) {
    write(valueSpelt(text));
  }
  typed = { text, time, cell: view.cell, before, after: last() };
  return begins(text);
}

function switchPencil() {
  look({ mode: app.view.mode === "mark" ? "entry" : "mark" });
  setText("spoken", app.view.mode === "mark" ? "Pencil on" : "Pencil off");
}

function actionInPlay({ key, target }) {
  const { cell } = app.view;
  if (key in ARROWS && !target.matches("[type=radio], [type=range]")) {
    return () => boxOf(app.game.puzzle.next(cell, ARROWS[key])).focus();
  }
  const row = boxOf(cell).parentElement;
  const isOnControl = target.matches("button, input, summary");
  return {
    Home: () => row.firstElementChild.focus(),
    End: () => row.lastElementChild.focus(),
    Backspace: erase,
    Delete: erase,
    Escape: closeHint,
    "?": moreHint,
    " ": isOnControl ? undefined : switchPencil,
  }[key];
}

function actionInWalk({ key, target }) {
  const hasOwnArrows = target.matches("input, select");
  const arrows = { ArrowLeft: () => walkBy(-1), ArrowRight: () => walkBy(1) };
  if (key in ARROWS && target.matches("td")) {
    return actionInPlay({ key, target });
  }
  return { Escape: closeWalk, ...(hasOwnArrows ? {} : arrows) }[key];
}

function actionWithControl({ key, shiftKey }) {
  const { game } = app;
  return {
    z: () => (shiftKey ? game.redo() : game.undo()),
    y: () => game.redo(),
  }[key.toLowerCase()];
}

/** Returns whether the key was taken. */
function press(event) {
  const hasControl = event.ctrlKey || event.metaKey;
  if (event.altKey || (hasControl && isWalking())) {
    return false;
  }
  const action = (hasControl ? actionWithControl : isWalking() ? actionInWalk : actionInPlay)(
    event,
  );
  if (action) {
    action();
    return true;
  }
  const isCharacter = !hasControl && !isWalking() && [...event.key].length === 1;
  if (isCharacter && !type(event.key, event.timeStamp)) {
    const isBlank = "0.".includes(event.key);
    if (isBlank) {
      erase();
    }
    return isBlank;
  }
  return isCharacter;
}

document.addEventListener("keydown", (event) => {
  if (app.game && !document.querySelector("dialog[open]") && press(event)) {
    event.preventDefault();
  }
});
