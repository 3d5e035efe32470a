/**
 * Shapes and text on SVG, PNG and PDF, with the colours and fonts. Nothing here knows of Sudoku.
 */
@NullMarked
package dev.nonet.print.canvas;

import org.jspecify.annotations.NullMarked;
