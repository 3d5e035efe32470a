/**
 * A puzzle compiled into the tables that engines, techniques, the generator and the page share:
 * start at {@link dev.nonet.model.Model}. Not API.
 *
 * <p>A <em>value</em> is the number that a cell shows and that a sum adds up. A <em>digit</em> is a
 * value's index in the puzzle's range, from 0, and also its bit in a <em>mask</em>. Only {@link
 * dev.nonet.puzzle.dimensions.ValueRange} converts between them.
 *
 * <p>Arrays that these classes return are shared and must not be changed, unless a method says that
 * its result is new.
 */
@NullMarked
package dev.nonet.model;

import org.jspecify.annotations.NullMarked;
