/**
 * The one drawing of a puzzle: houses, rules, values and a step. A cell is one unit wide, and the
 * top left corner of the grid is the origin.
 */
@NullMarked
package dev.nonet.print.draw;

import org.jspecify.annotations.NullMarked;
