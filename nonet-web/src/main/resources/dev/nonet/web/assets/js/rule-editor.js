// Draws rules: a tool from the palette, the selected cells in their order, and perhaps a number.

import { causeOf } from "./api.js";
import { app, isSetting, on, redraw, ruleTool } from "./app.js";
import { boxOf } from "./board.js";
import {
  button,
  byId,
  element,
  enable,
  html,
  onClick,
  option,
  sentence,
  setText,
  show,
} from "./dom.js";
import { changeRules } from "./rules.js";
import { hooks } from "./selection.js";

/** @import { RuleLine, Tool } from "./types.js" */

/** @type {Record<Tool["shape"], {heading: string, how: string}>} */
const SHAPES = {
  cage: { heading: "Cages", how: "Drag over its cells." },
  line: { heading: "Lines", how: "Drag along it, from its start." },
  edge: { heading: "Between two cells", how: "Drag from one cell to its neighbour." },
  corner: { heading: "On a corner", how: "Drag over the cells around the corner." },
  outside: {
    heading: "Outside clues",
    how: "Drag from the cell beside the clue to the next one inwards.",
  },
  cells: { heading: "Marks in cells", how: "Select the cells." },
  groups: {
    heading: "Groups of cells",
    how: "Select one group, press Next group, and select another.",
  },
  global: { heading: "The whole grid", how: "It needs no cells." },
};

const palette = element("tool", HTMLSelectElement);
const numbers = element("rule-numbers", HTMLInputElement);

/** @type {number[][]} the groups that come before the selection */
let earlierGroups = [];

/** @type {string | null} the line that is being changed */
let edited = null;

/** Whether the number stood there before the selection, so that a digit takes its place. */
let isNumberOld = false;

let shownHere = "";

/**
 * An outside clue looks along all cells from the first, which tells the way unless it is a corner.
 * @param {number[]} cells
 */
function ray([first, second]) {
  const { drawing, cellAt } = app.game.puzzle;
  const [x, y] = drawing.centres[first];
  const inwards = [
    [1, 0],
    [-1, 0],
    [0, 1],
    [0, -1],
  ].filter(([dx, dy]) => cellAt(x - dx, y - dy) < 0);
  if (second === undefined && inwards.length !== 1) {
    throw new Error("drag from the cell beside the clue to the next one inwards");
  }
  const [dx, dy] =
    second === undefined
      ? inwards[0]
      : [drawing.centres[second][0] - x, drawing.centres[second][1] - y].map(Math.sign);
  const run = [first];
  for (
    let next = cellAt(x + dx, y + dy);
    next >= 0;
    next = cellAt(x + dx * run.length, y + dy * run.length)
  ) {
    run.push(next);
  }
  return run;
}

/** @param {Tool} used */
function lineOf(used) {
  const { cells } = app.view;
  if (used.shape !== "global" && cells.length === 0) {
    throw new Error("no cell is selected");
  }
  const groups =
    used.shape === "global"
      ? []
      : used.shape === "outside"
        ? [ray(cells)]
        : [...earlierGroups, cells];
  const named = groups.map((group) =>
    group.map((cell) => app.game.puzzle.board.ids[cell]).join(" "),
  );
  return [used.id, used.numbers && numbers.value, named.join(" / ")].filter(Boolean).join(" ");
}

/** @param {() => (lines: string[]) => string[]} plan returns the rewriting, or throws */
async function change(plan) {
  const { cells } = app.view;
  const typed = numbers.value;
  try {
    const rewrite = plan();
    reset();
    redraw({ cells: [] });
    await changeRules(rewrite);
  } catch (failure) {
    numbers.value = typed;
    redraw({ cells });
    setText("rule-problem", sentence(causeOf(failure).replace(/^.*? cannot be read: /, "")));
  }
}

function reset() {
  edited = null;
  earlierGroups = [];
  numbers.value = "";
  setText("rule-problem", "");
}

function add() {
  const used = ruleTool();
  const old = edited;
  if (used) {
    change(() => {
      const line = lineOf(used);
      return (lines) =>
        old !== null && lines.includes(old)
          ? lines.with(lines.indexOf(old), line)
          : [...lines, line];
    });
  }
}

/** @param {string | null} text */
const remove = (text) =>
  change(() => (lines) => lines.filter((_, index) => index !== lines.indexOf(text ?? "")));

/** @param {RuleLine} line */
function edit(line) {
  reset();
  edited = line.text;
  earlierGroups = line.groups.slice(0, -1);
  numbers.value = line.numbers.join(" ");
  const cells = line.groups.at(-1) ?? [];
  const isDrawn = app.game.puzzle.board.tools.some(({ id }) => id === line.id);
  redraw({ tool: isDrawn ? line.id : "given", cells, cursor: cells.at(-1) ?? app.view.cursor });
  byId("rule-form").scrollIntoView({ block: "nearest" });
  if (line.numbers.length > 0) {
    numbers.focus();
    numbers.select();
  }
}

