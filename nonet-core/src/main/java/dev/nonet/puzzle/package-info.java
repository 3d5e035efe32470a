/**
 * Puzzles as values, and a plain {@link dev.nonet.puzzle.Checker} that shares no code with any
 * engine.
 *
 * <p>Cells count from 0, left to right and top to bottom. Values run from 1 to the size of the
 * grid, and 0 is a blank; {@link dev.nonet.puzzle.Shape} has the exceptions. Everything here is
 * immutable but {@link dev.nonet.puzzle.PuzzleBatch}.
 */
@NullMarked
package dev.nonet.puzzle;

import org.jspecify.annotations.NullMarked;
