// Opens puzzles: from the dialog, from a file, and by pasting or dropping anywhere.

import { ask, Errand } from "./api.js";
import { app } from "./app.js";
import { byId, html, onClick, sentence, setText } from "./dom.js";
import { begin, writeDown } from "./session.js";

/** As Base64, this fits the server's limit for a request. */
const MOST_BYTES = 1_500_000;

const dialog = byId("open-dialog");
const form = dialog.querySelector("form");

const errand = new Errand(byId("open-submit"), (cause) => report(sentence(cause)));

function report(problem, choices = []) {
  setText("open-problem", problem);
  byId("open-list").replaceChildren(...choices);
  if (!dialog.open) {
    dialog.showModal();
  }
}

function toBase64(blob) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result.split(",")[1] ?? "");
    reader.onerror = () => reject(new Error("the file cannot be read"));
    reader.readAsDataURL(blob);
  });
}

/** Returns the `records` of a text or a file, and whether it has `more`. */
export async function read(blob, options, signal) {
  const base64 = await toBase64(blob.slice(0, MOST_BYTES));
  return ask("/page/open", { ...options, base64, cut: blob.size > MOST_BYTES }, signal);
}

async function start(record, signal) {
  await begin(record, signal);
  dialog.close();
}

function choice(record) {
  const { line, problem, title, name: shape, clues } = record;
  if (problem) {
    return html("li", { class: "problem" }, `Line ${line}: ${problem}`);
  }
  const name = `Line ${line}: ${title ? `${title}, ` : ""}${shape}, ${clues} givens`;
  const button = html("button", { type: "button" }, name);
  button.addEventListener("click", () => errand.run((signal) => start(record, signal)));
  return html("li", {}, button);
}

/** What the dialog states counts only while it is open, where the player can see it. */
function statedOptions() {
  const stated = dialog.open ? [...new FormData(form)].filter(([, value]) => value) : [];
  return Object.fromEntries(stated.map(([name, value]) => [name, name === "x" || value]));
}

function open(blob) {
  errand.run(async (signal) => {
    const { records, more } = await read(blob, statedOptions(), signal);
    if (records.length === 1 && !more && !records[0].problem) {
      await start(records[0], signal);
    } else {
      const rest = html(
        "li",
        { class: "soft" },
        "The text goes on. The command line reads all of it.",
      );
      report("", [...records.map(choice), ...(more ? [rest] : [])]);
      byId("open-list").querySelector("button")?.focus();
    }
  });
}

function openText(text) {
  byId("open-text").value = text;
  open(new Blob([text]));
}

/** The present puzzle is there to be edited, and selected, so that pasting replaces it. */
async function show() {
  form.reset();
  report("");
  const written = app.game && (await writeDown().catch(() => null));
  if (written && byId("open-text").value === "") {
    byId("open-text").value = written.text;
    byId("open-text").select();
  }
}

onClick("open", show);
onClick("open-choose", () => byId("open-file").click());
dialog.addEventListener("cancel", () => errand.cancel());
form.addEventListener("submit", () => openText(byId("open-text").value));
byId("open-file").addEventListener("change", ({ target }) => {
  open(target.files[0]);
  target.value = "";
});

function receive(event, data) {
  const text = data.getData("text/plain");
  if (data.files.length > 0 && (event.type === "drop" || !text)) {
    event.preventDefault();
    open(data.files[0]);
  } else if (text && !document.querySelector("dialog[open]")) {
    event.preventDefault();
    form.reset();
    openText(text);
  }
}

document.addEventListener("paste", (event) => receive(event, event.clipboardData));
document.addEventListener("drop", (event) => receive(event, event.dataTransfer));
document.addEventListener("dragover", (event) => event.preventDefault());
