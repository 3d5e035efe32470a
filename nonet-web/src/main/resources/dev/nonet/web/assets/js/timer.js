// The time spent on a game. It runs while the page is in front, and the game is played and open.

import { app, isSetting, on } from "./app.js";
import { byId, onClick, press, setText, show } from "./dom.js";
import { idInPlay } from "./session.js";
import { addSeconds, secondsOf } from "./shelf.js";
import { read, write } from "./storage.js";

let isHidden = read("timer") === "hidden";

/**
 * Gives 4:05, or 1:04:05.
 * @param {number} seconds
 */
export function clock(seconds) {
  const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
  return parts
    .map((part) => String(part).padStart(2, "0"))
    .join(":")
    .replace(/^(00:)?0?/, "");
}

function draw() {
  show("timer", !isSetting());
  press("timer", !isHidden);
  setText("timer", isHidden ? "Timer" : clock(secondsOf(idInPlay())));
  byId("timer").title = isHidden ? "Show the timer" : "Hide the timer";
}

setInterval(() => {
  const isWatched =
    document.hasFocus() && !document.hidden && !document.querySelector("dialog[open]");
  if (app.hasGame && isWatched && !isSetting() && !app.game.state.finished) {
    addSeconds(idInPlay(), 1);
    draw();
  }
}, 1000);

onClick("timer", () => {
  isHidden = !isHidden;
  write("timer", isHidden ? "hidden" : null);
  draw();
});
on("draw", draw);
