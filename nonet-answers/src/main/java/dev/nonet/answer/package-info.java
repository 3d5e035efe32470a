/**
 * What the commands say about a puzzle, in the same words and keys for every front end. Not API.
 */
@NullMarked
package dev.nonet.answer;

import org.jspecify.annotations.NullMarked;
