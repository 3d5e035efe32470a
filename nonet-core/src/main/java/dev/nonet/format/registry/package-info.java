/** The list of codecs, and the reader that hands each part of an input to the right one. */
@NullMarked
package dev.nonet.format.registry;

import org.jspecify.annotations.NullMarked;
