/** Arithmetic on the values and the cells of a shape, and on the houses of a layout. Not API. */
@NullMarked
package dev.nonet.puzzle.dimensions;

import org.jspecify.annotations.NullMarked;
