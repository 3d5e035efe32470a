/** The links and files of SudokuMaker. */
@NullMarked
package dev.nonet.format.sudokumaker;

import org.jspecify.annotations.NullMarked;
