/** The files and links of programs for classic Sudoku. */
@NullMarked
package dev.nonet.format.apps;

import org.jspecify.annotations.NullMarked;
