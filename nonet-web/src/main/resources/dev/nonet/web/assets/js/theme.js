// Light or dark: as the system has it, until the player chooses.

import { byId, onClick } from "./dom.js";
import { load, save } from "./storage.js";

const system = matchMedia("(prefers-color-scheme: dark)");

let chosen = load("theme")?.name ?? null;

const isDark = () => (chosen ? chosen === "dark" : system.matches);

function draw() {
  document.documentElement.dataset.theme = chosen ?? "system";
  byId("theme").ariaPressed = isDark();
}

onClick("theme", () => {
  // To choose what the system has is to follow the system again.
  chosen = isDark() === system.matches ? (isDark() ? "light" : "dark") : null;
  save("theme", { name: chosen });
  draw();
});

system.addEventListener("change", draw);
draw();
