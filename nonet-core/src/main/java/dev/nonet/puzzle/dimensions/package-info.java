/** Arithmetic on the values and the cells of a {@link dev.nonet.puzzle.Shape}. Not API. */
@NullMarked
package dev.nonet.puzzle.dimensions;

import org.jspecify.annotations.NullMarked;
