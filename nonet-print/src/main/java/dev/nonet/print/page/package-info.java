/**
 * Typesetting: a heading and a caption around a drawing, and such figures on the pages of a book.
 */
@NullMarked
package dev.nonet.print.page;

import org.jspecify.annotations.NullMarked;
