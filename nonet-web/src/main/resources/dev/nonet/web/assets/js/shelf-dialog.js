// Lists the shelf, with a picture of each game, and exports and imports it.

import { causeOf, LatestTask } from "./api.js";
import { app, redraw } from "./app.js";
import { viewBoxOf } from "./board.js";
import { label } from "./cell.js";
import {
  button,
  byId,
  counted,
  download,
  drawn,
  element,
  html,
  onClick,
  onFileChosen,
  reporter,
  show,
  svg,
} from "./dom.js";
import { fetchPuzzle, idInPlay, resume } from "./session.js";
import * as shelf from "./shelf.js";
import { clock } from "./timer.js";

/** @import { Saved, State } from "./state.js" */

const dialog = element("shelf-dialog", HTMLDialogElement);

const report = reporter("shelf-state");

const opening = new LatestTask(byId("shelf-heading"), report);

/** @type {(Saved & {seconds: number})[]} what was deleted since the page was loaded, the latest last */
const deleted = [];

/** Pictures are drawn one after another, so that a long shelf does not crowd the server. */
let drawing = Promise.resolve();

/** @type {(picture: Element, title: Element, state: State) => Promise<void>} */
async function drawPicture(picture, title, state) {
  if (!dialog.open || !picture.isConnected) {
    return;
  }
  const puzzle = await fetchPuzzle(state.text);
  const { centres, valueSize } = puzzle.drawing;
  const values = state.cells.flatMap(({ given, entry }, cell) => {
    const kind = given ? "given" : "entry";
    return given || entry
      ? label(puzzle, puzzle.symbol(given || entry), kind, valueSize, centres[cell])
      : [];
  });
  picture.setAttribute("viewBox", viewBoxOf(puzzle.drawing));
  picture.replaceChildren(...drawn(puzzle.drawing.svg), svg("g", { class: "values" }, ...values));
  title.textContent = state.title || puzzle.title;
}

/** @param {Saved} saved */
function progress({ id, state }) {
  const open = state.cells.filter((cell) => !cell.given);
  const entered = open.filter((cell) => cell.entry).length;
  const stage = state.isDraft
    ? `Draft, ${counted(state.cells.length - open.length, "given")}`
    : ({ solved: "✓ Solved", shown: "Solution shown" }[state.finished] ??
      `${entered} of ${open.length} filled`);
  const seconds = shelf.secondsOf(id);
  return [state.level, stage, seconds > 0 && clock(seconds)].filter(Boolean).join(" · ");
}

/** @param {Saved} saved */
function item(saved) {
  const { id, state, updated } = saved;
  const picture = svg("svg", { "aria-hidden": true });
  const title = html("strong", {}, state.title || "Sudoku");
  const when =
    id === idInPlay()
      ? "Open now"
      : new Date(updated).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  const words = html(
    "span",
    {},
    title,
    html("span", { class: "soft" }, progress(saved)),
    html("span", { class: "soft" }, when),
  );
  const open = button(
    picture,
    () =>
      opening.run(async (signal) => {
        await resume(id, {}, signal);
        dialog.close();
      }),
    { class: "game" },
  );
  open.append(words);
  const remove = button(
    "×",
    () => {
      deleted.push({ ...saved, seconds: shelf.secondsOf(id) });
      shelf.remove(id);
      const isOpen = id === idInPlay();
      list(`${title.textContent} is deleted${isOpen ? "; a move in it would bring it back" : ""}`);
      byId("shelf-undo").focus();
    },
    { class: "quiet icon delete", "aria-label": `Delete ${state.title || "this game"}` },
  );
  drawing = drawing.then(() => drawPicture(picture, title, state)).catch(() => {});
  return html("li", {}, open, remove);
}

function list(news = "") {
  if (!dialog.open) {
    dialog.showModal();
  }
  const games = shelf.all();
  byId("shelf-list").replaceChildren(...games.map(item));
  report(news || (games.length === 0 ? "the shelf is empty" : ""));
  show("shelf-undo", deleted.length > 0);
  if (app.hasGame) {
    redraw();
  }
}

/** @param {Blob} file */
export async function importShelf(file) {
  try {
    const { added, known, damaged } = shelf.addExported(await file.text());
    const counts = [
      `${counted(added, "game")} added`,
      known > 0 && `${known} here already`,
      damaged > 0 && `${damaged} damaged and left out`,
    ];
    list(counts.filter(Boolean).join(", "));
  } catch (failure) {
    list(causeOf(failure));
  }
}

onClick("shelf", () => list());
onClick("unsaved-shelf", () => list());
onClick("shelf-export", () =>
  download(new Blob([shelf.exported()], { type: "application/json" }), "nonet-shelf.json"),
);
onFileChosen("shelf-import", "shelf-file", importShelf);
onClick("shelf-undo", () => {
  const last = deleted.pop();
  if (last && !shelf.stored(last.id)) {
    const { seconds, ...saved } = last;
    shelf.put(saved);
    shelf.addSeconds(saved.id, seconds);
  }
  list();
});

addEventListener("storage", ({ key }) => dialog.open && key?.startsWith("nonet.games.") && list());
