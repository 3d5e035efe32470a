/**
 * Finders that count cells against digits: almost locked sets, Sue de Coq and aligned exclusion.
 * Not API.
 */
@NullMarked
package dev.nonet.logic.als;

import org.jspecify.annotations.NullMarked;
