/** The game IDs of Simon Tatham's Solo. */
@NullMarked
package dev.nonet.format.solo;

import org.jspecify.annotations.NullMarked;
