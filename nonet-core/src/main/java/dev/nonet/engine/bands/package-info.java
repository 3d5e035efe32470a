/**
 * The engine for one classic 9x9 puzzle at a time, which keeps a digit's places in a band of three
 * rows in one int. It takes what would leave the lanes of the bit-sliced engine idle. Not API.
 */
@NullMarked
package dev.nonet.engine.bands;

import org.jspecify.annotations.NullMarked;
