/**
 * What the rules of a puzzle demand of their cells, in the units in which a player reads them, and
 * the ways to meet each demand. Nothing here knows a board: a question brings the digits that the
 * cells can hold. Not API.
 */
@NullMarked
package dev.nonet.logic.demand;

import org.jspecify.annotations.NullMarked;
