/**
 * The engines behind the strategy {@code auto} for all but classic puzzles. Each is a depth-first
 * search that calls on CDCL or belief propagation where it stalls. Not API.
 */
@NullMarked
package dev.nonet.engine.hybrid;

import org.jspecify.annotations.NullMarked;
