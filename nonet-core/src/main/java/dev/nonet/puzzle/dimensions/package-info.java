/**
 * The rows, columns and values of a grid as separate things, for which the API has the one number
 * {@code size}. Not API.
 */
@NullMarked
package dev.nonet.puzzle.dimensions;

import org.jspecify.annotations.NullMarked;
