// Loads the parts of the page, which find each other through app.js, and starts a game.

import "./photo.js";
import "./board.js";
import "./about.js";
import "./analysis.js";
import "./finish.js";
import "./keyboard.js";
import "./rule-text.js";
import "./share.js";
import "./theme.js";
import "./verdict.js";
import { app } from "./app.js";
import { generate } from "./create.js";
import { warnOf } from "./notice.js";
import { openLink } from "./open.js";
import { resumeLast } from "./session.js";

for (const dialog of document.querySelectorAll("dialog")) {
  dialog.addEventListener("submit", (event) => event.preventDefault());
  dialog.querySelector(".cancel")?.addEventListener("click", () => {
    dialog.dispatchEvent(new Event("cancel")); // as Escape does
    dialog.close();
  });
}

// A click may put other buttons under the pointer, and its double must not press one of those.
/** @type {Element | null | undefined} */
let clicked;
document.addEventListener(
  "click",
  (event) => {
    const pressed = event.target instanceof Element ? event.target.closest("button") : null;
    if (event.detail === 2 && pressed && pressed !== clicked) {
      event.stopPropagation();
      event.preventDefault();
    }
    clicked = pressed;
  },
  true,
);

/** The address loses its link, so that a reload brings back the game and does not start it afresh. */
async function followLink() {
  if (await openLink(location.hash)) {
    history.replaceState(null, "", location.pathname);
  }
}

const hadGame = await resumeLast();
// The first game would dismiss this message, so it waits.
const linkFailure = await followLink().catch((failure) => failure);
if (!app.hasGame && !hadGame) {
  await generate({ level: "medium", symmetry: "rotate180" }).catch(warnOf);
}
if (linkFailure) {
  warnOf(linkFailure);
}

addEventListener("hashchange", () => followLink().catch(warnOf));
