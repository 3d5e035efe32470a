/**
 * Finders that rely on the puzzle having one solution. Each finds nothing unless that has been
 * proved. Not API.
 */
@NullMarked
package dev.nonet.logic.unique;

import org.jspecify.annotations.NullMarked;
