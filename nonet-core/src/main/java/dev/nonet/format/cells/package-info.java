/** From the words of a puzzle to its position and back, whatever format they stand in. */
@NullMarked
package dev.nonet.format.cells;

import org.jspecify.annotations.NullMarked;
