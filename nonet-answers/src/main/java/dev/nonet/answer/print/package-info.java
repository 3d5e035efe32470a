/**
 * The request and the answers of {@code print}. No other package here loads the printing libraries.
 * Not API.
 */
@NullMarked
package dev.nonet.answer.print;

import org.jspecify.annotations.NullMarked;
