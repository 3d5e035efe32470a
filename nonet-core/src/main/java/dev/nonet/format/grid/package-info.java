/**
 * Lines, rows and lists as people type them. These announce no format, so only here does the reader
 * guess.
 */
@NullMarked
package dev.nonet.format.grid;

import org.jspecify.annotations.NullMarked;
