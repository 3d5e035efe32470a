/** The textbook strategies, written to be read and compared. Not API. */
@NullMarked
package dev.nonet.engine.reference;

import org.jspecify.annotations.NullMarked;
