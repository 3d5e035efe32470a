/**
 * Makes new puzzles. {@link dev.nonet.generate.Generator} fills a grid, takes clues away while the
 * solution stays unique, and then changes clues until the puzzle is as hard as was asked.
 */
@NullMarked
package dev.nonet.generate;

import org.jspecify.annotations.NullMarked;
