// Starts, saves and resumes games.

import { ask } from "./api.js";
import { announce, app, on } from "./app.js";
import { byId, enable, onClick } from "./dom.js";
import { Game } from "./game.js";
import { dismiss, inform, warn } from "./notice.js";
import { Puzzle } from "./puzzle.js";
import { load, save } from "./storage.js";

const LARGEST_EXTENT_THAT_FITS = 25;
const ZOOM_FOR_LARGER = 40;

let hasWarned = false;

const fetchPuzzle = async (text, signal) =>
  new Puzzle(await ask("/page/board", { puzzle: text }, signal));

const snapshot = () => ({ game: app.game.state, view: app.view });

function play(game, view) {
  // Work on the game before is put by, since opening another must not lose it.
  if (app.game?.state.done.length > 0) {
    save("previous", snapshot());
  }
  app.game = game;
  app.view = view;
  game.onChange = (hasOtherGivens) => announce(hasOtherGivens ? "givens" : "move");
  document.querySelector("main").hidden = false;
  byId("previous").hidden = load("previous") === null;
  enable("pdf", true);
  enable("link", true);
  announce("puzzle");
}

/** Starts a game from a record of /page/open. */
export async function begin(record, signal, mode = "entry") {
  const puzzle = await fetchPuzzle(record.puzzle, signal);
  const hadWork = app.game?.state.done.length > 0;
  const zoom = puzzle.extent > LARGEST_EXTENT_THAT_FITS ? ZOOM_FOR_LARGER : 0;
  play(Game.begin(puzzle, record), {
    cell: 0,
    mode,
    zoom,
    hintDegree: 0,
    step: null,
  });
  if (record.warnings?.length > 0) {
    warn(...record.warnings);
  } else if (hadWork) {
    inform("Your last game is kept.", { label: "Back to it", action: goBack });
  } else {
    dismiss();
  }
}

/** Goes on with a saved game, if there is one. */
export async function resume(name = "game") {
  const saved = load(name);
  if (saved) {
    play(new Game(await fetchPuzzle(saved.game.text), saved.game), saved.view);
  }
}

function goBack() {
  byId("open-dialog").close();
  resume("previous").catch((failure) => warn(failure.message));
}

/** Returns the puzzle with its present givens: as `text`, and as a `record` with the title. */
export const writeDown = (signal) =>
  ask("/page/text", { ...app.game.setting, title: app.game.state.title }, signal);

onClick("previous", goBack);

on("draw", () => {
  if (!save("game", snapshot()) && !hasWarned) {
    hasWarned = true;
    warn("the browser has no room for this game, so a reload would lose it");
  }
});
