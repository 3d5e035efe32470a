/**
 * The writers. They only lay text out; {@code RoundTrip} reads it back to see whether the format
 * lost anything.
 */
@NullMarked
package dev.nonet.format.write;

import org.jspecify.annotations.NullMarked;
