// Loads the parts of the page, which find each other through app.js, and starts a game.

import "./board.js";
import "./finish.js";
import "./keyboard.js";
import "./theme.js";
import "./verdict.js";
import { app } from "./app.js";
import { generate } from "./create.js";
import { warn } from "./notice.js";
import { resume } from "./session.js";
import { followLink } from "./share.js";

for (const dialog of document.querySelectorAll("dialog")) {
  dialog.addEventListener("submit", (event) => event.preventDefault());
  dialog.querySelector(".cancel").addEventListener("click", () => {
    dialog.dispatchEvent(new Event("cancel")); // as Escape does
    dialog.close();
  });
}

const failures = [];
const note = (failure) => failures.push(failure.message);

await resume().catch(note);
const isSavedGameAtRisk = failures.length > 0;
await followLink().catch(note);
// A saved game that the server could not draw just now is not to be written over.
if (!app.game && !isSavedGameAtRisk) {
  await generate({ level: "medium", symmetry: "rotate180" }).catch(note);
}
if (failures.length > 0) {
  warn(...failures);
}

addEventListener("hashchange", () => followLink().catch((failure) => warn(failure.message)));
