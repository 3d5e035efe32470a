// One cell, in shapes for the eye and in words for a screen reader.

import { svg } from "./dom.js";

/** Half the height of a digit, in sizes of its type. */
const HALF_HEIGHT = 0.36;

/** More cannot be read in a cell, and would slow a large grid. The keypad shows them all. */
const MOST_MARKS = 25;

const SIGNS_IN_WORDS = {
  clash: "clashes",
  loose: "differs between solutions",
  wrong: "mistake",
  look: "look here",
};

export function cellWords(puzzle, cell, { value, isGiven, marks, signs }) {
  const content = value ? `${isGiven ? "given " : ""}${puzzle.symbol(value)}` : "empty";
  return [
    puzzle.names[cell],
    content,
    marks.length > 0 && `candidates ${marks.map(puzzle.symbol).join(" ")}`,
    ...signs.map((sign) => SIGNS_IN_WORDS[sign]),
    ...puzzle.rulesAt(cell),
  ]
    .filter(Boolean)
    .join(", ");
}

/** Returns shapes around the origin. Every tint of a cell has a shape too, for those who miss colours. */
export function cellShapes(puzzle, { value, isGiven, marks, isCursor, signs }) {
  const { unit, valueSize, candidateSize, offsets } = puzzle.drawing;
  const label = (text, kind, size, [x, y] = [0, 0]) =>
    svg(
      "text",
      {
        class: kind,
        "font-size": size * unit,
        x: x * unit,
        y: (y + HALF_HEIGHT * size) * unit,
      },
      text,
    );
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
  const path = (kind, ...points) =>
    svg("path", {
      class: kind,
      d: `M${points.map((length) => length * unit).join(" ")}`,
    });
  const pencil =
    marks.length > MOST_MARKS
      ? [label("…", "marks", valueSize / 2)]
      : marks.map((mark) => label(puzzle.symbol(mark), "marks", candidateSize, offsets[mark - 1]));
  const kind = `${isGiven ? "given" : "entry"}${signs.includes("clash") ? " clash" : ""}`;
  return [
    signs.includes("loose") && square("loose", 0.4),
    signs.includes("clash") && path("clash", 0.2, -0.48, 0.48, -0.48, 0.48, -0.2),
    ...(value ? [label(puzzle.symbol(value), kind, 0.88 * valueSize)] : pencil),
    signs.includes("wrong") &&
      (value ? path("wrong", -0.33, 0.33, 0.33, -0.33) : square("wrong", 0.4)),
    isCursor && square("cursor", 0.465),
  ].filter(Boolean);
}
