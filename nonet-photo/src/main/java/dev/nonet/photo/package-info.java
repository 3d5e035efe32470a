/**
 * Reads puzzles from photos and screenshots, for the core. Not API.
 *
 * <pre>
 * file ─► PhotoDecoder ─► GridFinder ─► GridScan ──────► GridReading ─► position and warnings
 *         the pixels      the lines     what each cell   the givens, the entries
 *                                       shows            and the doubts
 * </pre>
 */
@NullMarked
package dev.nonet.photo;

import org.jspecify.annotations.NullMarked;
