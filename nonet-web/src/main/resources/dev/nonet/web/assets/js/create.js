// New puzzles and empty grids.

import { Errand, post } from "./api.js";
import { boxOf } from "./board.js";
import { byId, onClick, sentence, setText } from "./dom.js";
import { read } from "./open.js";
import { begin } from "./session.js";

const dialog = byId("new-dialog");
const form = dialog.querySelector("form");

const errand = new Errand(byId("new-submit"), (cause) => setText("new-problem", sentence(cause)));

/** Takes the keys of /api/generate. */
export async function generate(wishes, signal) {
  // A tiny grid may have no puzzle of a level, and the search for one would not end by itself.
  const timeout = wishes.size <= 6 ? 3 : null;
  const text = await (await post("/api/generate", { ...wishes, timeout }, signal)).text();
  if (JSON.parse(text).status === "timeout") {
    throw new Error("none was found in time; try another size or level");
  }
  await begin((await read(new Blob([text]), {}, signal)).records[0], signal);
}

async function empty({ size, x, variant }, signal) {
  if (variant.length > 0) {
    throw new Error("regions and cages are typed as text: start an empty grid, then press Open");
  }
  await begin({ puzzle: `empty ${size}x${size}${x ? "\ndiagonals" : ""}` }, signal, "given");
}

form.addEventListener("submit", ({ submitter }) => {
  const chosen = new FormData(form);
  const wishes = {
    size: Number(chosen.get("size")),
    level: chosen.get("level") || null,
    x: chosen.has("x"),
    variant: chosen.getAll("variant"),
  };
  setText("new-problem", "");
  errand.run(async (signal) => {
    await (submitter === byId("new-empty") ? empty : generate)(wishes, signal);
    dialog.close();
    boxOf(0).focus();
  });
});

dialog.addEventListener("cancel", () => errand.cancel());

onClick("new", () => {
  setText("new-problem", "");
  dialog.showModal();
});
