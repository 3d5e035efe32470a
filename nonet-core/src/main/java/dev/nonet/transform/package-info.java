/**
 * Sudoku's symmetries: equivalent copies of a puzzle, and the canonical form that all of them
 * share.
 */
@NullMarked
package dev.nonet.transform;

import org.jspecify.annotations.NullMarked;
