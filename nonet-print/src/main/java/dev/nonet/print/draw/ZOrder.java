package dev.nonet.print.draw;

/** The order of drawing, from the bottom up. */
enum ZOrder {
  TINTS,
  STEP_HOUSES,
  SHADING,
  CELL_SHAPES,
  BANDS,
  THIN_LINES,
  GRID,
  CAGES,
  CLUES,
  STEP_MARKS,
  VALUES,
  STEP_STROKES
}
