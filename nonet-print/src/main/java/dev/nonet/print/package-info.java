/**
 * A {@link dev.nonet.print.Picture} of one puzzle as SVG or PNG, and a {@link dev.nonet.print.Book}
 * of many as PDF. Neither uses a font of the system.
 */
@NullMarked
package dev.nonet.print;

import org.jspecify.annotations.NullMarked;
