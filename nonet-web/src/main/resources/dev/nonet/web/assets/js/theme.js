// Light or dark: as the system has it, until the player chooses.

import { onClick, press } from "./dom.js";
import { readObject, write } from "./storage.js";

const system = matchMedia("(prefers-color-scheme: dark)");

let chosen = readObject("theme", { name: /** @type {string | null} */ (null) }).name;

const isDark = () => (chosen ? chosen === "dark" : system.matches);

function draw() {
  document.documentElement.dataset.theme = chosen ?? "system";
  press("theme", isDark());
}

onClick("theme", () => {
  // To choose what the system has is to follow the system again.
  chosen = isDark() === system.matches ? (isDark() ? "light" : "dark") : null;
  write("theme", JSON.stringify({ name: chosen }));
  draw();
});

system.addEventListener("change", draw);
draw();
