/** Rules on an area of cells, or on several that are compared. */
@NullMarked
package dev.nonet.puzzle.rules.cages;

import org.jspecify.annotations.NullMarked;
