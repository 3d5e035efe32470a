/** Reads puzzles from photos and screenshots, for the core. Not API. */
@NullMarked
package dev.nonet.photo;

import org.jspecify.annotations.NullMarked;
