/** The parts of a book, from the title page to the answers, and the names of variants. */
@NullMarked
package dev.nonet.print.book;

import org.jspecify.annotations.NullMarked;
