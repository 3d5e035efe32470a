/** Rules whose clue stands outside the grid. */
@NullMarked
package dev.nonet.puzzle.rules.outside;

import org.jspecify.annotations.NullMarked;
