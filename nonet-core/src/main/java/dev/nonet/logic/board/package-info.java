/**
 * The grid as a person sees it while solving: houses, placed digits and candidates. Here a digit
 * counts from 0, so that it is also its bit in a mask. Not API.
 */
@NullMarked
package dev.nonet.logic.board;

import org.jspecify.annotations.NullMarked;
