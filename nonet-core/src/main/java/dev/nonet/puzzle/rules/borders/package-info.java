/** Rules that are marked on the edge between two cells, or on the corner between four. */
@NullMarked
package dev.nonet.puzzle.rules.borders;

import org.jspecify.annotations.NullMarked;
