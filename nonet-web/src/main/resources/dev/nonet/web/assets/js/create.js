// New puzzles, positions in which to practise a technique, and empty grids.

import { ask, causeOf, LatestTask, post } from "./api.js";
import { boxOf } from "./board.js";
import { byId, capitalised, element, html, onClick, option, reporter } from "./dom.js";
import { read } from "./open.js";
import { begin } from "./session.js";

/** @import { Details } from "./state.js" */
/** @import { Variant } from "./types.js" */

const dialog = element("new-dialog", HTMLDialogElement);
const form = element("new-form", HTMLFormElement);
const technique = element("new-technique", HTMLSelectElement);

const report = reporter("new-problem");

/** @type {Variant[]} */
let variants = [];
const task = new LatestTask(byId("new-submit"), report);

/**
 * @param {object} keys those of /api/generate
 * @param {AbortSignal} [signal]
 * @param {Partial<Details>} [details]
 */
export async function generate(keys, signal, details) {
  const text = await (await post("/api/generate", keys, signal)).text();
  if (JSON.parse(text).status === "timeout") {
    throw new Error("none was found in time; try another size or level");
  }
  await begin((await read(new Blob([text]), {}, signal)).records[0], signal, details);
}

async function offerChoices() {
  /** @type {{variants: Variant[], techniques: {id: string, name: string}[]}} */
  const catalog = await ask("/page/catalog", {});
  variants = catalog.variants;
  const ticks = variants.map(({ id, name }) =>
    html(
      "label",
      {},
      html("input", { type: "checkbox", name: "variant", value: id }),
      capitalised(name),
    ),
  );
  byId("new-variants").append(...ticks);
  technique.append(...catalog.techniques.map(({ id, name }) => option(id, name)));
}

/** @type {(chosen: FormData, signal: AbortSignal) => Promise<void>} */
function make(chosen, signal) {
  const keys = { size: chosen.get("size"), x: chosen.has("x"), variant: chosen.getAll("variant") };
  return technique.value
    ? generate({ ...keys, technique: technique.value, drill: true }, signal, {
        title: `Find the ${technique.selectedOptions[0].text}`,
      })
    : generate({ ...keys, level: chosen.get("level") || null }, signal);
}

/** @type {(chosen: FormData, signal: AbortSignal) => Promise<void>} */
function startDraft(chosen, signal) {
  const size = chosen.get("size");
  const ticked = variants.filter((it) => it.isRuleLine && chosen.getAll("variant").includes(it.id));
  const lines = [
    `empty ${size}x${size}`,
    ...ticked.map(({ id }) => id),
    chosen.has("x") ? "diagonals" : "",
  ];
  return begin({ puzzle: lines.join("\n").trim() }, signal, { isDraft: true });
}

form.addEventListener("submit", ({ submitter }) => {
  report("");
  task.run(async (signal) => {
    await (submitter === byId("new-empty") ? startDraft : make)(new FormData(form), signal);
    dialog.close();
    boxOf(0).focus();
  });
});

dialog.addEventListener("cancel", () => task.cancel());

onClick("new", () => {
  report("");
  dialog.showModal();
  if (technique.options.length === 1) {
    offerChoices().catch((failure) => report(causeOf(failure)));
  }
});
