// One cell, in shapes for the eye and in words for a screen reader.

import { svg } from "./dom.js";

/** @import { Puzzle } from "./puzzle.js" */

/**
 * @typedef {object} Look
 * @property {number} value
 * @property {boolean} isGiven
 * @property {number[]} marks
 * @property {boolean} marksHavePlaces whether each candidate stands where a step's drawing has it
 * @property {number[]} corner
 * @property {number} colour
 * @property {number} region while regions are redrawn
 * @property {number} highlighted a value among its marks
 * @property {boolean} isCursor
 * @property {string[]} signs
 */

export const COLOURS = [
  "red",
  "orange",
  "yellow",
  "green",
  "teal",
  "blue",
  "violet",
  "pink",
  "grey",
];

/** Half the height of a digit, and its width, in sizes of its type. */
const HALF_HEIGHT = 0.36;
const WIDTH = 0.6;

/** More cannot be read in a cell, and would slow a large grid. The keypad shows them all. */
const MOST_MARKS = 25;
const LARGEST_MARK = 0.32;

/** From left to right and from top to bottom, in the order in which notes take them. */
const CORNERS = [
  [0, 0],
  [1, 0],
  [0, 1],
  [1, 1],
  [0.5, 0],
  [0.5, 1],
  [0, 0.5],
  [1, 0.5],
  [0.5, 0.5],
];

/** @type {Record<string, string>} */
const SIGNS_IN_WORDS = {
  clash: "clashes",
  loose: "differs between solutions",
  doubtful: "perhaps misread",
  wrong: "mistake",
  spare: "redundant",
  look: "look here",
};

/** @type {(puzzle: Puzzle, cell: number, look: Look) => string} */
export function cellWords(puzzle, cell, { value, isGiven, marks, corner, colour, region, signs }) {
  return [
    puzzle.board.names[cell],
    value ? `${isGiven ? "given " : ""}${puzzle.symbol(value)}` : "empty",
    corner.length > 0 && `notes ${corner.map(puzzle.symbol).join(" ")}`,
    marks.length > 0 && `candidates ${marks.map(puzzle.symbol).join(" ")}`,
    COLOURS[colour - 1],
    region > 0 && `region ${region}`,
    ...signs.map((sign) => SIGNS_IN_WORDS[sign]),
    ...puzzle.rulesAt(cell),
  ]
    .filter(Boolean)
    .join(", ");
}

/**
 * Packs marks into the rows that let them be largest.
 * @param {string[]} symbols
 * @param {boolean} needsGap
 * @param {number} width
 * @param {number} height
 */
function packed(symbols, needsGap, width, height) {
  const longest = Math.max(...symbols.map((symbol) => symbol.length));
  const pitch = WIDTH * longest + (needsGap ? 0.4 : 0.04);
  const [{ size, across }] = symbols
    .map((_, index) => {
      const count = symbols.length - index;
      const rows = Math.ceil(symbols.length / count);
      return {
        across: Math.ceil(symbols.length / rows),
        size: Math.min(LARGEST_MARK, width / (count * pitch), height / rows),
      };
    })
    .sort((one, other) => other.size - one.size);
  const rows = Math.ceil(symbols.length / across);
  const places = symbols.map((_, index) => {
    const row = Math.floor(index / across);
    const inRow = Math.min(across, symbols.length - row * across);
    return [((index % across) - (inRow - 1) / 2) * pitch * size, (row - (rows - 1) / 2) * size];
  });
  return { size, places };
}

/** @type {(puzzle: Puzzle, text: string, kind: string, size: number, at?: number[]) => Element} */
export function label({ drawing: { unit } }, text, kind, size, [x, y] = [0, 0]) {
  const place = { x: x * unit, y: (y + HALF_HEIGHT * size) * unit };
  return svg("text", { class: kind, "font-size": size * unit, ...place }, text);
}

/** @type {(puzzle: Puzzle, look: Look) => Element[]} */
function pencil(puzzle, { marks, marksHavePlaces, corner, highlighted }) {
  const { valueSize, candidateSize, offsets } = puzzle.drawing;
  if (marks.length > MOST_MARKS) {
    return [label(puzzle, "…", "marks", valueSize / 2)];
  }
  /** @type {(kind: string, size: number, at: (index: number, value: number) => number[]) => (value: number, index: number) => Element} */
  const writer = (kind, size, at) => (value, index) =>
    label(
      puzzle,
      puzzle.symbol(value),
      value === highlighted ? `${kind} twin` : kind,
      size,
      at(index, value),
    );
  // The places of the candidates keep clear of a cage's sum, so notes take their outermost.
  const [xs, ys] = [0, 1].map((axis) => offsets.map((offset) => offset[axis]));
  /** @type {(share: number, among: number[]) => number} */
  const between = (share, among) =>
    0.94 * (Math.min(...among) * (1 - share) + Math.max(...among) * share);
  const notes = corner
    .slice(0, CORNERS.length)
    .map(
      writer("corner", Math.max(candidateSize, 0.24), (index) => [
        between(CORNERS[index][0], xs),
        between(CORNERS[index][1], ys),
      ]),
    );
  if (marksHavePlaces || marks.length === 0) {
    return [
      ...notes,
      ...marks.map(writer("marks", candidateSize, (_, value) => offsets[value - 1])),
    ];
  }
  // Where 12 is a value, 1 and 2 must stand apart.
  const needsGap = puzzle.board.symbols.some((symbol) => symbol.length > 1);
  const { size, places } = packed(
    marks.map(puzzle.symbol),
    needsGap,
    0.88,
    notes.length > 0 ? 0.36 : 0.84,
  );
  return [...notes, ...marks.map(writer("marks", size, (index) => places[index]))];
}

/**
 * Returns shapes around the origin. Every sign has a shape as well as a tint, for those who miss
 * colours.
 * @type {(puzzle: Puzzle, look: Look) => Element[]}
 */
export function cellShapes(puzzle, look) {
  const { value, isGiven, region, isCursor, signs } = look;
  const { unit, valueSize } = puzzle.drawing;
  /** @type {(kind: string, half: number) => Element} */
  const square = (kind, half) => {
    const [corner, side] = [-half * unit, 2 * half * unit];
    return svg("rect", {
      class: kind,
      x: corner,
      y: corner,
      width: side,
      height: side,
      rx: unit / 20,
    });
  };
  /** @type {(kind: string, ...points: number[]) => Element} */
  const path = (kind, ...points) =>
    svg("path", { class: kind, d: `M${points.map((length) => length * unit).join(" ")}` });
  const kind = `${isGiven ? "given" : "entry"}${signs.includes("clash") ? " clash" : ""}`;
  return [
    signs.includes("loose") && square("loose", 0.4),
    signs.includes("doubtful") && square("doubtful", 0.4),
    signs.includes("spare") && path("spare", -0.25, 0.36, 0.25, 0.36),
    signs.includes("clash") && path("clash", 0.2, -0.48, 0.48, -0.48, 0.48, -0.2),
    region > 0 && label(puzzle, puzzle.symbol(region), "corner", 0.26, [0.3, 0.3]),
    ...(value
      ? [label(puzzle, puzzle.symbol(value), kind, 0.88 * valueSize)]
      : pencil(puzzle, look)),
    signs.includes("wrong") &&
      (value ? path("wrong", -0.33, 0.33, 0.33, -0.33) : square("wrong", 0.4)),
    signs.includes("selected") && square(isCursor ? "cursor" : "selected", 0.465),
  ].filter((shape) => shape !== false);
}
