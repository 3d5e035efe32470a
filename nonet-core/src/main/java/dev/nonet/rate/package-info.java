/**
 * Rates puzzles on the scale of Sudoku Explainer 1.2.1. Start with {@link dev.nonet.rate.Rater}.
 */
@NullMarked
package dev.nonet.rate;

import org.jspecify.annotations.NullMarked;
