/**
 * The commands and their options. A command says what the answer to one record is; the package
 * {@code pipeline} does the rest.
 */
@NullMarked
package dev.nonet.cli;

import org.jspecify.annotations.NullMarked;
