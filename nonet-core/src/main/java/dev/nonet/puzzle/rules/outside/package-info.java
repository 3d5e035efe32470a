/** Rules whose clue stands outside the grid, facing a row or a column. */
@NullMarked
package dev.nonet.puzzle.rules.outside;

import org.jspecify.annotations.NullMarked;
