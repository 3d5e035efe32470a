/** The JSON of f-puzzles, and the links of f-puzzles and SudokuPad that pack it. */
@NullMarked
package dev.nonet.format.fpuzzles;

import org.jspecify.annotations.NullMarked;
