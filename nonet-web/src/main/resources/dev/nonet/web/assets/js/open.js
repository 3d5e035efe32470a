// Opens puzzles: from the dialog, from a file or a link, and by pasting or dropping anywhere.

import { ask, LatestTask } from "./api.js";
import { button, byId, element, html, onClick, onFileChosen, sentence, setText } from "./dom.js";

import { begin } from "./session.js";
import { isExport } from "./shelf.js";
import { importShelf } from "./shelf-dialog.js";
import { dataUrl, fitted, preview } from "./upload.js";

/** @import { Found } from "./types.js" */

/** As Base64, this fits the server's limit for a request. */
const MOST_BYTES = 1_500_000;
const MOST_BYTES_SHOWN = 200_000;

const dialog = element("open-dialog", HTMLDialogElement);
const form = element("open-form", HTMLFormElement);
const field = element("open-text", HTMLTextAreaElement);

const task = new LatestTask(byId("open-submit"), (cause) => report(sentence(cause)));

/** @type {Blob | null} the file that the dialog is about, until its text is changed */
let file = null;

/** @type {(problem: string, choices?: Element[]) => void} */
function report(problem, choices = []) {
  setText("open-problem", problem);
  byId("open-list").replaceChildren(...choices);
  if (!dialog.open) {
    dialog.showModal();
  }
}

/**
 * Returns the puzzles of a text or a file, and whether it has more.
 * @type {(blob: Blob, options?: object, signal?: AbortSignal) => Promise<{records: Found[], more: boolean}>}
 */
export async function read(blob, options = {}, signal = undefined) {
  const base64 = (await dataUrl(blob.slice(0, MOST_BYTES))).split(",")[1] ?? "";
  return ask("/page/open", { ...options, base64, cut: blob.size > MOST_BYTES }, signal);
}

/**
 * Opens a link of this page's own, from whichever address. Returns whether the text is one.
 * @type {(text: string, signal?: AbortSignal) => Promise<boolean>}
 */
export async function openLink(text, signal) {
  const keys = new URLSearchParams(/^(?:https?:\/\/[^\s#]*)?#(\S*)$/.exec(text.trim())?.[1]);
  const puzzle = keys.get("puzzle");
  if (puzzle === null) {
    return false;
  }
  const [found] = (await read(new Blob([puzzle]), {}, signal)).records;
  if (found.problem) {
    throw new Error(`the link holds no puzzle: ${found.problem}`);
  }
  const details = ["title", "author", "prose"].flatMap((key) =>
    keys.has(key) ? [[key, keys.get(key)]] : [],
  );
  await begin({ ...found, ...Object.fromEntries(details) }, signal);
  return true;
}

/** @type {(found: Found, source: Blob, signal: AbortSignal) => Promise<void>} */
async function start(found, source, signal) {
  const photo = await preview(source);
  await begin(found, signal, photo ? { photo, isDraft: true } : {});
  dialog.close();
}

/** @type {(found: Found, source: Blob) => Element} */
function choice(found, source) {
  const { line, problem, title, name, clues } = found;
  if (problem) {
    return html("li", { class: "problem" }, `Line ${line}: ${problem}`);
  }
  const text = `Line ${line}: ${title ? `${title}, ` : ""}${name}, ${clues} givens`;
  const made = button(text, () => task.run((signal) => start(found, source, signal)));
  // The dialog's own button opens the one that was chosen last.
  made.addEventListener("focus", () => {
    for (const other of byId("open-list").querySelectorAll("button")) {
      other.ariaCurrent = String(other === made);
    }
  });
  return html("li", {}, made);
}

/** What the dialog states counts only while it is open, where the player can see it. */
function statedOptions() {
  const stated = dialog.open ? [...new FormData(form)].filter(([, value]) => value) : [];
  return Object.fromEntries(stated.map(([name, value]) => [name, name === "x" || value]));
}

/** @param {Blob} blob */
function open(blob) {
  task.run(async (signal) => {
    const text = await blob.slice(0, MOST_BYTES_SHOWN).text();
    if (isExport(text.slice(0, 40))) {
      dialog.close();
      await importShelf(blob);
      return;
    }
    if (file) {
      field.value = text.includes("\uFFFD") || text.includes("\0") ? "" : text;
    }
    if (await openLink(text, signal)) {
      dialog.close();
      return;
    }
    const sent = await fitted(blob, MOST_BYTES);
    const { records, more } = await read(sent, statedOptions(), signal);
    if (records.length === 1 && !more && !records[0].problem) {
      await start(records[0], blob, signal);
    } else {
      const rest = html(
        "li",
        { class: "soft" },
        "The text goes on. The command line reads all of it.",
      );
      report("", [...records.map((found) => choice(found, blob)), ...(more ? [rest] : [])]);
      byId("open-list").querySelector("button")?.focus();
    }
  });
}

/** @param {File | string} source */
function take(source) {
  file = source instanceof File ? source : null;
  field.value = source instanceof File ? "" : source;
  setText("open-source", source instanceof File ? `From ${source.name}` : "");
  open(file ?? new Blob([source]));
}

onClick("open", () => {
  form.reset();
  file = null;
  setText("open-source", "");
  report("");
});
onFileChosen("open-choose", "open-file", take);
onFileChosen("open-take", "open-camera", take);
dialog.addEventListener("cancel", () => task.cancel());
form.addEventListener("input", ({ target }) => {
  if (target instanceof Element && !target.matches("[type=file]")) {
    byId("open-list").replaceChildren();
  }
  if (target === field) {
    file = null;
    setText("open-source", "");
  }
});
form.addEventListener("submit", () => {
  const chosen = byId("open-list").querySelector("[aria-current=true]");
  if (chosen instanceof HTMLElement) {
    chosen.click();
  } else {
    open(file ?? new Blob([field.value]));
  }
});

/** @type {(event: Event, data: DataTransfer | null) => void} */
function receive(event, data) {
  const text = data?.getData("text/plain");
  const isForAField = event.target instanceof Element && event.target.matches("input, textarea");
  // A copied picture may come with its name or address. Copied cells come with a picture of them.
  const isName = !text || /\.(jpe?g|png)$/i.test(text);
  if (data?.files.length && (event.type === "drop" || isName)) {
    event.preventDefault();
    take(data.files[0]);
  } else if (text && !isForAField && !document.querySelector("dialog[open]")) {
    event.preventDefault();
    form.reset();
    take(text);
  }
}

document.addEventListener("paste", (event) => receive(event, event.clipboardData));
document.addEventListener("drop", (event) => receive(event, event.dataTransfer));
document.addEventListener("dragover", (event) => event.preventDefault());
