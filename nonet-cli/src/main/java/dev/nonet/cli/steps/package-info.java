/** Hints and explanations as text for a terminal, with marked grids and colors. */
@NullMarked
package dev.nonet.cli.steps;

import org.jspecify.annotations.NullMarked;