/**
 * While a rule is drawn, digits go to its number, and Enter adds it. Returns whether the key was taken.
 * @param {KeyboardEvent} event
 */
export function keyInEditor({ key, target }) {
  const used = ruleTool();
  const isOnControl = target instanceof Element && target.matches("button, summary");
  if (key === "Delete" && edited !== null) {
    remove(edited);
  } else if (key === "Escape" && edited !== null) {
    reset();
    redraw({ cells: [] });
  } else if (used && key === "Enter" && !isOnControl) {
    add();
  } else if (used && /^([\d ,]|Backspace)$/.test(key)) {
    const before = isNumberOld ? "" : numbers.value;
    numbers.value = key === "Backspace" ? before.slice(0, -1) : before + key;
    isNumberOld = false;
  } else {
    return Boolean(used) && (key === "Delete" || /^[\p{L}.]$/u.test(key));
  }
  return true;
}

/** @param {RuleLine} line */
const item = (line) =>
  html(
    "li",
    { "data-rule": line.text },
    button(line.text, () => edit(line), { class: "quiet line" }),
    button("×", () => remove(line.text), {
      class: "quiet icon",
      "aria-label": `Delete ${line.text}`,
    }),
  );

function build() {
  const { tools, lines, regions } = app.game.puzzle.board;

  const groups = Object.entries(SHAPES).map(([shape, { heading }]) =>
    html(
      "optgroup",
      { label: heading },
      ...tools.filter((it) => it.shape === shape).map((it) => option(it.id, it.name)),
    ),
  );
  palette.replaceChildren(
    option("given", "Givens"),
    ...(regions.length > 0 ? [option("regions", "Regions")] : []),
    ...groups,
  );
  byId("rule-list").replaceChildren(...lines.map(item));
  shownHere = "";
  if (!lines.some((line) => line.text === edited)) {
    edited = null;
  }
}

function draw() {
  const { view, game } = app;
  const used = ruleTool();
  const usual =
    view.tool === "regions" ? "Select cells, and press the number of their region." : "";
  palette.value = view.tool;
  show("rule-form", Boolean(used));
  show("rule-numbers", Boolean(used?.numbers));
  show("rule-group", used?.shape === "groups");
  show("rule-delete", edited !== null);
  enable("rule-group", view.cells.length > 0);
  numbers.placeholder = used?.numbers ?? "";
  setText("rule-add", edited === null ? "Add" : "Change");
  setText(
    "rule-how",
    used
      ? `${SHAPES[used.shape].how}${used.needsNumber ? " Type its number, and press Enter." : ""}`
      : usual,
  );
  const cell = view.cells.length === 1 && edited === null ? view.cursor : -1;
  if (isSetting() && shownHere !== String(cell)) {
    shownHere = String(cell);
    const here = game.puzzle.board.lines.filter((line) =>
      line.groups.some((group) => group.includes(cell)),
    );
    byId("rules-here").replaceChildren(...here.map(item));
  }
}

// To go on to other cells finishes a rule that has its number, and leaves one that was looked at.
hooks.onSelectingAnew = (cell) => {
  const line = app.game.puzzle.board.lines.find(({ text }) => text === edited);
  const isReady = isSetting() && numbers.value && !isNumberOld && app.view.cells.length > 1;
  if (line && !line.groups.flat().includes(cell)) {
    reset();
  } else if (!line && isReady && ruleTool()?.shape !== "groups") {
    add();
  }
  isNumberOld = true;
};

// A rule that takes no number is done when the drag ends.
hooks.onDragged = () => {
  const used = ruleTool();
  const isOpenEnded = used?.shape === "cage" ? Boolean(used.numbers) : used?.needsNumber;
  if (used && !isOpenEnded && edited === null && !["groups", "global"].includes(used.shape)) {
    add();
  }
};

palette.addEventListener("change", () => {
  if (edited === null) {
    reset();
  }
  setText("rule-problem", "");
  redraw({ tool: palette.value });
});
palette.addEventListener("keydown", (event) => {
  if (event.key === "Escape") {
    boxOf(app.view.cursor).focus();
  }
});
numbers.addEventListener("keydown", ({ key }) => {
  isNumberOld = false;
  if (key === "Enter") {
    add();
    boxOf(app.view.cursor).focus();
  }
});
onClick("rule-add", add);
onClick("rule-delete", () => remove(edited));
onClick("rule-group", () => {
  earlierGroups.push(app.view.cells);
  redraw({ cells: [] });
});

on("game", reset);
on("puzzle", build);
on("draw", draw);
