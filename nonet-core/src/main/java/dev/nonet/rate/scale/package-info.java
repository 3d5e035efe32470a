/** The scale of Sudoku Explainer 1.2.1: its techniques in its order. Not API. */
@NullMarked
package dev.nonet.rate.scale;

import org.jspecify.annotations.NullMarked;
