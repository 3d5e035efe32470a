/**
 * Reads the values of options, or says in a {@link dev.nonet.answer.option.UsageException} what
 * they take. Not API.
 */
@NullMarked
package dev.nonet.answer.option;

import org.jspecify.annotations.NullMarked;
