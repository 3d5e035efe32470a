/** SudokuPad's own kinds of link. */
@NullMarked
package dev.nonet.format.sudokupad;

import org.jspecify.annotations.NullMarked;
