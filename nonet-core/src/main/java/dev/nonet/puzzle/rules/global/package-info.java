/** Rules that hold across the whole grid, and list no cells. */
@NullMarked
package dev.nonet.puzzle.rules.global;

import org.jspecify.annotations.NullMarked;
