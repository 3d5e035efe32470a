/**
 * The readers. {@code Input} cuts bytes into lines, and {@code Records} hands each line to the
 * reader that knows its shape. All of them share one tokeniser, {@code Row}, and one way from
 * tokens to a position, {@code CellParser}.
 */
@NullMarked
package dev.nonet.format.read;

import org.jspecify.annotations.NullMarked;
