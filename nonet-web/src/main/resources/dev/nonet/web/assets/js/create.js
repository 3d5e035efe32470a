// New puzzles, positions in which to practise a technique, and empty grids.

import { ask, causeOf, Errand, post } from "./api.js";
import { boxOf } from "./board.js";
import { byId, capitalised, element, html, onClick, sentence, setText } from "./dom.js";
import { read } from "./open.js";
import { begin } from "./session.js";

/** @import { Details } from "./state.js" */

const dialog = element("new-dialog", HTMLDialogElement);
const form = element("new-form", HTMLFormElement);
const technique = element("new-technique", HTMLSelectElement);

/** @param {string} cause */
const report = (cause) => setText("new-problem", cause && sentence(cause));

const errand = new Errand(byId("new-submit"), report);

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
  /** @type {{variants: string[], techniques: {id: string, name: string}[]}} */
  const { variants, techniques } = await ask("/page/catalog", {});
  const ticks = variants.map((id) =>
    html(
      "label",
      {},
      html("input", { type: "checkbox", name: "variant", value: id }),
      id === "xv" ? "XV" : capitalised(id.replaceAll("-", " ")),
    ),
  );
  byId("new-variants").append(...ticks);
  technique.append(...techniques.map(({ id, name }) => html("option", { value: id }, name)));
}

/** @type {(chosen: FormData, signal: AbortSignal) => Promise<void>} */
function make(chosen, signal) {
  const variant = chosen.getAll("variant");
  const size = variant.includes("samurai") ? null : Number(chosen.get("size"));
  const keys = { size, x: chosen.has("x"), variant };
  return technique.value
    ? generate({ ...keys, technique: technique.value, drill: true }, signal, {
        title: `Find the ${technique.selectedOptions[0].text}`,
      })
    : generate({ ...keys, level: chosen.get("level") || null }, signal);
}

/** @type {(chosen: FormData, signal: AbortSignal) => Promise<void>} */
function startDraft(chosen, signal) {
  const size = chosen.get("size");
  const grid = chosen.getAll("variant").includes("samurai")
    ? `samurai\n${".".repeat(369)}`
    : `empty ${size}x${size}`;
  return begin({ puzzle: grid + (chosen.has("x") ? "\ndiagonals" : "") }, signal, {
    isDraft: true,
  });
}

form.addEventListener("submit", ({ submitter }) => {
  report("");
  errand.run(async (signal) => {
    await (submitter === byId("new-empty") ? startDraft : make)(new FormData(form), signal);
    dialog.close();
    boxOf(0).focus();
  });
});

dialog.addEventListener("cancel", () => errand.cancel());

onClick("new", () => {
  report("");
  dialog.showModal();
  if (technique.options.length === 1) {
    offerChoices().catch((failure) => report(causeOf(failure)));
  }
});
