/** The constraint strings of Interactive Sudoku Solver. */
@NullMarked
package dev.nonet.format.iss;

import org.jspecify.annotations.NullMarked;
