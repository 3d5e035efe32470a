/**
 * Searches over the clues of a puzzle: which can be left out, and which givens would make it
 * unique. Each solves many neighbouring puzzles through one {@link dev.nonet.solve.clues.Prober},
 * and has a sound result whenever it is stopped. Not API.
 */
@NullMarked
package dev.nonet.solve.clues;

import org.jspecify.annotations.NullMarked;
