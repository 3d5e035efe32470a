/**
 * A record of the input, the answer to it, and the wording that several commands share. Not API.
 */
@NullMarked
package dev.nonet.answer;

import org.jspecify.annotations.NullMarked;
