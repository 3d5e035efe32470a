/** Rules that are marked in single cells. */
@NullMarked
package dev.nonet.puzzle.rules.cells;

import org.jspecify.annotations.NullMarked;
