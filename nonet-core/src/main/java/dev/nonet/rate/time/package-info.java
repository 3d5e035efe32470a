/** How long people take over a puzzle, by the model of docs/rating.md. Not API. */
@NullMarked
package dev.nonet.rate.time;

import org.jspecify.annotations.NullMarked;
