/**
 * Puzzles from text and to text. {@link dev.nonet.format.Puzzles} handles one puzzle, and {@link
 * dev.nonet.format.PuzzleReader} and {@link dev.nonet.format.PuzzleWriter} any number.
 *
 * <p>The format of an input is told from its content. Whatever is written reads back as the same
 * puzzle, or is refused. CSV and JSON records need the module {@code nonet-data}.
 */
@NullMarked
package dev.nonet.format;

import org.jspecify.annotations.NullMarked;
