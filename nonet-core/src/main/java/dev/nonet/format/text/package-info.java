/** The first stage of reading: from bytes to lines and characters. It knows no format. */
@NullMarked
package dev.nonet.format.text;

import org.jspecify.annotations.NullMarked;
