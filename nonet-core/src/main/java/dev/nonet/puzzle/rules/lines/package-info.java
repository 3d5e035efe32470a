/** Rules along a line of cells. */
@NullMarked
package dev.nonet.puzzle.rules.lines;

import org.jspecify.annotations.NullMarked;
