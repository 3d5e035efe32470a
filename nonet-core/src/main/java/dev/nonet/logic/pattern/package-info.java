/**
 * Finders for patterns of a fixed shape: singles, intersections, subsets, fish, wings, single-digit
 * patterns and colouring. Not API.
 */
@NullMarked
package dev.nonet.logic.pattern;

import org.jspecify.annotations.NullMarked;
