/** What a format must do to be read and written, and what all writers share. */
@NullMarked
package dev.nonet.format.codec;

import org.jspecify.annotations.NullMarked;
