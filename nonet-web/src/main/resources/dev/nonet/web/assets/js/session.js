// Starts and resumes games, and keeps the one in play in step with the shelf and with other tabs.

import { ask, causeOf } from "./api.js";
import { announce, app, freshView, on } from "./app.js";
import { byId, counted, enable, show } from "./dom.js";
import { Game } from "./game.js";
import { dismiss, inform, warn } from "./notice.js";
import { Puzzle } from "./puzzle.js";
import * as shelf from "./shelf.js";
import { areEqual, decode } from "./state.js";
import { read, readObject, write } from "./storage.js";

/** @import { Change, View } from "./app.js" */
/** @import { Details } from "./state.js" */
/** @import { Board, Found } from "./types.js" */

const MOST_PUZZLES_REMEMBERED = 100;

/** @type {Map<string, Puzzle>} */
const puzzles = new Map();

/** The game in play: its id, what this tab last saw of it on the shelf, and the text it is drawn by. */
const open = { id: "", stored: /** @type {string | null} */ (null), text: "" };

export const idInPlay = () => open.id;

/** @type {(text: string, signal?: AbortSignal) => Promise<Puzzle>} */
export async function fetchPuzzle(text, signal) {
  const puzzle =
    puzzles.get(text) ??
    new Puzzle(/** @type {Board} */ (await ask("/page/board", { puzzle: text }, signal)));
  if (puzzles.size > MOST_PUZZLES_REMEMBERED) {
    puzzles.clear();
  }
  puzzles.set(text, puzzle);
  return puzzle;
}

function keep() {
  open.stored = shelf.put({ id: open.id, updated: Date.now(), state: app.game.state });
}

/**
 * Tells of a change. If the rules have changed too, their drawing comes first.
 * @param {Change} change
 */
async function tell(change) {
  const { game } = app;
  const { text } = game.state;
  if (text === open.text) {
    announce(change);
    return;
  }
  try {
    const puzzle = puzzles.get(text) ?? (await fetchPuzzle(text));
    if (app.game === game && game.state.text === text) {
      open.text = text;
      game.puzzle = puzzle;
      game.derive();
      announce("puzzle");
    }
  } catch (failure) {
    warn([`the rules cannot be drawn: ${causeOf(failure)}`], {
      label: "Try again",
      action: () => tell(change),
    });
  }
}

/** Takes over what another tab has done to the game in play. */
function catchUp() {
  const stored = shelf.stored(open.id);
  if (stored === null || stored === open.stored) {
    return;
  }
  const { game } = app;
  const { givens, state: before } = game;
  open.stored = stored;
  game.state = decode(stored).state;
  game.derive();
  const hasMoved = !areEqual(
    [before.cells, before.automatic, before.isDraft],
    [game.state.cells, game.state.automatic, game.state.isDraft],
  );
  tell(!areEqual(givens, game.givens) ? "givens" : hasMoved ? "move" : "draw");
}

/** @type {(id: string, game: Game, view: View) => void} */
function play(id, game, view) {
  Object.assign(open, { id, stored: shelf.stored(id), text: game.state.text });
  app.game = game;
  app.view = view;
  game.catchUp = catchUp;
  game.onChange = (change) => {
    keep();
    tell(change);
  };
  write("last", id);
  dismiss();
  show("main", true);
  enable("share", true);
  announce("game");
}

/**
 * Goes on with a game of the shelf.
 * @type {(id: string, view?: Partial<View>, signal?: AbortSignal) => Promise<void>}
 */
export async function resume(id, view = {}, signal = undefined) {
  const saved = shelf.get(id);
  if (!saved) {
    throw new Error("that game is no longer on the shelf");
  }
  const puzzle = await fetchPuzzle(saved.state.text, signal);
  if (puzzle.cells.length !== saved.state.cells.length) {
    throw new Error("that game does not fit its puzzle");
  }
  const game = new Game(puzzle, saved.state);
  play(id, game, { ...freshView(), ...view });
  // It may have changed while its drawing was on the way.
  open.stored = null;
  catchUp();
}

/**
 * Starts a game. A bare puzzle that is on the shelf already goes on from where it was left.
 * @param {Found} found
 * @param {AbortSignal} [signal]
 * @param {Partial<Details>} [details]
 */
export async function begin(found, signal, details = {}) {
  const game = Game.begin(await fetchPuzzle(found.puzzle, signal), found);
  Object.assign(game.state, details);
  const entries = game.entered.length;
  const isBare = entries === 0 && !found.marks?.length && !game.state.isDraft;
  const same = shelf.all().find(
    ({ state }) =>
      state.text === found.puzzle &&
      areEqual(
        state.cells.map((cell) => cell.given),
        game.givens,
      ),
  );
  const before = open.id;
  if (isBare && same) {
    await resume(same.id, {}, signal);
  } else {
    const id = shelf.newId();
    shelf.put({ id, updated: Date.now(), state: game.state });
    play(id, game, freshView());
  }
  const news = [
    ...(entries > 0
      ? [`it came with ${counted(entries, "entry", "entries")}; Restart clears them`]
      : []),
    ...(isBare && same?.state.done.length
      ? ["you had begun this puzzle, and go on where you left it"]
      : []),
    ...(found.warnings ?? []),
  ];
  if (news.length > 0) {
    warn(news);
  } else if (before !== open.id && shelf.get(before)?.state.done.length) {
    inform("Your last game is on the shelf.", {
      label: "Back to it",
      action: () => resumeOrWarn(before),
    });
  }
}

/** @type {(id: string, view?: Partial<View>) => Promise<void>} */
const resumeOrWarn = (id, view) =>
  resume(id, view).catch((failure) =>
    warn([`your game is on the shelf, but ${causeOf(failure)}`], {
      label: "Try again",
      action: () => resumeOrWarn(id, view),
    }),
  );

/** Opens this tab's game, or else the latest of any tab. Returns whether there is one. */
export async function resumeLast() {
  const old = shelf.migrateOldGames();
  const tab = readObject("tab", { id: read("last") ?? "", view: freshView() }, "sessionStorage");
  const id = old?.id ?? (shelf.get(tab.id) ? tab.id : shelf.all()[0]?.id);
  if (id) {
    await resumeOrWarn(id, old?.view ?? (id === tab.id ? tab.view : {}));
  }
  return Boolean(id);
}

/**
 * Returns the puzzle with its present givens: as the plainest `text`, in the `rules` format if that
 * can hold it, as a `record` with its title, and as a link to SudokuPad or why there is none.
 * @param {AbortSignal} [signal]
 * @param {{withWork?: boolean, shared?: boolean}} options with the player's work, and with that link
 * @returns {Promise<{text: string, rules: string, record: string, sudokupad?: string, problem?: string}>}
 */
export function writeDown(signal, { withWork = false, shared = false } = {}) {
  const { position, setting, state } = app.game;
  const { title, author, prose } = state;
  return ask(
    "/page/text",
    { ...(withWork ? position : setting), title, author, prose, shared },
    signal,
  );
}

on("draw", () => {
  write("tab", JSON.stringify({ id: open.id, view: app.view }), "sessionStorage");
  byId("unsaved").hidden = !shelf.hasUnsaved();
});

for (const event of ["storage", "focus", "pageshow"]) {
  addEventListener(event, () => app.hasGame && catchUp());
}

addEventListener("beforeunload", (event) => shelf.hasUnsaved() && event.preventDefault());
