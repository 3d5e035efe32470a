/** The rules format: finding its statements in text, following them, and writing them. */
@NullMarked
package dev.nonet.format.rules;

import org.jspecify.annotations.NullMarked;
