/**
 * Options as data, and the reading of their values, whether those come as flags or as JSON. Not
 * API.
 */
@NullMarked
package dev.nonet.answer.option;

import org.jspecify.annotations.NullMarked;
